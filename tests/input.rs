//! The reader. The cases in `tests/cases/` run in `tests/web/`, through all three interfaces.

mod support;

use proptest::collection::vec;
use proptest::prelude::*;
use rollboard::{Note, Options, Problem, Simulation, solve};
use support::brute::{self, Grid};
use support::{lines, seeded};

/// What goes before the rows, before each, between values, after each, between rows, and at the end.
const LAYOUTS: [[&str; 6]; 16] = [
    ["", "", " ", "", "\n", "\n"],
    ["\u{FEFF}\r\n", "  ", "   ", " ", "\r\n", ""],
    ["", "", "\u{A0}", "\u{200B}", "\n\n", "\n"],
    ["", "", "\t", "\t", "\r\n", "\r\n"],
    ["", "", ",", ",,", "\r", ""],
    ["", "", "; ", "", "\n", "\n;;;\n"],
    ["", "\"", "\",\"", "\"", "\n", "\n"],
    ["", "| ", " | ", " |", "\n", "\n"],
    ["**예제 입력 (1)**\n```text\n", "", "\u{3000}", "", "\n", "\n```\nThat is all.\n"],
    ["", "// ", " ", "", "\n", "\n"],
    ["[", "[", ", ", "]", ", ", "]"],
    ["[", "[", " ", "]", "\n ", "]\n"],
    ["int board[9][9] = {\n", "  {", ", ", "}", ", // row\n", "\n};"],
    ["[\n", "  [\n    ", ",\n    ", "\n  ]", ",\n", "\n]"],
    ["array([", "[", ",", "]", ",\n       ", "], dtype=int64)"],
    ["", "[", ", ", "]", "\n", "\n"],
];

const SPELLINGS: [fn(i32) -> String; 6] = [
    |value| value.to_string(),
    |value| format!("{value:+}"),
    |value| format!("{value}.0"),
    |value| format!("{:.12e}", f64::from(value)),
    |value| value.to_string().replace('-', "−"),
    |value| value.to_string().chars().map(|c| char::from_u32(c as u32 + 0xFEE0).unwrap()).collect(),
];

