//! Holds each round of a Marbles program against its tick.
//!
//! Only two things prove that something went wrong: a marble that is put where none should come, and
//! a wrong output. What the arrays hold between ticks is looked at only to explain one of those.

use super::round::Round;
use super::{arrivals, state};
use crate::check::locate::evidence::Evidence;
use crate::check::locate::wrong_step::WrongStep;

/// A judge's test has up to 100 ticks. Each round costs a pass over the log, so there is a limit.
const MOST_ROUNDS: u32 = 200;

pub fn first(evidence: &Evidence) -> Option<WrongStep> {
    let run = evidence.run;
    let patterns = &evidence.analysis.marbles;
    let ticks = run.expected.last_tick();
    let has_a_round_per_tick = match &patterns.tick_loop {
        Some(tick_loop) => !tick_loop.is_per_marble || run.expected.puzzle().starts().len() == 1,
        None => ticks == 1,
    };
    if !has_a_round_per_tick {
        return None;
    }
    let mut rounds = Vec::new();
    for (steps, tick) in patterns.rounds(run).into_iter().zip(1..=ticks.min(MOST_ROUNDS)) {
        rounds.push(Round::new(evidence, tick, steps));
    }

    let first_astray = rounds.iter().position(|round| arrivals::first_stray(round).is_some());
    let mut wrong_end = None;
    if first_astray.is_some() || run.has_wrong_values() {
        let earlier = &rounds[..first_astray.unwrap_or(rounds.len())];
        wrong_end =
            earlier.iter().find_map(|round| Some(state::wrong_end(round)?.in_tick(round.tick)));
    }
    // A wrong count alone says less than the stray marble that follows from it.
    let says_little = wrong_end.as_ref().is_none_or(|it| it.message.code == "step.wrongEnd");
    if let Some(index) = first_astray.filter(|_| says_little) {
        return arrivals::explain(&rounds[index], rounds[..index].last());
    }
    if wrong_end.is_some() {
        return wrong_end;
    }
    if ticks > MOST_ROUNDS || !run.has_finished() {
        return None;
    }
    let last = rounds.last().filter(|last| last.tick == ticks && run.has_wrong_values())?;
    Some(state::wrong_output(last)?.in_tick(last.tick))
}
