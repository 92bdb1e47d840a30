//! The words that every other part uses. It imports none of them.

pub mod error;
pub mod limits;
pub mod note;
pub mod options;
pub mod puzzle;
