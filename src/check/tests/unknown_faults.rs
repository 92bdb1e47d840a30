//! Programs with a fault that no known mistake has, and the rule that each is told it breaks.

use crate::check::tests::fake_programs::{judged, printing_values};
use crate::engine::answer;
use crate::model::options::Problem;
use crate::model::puzzle::{Puzzle, Rules};

#[test]
fn an_unknown_fault_in_marbles_gets_its_rule() {
    use MarblesFault::*;
    for (fault, rule) in [
        (JumpsHome, "always-moves"),
        (CollisionCostsOne, "two-vanish"),
        (ClearsAtOnce, "three-vanish"),
        (ClearsByOldBoard, "two-vanish"),
        (LosesFirstRowAndColumn, "edges"),
        (WrapsAtTop, "edges"),
        (WrapsAtLeft, "edges"),
        (NeverLeft, "picks-best"),
        (TakesSmallest, "picks-best"),
        (TakesFirstLarger, "picks-best"),
        (ExtraTick, "every-tick"),
        (SmallArray, "largest-size"),
    ] {
        let report = judged(Problem::Marbles, |board| printing_values(board, fault.solve(board)));
        assert_eq!(report.broken_rules, [rule], "{fault:?}");
    }
}

#[test]
fn an_unknown_fault_in_balls_gets_its_rule() {
    use BallsFault::*;
    for (fault, rules) in [
        (DropsBalls, &["keeps-balls"][..]),
        (NeverLeft, &["diagonals"]),
        (SkipsFirstRow, &["edges"]),
        (PrintsTransposed, &[]),
        (WrapsAtTop, &["edges"]),
        (OnlySquares, &["any-shape"]),
        (ComparesAsText, &["largest-size"]),
        (SmallArray, &["largest-size"]),
        (AlwaysCrashes, &[]),
    ] {
        let report = judged(Problem::Balls, |board| printing_values(board, fault.solve(board)));
        assert_eq!(report.broken_rules, rules, "{fault:?}");
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum MarblesFault {
    JumpsHome,
    CollisionCostsOne,
    ClearsAtOnce,
    ClearsByOldBoard,
    LosesFirstRowAndColumn,
    WrapsAtTop,
    WrapsAtLeft,
    NeverLeft,
    TakesSmallest,
    TakesFirstLarger,
    ExtraTick,
    SmallArray,
}

impl MarblesFault {
    /// Returns `None` where the program crashes.
    fn solve(self, puzzle: &Puzzle) -> Option<Vec<u32>> {
        let Rules::Marbles { starts, ticks } = &puzzle.rules else { return None };
        if self == Self::SmallArray && puzzle.board.cols >= 20 {
            return None;
        }
        let mut board = vec![0; puzzle.board.heights.len()];
        for &cell in starts {
            board[cell as usize] = 1;
        }
        for _ in 0..ticks + u32::from(self == Self::ExtraTick) {
            board = self.tick(puzzle, &board)?;
        }
        Some(vec![board.iter().sum()])
    }

    fn tick(self, puzzle: &Puzzle, before: &[u32]) -> Option<Vec<u32>> {
        let side = puzzle.board.cols;
        let heights = &puzzle.board.heights;
        let mut after = vec![0; before.len()];
        for cell in (0..before.len()).filter(|&cell| before[cell] > 0) {
            let target = self.target(puzzle, cell)?;
            match self {
                Self::JumpsHome if heights[target] <= heights[cell] => after[0] += 1,
                Self::LosesFirstRowAndColumn if target < side || target % side == 0 => {}
                Self::ClearsAtOnce => after[target] ^= 1,
                _ => after[target] += 1,
            }
        }
        for (count, &old_count) in after.iter_mut().zip(before) {
            match self {
                Self::CollisionCostsOne if *count > 1 => *count -= 1,
                Self::ClearsByOldBoard if old_count > 1 => *count = 0,
                Self::ClearsByOldBoard => {}
                _ => *count = u32::from(*count == 1),
            }
        }
        Some(after)
    }

    fn target(self, puzzle: &Puzzle, cell: usize) -> Option<usize> {
        let side = puzzle.board.cols;
        let heights = &puzzle.board.heights;
        let mut around: Vec<usize> = puzzle.neighbours(cell).collect();
        match self {
            Self::NeverLeft => around.retain(|&other| other + 1 != cell),
            Self::WrapsAtTop if cell < side => around.insert(0, heights.len() - side + cell),
            Self::WrapsAtLeft if cell > 0 && cell.is_multiple_of(side) => around.push(cell - 1),
            Self::TakesSmallest => return around.into_iter().min_by_key(|&other| heights[other]),
            Self::TakesFirstLarger => {
                if let Some(&larger) = around.iter().find(|&&other| heights[other] > heights[cell])
                {
                    return Some(larger);
                }
            }
            _ => {}
        }
        around.into_iter().min_by_key(|&other| -heights[other])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum BallsFault {
    DropsBalls,
    NeverLeft,
    SkipsFirstRow,
    PrintsTransposed,
    WrapsAtTop,
    OnlySquares,
    ComparesAsText,
    SmallArray,
    AlwaysCrashes,
}

impl BallsFault {
    /// Returns `None` where the program crashes.
    fn solve(self, puzzle: &Puzzle) -> Option<Vec<u32>> {
        let board = &puzzle.board;
        match self {
            Self::AlwaysCrashes => None,
            Self::OnlySquares if board.rows != board.cols => None,
            Self::SmallArray if board.rows.min(board.cols) > 100 => None,
            Self::OnlySquares | Self::SmallArray => Some(answer::values(puzzle.clone())),
            Self::PrintsTransposed => {
                let counts = answer::values(puzzle.clone());
                let source = |cell| cell % board.rows * board.cols + cell / board.rows;
                Some((0..counts.len()).map(|cell| counts[source(cell)]).collect())
            }
            _ => Some(self.walk_every_ball(puzzle)),
        }
    }

    fn walk_every_ball(self, puzzle: &Puzzle) -> Vec<u32> {
        let mut counts = vec![0; puzzle.board.heights.len()];
        for start in 0..counts.len() {
            let mut cell = start;
            while self.next(puzzle, cell) != cell {
                cell = self.next(puzzle, cell);
            }
            counts[cell] = if self == Self::DropsBalls { 1 } else { counts[cell] + 1 };
        }
        counts
    }

    fn next(self, puzzle: &Puzzle, cell: usize) -> usize {
        let cols = puzzle.board.cols;
        let heights = &puzzle.board.heights;
        let mut around: Vec<usize> = puzzle.neighbours(cell).collect();
        match self {
            Self::NeverLeft => around.retain(|&other| other + 1 != cell),
            Self::SkipsFirstRow => around.retain(|&other| other >= cols),
            Self::WrapsAtTop if cell < cols => around.push(heights.len() - cols + cell),
            _ => {}
        }
        around.push(cell);
        if self == Self::ComparesAsText {
            around.sort_by_key(|&other| heights[other].to_string());
        } else {
            around.sort_by_key(|&other| heights[other]);
        }
        around[0]
    }
}
