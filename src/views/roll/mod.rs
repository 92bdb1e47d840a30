//! What Roll shows: the board at one tick.

pub mod basins;
mod ground;
pub mod hues;
mod moment;
pub mod path;
pub mod pixels;
pub mod shades;
pub mod streams;

pub use moment::{Moment, Pieces, TickFacts};
pub use shades::SHADES;
