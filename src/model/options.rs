use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How to read an input and which rules to apply. The default tells the format from the input and
/// follows the judges' rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    #[tsify(optional)]
    pub problem: Option<Problem>,
    /// Whether the input starts with `R C` or `n m t`.
    #[tsify(optional)]
    pub size_line: Option<bool>,
    /// Balls only; eight by default.
    #[tsify(optional, type = "4 | 8")]
    pub neighbours: Option<Neighbours>,
    /// Balls only; lowest by default.
    #[tsify(optional)]
    pub toward: Option<Toward>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Problem {
    #[default]
    Balls,
    Marbles,
}

impl Problem {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Balls => Self::Marbles,
            Self::Marbles => Self::Balls,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(try_from = "u8")]
pub enum Neighbours {
    #[cfg_attr(feature = "cli", value(name = "4"))]
    Four,
    #[default]
    #[cfg_attr(feature = "cli", value(name = "8"))]
    Eight,
}

impl TryFrom<u8> for Neighbours {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        match count {
            4 => Ok(Self::Four),
            8 => Ok(Self::Eight),
            _ => Err("expected 4 or 8"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Toward {
    #[default]
    Lowest,
    Highest,
}

/// One way to read a text. Its `problem` and `size_line`, given as options, pick it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub problem: Problem,
    pub size_line: bool,
    pub rows: usize,
    pub cols: usize,
}
