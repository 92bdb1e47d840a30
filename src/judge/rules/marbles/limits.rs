//! Whether the program holds at the judge's limits. Each board has a control that is far from them.

use super::boards::{GROUND, PEAK, Sketch};
use crate::judge::rules::runs::Runs;
use crate::judge::rules::{Fault, RuleStatus};
use crate::model::limits::{JUDGE_MARBLES_HEIGHTS, JUDGE_MARBLES_SIDES, JUDGE_MARBLES_TICKS};

const MEETING: &str = "..... ..g.. .g9..";
const LONE_MARBLE: &str = "..... ..... .g98.";

pub fn largest_size(runs: &Runs) -> RuleStatus {
    let low = Sketch::drawn(MEETING);
    let high = low.clone().with_heights_changed(|low| low - PEAK + JUDGE_MARBLES_HEIGHTS.end());
    let mut status = runs.compare(Fault::HeightSizes, &high.board(), &low.board());

    let short = Sketch::drawn(LONE_MARBLE).with_ticks(6);
    let long = short.clone().with_ticks(*JUDGE_MARBLES_TICKS.end());
    status.add(runs.compare(Fault::ManyTicks, &long.board(), &short.board()));

    for turn in 0..4 {
        let large = in_corner(*JUDGE_MARBLES_SIDES.end() as isize).turned(turn);
        let small = in_corner(5).turned(turn);
        status.add(runs.compare(Fault::LargeBoard, &large.board(), &small.board()));
    }
    status
}

/// Two marbles meet in a corner.
fn in_corner(side: isize) -> Sketch {
    let mut sketch = Sketch::new(side);
    sketch.set_height((0, 0), PEAK);
    sketch.add_marble((0, 1), GROUND);
    sketch.add_marble((1, 0), GROUND);
    sketch
}
