use super::{Dice, Shape, corridor, terrain};

/// Every shape but plateaus uses each height from 1 to the number of cells once.
pub fn heights(shape: Shape, rows: usize, cols: usize, dice: &mut Dice) -> Vec<i32> {
    let cells = (rows * cols) as i32;
    match shape {
        Shape::Random => shuffled(1, cells, dice),
        Shape::Terrain => ranked(rows, cols, terrain::landscape(rows, cols, dice)),
        Shape::Bowl => ranked(rows, cols, |row, col| {
            let down = (2 * row + 1).abs_diff(rows) as u64;
            let across = (2 * col + 1).abs_diff(cols) as u64;
            // On a very long board the squares need 48 bits; their roots keep the order in 40.
            (((down * down + across * across) as f64).sqrt() * 65536.0) as u64
        }),
        Shape::Ramp => (1..=cells).collect(),
        Shape::Snake => corridor::between_walls(&corridor::snake(rows, cols), rows, cols),
        Shape::Spiral => corridor::between_walls(&corridor::spiral(rows, cols), rows, cols),
        Shape::Pits => pits(rows, cols, dice),
        Shape::Plateaus => plateaus(rows, cols, dice),
    }
}

fn shuffled(low: i32, high: i32, dice: &mut Dice) -> Vec<i32> {
    let mut heights: Vec<i32> = (low..=high).collect();
    dice.shuffle(&mut heights);
    heights
}

/// Numbers the cells by a 40-bit `level`, and equal levels in reading order.
fn ranked(rows: usize, cols: usize, level: impl Fn(usize, usize) -> u64) -> Vec<i32> {
    const CELL_BITS: u32 = crate::model::limits::MAX_CELLS.ilog2();
    let mut keys = Vec::with_capacity(rows * cols);
    for row in 0..rows {
        keys.extend((0..cols).map(|col| level(row, col) << CELL_BITS | (row * cols + col) as u64));
    }
    keys.sort_unstable();
    let mut heights = vec![0; keys.len()];
    for (key, height) in keys.into_iter().zip(1..) {
        heights[(key % (1 << CELL_BITS)) as usize] = height;
    }
    heights
}

/// No two roots can touch, so every second cell of every second row is as many as fit.
fn pits(rows: usize, cols: usize, dice: &mut Dice) -> Vec<i32> {
    let pit_count = (rows.div_ceil(2) * cols.div_ceil(2)) as i32;
    let mut pits = shuffled(1, pit_count, dice);
    let mut rims = shuffled(pit_count + 1, (rows * cols) as i32, dice);
    let is_pit = |cell: usize| (cell / cols).is_multiple_of(2) && (cell % cols).is_multiple_of(2);
    (0..rows * cols).filter_map(|cell| if is_pit(cell) { pits.pop() } else { rims.pop() }).collect()
}

/// Most cells copy the one above or the one to the left, which grows patches.
fn plateaus(rows: usize, cols: usize, dice: &mut Dice) -> Vec<i32> {
    const LEVELS: usize = 5;
    let mut heights = Vec::with_capacity(rows * cols);
    for cell in 0..rows * cols {
        heights.push(match dice.below(3) {
            0 if cell >= cols => heights[cell - cols],
            1 if cell % cols > 0 => heights[cell - 1],
            _ => 1 + dice.below(LEVELS) as i32,
        });
    }
    heights
}
