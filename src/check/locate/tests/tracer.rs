//! Writes the log that a real tracer would, for programs that are Rust functions.

use crate::check::locate::log::{Log, LogEnd};

const NUMBER: i32 = i32::MIN;

/// The grids are named by their index in `names`.
pub struct Tracer {
    log: Log,
    rows: usize,
    cols: usize,
    grids: Vec<Vec<i32>>,
    /// Two names may hold one grid.
    grid_of_name: Vec<Option<usize>>,
}

impl Tracer {
    pub fn new(names: &[&str], rows: usize, cols: usize) -> Self {
        let log = Log {
            words: Vec::new(),
            names: names.iter().map(|name| name.to_string()).collect(),
            texts: Vec::new(),
            output: String::new(),
            errors: String::new(),
            ending: LogEnd::Finished,
        };
        Self { log, rows, cols, grids: Vec::new(), grid_of_name: vec![None; names.len()] }
    }

    pub fn line(&mut self, line: u32) {
        self.log.words.extend([0, line as i32]);
    }

    pub fn make(&mut self, name: usize, values: Vec<i32>) {
        self.grids.push(values);
        self.point(name, self.grids.len() - 1);
    }

    pub fn share(&mut self, name: usize, other: usize) {
        self.log.words.extend([9, name as i32, other as i32]);
        self.point(name, self.grid_of_name[other].unwrap());
    }

    fn point(&mut self, name: usize, grid: usize) {
        self.grid_of_name[name] = Some(grid);
        for cell in 0..self.rows * self.cols {
            self.log_entry(name, cell);
        }
    }

    pub fn values(&self, name: usize) -> Vec<i32> {
        self.grids[self.grid_of_name[name].unwrap()].clone()
    }

    /// As in Python, a negative index counts from the end.
    pub fn cell(&self, row: i32, col: i32) -> usize {
        let row = row.rem_euclid(self.rows as i32) as usize;
        row * self.cols + col.rem_euclid(self.cols as i32) as usize
    }

    pub fn read(&mut self, name: usize, row: i32, col: i32) -> i32 {
        let value = self.values(name)[self.cell(row, col)];
        self.log.words.extend([8, name as i32, row, col, value, NUMBER]);
        value
    }

    pub fn write(&mut self, name: usize, cell: usize, value: i32) {
        let grid = self.grid_of_name[name];
        self.grids[grid.unwrap()][cell] = value;
        for other in 0..self.grid_of_name.len() {
            if self.grid_of_name[other] == grid {
                self.log_entry(other, cell);
            }
        }
    }

    fn log_entry(&mut self, name: usize, cell: usize) {
        let row = (cell / self.cols) as i32;
        let col = (cell % self.cols) as i32;
        let value = self.values(name)[cell];
        self.log.words.extend([5, name as i32, row, col, value, NUMBER]);
    }

    pub fn finish(self, output: String) -> Log {
        Log { output, ..self.log }
    }
}
