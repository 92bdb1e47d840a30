//! The mistakes that real solutions make. One that depends on an order has a variant for each order
//! that people write.

pub mod balls;
pub mod marbles;

use crate::model::options::Problem;
use crate::model::puzzle::{Direction, Puzzle, Rules};

const N: Direction = (-1, 0);
const S: Direction = (1, 0);
const W: Direction = (0, -1);
const E: Direction = (0, 1);
const NW: Direction = (-1, -1);
const NE: Direction = (-1, 1);
const SW: Direction = (1, -1);
const SE: Direction = (1, 1);

const SCAN_ORDERS: [[Direction; 8]; 6] = [
    [NW, N, NE, W, E, SW, S, SE],
    [N, NE, E, SE, S, SW, W, NW],
    [NW, N, NE, E, SE, S, SW, W],
    [E, SE, S, SW, W, NW, N, NE],
    [N, S, W, E, NW, NE, SW, SE],
    [E, W, S, N, SE, SW, NE, NW],
];
/// The first is the right order when the last of equals wins.
const TIE_ORDERS: [[Direction; 4]; 7] = [
    [E, W, S, N],
    [N, E, S, W],
    [E, S, W, N],
    [W, E, N, S],
    [N, W, E, S],
    [S, N, E, W],
    [N, S, E, W],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    OneTick,
    FourNeighbours,
    FirstSmaller([Direction; 8]),
    KeepsPassing,
    UnionBySize {
        cell_wins_ties: bool,
    },
    StaysOnPeak,
    /// It crosses equal cells. It is not in [`Self::all`], from which the series was chosen.
    StaysAboveAll,
    Merges,
    TieOrder([Direction; 4]),
    ZeroBased,
    /// The scan moves a marble off any occupied cell, or only off one that holds exactly one.
    InPlace {
        moves_from_piles: bool,
    },
}

impl Variant {
    pub fn all(problem: Problem) -> Vec<Self> {
        let mut all = vec![Self::OneTick];
        match problem {
            Problem::Balls => {
                all.extend([Self::FourNeighbours, Self::KeepsPassing]);
                all.extend(
                    [false, true].map(|cell_wins_ties| Self::UnionBySize { cell_wins_ties }),
                );
                for mut order in SCAN_ORDERS {
                    all.push(Self::FirstSmaller(order));
                    // Taking the last smaller neighbour is taking the first in the other direction.
                    order.reverse();
                    all.push(Self::FirstSmaller(order));
                }
            }
            Problem::Marbles => {
                all.extend([Self::StaysOnPeak, Self::Merges, Self::ZeroBased]);
                all.extend(
                    [false, true].map(|moves_from_piles| Self::InPlace { moves_from_piles }),
                );
                all.extend(TIE_ORDERS.map(Self::TieOrder));
            }
        }
        all
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::OneTick => "one-tick",
            Self::FourNeighbours => "four-neighbours",
            Self::FirstSmaller(_) => "first-smaller",
            Self::KeepsPassing => "keeps-passing",
            Self::UnionBySize { .. } => "union-by-size",
            Self::StaysOnPeak | Self::StaysAboveAll => "stays-on-peak",
            Self::Merges => "merges",
            Self::TieOrder(_) => "tie-order",
            Self::ZeroBased => "zero-based",
            Self::InPlace { .. } => "in-place",
        }
    }
}

/// What a program with these mistakes prints. `None` if it has no result, or would take too long.
pub fn output(variants: &[Variant], puzzle: &Puzzle) -> Option<Vec<u32>> {
    match puzzle.rules {
        Rules::Balls { .. } => Some(balls::run(puzzle, variants).counts),
        Rules::Marbles { .. } => Some(vec![marbles::Game::new(puzzle, variants)?.finish()?]),
    }
}

/// Each id once. The variants of one mistake are next to each other.
pub fn ids(variants: &[Variant]) -> Vec<&'static str> {
    let mut ids: Vec<_> = variants.iter().map(|variant| variant.id()).collect();
    ids.dedup();
    ids
}
