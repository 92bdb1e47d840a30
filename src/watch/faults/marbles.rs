//! Holds each round of a Marbles program against its tick.
//!
//! Only two things prove that something went wrong: a marble that is put where none should come, and
//! a wrong output. What the arrays hold between ticks is looked at only to explain one of those.

use super::round::{Round, arrivals_during};
use super::{arrivals, state};
use crate::watch::evidence::Evidence;
use crate::watch::finding::{Finding, RunFault};

/// A judge's test has up to 100 ticks. Each round costs a pass over the log, so there is a limit.
const MOST_ROUNDS: u32 = 200;

pub fn first(evidence: &Evidence) -> Option<Finding> {
    let run = evidence.run;
    let habits = &evidence.study.marbles;
    let ticks = run.expected.last_tick();
    let has_a_round_per_tick = match &habits.tick_loop {
        Some(tick_loop) => !tick_loop.is_per_marble || run.expected.puzzle().starts().len() == 1,
        None => ticks == 1,
    };
    if !has_a_round_per_tick {
        return None;
    }
    let mut rounds = Vec::new();
    for (steps, tick) in habits.rounds(run).into_iter().zip(1..=ticks.min(MOST_ROUNDS)) {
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
    let says_little =
        wrong_end.as_ref().is_none_or(|it| matches!(it.fault, RunFault::WrongEnd { .. }));
    if let Some(index) = first_astray.filter(|_| says_little) {
        return arrivals::explain(&rounds[index], rounds[..index].last());
    }
    if wrong_end.is_some() {
        return wrong_end;
    }
    if ticks > MOST_ROUNDS || !run.has_finished() {
        return None;
    }
    if let Some(finding) = wrong_number_of_rounds(evidence) {
        return Some(finding);
    }
    let last = rounds.last().filter(|last| last.tick == ticks && run.has_wrong_values())?;
    Some(state::wrong_output(last)?.in_tick(last.tick))
}

fn wrong_number_of_rounds(evidence: &Evidence) -> Option<Finding> {
    let run = evidence.run;
    let tick_loop = evidence.study.marbles.tick_loop.as_ref()?;
    let rounds = tick_loop.rounds(run);
    let wanted = run.expected.last_tick();
    let made = rounds.len();
    let last_test = *run.runs_of(tick_loop.line).last()?;
    let step = if made > wanted as usize {
        let extra = rounds[wanted as usize].clone();
        // A round in which nothing moves does no harm.
        arrivals_during(evidence, extra.clone()).first()?;
        extra.start
    } else if made < wanted as usize {
        // A program may skip ticks that cannot change its answer, or make one outside the loop.
        let looks_in_loop = evidence.looks(rounds.first().map_or(0..0, |it| it.start..last_test));
        let looks_outside = looks_in_loop.len() < evidence.looks(0..run.steps.len()).len();
        if !tick_loop.is_always_short || looks_outside {
            return None;
        }
        last_test
    } else {
        return None;
    };
    Some(Finding::at(step, Some(tick_loop.line), RunFault::Rounds { made, wanted }))
}
