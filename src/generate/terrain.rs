//! Hills from gradient noise. It uses only `+ - * /`, `floor` and `sqrt`, which IEEE 754 makes exact
//! on every platform; `sin` and `exp` would not be.

use super::Dice;

/// Gives each cell a 40-bit level. The hills grow with the board, so that their number stays small.
pub fn landscape(rows: usize, cols: usize, dice: &mut Dice) -> impl Fn(usize, usize) -> u64 {
    let (hills, detail) = (Noise::new(dice), Noise::new(dice));
    let scale = 1.0 / rows.max(cols).max(8) as f64;
    move |row, col| {
        let (x, y) = (col as f64 * scale, row as f64 * scale);
        let level = hills.at(2.2 * x, 2.2 * y) + 0.16 * detail.at(5.0 * x, 5.0 * y);
        ((level + 2.0) * (1_u64 << 38) as f64) as u64
    }
}

const PERIOD: usize = 16;

/// Smooth values between -1 and 1, turned and shifted so that no hill lines up with the board.
struct Noise {
    slopes: [[(f64, f64); PERIOD]; PERIOD],
    turn: (f64, f64),
    shift: (f64, f64),
}

impl Noise {
    fn new(dice: &mut Dice) -> Self {
        let slopes = std::array::from_fn(|_| std::array::from_fn(|_| direction(dice)));
        let middle = PERIOD as f64 / 2.0;
        let shift = (middle + dice.fraction(), middle + dice.fraction());
        Self { slopes, turn: direction(dice), shift }
    }

    #[inline]
    fn at(&self, x: f64, y: f64) -> f64 {
        let (cos, sin) = self.turn;
        let (x, y) = (x * cos - y * sin + self.shift.0, x * sin + y * cos + self.shift.1);
        let (left, top) = (x.floor(), y.floor());
        let (x, y) = (x - left, y - top);
        let corner = |right: usize, down: usize| {
            let slope =
                self.slopes[(top as usize + down) % PERIOD][(left as usize + right) % PERIOD];
            slope.0 * (x - right as f64) + slope.1 * (y - down as f64)
        };
        blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y)
    }
}

fn direction(dice: &mut Dice) -> (f64, f64) {
    // The odd offset keeps the length above zero.
    let mut part = || dice.below(1000) as f64 - 499.5;
    let (x, y) = (part(), part());
    let length = (x * x + y * y).sqrt();
    (x / length, y / length)
}

fn blend(from: f64, to: f64, at: f64) -> f64 {
    from + (to - from) * (at * at * at * (at * (at * 6.0 - 15.0) + 10.0))
}
