//! Boards to and from text.

pub mod decode;
pub mod read;
pub mod write;
