//! The rules of Marbles. The answer is one number, so a move shows only in whether two marbles meet.
//! Marbles climb, keep off the edges and meet no tie, unless that is what is tested.

mod always_moves;
mod boards;
mod edges;
mod every_tick;
mod largest_size;
mod meeting;
mod picks_best;
mod positions;
mod three_vanish;
mod ties;
mod together;
mod two_vanish;

use super::Rule;

pub static RULES: &[&Rule] = &[
    &two_vanish::RULE,
    &positions::RULE,
    &always_moves::RULE,
    &together::RULE,
    &picks_best::RULE,
    &ties::RULE,
    &three_vanish::RULE,
    &edges::RULE,
    &every_tick::RULE,
    &largest_size::RULE,
];
