//! Our own solution: the answer, and the board at any tick.

pub mod answer;
pub mod basins;
pub mod chains;
pub mod collisions;
pub mod flow;
pub mod forest;
pub mod marbles;
pub mod simulation;
pub mod union_find;
