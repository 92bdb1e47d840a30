//! What the page shows. None of it is public, so it may change freely.

pub mod catalogue;
pub mod check;
pub mod compare;
mod contrast;
pub mod edit;
mod excerpt;
pub mod explain;
pub mod judgement;
pub mod roll;
pub mod scene;
pub mod watch;
