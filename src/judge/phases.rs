//! How the judge goes from one phase to the next. Each method hands out the next board, if there is
//! one, and returns the phase that it is in.

use super::candidates;
use super::growth::Growth;
use super::other_problem::{self, OtherProblem};
use super::paths::Paths;
use super::rules::Prober;
use super::search::Search;
use super::survey::Survey;
use super::trial::{Outcome, Trial};
use super::{Failure, Judge, Overflow, Pass, Phase};
use crate::generate::Shape;
use crate::model::options::Problem;

impl Judge {
    pub(super) fn start_test(&mut self) -> Phase {
        let Some(test) = self.tests.get(self.done) else { return Phase::Testing };
        let Some(recipe) = test.recipe() else {
            self.board = Some(test.puzzle());
            return Phase::Testing;
        };
        if self.problem == Problem::Balls && !self.has_surveyed {
            self.has_surveyed = true;
            let quickest = self.passes.iter().map(|pass| pass.time).min();
            return self.survey_on(Survey::new(quickest.unwrap_or_default()));
        }
        let growth = Growth::new(recipe);
        // Slow programs are slowest on the snake. Other shapes are grown only after they fail.
        if recipe.shape == Shape::Snake {
            return self.grow_on(growth);
        }
        self.board = Some(test.puzzle());
        Phase::Growing(growth)
    }

    pub(super) fn take_test(&mut self, trial: Trial) -> Phase {
        match trial.outcome {
            Outcome::Passed => self.pass_test(&trial),
            Outcome::TooDeep => self.skip_test(None),
            _ => {
                let is_early = self.done < other_problem::FIRST_TESTS && !trial.run.was_cut_off();
                let search = Search::new(trial, None, self.budget);
                if is_early {
                    self.try_other_problem(search, OtherProblem::new(self.problem))
                } else {
                    self.search_on(search)
                }
            }
        }
    }

    pub(super) fn survey_on(&mut self, survey: Survey) -> Phase {
        self.board = survey.next_board();
        if self.board.is_some() {
            return Phase::Surveying(survey);
        }
        self.quadratic = survey.found;
        self.start_test()
    }

    pub(super) fn try_other_problem(&mut self, search: Search, mut other: OtherProblem) -> Phase {
        self.board = other.next_board();
        if self.board.is_some() {
            return Phase::TryingOtherProblem(search, other);
        }
        self.fits_other_problem = other.fits();
        self.search_on(search)
    }

    pub(super) fn take_shape(&mut self, trial: Trial, mut growth: Growth) -> Phase {
        match trial.outcome {
            Outcome::Passed if growth.is_full_size(&trial) => self.pass_test(&trial),
            Outcome::Passed => {
                growth.pass(&trial);
                self.grow_on(growth)
            }
            Outcome::TooDeep => {
                growth.overflow(&trial);
                self.grow_on(growth)
            }
            _ => self.search_on(Search::new(trial, Some(growth), self.budget)),
        }
    }

    fn pass_test(&mut self, trial: &Trial) -> Phase {
        let test = self.tests[self.done].name.clone();
        self.passes.push(Pass { test, time: trial.run.time });
        self.done += 1;
        self.start_test()
    }

    /// Leaves a test that is too deep for a browser.
    fn skip_test(&mut self, growth: Option<Growth>) -> Phase {
        let puzzle = self.tests[self.done].puzzle();
        let paths = Paths::of(&puzzle);
        let fits = growth.map(|growth| (growth.recipe, growth.largest_pass()));
        self.overflows.push(Overflow { puzzle, paths, fits });
        self.done += 1;
        self.start_test()
    }

    fn grow_on(&mut self, growth: Growth) -> Phase {
        if let Some(board) = growth.next_board() {
            self.board = Some(board);
        } else if growth.has_overflowed() {
            return self.skip_test(Some(growth));
        } else {
            self.board = Some(self.tests[self.done].puzzle());
        }
        Phase::Growing(growth)
    }

    pub(super) fn search_on(&mut self, mut search: Search) -> Phase {
        // A program that hangs on the first test would only hang again.
        let hangs_at_once = search.smallest.was_stopped() && self.passes.is_empty();
        let has_no_cause_to_find = hangs_at_once || self.fits_other_problem;
        if !has_no_cause_to_find {
            self.board = search.next_board(!self.candidates.is_empty());
        }
        if self.board.is_some() {
            return Phase::Searching(search);
        }
        let mut prober = Prober::new(self.problem);
        if has_no_cause_to_find {
            prober.give_up();
        }
        self.probe_on(self.failure_of(search), prober)
    }

    pub(super) fn probe_on(&mut self, failure: Failure, prober: Prober) -> Phase {
        self.board = prober.next_board();
        if self.board.is_none() && self.candidates.explain_a_failure() {
            self.board = prober.first_untried(candidates::confirming_boards(self.problem));
        }
        Phase::Probing(failure, prober)
    }

    pub(super) fn failure_of(&self, search: Search) -> Failure {
        let test = &self.tests[self.done];
        Failure {
            test: test.name.clone(),
            recipe: test.recipe(),
            smallest: search.smallest,
            growth: search.growth.map_or(Vec::new(), |growth| growth.passes),
        }
    }
}
