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

/// People list the eight neighbours in these orders.
const SCAN_ORDERS: [[Direction; 8]; 6] = [
    [NW, N, NE, W, E, SW, S, SE],
    [N, NE, E, SE, S, SW, W, NW],
    [NW, N, NE, E, SE, S, SW, W],
    [E, SE, S, SW, W, NW, N, NE],
    [N, S, W, E, NW, NE, SW, SE],
    [E, W, S, N, SE, SW, NE, NW],
];
/// The first of these is what the right order comes to if the last of equal neighbours wins.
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
    /// This is a rarer form of [`Self::StaysOnPeak`], in which a marble does cross equal cells.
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
    /// The series is chosen from this list, so changing it changes the suite.
    pub fn all(problem: Problem) -> Vec<Self> {
        let mut all = vec![Self::OneTick];
        match problem {
            Problem::Balls => {
                all.extend([Self::FourNeighbours, Self::KeepsPassing]);
                all.push(Self::UnionBySize { cell_wins_ties: false });
                all.push(Self::UnionBySize { cell_wins_ties: true });
                for mut order in SCAN_ORDERS {
                    all.push(Self::FirstSmaller(order));
                    // Taking the last smaller neighbour is taking the first in the other direction.
                    order.reverse();
                    all.push(Self::FirstSmaller(order));
                }
            }
            Problem::Marbles => {
                all.extend([Self::StaysOnPeak, Self::Merges, Self::ZeroBased]);
                all.push(Self::InPlace { moves_from_piles: false });
                all.push(Self::InPlace { moves_from_piles: true });
                all.extend(TIE_ORDERS.map(Self::TieOrder));
            }
        }
        all
    }

    pub fn all_with_rarer(problem: Problem) -> Vec<Self> {
        let mut all = Vec::new();
        for variant in Self::all(problem) {
            all.push(variant);
            if variant == Self::StaysOnPeak {
                all.push(Self::StaysAboveAll);
            }
        }
        if problem == Problem::Marbles {
            // The first order is the right one. The common orders come last in `all`, beside these.
            for order in orders_of_four().into_iter().skip(1) {
                let order = order.map(|index| [N, S, W, E][index]);
                if !TIE_ORDERS.contains(&order) {
                    all.push(Self::TieOrder(order));
                }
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

/// Lists the 24 orders of the numbers from 0 to 3. The rising one comes first.
pub fn orders_of_four() -> Vec<[usize; 4]> {
    let mut orders = Vec::new();
    for number in 0..4 * 4 * 4 * 4 {
        let digits = [number / 64, number / 16 % 4, number / 4 % 4, number % 4];
        if (0..4).all(|digit| digits.contains(&digit)) {
            orders.push(digits);
        }
    }
    orders
}

/// Returns what a program with these mistakes prints, unless it has no result or takes too long.
pub fn output(variants: &[Variant], puzzle: &Puzzle) -> Option<Vec<u32>> {
    match puzzle.rules {
        Rules::Balls { .. } => Some(balls::solve(puzzle, variants).counts),
        Rules::Marbles { .. } => {
            let game = marbles::Game::new(puzzle, variants)?;
            let marbles_left = game.finish()?;
            Some(vec![marbles_left])
        }
    }
}

/// Lists every two of the variants that are of different mistakes.
pub fn pairs(variants: &[Variant]) -> Vec<[Variant; 2]> {
    let mut pairs = Vec::new();
    for (index, &one) in variants.iter().enumerate() {
        for &other in &variants[index + 1..] {
            if one.id() != other.id() {
                pairs.push([one, other]);
            }
        }
    }
    pairs
}

/// Lists each id once. The variants of one mistake must be next to each other.
pub fn ids(variants: &[Variant]) -> Vec<&'static str> {
    let mut ids: Vec<_> = variants.iter().map(|variant| variant.id()).collect();
    ids.dedup();
    ids
}
