//! What the page shows. None of it is public, so it may change freely.

pub mod catalogue;
pub mod compare;
pub mod edit;
mod excerpt;
pub mod explain;
pub mod roll;
pub mod scene;
