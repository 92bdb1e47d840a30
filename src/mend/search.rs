//! Tries each edit alone, and then a second one on top of those that helped most.

use super::boards::{self, SCREEN, TestBoard};
use super::changes::changes;
use super::edits::{self, Edit, EditKind, Splice, spliced};
use super::lab::{Answer, Job, Lab, answer_in};
use super::proof::{Proof, prove};
use super::ranking::{self, Likeness};
use super::{Mend, Symptoms};
use crate::code::{Code, reach};

/// An edit that gets none of this many boards right is not tried on the rest of the screen.
const FIRST_BOARDS: usize = 8;
/// Where each job takes a process, only so many versions of a bundle get the rest of the screen.
const MOST_SCREENED_ONE_BY_ONE: usize = 8;
/// So many of the best single edits get a second one.
const MOST_FIRST_EDITS: usize = 20;
/// Of the versions of one bundle that pass the screen, so many go on to all the fresh boards.
const MOST_FINALISTS: usize = 2;

struct Search<'a> {
    lab: Lab,
    source: &'a str,
    /// The likeliest come first.
    edits: Vec<Edit>,
    boards: Vec<TestBoard>,
    likeness: Likeness,
    is_confined: bool,
}

/// The program with one or two edits.
#[derive(Clone)]
struct Version {
    /// These are indexes into the search's edits.
    edits: Vec<usize>,
    /// This is its number in the bundle that is loaded.
    number: usize,
    /// It is run on the boards in this order.
    order: Vec<usize>,
    answers: Vec<Answer>,
    /// It got these boards wrong.
    missed: Vec<usize>,
}

pub async fn find(lab: Lab, source: &str, symptoms: &Symptoms, is_confined: bool) -> Option<Mend> {
    let code = Code::read(source, lab.language)?;
    let edits =
        ranking::likeliest_first(edits::all(&code, symptoms.board.problem()), source, symptoms);
    let boards = boards::for_program(&symptoms.board, source);
    let likeness = Likeness::new(&boards[..SCREEN]);
    let mut search = Search { lab, source, edits, boards, likeness, is_confined };
    let original = search.screen_original(symptoms).await?;

    let mut singles = Vec::new();
    let mut seconds = Vec::new();
    for batch in (0..search.edits.len()).collect::<Vec<_>>().chunks(search.lab.room()) {
        let versions = batch.iter().map(|&edit| original.with(edit)).collect();
        let mut versions = search.load(versions).await?;
        seconds.extend(versions.iter().map(|version| version.edits[0]));
        search.screen_leniently(&mut versions, &original).await;
        if let Some(mend) = search.confirm(&mut versions).await {
            return Some(mend);
        }
        singles.extend(versions);
    }

    let firsts = search.most_helpful(singles);
    for batch in search.pairs(&firsts, &seconds).chunks(search.lab.room()) {
        let versions = batch.iter().map(|&(first, second)| firsts[first].with(second)).collect();
        let mut versions = search.load(versions).await?;
        for count in [1, 2, 4, FIRST_BOARDS, SCREEN] {
            search.run_up_to(count, &mut versions).await;
            versions.retain(|version| version.missed.is_empty());
        }
        if let Some(mend) = search.confirm(&mut versions).await {
            return Some(mend);
        }
    }
    None
}

impl Version {
    /// The boards that this version missed are the likeliest to rule the next one out, so they lead.
    fn with(&self, edit: usize) -> Self {
        let mut order = self.missed.clone();
        order.extend((0..SCREEN).filter(|board| !self.missed.contains(board)));
        let edits = [&self.edits[..], &[edit]].concat();
        Self { edits, number: 0, order, answers: Vec::new(), missed: Vec::new() }
    }

    fn answer_on(&self, board: usize) -> Option<&Answer> {
        self.answers.get(self.order.iter().position(|&tried| tried == board)?)
    }
}

