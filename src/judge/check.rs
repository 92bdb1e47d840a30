//! The library's way to mark one output.

use super::candidates::Candidates;
use super::marking::{Marking, Verdict};
use super::mistakes;
use crate::model::error::Error;
use crate::model::options::Options;
use crate::text::decode::decode;
use crate::text::read;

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
    let mistakes = mistakes::ids(&Candidates::matching(&puzzle, &marking));
    let mut message = marking.verdict.to_string();
    if marking.verdict.has_wrong_values() {
        if mistakes.is_empty() {
            message += " No known mistake gives this output.";
        } else {
            message += &format!(" This output is consistent with: {}.", mistakes.join(", "));
        }
    }
    Ok(Check {
        ok: marking.verdict == Verdict::Right,
        reason: marking.verdict.reason(),
        message,
        wrong_cells: marking.wrong_cells().map(|cell| cell as u32).collect(),
        mistakes,
    })
}
