//! What the page shows. None of it is public, so it may change freely.

pub mod check;
pub mod edit;
mod excerpt;
pub mod explain;
pub mod roll;
pub mod scene;
