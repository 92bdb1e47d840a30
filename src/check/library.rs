//! The library's way to mark one output.

use std::sync::LazyLock;

use super::judge::marking::{Mark, Marking};
use super::rules::mistakes::Candidates;
use crate::messages::{Message, Sentences};
use crate::model::error::Error;
use crate::model::options::Options;
use crate::text::decode::decode;
use crate::text::read;

pub const OUTPUT_IN_ENGLISH: &str = include_str!("messages/output.en.json");

static ENGLISH: LazyLock<Sentences> = LazyLock::new(|| Sentences::new(&[OUTPUT_IN_ENGLISH]));

/// The result of [`check`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    pub ok: bool,
    /// `ok`, `wrong-values`, `wrong-shape` or `stray-text`.
    pub reason: &'static str,
    pub message: String,
    /// The cells of a Balls board whose counts are wrong.
    pub wrong_cells: Vec<u32>,
    /// The known mistakes that give exactly this output; `docs/checking.md` lists them.
    pub mistakes: Vec<&'static str>,
}

/// Compares a program's output with the answer for `input`, value by value.
///
/// ```
/// use rollboard::{Options, check};
///
/// let check = check("1 3\n3 2 1\n", "0 1 2 \r\n", &Options::default())?;
/// assert_eq!((check.ok, check.wrong_cells, check.mistakes), (false, vec![1, 2], vec!["one-tick"]));
/// # Ok::<(), rollboard::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`](crate::solve). A bad output is a failed check, not an error.
pub fn check(
    input: impl AsRef<[u8]>,
    output: impl AsRef<[u8]>,
    options: &Options,
) -> Result<Check, Error> {
    let puzzle = read::read(input.as_ref(), options)?.puzzle;
    let marking = Marking::new(&puzzle, &decode(output.as_ref()));
    let mistakes = Candidates::giving(&puzzle, &marking);
    let mut message = marking.message();
    if marking.mark.has_wrong_values() {
        let code = if mistakes.is_empty() { "output.noMistake" } else { "output.mistakes" };
        message = Message::new(code).with("mark", message).with("ids", mistakes.clone());
    }
    Ok(Check {
        ok: marking.mark == Mark::Right,
        reason: marking.mark.reason(),
        message: ENGLISH.word(&message),
        wrong_cells: marking.wrong_cells().map(|cell| cell as u32).collect(),
        mistakes,
    })
}
