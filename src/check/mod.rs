//! The checker: it judges a user's program, says what is wrong with it, and looks for a fix.
//!
//! ```text
//! run the suite → which problem → shrink → probe the rules → locate → fix
//! ```
//!
//! A rule says what is wrong, the trace says where, and a fix says how. Each stage adds to one
//! report. None does any I/O or reads a clock: it gives [`Task`]s to a driver, which compiles, runs
//! and shows. `page/` serves the page's driver, and `command/` is the terminal's.

// Some of it is for the command alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

#[cfg(feature = "cli")]
pub mod command;
mod diagnose;
mod dialogue;
mod driver;
mod fix;
mod judge;
pub mod library;
mod locate;
mod page;
mod program;
mod report;
mod request;
mod rules;
#[cfg(test)]
mod tests;

use dialogue::Dialogue;
use driver::{Driver, Run, Task};
use judge::{Judge, Judgement, other_problem, shrink, testing};

use request::Request;
use rules::mistakes;

use crate::model::puzzle::Puzzle;

/// Its driver takes one task at a time, and answers each with a run.
type Pipeline = Dialogue<Task, Run, ()>;

fn start_checking(request: Request) -> Pipeline {
    Dialogue::start(|asker| check(Driver::new(asker), request))
}

/// Only the stage that locates, on a board of the user's choice.
fn start_watching(puzzle: Puzzle, source: String, is_known_wrong: bool) -> Pipeline {
    Dialogue::start(move |asker| locate::watch(Driver::new(asker), puzzle, source, is_known_wrong))
}

async fn check(driver: Driver, request: Request) {
    if let Some(errors) = &request.compile_errors {
        return driver.report(&diagnose::refusal(errors)).await;
    }
    let judgement = judge(&driver, &request).await;
    let mut report = diagnose::report(&judgement, &request);
    // The later stages may take a minute, so the verdict does not wait for them.
    driver.report(&report).await;

    let (Some(source), Some(failure)) = (&request.source, judgement.small_failure()) else {
        return;
    };
    if request.can_trace {
        report.diagnostics.push(locate::first_wrong_step(&driver, source, failure).await);
        driver.report(&report).await;
    }
    if request.wants_fix && !failure.run.was_cut_off() {
        let symptoms = fix::Symptoms::new(failure, &judgement, &report);
        report.diagnostics.push(fix::find(&driver, source, &symptoms, request.time_limit).await);
        driver.report(&report).await;
    }
}

/// The stages up to the verdict and its reasons.
async fn judge(driver: &Driver, request: &Request) -> Judgement {
    let judge = Judge::new(driver, request);
    let mut judgement = testing::run_suite(&judge).await;
    if let Some(failure) = &mut judgement.failure {
        judgement.fits_other_problem = other_problem::fits(&judge, failure).await;
        if !judgement.fits_other_problem && !failure.hangs_at_once() {
            shrink::shrink(&judge, failure, shrink::Budget::USUAL).await;
            judgement.violations = rules::probe_all(&judge, failure).await;
            judgement.mistakes = mistakes::identify(&judge).await;
        }
    }
    judgement.allow_for(judge.into_warnings());
    judgement
}
