//! Boards with one very long path: the ones that break recursive and quadratic solutions.

/// The corridor falls to height 1 at its last cell. Every other cell is a wall, higher than all of
/// the corridor. Walls fall alongside it, so that the slope shows when the board is zoomed out.
pub fn between_walls(corridor: &[u32], rows: usize, cols: usize) -> Vec<i32> {
    let mut heights = vec![0; rows * cols];
    for (&cell, height) in corridor.iter().rev().zip(1..) {
        heights[cell as usize] = height;
    }
    let mut highest = corridor.len() as i32;
    let mut raise = |cell: usize| {
        if heights[cell] == 0 {
            highest += 1;
            heights[cell] = highest;
        }
    };
    for &cell in corridor.iter().rev() {
        let (row, col) = (cell as usize / cols, cell as usize % cols);
        for row in row.saturating_sub(1)..rows.min(row + 2) {
            (col.saturating_sub(1)..cols.min(col + 2)).for_each(|col| raise(row * cols + col));
        }
    }
    (0..rows * cols).for_each(raise);
    heights
}

/// Along every second row, with a gap in the wall at alternate ends.
pub fn snake(rows: usize, cols: usize) -> Vec<u32> {
    let mut corridor = Vec::new();
    for row in 0..rows {
        let (first, last) = ((row * cols) as u32, ((row + 1) * cols - 1) as u32);
        match row % 4 {
            0 => corridor.extend(first..=last),
            1 => corridor.push(last),
            2 => corridor.extend((first..=last).rev()),
            _ => corridor.push(first),
        }
    }
    corridor
}

/// Clockwise and inwards. From the fourth leg on, each is two shorter than the one opposite, which
/// leaves a wall between laps.
pub fn spiral(rows: usize, cols: usize) -> Vec<u32> {
    let (mut corridor, mut cell) = (vec![0], 0);
    let (rows, cols) = (rows as i32, cols as i32);
    let mut lengths = [cols - 1, rows - 1];
    for (leg, stride) in [1, cols, -1, -cols].into_iter().cycle().enumerate() {
        let length = &mut lengths[leg % 2];
        *length -= if leg >= 3 { 2 } else { 0 };
        for _ in 0..*length {
            cell += stride;
            corridor.push(cell as u32);
        }
        // After a leg this short, the next would run beside the one before.
        if leg > 0 && *length < 2 {
            break;
        }
    }
    corridor
}
