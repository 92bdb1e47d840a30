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

mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod engine;
mod generate;
mod messages;
mod model;
mod text;
mod trace;
mod views;
mod wasm;

pub use check::library::{Check, check};
pub use engine::answer::solve;
pub use engine::simulation::Simulation;
pub use generate::{Recipe, Shape, generate};
pub use model::error::Error;
pub use model::note::Note;
pub use model::options::{Neighbours, Options, Problem, Toward};
pub use trace::Trace;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ApiPage;
