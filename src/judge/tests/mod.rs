//! The judge, on programs that are functions.

mod advice;

use std::time::Duration;

use super::trial::Ending;
use super::*;
use crate::engine::answer;
use crate::model::puzzle::Rules;
use crate::text::write;

/// A program with no result crashes. It is stopped after 10 s.
fn judged(
    problem: Problem,
    program: impl Fn(&Puzzle) -> (Option<Vec<u32>>, f64),
) -> (Judgement, f64) {
    let (mut judge, mut total) = (Judge::of_suite(problem), 0.0);
    while let Some(board) = judge.board() {
        let (values, seconds) = program(board);
        let ending = match values {
            _ if seconds > 10.0 => Ending::TimedOut,
            Some(_) => Ending::Finished,
            None => Ending::Crashed(String::new()),
        };
        let output = write::grid(&values.unwrap_or_default(), board.board.cols).into();
        let time = Duration::from_secs_f64(seconds.min(10.0));
        total += time.as_secs_f64();
        judge.take(Run { ending, time, output, errors: Vec::new() });
    }
    (judge.judgement(), total)
}

fn with_mistakes(problem: Problem, variants: &[Variant]) -> Judgement {
    judged(problem, |board| (mistakes::output(variants, board), 0.0)).0
}

fn broken(judgement: &Judgement) -> Vec<&'static str> {
    judgement.broken_rules().map(|(rule, _)| rule.id()).collect()
}

fn rule_of(variant: Variant) -> &'static str {
    match variant {
        Variant::OneTick => "rolls-on every-tick",
        Variant::FourNeighbours => "diagonals",
        Variant::FirstSmaller(_) => "picks-best",
        Variant::KeepsPassing => "keeps-balls",
        Variant::UnionBySize { .. } => "stops",
        Variant::StaysOnPeak | Variant::StaysAboveAll => "always-moves",
        Variant::Merges => "two-vanish",
        Variant::TieOrder(_) => "ties",
        Variant::ZeroBased => "positions",
        Variant::InPlace { .. } => "together",
    }
}

#[test]
fn a_right_program_passes_and_keeps_every_probe() {
    for problem in [Problem::Balls, Problem::Marbles] {
        let right = with_mistakes(problem, &[]);
        assert!(right.failure.is_none() && right.mistakes.is_empty());
        assert_eq!(right.passes.len(), right.total);

        let mut examination = Examination::new(problem);
        while let Some(board) = examination.next_board() {
            let (input, output) = (write::puzzle(&board), answer::answer(board.clone()));
            let read = crate::Simulation::new(&input, &crate::Options::default()).unwrap();
            assert_eq!(read.notes(), [], "the judge could not send {input}");
            let marking = Marking::new(&board, output.as_bytes());
            examination.take(board, Some(marking), Duration::ZERO);
        }
        assert_eq!(examination.standings(), right.rules);
    }
}

#[test]
fn every_variant_is_named_alone_and_breaks_only_its_own_rule() {
    for problem in [Problem::Balls, Problem::Marbles] {
        let rarer = (problem == Problem::Marbles).then_some(Variant::StaysAboveAll);
        for variant in Variant::all(problem).into_iter().chain(rarer) {
            let judgement = with_mistakes(problem, &[variant]);
            assert_eq!(mistakes::ids(&judgement.mistakes), [variant.id()], "{variant:?}");
            let rules = broken(&judgement);
            assert!(
                rules.len() == 1 && rule_of(variant).contains(rules[0]),
                "{variant:?} {rules:?}"
            );
            for (_, board) in judgement.broken_rules() {
                assert_ne!(mistakes::output(&[variant], board), mistakes::output(&[], board));
            }
            let smallest = judgement.failure.unwrap().smallest;
            assert!(smallest.puzzle.board.heights.len() <= 25, "{variant:?}");
        }
    }
}

