//! Two grid problems on one engine: balls that roll to their smallest neighbour, and marbles that
//! climb together and vanish when they collide.
//!
//! ```
//! use rollboard::{Options, solve};
//!
//! let answer = solve("3 3\n1 3 4\n5 6 7\n8 9 2\n", &Options::default())?;
//! assert_eq!(answer, "6 0 0\n0 0 0\n0 0 3\n");
//! # Ok::<(), rollboard::Error>(())
//! ```

mod answer;
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod collisions;
mod error;
mod flow;
mod forest;
mod generate;
mod limits;
mod note;
mod options;
mod puzzle;
mod read;
mod scene;
mod simulation;
mod trace;
mod union_find;
mod wasm;
mod write;

pub use answer::solve;
pub use check::{Check, check};
pub use error::Error;
pub use generate::{Recipe, Shape, generate};
pub use note::Note;
pub use options::{Neighbours, Options, Problem, Toward};
pub use simulation::Simulation;
pub use trace::Trace;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ApiPage;
