//! Balls, solved with a mistake. Each takes near-linear time, so any board can be checked.

use super::Variant;
use crate::engine::flow::Flow;
use crate::engine::forest::peel;
use crate::engine::union_find;
use crate::model::options::{Neighbours, Toward};
use crate::model::puzzle::{Direction, Puzzle, Rules};

pub struct Run {
    /// Per cell, where the program sends its balls.
    pub next: Vec<u32>,
    pub counts: Vec<u32>,
}

/// With no variant, the right solution.
pub fn run(puzzle: &Puzzle, variants: &[Variant]) -> Run {
    let toward = match puzzle.rules {
        Rules::Balls { toward, .. } => toward,
        Rules::Marbles { .. } => Toward::Highest,
    };
    let mut puzzle = puzzle.clone();
    if variants.contains(&Variant::FourNeighbours) {
        puzzle.rules = Rules::Balls { neighbours: Neighbours::Four, toward };
    }
    let careless = variants.iter().find_map(|variant| match variant {
        Variant::FirstSmaller(order) => Some(first_better(&puzzle, *order, toward)),
        _ => None,
    });
    let mut flow = careless.unwrap_or_else(|| Flow::in_place(puzzle.board, &puzzle.rules));
    for variant in variants {
        if let Variant::UnionBySize { cell_wins_ties } = variant {
            flow = by_size(&flow, *cell_wins_ties);
        }
    }
    let counts = if variants.contains(&Variant::OneTick) {
        let mut counts = vec![0; flow.next.len()];
        flow.next.iter().for_each(|&next| counts[next as usize] += 1);
        counts
    } else if variants.contains(&Variant::KeepsPassing) {
        peel(&flow.next).1
    } else {
        union_find::basin_sizes(Flow { next: flow.next.clone() })
    };
    Run { next: flow.next, counts }
}

fn first_better(puzzle: &Puzzle, order: [Direction; 8], toward: Toward) -> Flow {
    let heights = &puzzle.board.heights;
    let order: Vec<_> =
        order.into_iter().filter(|way| puzzle.rules.directions().contains(way)).collect();
    let next = |cell: usize| {
        let is_better = |&other: &usize| match toward {
            Toward::Lowest => heights[other] < heights[cell],
            Toward::Highest => heights[other] > heights[cell],
        };
        puzzle.board.neighbours(cell, &order).find(is_better).unwrap_or(cell) as u32
    };
    Flow { next: (0..heights.len()).map(next).collect() }
}

/// The parent links that textbook union by size leaves. They are at most 24 deep.
fn by_size(flow: &Flow, cell_wins_ties: bool) -> Flow {
    let mut parent: Vec<u32> = (0..flow.next.len() as u32).collect();
    let mut size = vec![1_u32; parent.len()];
    for cell in (0..parent.len()).filter(|&cell| !flow.is_root(cell)) {
        let [own, other] = [cell, flow.next[cell] as usize].map(|mut at| {
            while parent[at] as usize != at {
                at = parent[at] as usize;
            }
            at
        });
        let own_wins = size[own] + u32::from(cell_wins_ties) > size[other];
        let (winner, loser) = if own_wins { (own, other) } else { (other, own) };
        parent[loser] = winner as u32;
        size[winner] += size[loser];
    }
    Flow { next: parent }
}