#[test]
fn of_two_mistakes_no_third_is_named_and_no_third_rule_is_blamed() {
    for problem in [Problem::Balls, Problem::Marbles] {
        let all = Variant::all(problem);
        for (at, &one) in all.iter().enumerate() {
            for &other in all[at..].iter().filter(|other| other.id() != one.id()) {
                let judgement = with_mistakes(problem, &[one, other]);
                let (named, rules) = (mistakes::ids(&judgement.mistakes), broken(&judgement));
                let case = format!("{one:?} {other:?}: {named:?} {rules:?}");
                assert!(named.iter().all(|id| [one.id(), other.id()].contains(id)), "{case}");
                let is_true = |id: &&str| rule_of(one).contains(id) || rule_of(other).contains(id);
                assert!(rules.iter().all(is_true), "{case}");
            }
        }
    }
    let last_of_equals = Variant::TieOrder([(0, 1), (0, -1), (1, 0), (-1, 0)]);
    let both = with_mistakes(Problem::Marbles, &[Variant::StaysOnPeak, last_of_equals]);
    assert_eq!(mistakes::ids(&both.mistakes), ["stays-on-peak", "tie-order"]);
    assert_eq!(broken(&both), ["always-moves", "ties"]);
}

/// Marbles as people write it, with a fault that no variant has.
fn faulty_marbles(fault: &str, Puzzle { board, rules }: &Puzzle) -> Option<Vec<u32>> {
    let Rules::Marbles { starts, ticks } = rules else { return None };
    let (side, height) = (board.cols, &board.heights);
    (fault != "small-array" || side < 20).then_some(())?;
    let mut now = vec![0_u32; height.len()];
    starts.iter().for_each(|&cell| now[cell as usize] = 1);
    for _ in 0..ticks + u32::from(fault == "extra-tick") {
        let mut next = vec![0; now.len()];
        for cell in (0..now.len()).filter(|&cell| now[cell] > 0) {
            let mut around: Vec<_> = board.neighbours(cell, rules.directions()).collect();
            around.retain(|&other| fault != "never-left" || other + 1 != cell);
            if fault == "wraps" && cell < side {
                around.insert(0, now.len() - side + cell);
            }
            if fault == "wraps-rows" && cell > 0 && cell % side == 0 {
                around.push(cell - 1);
            }
            if fault == "first-larger" {
                let larger = around.iter().find(|&&other| height[other] > height[cell]);
                around = larger.map_or(around.clone(), |&larger| vec![larger]);
            }
            let sign = if fault == "smallest" { 1 } else { -1 };
            let best = around.into_iter().min_by_key(|&other| sign * height[other])?;
            match fault {
                "never-moves" => next[cell] += 1,
                "jumps-home" if height[best] <= height[cell] => next[0] += 1,
                "loses-first" if best < side || best % side == 0 => {}
                "clears-at-once" => next[best] ^= 1,
                _ => next[best] += 1,
            }
        }
        let clear = |(&count, &old): (&u32, &u32)| match fault {
            "costs-one" if count > 1 => count - 1,
            "old-board" => count * u32::from(old < 2),
            _ => u32::from(count == 1),
        };
        now = next.iter().zip(&now).map(clear).collect();
    }
    Some(vec![now.iter().sum()])
}

#[test]
fn an_unknown_fault_in_marbles_gets_its_rule() {
    for (fault, rule) in [
        ("jumps-home", "always-moves"),
        ("costs-one", "two-vanish"),
        ("clears-at-once", "three-vanish"),
        ("old-board", "two-vanish"),
        ("loses-first", "edges"),
        ("wraps", "edges"),
        ("wraps-rows", "edges"),
        ("never-moves", "two-vanish"),
        ("never-left", "picks-best"),
        ("smallest", "picks-best"),
        ("first-larger", "picks-best"),
        ("extra-tick", "every-tick"),
        ("small-array", "largest-size"),
    ] {
        let (judgement, _) = judged(Problem::Marbles, |board| (faulty_marbles(fault, board), 0.0));
        assert_eq!(broken(&judgement), [rule], "{fault}");
    }
}

