//! The two problems, played one piece and one tick at a time. It shares no code with the crate.

pub type Grid = Vec<Vec<i32>>;
pub type Spot = (usize, usize);

fn height(grid: &Grid, row: i32, col: i32) -> Option<i32> {
    grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
}

pub fn ball_move(grid: &Grid, (row, col): Spot, diagonals: bool, downhill: bool) -> Spot {
    let mut best = (row, col);
    for r in row as i32 - 1..=row as i32 + 1 {
        for c in col as i32 - 1..=col as i32 + 1 {
            let Some(there) = height(grid, r, c) else { continue };
            let is_better =
                if downhill { there < grid[best.0][best.1] } else { there > grid[best.0][best.1] };
            if is_better && (diagonals || r == row as i32 || c == col as i32) {
                best = (r as usize, c as usize);
            }
        }
    }
    best
}

pub fn marble_move(grid: &Grid, (row, col): Spot) -> Spot {
    let (r, c) = (row as i32, col as i32);
    let mut best = None;
    for (r, c) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
        if height(grid, r, c) > best.map(|(r, c): Spot| grid[r][c]) {
            best = Some((r as usize, c as usize));
        }
    }
    best.unwrap_or((row, col))
}

pub fn spots(grid: &Grid) -> Vec<Spot> {
    (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col))).collect()
}

/// Every ball's spot at each tick, until none moves.
pub fn roll(grid: &Grid, diagonals: bool, downhill: bool) -> Vec<Vec<Spot>> {
    let mut history = vec![spots(grid)];
    loop {
        let now = history.last().unwrap();
        let moved: Vec<Spot> =
            now.iter().map(|&at| ball_move(grid, at, diagonals, downhill)).collect();
        if moved == *now {
            return history;
        }
        history.push(moved);
    }
}

/// The remaining marbles' spots at each tick.
pub fn climb(grid: &Grid, starts: &[Spot], ticks: u32) -> Vec<Vec<Spot>> {
    let mut history = vec![starts.to_vec()];
    for _ in 0..ticks {
        let moved: Vec<Spot> =
            history.last().unwrap().iter().map(|&at| marble_move(grid, at)).collect();
        let is_alone = |at: &Spot| moved.iter().filter(|other| *other == at).count() == 1;
        history.push(moved.iter().copied().filter(is_alone).collect());
    }
    history
}

pub fn counts(grid: &Grid, pieces: &[Spot]) -> Vec<Vec<u32>> {
    let mut counts = vec![vec![0; grid[0].len()]; grid.len()];
    for &(row, col) in pieces {
        counts[row][col] += 1;
    }
    counts
}
