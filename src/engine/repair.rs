//! After a change to a few cells, solves again only the basins that it touches.

use super::flow::Flow;
use super::simulation::{Simulation, index};
use super::union_find;
use crate::model::note;
use crate::model::puzzle::{Board, Rules};

impl Simulation {
    /// The puzzle has changed on the `touched` cells. Gives the cells of the basins that were solved
    /// again, in order. If those are more than `most`, it changes nothing.
    pub(crate) fn repair(&mut self, touched: &[usize], most: usize) -> Option<Vec<u32>> {
        let turns: Vec<_> = touched.iter().flat_map(|&cell| self.turns_around(cell)).collect();
        let ends =
            turns.iter().flat_map(|&(cell, next)| [cell, next]).chain(touched.iter().copied());
        let cells = self.basins_of(ends, most)?;
        turns.into_iter().for_each(|(cell, next)| self.flow.next[cell] = next as u32);

        // No path leaves these cells or enters them, so they are a small problem of their own.
        let own = |cell: &u32| cells.binary_search(cell).ok().map(|at| at as u32);
        let next = cells.iter().filter_map(|&cell| own(&self.flow.next[cell as usize]));
        let flow = Flow { next: next.collect() };
        let starts = match &self.puzzle.rules {
            Rules::Marbles { starts, .. } => Some(starts.iter().filter_map(own).collect()),
            Rules::Balls { .. } => None,
        };
        let (forest, vanish) = index(&flow, starts.as_ref());
        self.forest.replace(&cells, &forest);
        for (&cell, root) in cells.iter().zip(union_find::roots(&flow)) {
            self.roots[cell as usize] = cells[root as usize];
        }
        if let Some((all, part)) = self.vanish.as_mut().zip(vanish) {
            cells.iter().zip(part).for_each(|(&cell, tick)| all[cell as usize] = tick);
        }
        self.notes = note::about(&self.puzzle);
        Some(cells)
    }

    /// Those cells beside this one whose next cell is now another, each with that.
    fn turns_around(&self, cell: usize) -> Vec<(usize, usize)> {
        let Board { rows, cols, ref heights } = self.puzzle.board;
        let reach = |at: usize, end: usize| at.saturating_sub(2)..end.min(at + 3);
        let (down, across) = (reach(cell / cols, rows), reach(cell % cols, cols));
        let window = down.clone().flat_map(|row| across.clone().map(move |col| row * cols + col));
        let window: Vec<_> = window.collect();
        let heights = window.iter().map(|&cell| heights[cell]).collect();
        let board = Board { rows: down.len(), cols: across.len(), heights };
        let nexts = Flow::in_place(board, &self.puzzle.rules).next;
        let is_near = |other| other == cell || self.puzzle.neighbours(cell).any(|it| it == other);
        let all = window.iter().zip(nexts).map(|(&other, next)| (other, window[next as usize]));
        all.filter(|&(other, next)| is_near(other) && self.flow.next[other] as usize != next)
            .collect()
    }

    fn basins_of(&self, members: impl Iterator<Item = usize>, most: usize) -> Option<Vec<u32>> {
        let ends = members.map(|cell| self.roots[cell]);
        let mut cells: Vec<_> =
            ends.flat_map(|root| [root, self.flow.next[root as usize]]).collect();
        cells.sort_unstable();
        cells.dedup();
        let mut searched = 0;
        while let Some(&cell) = cells.get(searched) {
            let is_child =
                |&other: &usize| self.flow.next[other] == cell && !self.flow.is_end(other);
            cells
                .extend(self.puzzle.neighbours(cell as usize).filter(is_child).map(|it| it as u32));
            searched += 1;
            if cells.len() > most {
                return None;
            }
        }
        cells.sort_unstable();
        Some(cells)
    }
}