fn faulty_balls(fault: &str, puzzle: &Puzzle) -> Option<Vec<u32>> {
    let (rows, cols, height) = (puzzle.board.rows, puzzle.board.cols, &puzzle.board.heights);
    match fault {
        "only-squares" if rows != cols => return None,
        "small-array" if rows.min(cols) > 100 => return None,
        "always-crashes" => return None,
        "small-array" | "only-squares" => return Some(answer::values(puzzle.clone())),
        _ => {}
    }
    let key = |&cell: &usize| match fault {
        "as-text" => height[cell].to_string(),
        _ => format!("{:06}", height[cell]),
    };
    let next = |cell: usize| {
        let is_seen = |&other: &usize| match fault {
            "never-left" => other + 1 != cell,
            "skips-first-row" => other >= cols,
            _ => true,
        };
        let wrapped = (fault == "wraps" && cell < cols).then(|| height.len() - cols + cell);
        puzzle.neighbours(cell).filter(is_seen).chain(wrapped).chain([cell]).min_by_key(key)
    };
    let mut counts = vec![0; height.len()];
    for start in 0..height.len() {
        let mut cell = start;
        while next(cell)? != cell {
            cell = next(cell)?;
        }
        counts[cell] = if fault == "drops" { 1 } else { counts[cell] + 1 };
    }
    Some(counts)
}

#[test]
fn an_unknown_fault_in_balls_gets_its_rule() {
    for (fault, rules) in [
        ("drops", &["keeps-balls"][..]),
        ("never-left", &["diagonals"]),
        ("skips-first-row", &["edges"]),
        ("wraps", &["edges"]),
        ("only-squares", &["any-shape"]),
        ("as-text", &["largest-size"]),
        ("small-array", &["largest-size"]),
        ("always-crashes", &[]),
    ] {
        let (judgement, _) = judged(Problem::Balls, |board| (faulty_balls(fault, board), 0.0));
        assert_eq!(broken(&judgement), rules, "{fault}");
    }
}

#[test]
fn a_quadratic_program_meets_the_time_limit_once_at_any_speed() {
    for moves_a_second in [5e6, 2e7, 1e8, 1e9] {
        let (judgement, seconds) = judged(Problem::Balls, |board| {
            let forest = crate::engine::forest::Forest::new(&crate::engine::flow::Flow::new(board));
            (mistakes::output(&[], board), forest.all_moves() as f64 / moves_a_second)
        });
        assert_eq!(broken(&judgement), ["largest-size"]);
        let failure = judgement.failure.unwrap();
        assert!(failure.smallest.outcome == Outcome::TimedOut && !failure.growth.is_empty());
        assert!(seconds < 14.0, "{seconds} s at {moves_a_second}");
    }
}

#[test]
fn the_search_and_the_probes_stop_once_they_have_taken_their_time() {
    let slow = |board: &Puzzle| (mistakes::output(&[Variant::OneTick], board), 4.0);
    let (Judgement { passes, runs, .. }, _) = judged(Problem::Balls, slow);
    assert_eq!(runs - passes.len() - 1, 7 + 4);
    assert_eq!(judged(Problem::Balls, |_| (None, 99.0)).0.runs, 1 + 1);
}

#[test]
fn a_full_stack_is_no_failure_and_hides_none() {
    let with_stack = |most: u32, is_wrong: fn(&Puzzle) -> bool| {
        let mut judge = Judge::of_suite(Problem::Balls);
        while let Some(board) = judge.board() {
            let forest = crate::engine::forest::Forest::new(&crate::engine::flow::Flow::new(board));
            let output = if is_wrong(board) { "0".into() } else { answer::answer(board.clone()) };
            let ending =
                if forest.longest_path() < most { Ending::Finished } else { Ending::TooDeep };
            judge.take(Run { ending, ..Run::printing(&output) });
        }
        judge.judgement()
    };
    let right = with_stack(5000, |_| false);
    assert_eq!((right.outcome().id(), broken(&right)), ("too-deep", vec![]));
    assert_eq!(right.passes.len() + right.overflows.len(), right.total);
    // A snake's path is half of its cells, so 100 × 100 is the largest that fits.
    let (_, side) = right.overflows[0].fits.unwrap();
    assert!((75..=100).contains(&side), "{side}");

    let wrong = with_stack(5000, |puzzle| puzzle.board.heights.len() == 500);
    assert_eq!(wrong.outcome().id(), "wrong-answer");
    assert_eq!(with_stack(0, |_| false).outcome().id(), "crashed");
}