impl Search<'_> {
    /// It also settles whether bundles can be used, by whether the program fails in one as it did alone.
    async fn screen_original(&mut self, symptoms: &Symptoms) -> Option<Version> {
        let order = (0..SCREEN).collect();
        let blank = Version { edits: vec![], number: 0, order, answers: vec![], missed: vec![] };
        let judged_answer = answer_in(&symptoms.output, &self.boards[0]);
        let mut versions = self.load(vec![blank.clone()]).await?;
        self.run_up_to(SCREEN, &mut versions).await;
        let runs_alike = versions.first().is_some_and(|version| {
            judged_answer.is_none() || version.answers.iter().any(Option::is_some)
        });
        if !runs_alike {
            self.lab.uses_bundles = false;
            versions = self.load(vec![blank]).await?;
            self.run_up_to(SCREEN, &mut versions).await;
        }
        versions.pop()
    }

    /// Returns those that compile, or `None` if the time is up.
    async fn load(&mut self, mut versions: Vec<Version>) -> Option<Vec<Version>> {
        if self.lab.is_out_of_time() {
            return None;
        }
        let source_of = |version: &Version| spliced(self.source, &self.splices(version));
        if !self.is_confined {
            // An edit may bring a way about, as by deleting the program's own `remove`.
            versions.retain(|it| reach::first_in(&source_of(it), self.lab.language).is_none());
        }
        if versions.is_empty() {
            return Some(versions);
        }
        let sources = versions.iter().map(source_of);
        let compiles = self.lab.load(sources.collect()).await;
        let mut loaded = Vec::new();
        for (number, version) in versions.into_iter().enumerate() {
            if compiles[number] {
                loaded.push(Version { number, ..version });
            }
        }
        Some(loaded)
    }

    fn splices(&self, version: &Version) -> Vec<Splice> {
        version.edits.iter().flat_map(|&edit| self.edits[edit].splices.clone()).collect()
    }

    /// Runs each version until it has answers for the first `count` boards of its order.
    async fn run_up_to(&mut self, count: usize, versions: &mut [Version]) {
        let mut jobs: Vec<Job> = Vec::new();
        for version in versions.iter() {
            for &board in version.order.iter().take(count).skip(version.answers.len()) {
                jobs.push((version.number, &self.boards[board]));
            }
        }
        let mut answers = self.lab.run(&jobs).await.into_iter();
        for version in versions {
            for &board in version.order.iter().take(count).skip(version.answers.len()) {
                let answer = answers.next().flatten();
                if !ranking::is_same(&answer, &self.boards[board].expected) {
                    version.missed.push(board);
                }
                version.answers.push(answer);
            }
        }
    }

    /// Keeps those that pass the screen, and also those that might be half of a mend.
    async fn screen_leniently(&mut self, versions: &mut Vec<Version>, original: &Version) {
        self.run_up_to(1, versions).await;
        versions.retain(|version| version.answers[0].is_some() || self.is_hunch(version));
        self.run_up_to(FIRST_BOARDS, versions).await;
        versions.retain(|version| {
            let differs = |&board: &usize| version.answer_on(board) != original.answer_on(board);
            let has_changed = version.order[..FIRST_BOARDS].iter().any(differs);
            (has_changed && version.missed.len() < FIRST_BOARDS) || self.is_hunch(version)
        });
        if self.lab.runs_one_by_one() {
            let distance = |version: &Version| self.distance(version);
            *versions =
                ranking::least(std::mem::take(versions), MOST_SCREENED_ONE_BY_ONE, distance);
        }
        self.run_up_to(SCREEN, versions).await;
    }

    /// Starting from the marble's own height is the commonest fault, and a program may have it twice
    /// over. Then mending either place alone changes no answer.
    fn is_hunch(&self, version: &Version) -> bool {
        self.edits[version.edits[0]].kind == EditKind::FreshBest
    }

    /// Takes the versions that have missed nothing through the fresh boards and the suite. One that
    /// fails there gets that board as missed.
    async fn confirm(&mut self, versions: &mut Vec<Version>) -> Option<Mend> {
        let mut finalists: Vec<Version> =
            versions.extract_if(.., |version| version.missed.is_empty()).collect();
        for version in &mut finalists {
            version.order.extend(SCREEN..self.boards.len());
        }
        for count in [SCREEN + 30, SCREEN + 150, usize::MAX] {
            self.run_up_to(count, &mut finalists).await;
            versions.extend(finalists.extract_if(.., |version| !version.missed.is_empty()));
            let cost =
                |version: &Version| version.edits.iter().map(|&it| self.edits[it].cost()).sum();
            finalists = ranking::least(finalists, MOST_FINALISTS, cost);
        }
        for mut version in finalists {
            let splices = self.splices(&version);
            let source = spliced(self.source, &splices);
            let answers_only =
                match prove(&mut self.lab, &source, self.boards[0].puzzle.problem()).await {
                    Proof::Passes => false,
                    Proof::PassesWhereItAnswers => true,
                    Proof::Fails(puzzle) if puzzle.board.heights.len() <= super::MOST_CELLS => {
                        version.missed.push(self.boards.len());
                        self.boards.push(TestBoard::new(puzzle));
                        versions.push(version);
                        continue;
                    }
                    Proof::Fails(_) | Proof::DoesNotCompile => continue,
                };
            let changes = changes(self.source, &splices);
            let lines = changes.iter().flat_map(|change| change.lines()).collect();
            return Some(Mend { source, edits: version.edits.len(), lines, changes, answers_only });
        }
        None
    }

    fn distance(&self, version: &Version) -> usize {
        self.likeness.distance(|board| version.answer_on(board))
    }

    /// Of edits that give the same answers, only the first two count.
    fn most_helpful(&self, singles: Vec<Version>) -> Vec<Version> {
        let mut firsts: Vec<Version> = Vec::new();
        for version in ranking::least(singles, usize::MAX, |version| self.distance(version)) {
            let is_alike = |first: &&Version| first.answers == version.answers;
            let has_room = firsts.len() < MOST_FIRST_EDITS;
            if self.is_hunch(&version) || (has_room && firsts.iter().filter(is_alike).count() < 2) {
                firsts.push(version);
            }
        }
        firsts
    }

    /// Lists each first edit, by its rank, with each second one. The best firsts are tried with one
    /// another, and then a good first with an unlikely second comes as soon as the reverse.
    fn pairs(&self, firsts: &[Version], seconds: &[usize]) -> Vec<(usize, usize)> {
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
        let pairs = ranking::least(pairs, usize::MAX, |&(turn, _)| turn);
        pairs.into_iter().map(|(_, pair)| pair).collect()
    }
}
