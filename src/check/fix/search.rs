//! Tries each edit alone, and then a second one on top of those that helped most.

use super::boards::{self, SMOKE_TESTS, TestBoard};
use super::diff::hunks;
use super::edits::{self, Edit, EditKind, Splice, spliced};
use super::proof::{Proof, prove};
use super::ranking::{self, Likeness};
use super::runner::{Answer, Job, MutantRunner, answer_in};
use super::{Fix, Symptoms};
use crate::check::judge::MOST_CELLS_OF_SMALL;
use crate::check::program::{Code, reach};

/// An edit that gets none of this many boards right is not tried on the other smoke tests.
const FIRST_BOARDS: usize = 8;
/// Where each job takes a process, only so many mutants of a bundle get the other smoke tests.
const MOST_TESTED_ONE_BY_ONE: usize = 8;
/// So many of the best single edits get a second one.
const MOST_FIRST_EDITS: usize = 20;
/// Of the mutants of one bundle that pass the smoke tests, so many go on to all the fresh boards.
const MOST_FINALISTS: usize = 2;

struct Search<'a> {
    runner: MutantRunner<'a>,
    source: &'a str,
    /// The likeliest come first.
    edits: Vec<Edit>,
    boards: Vec<TestBoard>,
    likeness: Likeness,
    is_confined: bool,
}

/// The program with one or two edits.
#[derive(Clone)]
struct Mutant {
    /// Indexes into the search's edits.
    edits: Vec<usize>,
    /// Its number in the bundle that is loaded.
    number: usize,
    /// It is run on the boards in this order.
    order: Vec<usize>,
    answers: Vec<Answer>,
    /// It got these boards wrong.
    missed: Vec<usize>,
}

pub async fn find(
    runner: MutantRunner<'_>,
    code: &Code<'_>,
    symptoms: &Symptoms<'_>,
    is_confined: bool,
) -> Option<Fix> {
    let source = code.source;
    let failing_board = &symptoms.failure.puzzle;
    let mut edits = edits::all(code, failing_board.problem());
    ranking::sort_likeliest_first(&mut edits, source, symptoms);
    let boards = boards::for_program(failing_board, source);
    let likeness = Likeness::new(&boards[..SMOKE_TESTS]);
    let mut search = Search { runner, source, edits, boards, likeness, is_confined };
    let original = search.try_original(symptoms).await?;

    let mut singles = Vec::new();
    let mut seconds = Vec::new();
    for batch in (0..search.edits.len()).collect::<Vec<_>>().chunks(search.runner.room()) {
        let mutants = batch.iter().map(|&edit| original.with(edit)).collect();
        let mut mutants = search.load(mutants).await?;
        seconds.extend(mutants.iter().map(|mutant| mutant.edits[0]));
        search.smoke_test(&mut mutants, &original).await;
        if let Some(fix) = search.confirm(&mut mutants).await {
            return Some(fix);
        }
        singles.extend(mutants);
    }

    let firsts = search.most_helpful(singles);
    for batch in search.pairs(&firsts, &seconds).chunks(search.runner.room()) {
        let mutants = batch.iter().map(|&(first, second)| firsts[first].with(second)).collect();
        let mut mutants = search.load(mutants).await?;
        for count in [1, 2, 4, FIRST_BOARDS, SMOKE_TESTS] {
            search.run_up_to(count, &mut mutants).await;
            mutants.retain(|mutant| mutant.missed.is_empty());
        }
        if let Some(fix) = search.confirm(&mut mutants).await {
            return Some(fix);
        }
    }
    None
}

impl Mutant {
    /// The boards that this mutant missed are the likeliest to rule the next one out, so they lead.
    fn with(&self, edit: usize) -> Self {
        let mut order = self.missed.clone();
        order.extend((0..SMOKE_TESTS).filter(|board| !self.missed.contains(board)));
        let edits = [&self.edits[..], &[edit]].concat();
        Self { edits, number: 0, order, answers: Vec::new(), missed: Vec::new() }
    }

