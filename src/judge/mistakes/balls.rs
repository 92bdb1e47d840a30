//! Solves Balls with a mistake. Each takes near-linear time, so that any board can be checked.

use super::Variant;
use crate::engine::flow::Flow;
use crate::engine::forest::Peeled;
use crate::engine::union_find;
use crate::model::options::{Neighbours, Toward};
use crate::model::puzzle::{Direction, Puzzle, Rules};

pub struct Solution {
    /// The program sends each cell's balls to this cell.
    pub next: Vec<u32>,
    pub counts: Vec<u32>,
}

/// With no variant, this is the right solution.
pub fn solve(puzzle: &Puzzle, variants: &[Variant]) -> Solution {
    let mut flow = flow_with(puzzle.clone(), variants);
    for variant in variants {
        if let Variant::UnionBySize { cell_wins_ties } = *variant {
            flow = united_by_size(&flow, cell_wins_ties);
        }
    }
    let counts = if variants.contains(&Variant::OneTick) {
        counts_after_one_tick(&flow)
    } else if variants.contains(&Variant::KeepsPassing) {
        Peeled::new(&flow.next).tree_size
    } else {
        union_find::basin_sizes(Flow { next: flow.next.clone() })
    };
    Solution { next: flow.next, counts }
}

/// Applies the mistakes that change which neighbour a ball takes.
fn flow_with(mut puzzle: Puzzle, variants: &[Variant]) -> Flow {
    if let Rules::Balls { neighbours, .. } = &mut puzzle.rules
        && variants.contains(&Variant::FourNeighbours)
    {
        *neighbours = Neighbours::Four;
    }
    for variant in variants {
        if let Variant::FirstSmaller(order) = *variant {
            return to_first_better(&puzzle, order);
        }
    }
    Flow::in_place(puzzle.board, &puzzle.rules)
}

fn to_first_better(puzzle: &Puzzle, order: [Direction; 8]) -> Flow {
    let heights = &puzzle.board.heights;
    let toward = puzzle.rules.toward();
    let mut order = order.to_vec();
    order.retain(|direction| puzzle.rules.directions().contains(direction));
    let mut next = Vec::with_capacity(heights.len());
    for (cell, &height) in heights.iter().enumerate() {
        let better = puzzle.board.neighbours(cell, &order).find(|&other| match toward {
            Toward::Lowest => heights[other] < height,
            Toward::Highest => heights[other] > height,
        });
        next.push(better.unwrap_or(cell) as u32);
    }
    Flow { next }
}

/// Returns the parent links that textbook union by size leaves.
fn united_by_size(flow: &Flow, cell_wins_ties: bool) -> Flow {
    let cells = flow.next.len();
    let mut parent: Vec<u32> = (0..cells as u32).collect();
    let mut size = vec![1_u32; cells];
    for cell in 0..cells {
        if flow.is_root(cell) {
            continue;
        }
        let own = root_of(&parent, cell);
        let other = root_of(&parent, flow.next[cell] as usize);
        let own_wins = size[own] > size[other] || (size[own] == size[other] && cell_wins_ties);
        let (winner, loser) = if own_wins { (own, other) } else { (other, own) };
        parent[loser] = winner as u32;
        size[winner] += size[loser];
    }
    Flow { next: parent }
}

/// Union by size keeps a tree at most 24 links deep, so this needs no compression.
fn root_of(parent: &[u32], mut cell: usize) -> usize {
    while parent[cell] as usize != cell {
        cell = parent[cell] as usize;
    }
    cell
}

fn counts_after_one_tick(flow: &Flow) -> Vec<u32> {
    let mut counts = vec![0; flow.next.len()];
    for &next in &flow.next {
        counts[next as usize] += 1;
    }
    counts
}