const ENCODINGS: [fn(&str) -> Vec<u8>; 3] = [
    |text| text.into(),
    |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

#[derive(Clone, Copy, Debug)]
struct Form {
    layout: usize,
    spelling: usize,
    encoding: usize,
}

impl Form {
    fn write(self, rows: &Grid) -> Vec<u8> {
        let [start, open, comma, close, between, end] = LAYOUTS[self.layout];
        let row = |row: &Vec<i32>| {
            let values: Vec<_> = row.iter().copied().map(SPELLINGS[self.spelling]).collect();
            format!("{open}{}{close}", values.join(comma))
        };
        let rows: Vec<_> = rows.iter().map(row).collect();
        ENCODINGS[self.encoding](&format!("{start}{}{end}", rows.join(between)))
    }

    fn has_brackets(self) -> bool {
        LAYOUTS[self.layout][1].contains(['[', '{'])
    }
}

fn form() -> impl Strategy<Value = Form> {
    (0..LAYOUTS.len(), 0..SPELLINGS.len(), 0..ENCODINGS.len())
        .prop_map(|(layout, spelling, encoding)| Form { layout, spelling, encoding })
}

fn grid() -> impl Strategy<Value = Grid> {
    let height = || prop_oneof![0..6, -2000..2000, any::<i32>()];
    (1..6_usize, 1..6_usize).prop_flat_map(move |(rows, cols)| vec(vec(height(), cols), rows))
}

fn answer(grid: &Grid) -> String {
    lines(&brute::counts(grid, brute::roll(grid, true, true).last().unwrap()))
}

fn any_options() -> impl Strategy<Value = Options> {
    let problem = prop::sample::select(vec![None, Some(Problem::Balls), Some(Problem::Marbles)]);
    (problem, any::<Option<bool>>()).prop_map(|(problem, size_line)| Options {
        problem,
        size_line,
        ..Options::default()
    })
}

/// Besides not panicking, an error must point inside the text.
fn survive(input: &[u8], options: &Options) {
    match Simulation::new(input, options) {
        Ok(simulation) => {
            assert_eq!(simulation.balls().len(), simulation.rows() * simulation.cols())
        }
        Err(error) => {
            let breaks = input.iter().filter(|byte| b"\r\n".contains(byte)).count();
            assert!(
                error.line() <= Some(breaks + 1) && error.column() <= Some(input.len() + 1),
                "{error}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_plain_grid_reads_back_in_any_form(grid in grid(), form in form()) {
        let options = Options { size_line: (!form.has_brackets()).then_some(false), ..Options::default() };
        prop_assert_eq!(solve(form.write(&grid), &options), Ok(answer(&grid)));
    }

    #[test]
    fn a_sized_board_reads_back_in_any_form(grid in grid(), form in form()) {
        let mut rows = vec![vec![grid.len() as i32, grid[0].len() as i32]];
        rows.extend(grid.clone());
        let options = Options { size_line: form.has_brackets().then_some(true), ..Options::default() };
        prop_assert_eq!(solve(form.write(&rows), &options), Ok(answer(&grid)));
    }

    #[test]
    fn marbles_read_back_in_any_form(
        grid in (2..6_usize).prop_flat_map(|side| vec(vec(1..100, side), side)),
        form in form(),
    ) {
        let side = grid.len();
        let starts = [(0, 1), (side - 1, 0), (1, 1)];
        let mut rows = vec![vec![side as i32, 3, 2]];
        rows.extend(grid.clone());
        rows.extend(starts.map(|(row, col)| vec![row as i32 + 1, col as i32 + 1]));
        let mut simulation = Simulation::new(form.write(&rows), &Options::default()).unwrap();
        simulation.seek(2);
        prop_assert_eq!(simulation.balls(), brute::counts(&grid, &brute::climb(&grid, &starts, 2)[2]).concat());
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in vec(any::<u8>(), 0..60), options in any_options()) {
        survive(&bytes, &options);
    }

    #[test]
    fn punctuation_soup_never_panics(
        text in "([0-3]|[0-3] |[0-3]\n|[-+.,;|e#/*\"'(){}\\[\\] \t\r\n]|x |ab: |\\\\n|\", \"|가|\u{200B}){0,30}",
        options in any_options(),
    ) {
        survive(text.as_bytes(), &options);
    }

    #[test]
    fn damaged_boards_never_panic(
        grid in grid(),
        form in form(),
        damage in vec((any::<prop::sample::Index>(), any::<Option<u8>>()), 1..4),
        options in any_options(),
    ) {
        let mut bytes = form.write(&grid);
        for (at, byte) in damage {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + 1), byte);
        }
        survive(&bytes, &options);
    }
}

#[test]
fn a_first_row_or_column_that_counts_up_is_noted() {
    for (text, expected) in [
        ("0,1,2\n5,1,4\n2,6,3", Some((true, false))),
        ("1 5 7\n2 6 9", Some((false, true))),
        ("[[0, 1, 2], [1, 5, 4]]", Some((true, true))),
        ("0 1 2", None),
        ("0\n1\n2", None),
        ("2 3\n1 2 3\n2 6 9", None),
        (",0,1\n0,0,1\n1,1,5", None),
    ] {
        let simulation = Simulation::new(text, &Options::default()).unwrap();
        let note = simulation.notes().iter().find(|note| note.code() == "maybe-header");
        let expected = expected.map(|(row, column)| Note::MaybeHeader { row, column });
        assert_eq!(note.cloned(), expected, "{text}");
    }
}

#[test]
fn errors_name_the_likely_cause() {
    for (text, cause) in [
        ("4 2 3\n1 9 21\n2 3 1 1\n1 1 1 2\n1 2 7 8\n1 1\n1 3", "the size line says 4"),
        (",3400,87\n-15,2750,999\n66,18000,1234", "A cell is empty"),
        (",18000,3400\n-15,2750,999", "A cell is empty"),
        ("3\n1 3 4\n5 6 7\n8 9 2", "a size or a count"),
        ("1\n3 3\n1 3 4\n5 6 7\n8 9 2", "a size or a count"),
        ("1\n2\n1 3\n5 6", "a size or a count"),
    ] {
        let error = solve(text, &Options::default()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn too_many_values_are_refused_however_they_are_laid_out() {
    for unit in ["1 ", "1\n", "1,", "[1],"] {
        let error = solve(unit.repeat(17_000_000), &Options::default()).unwrap_err();
        assert_eq!(error.code(), "too-large", "{unit:?}");
    }
    assert_eq!(
        solve(vec![0; (256 << 20) + 1], &Options::default()).unwrap_err().code(),
        "too-large"
    );
}

#[test]
fn one_huge_word_is_refused_at_its_start() {
    for unit in ["7", "[", "a"] {
        let error = solve(format!("가 1\n2 {}", unit.repeat(34_000_000)), &Options::default());
        let error = error.unwrap_err();
        assert_eq!(
            (error.code(), error.line(), error.column()),
            ("not-a-number", Some(2), Some(3))
        );
    }
}

#[test]
fn a_long_value_is_quoted_briefly() {
    let error =
        solve(format!("1 2\n1 {}", "7".repeat(1_000_000)), &Options::default()).unwrap_err();
    assert_eq!((error.code(), error.line(), error.column()), ("out-of-range", Some(2), Some(3)));
    assert!(error.to_string().len() < 200);
}
