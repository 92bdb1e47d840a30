//! One cell to one integer, by exact decimal arithmetic.

use crate::model::error::Fault;

#[derive(Clone, Copy, PartialEq)]
pub enum Bad {
    NotANumber,
    NotAnInteger,
    OutOfRange,
}

impl Bad {
    pub fn fault(self, text: String) -> Fault {
        match self {
            _ if text.is_empty() => Fault::EmptyCell,
            _ if text.contains(char::REPLACEMENT_CHARACTER) => Fault::UnknownEncoding { text },
            Self::NotANumber => Fault::NotANumber { text },
            Self::NotAnInteger => Fault::NotAnInteger { text },
            Self::OutOfRange => Fault::OutOfRange { text },
        }
    }
}

/// Takes signs, thousands separators, and fractions and exponents that leave a whole number.
/// Where semicolons separate the cells, a comma is a decimal point and spaces group thousands.
pub fn parse(cell: &str, separator: char) -> Result<i32, Bad> {
    if let Ok(value) = cell.parse() {
        return Ok(value);
    }
    let unsigned = cell.strip_prefix(['-', '+']).unwrap_or(cell);
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, exponent.parse().map_err(|_| Bad::NotANumber)?),
        None => (unsigned, 0_i32),
    };
    let marks: &[char] = if separator == ';' { &[' ', '\'', '_'] } else { &[',', '\'', '_'] };
    let (whole, fraction) = match mantissa.split_once('.') {
        Some(parts) => parts,
        None if is_grouped(mantissa, marks) => (mantissa, ""),
        None => {
            mantissa.split_once(',').filter(|parts| !parts.1.is_empty()).unwrap_or((mantissa, ""))
        }
    };
    let is_empty = whole.is_empty() && fraction.is_empty();
    if is_empty || !(is_digits(whole) || is_grouped(whole, marks)) || !is_digits(fraction) {
        return Err(Bad::NotANumber);
    }

    let whole = || whole.bytes().filter(u8::is_ascii_digit);
    let point = (whole().count() as i64 + i64::from(exponent)).max(0) as usize;
    let digits = || whole().chain(fraction.bytes()).map(|digit| i64::from(digit - b'0'));
    if digits().skip(point).any(|digit| digit != 0) {
        return Err(Bad::NotAnInteger);
    }
    // Ten more zeros put any value but 0 out of range.
    let magnitude = digits()
        .chain([0; 10])
        .take(point)
        .fold(0_i64, |sum, digit| sum.saturating_mul(10).saturating_add(digit));
    let value = if cell.starts_with('-') { -magnitude } else { magnitude };
    value.try_into().map_err(|_| Bad::OutOfRange)
}

/// `1,000` and `12 345 678`, but not `1,5` or `0,500`.
pub fn is_grouped(text: &str, marks: &[char]) -> bool {
    let Some((head, tail)) = text.split_once(marks) else { return false };
    (1..=3).contains(&head.len())
        && is_digits(head)
        && !head.starts_with('0')
        && tail.split(marks).all(|group| group.len() == 3 && is_digits(group))
}

/// `5.000` is five to NumPy and five thousand to a German spreadsheet.
pub fn may_be_thousands(cell: &str, separator: char) -> bool {
    let marks: &[char] = if separator == ';' { &['.', ','] } else { &['.'] };
    cell.ends_with("000") && is_grouped(cell.trim_start_matches(['-', '+']), marks)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