    fn answer_on(&self, board: usize) -> Option<&Answer> {
        self.answers.get(self.order.iter().position(|&tried| tried == board)?)
    }
}

impl Search<'_> {
    /// It also settles whether bundles can be used, by whether the program fails in one as it did alone.
    async fn try_original(&mut self, symptoms: &Symptoms<'_>) -> Option<Mutant> {
        let order = (0..SMOKE_TESTS).collect();
        let blank = Mutant { edits: vec![], number: 0, order, answers: vec![], missed: vec![] };
        let judged_answer = answer_in(&symptoms.failure.run.output, &self.boards[0]);
        let mut mutants = self.load(vec![blank.clone()]).await?;
        self.run_up_to(SMOKE_TESTS, &mut mutants).await;
        let runs_alike = mutants.first().is_some_and(|mutant| {
            judged_answer.is_none() || mutant.answers.iter().any(Option::is_some)
        });
        if !runs_alike {
            self.runner.uses_bundles = false;
            mutants = self.load(vec![blank]).await?;
            self.run_up_to(SMOKE_TESTS, &mut mutants).await;
        }
        mutants.pop()
    }

    /// Returns those that compile, or `None` if the time is up.
    async fn load(&mut self, mut mutants: Vec<Mutant>) -> Option<Vec<Mutant>> {
        if self.runner.is_out_of_time() {
            return None;
        }
        let source_of = |mutant: &Mutant| spliced(self.source, &self.splices(mutant));
        if !self.is_confined {
            // An edit may bring a way about, as by deleting the program's own `remove`.
            mutants.retain(|it| reach::first_in(&source_of(it), self.runner.language).is_none());
        }
        if mutants.is_empty() {
            return Some(mutants);
        }
        let sources = mutants.iter().map(source_of);
        let compiles = self.runner.load(sources.collect()).await;
        let mut loaded = Vec::new();
        for (number, mutant) in mutants.into_iter().enumerate() {
            if compiles[number] {
                loaded.push(Mutant { number, ..mutant });
            }
        }
        Some(loaded)
    }

    fn splices(&self, mutant: &Mutant) -> Vec<Splice> {
        mutant.edits.iter().flat_map(|&edit| self.edits[edit].splices.clone()).collect()
    }

    /// Runs each mutant until it has answers for the first `count` boards of its order.
    async fn run_up_to(&mut self, count: usize, mutants: &mut [Mutant]) {
        let mut jobs: Vec<Job> = Vec::new();
        for mutant in mutants.iter() {
            for &board in mutant.order.iter().take(count).skip(mutant.answers.len()) {
                jobs.push((mutant.number, &self.boards[board]));
            }
        }
        let mut answers = self.runner.run(&jobs).await.into_iter();
        for mutant in mutants {
            for &board in mutant.order.iter().take(count).skip(mutant.answers.len()) {
                let answer = answers.next().flatten();
                if !ranking::is_same(&answer, &self.boards[board].expected) {
                    mutant.missed.push(board);
                }
                mutant.answers.push(answer);
            }
        }
    }

    /// Keeps those that pass the smoke tests, and also those that might be half of a fix.
    async fn smoke_test(&mut self, mutants: &mut Vec<Mutant>, original: &Mutant) {
        self.run_up_to(1, mutants).await;
        mutants.retain(|mutant| mutant.answers[0].is_some() || self.may_be_half_a_fix(mutant));
        self.run_up_to(FIRST_BOARDS, mutants).await;
        mutants.retain(|mutant| {
            let differs = |&board: &usize| mutant.answer_on(board) != original.answer_on(board);
            let has_changed = mutant.order[..FIRST_BOARDS].iter().any(differs);
            (has_changed && mutant.missed.len() < FIRST_BOARDS) || self.may_be_half_a_fix(mutant)
        });
        if self.runner.runs_one_by_one() {
            mutants.sort_by_cached_key(|mutant| self.distance(mutant));
            mutants.truncate(MOST_TESTED_ONE_BY_ONE);
        }
        self.run_up_to(SMOKE_TESTS, mutants).await;
    }

    /// Starting from the marble's own height is the commonest fault, and a program may have it twice
    /// over. Then fixing either place alone changes no answer.
    fn may_be_half_a_fix(&self, mutant: &Mutant) -> bool {
        self.edits[mutant.edits[0]].kind == EditKind::FreshBest
    }

    /// Takes the mutants that have missed nothing through the fresh boards and the suite. One that
    /// fails there gets that board as missed.
    async fn confirm(&mut self, mutants: &mut Vec<Mutant>) -> Option<Fix> {
        let mut finalists: Vec<Mutant> =
            mutants.extract_if(.., |mutant| mutant.missed.is_empty()).collect();
        for mutant in &mut finalists {
            mutant.order.extend(SMOKE_TESTS..self.boards.len());
        }
        for count in [SMOKE_TESTS + 30, SMOKE_TESTS + 150, usize::MAX] {
            self.run_up_to(count, &mut finalists).await;
            mutants.extend(finalists.extract_if(.., |mutant| !mutant.missed.is_empty()));
            finalists.sort_by_cached_key(|mutant| self.cost(mutant));
            finalists.truncate(MOST_FINALISTS);
        }
        for mut mutant in finalists {
            let splices = self.splices(&mutant);
            let source = spliced(self.source, &splices);
            let answers_only =
                match prove(&mut self.runner, &source, self.boards[0].puzzle.problem()).await {
                    Proof::Passes => false,
                    Proof::PassesWhereItAnswers => true,
                    Proof::Fails(puzzle) if puzzle.board.heights.len() <= MOST_CELLS_OF_SMALL => {
                        mutant.missed.push(self.boards.len());
                        self.boards.push(TestBoard::new(puzzle));
                        mutants.push(mutant);
                        continue;
                    }
                    Proof::Fails(_) | Proof::DoesNotCompile => continue,
                };
            let hunks = hunks(self.source, &splices);
            return Some(Fix { source, edits: mutant.edits.len(), hunks, answers_only });
        }
        None
    }

    fn cost(&self, mutant: &Mutant) -> usize {
        mutant.edits.iter().map(|&edit| self.edits[edit].cost()).sum()
    }

    fn distance(&self, mutant: &Mutant) -> usize {
        self.likeness.distance(|board| mutant.answer_on(board))
    }

    /// Of edits that give the same answers, only the first two count.
    fn most_helpful(&self, mut singles: Vec<Mutant>) -> Vec<Mutant> {
        singles.sort_by_cached_key(|mutant| self.distance(mutant));
        let mut firsts: Vec<Mutant> = Vec::new();
        for mutant in singles {
            let is_alike = |first: &&Mutant| first.answers == mutant.answers;
            let has_room = firsts.len() < MOST_FIRST_EDITS;
            if self.may_be_half_a_fix(&mutant)
                || (has_room && firsts.iter().filter(is_alike).count() < 2)
            {
                firsts.push(mutant);
            }
        }
        firsts
    }

    /// Lists each first edit, by its rank, with each second one. The best firsts are tried with one
    /// another. The other pairs follow in order of rank × rank.
    fn pairs(&self, firsts: &[Mutant], seconds: &[usize]) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        for (rank, first) in firsts.iter().enumerate() {
            for (place, &second) in seconds.iter().enumerate() {
                let second_rank = firsts.iter().position(|other| other.edits[0] == second);
                let turn = match second_rank {
                    Some(second_rank) if second_rank <= rank => continue,
                    Some(_) => 0,
                    None => (1 + rank) * (1 + place),
                };
                if !self.edits[first.edits[0]].overlaps(&self.edits[second]) {
                    pairs.push((turn, (rank, second)));
                }
            }
        }
        pairs.sort_by_key(|&(turn, _)| turn);
        pairs.into_iter().map(|(_, pair)| pair).collect()
    }
}
