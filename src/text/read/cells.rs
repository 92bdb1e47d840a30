//! Splits one line into cells. Each line picks its own separator, as size lines often differ.

use super::number;

const PADDING: [char; 5] = [' ', '\t', ',', ';', '|'];
/// Quotes and Markdown emphasis.
const WRAPPING: [char; 6] = [' ', '\t', '"', '\'', '*', '`'];

pub struct Cells<'a> {
    pub separator: char,
    /// How many separators come before the first value.
    pub leading_empties: usize,
    /// Where the first value starts, in characters.
    pub indent: usize,
    /// Only a comma with white space after it ends a cell.
    pub has_thousands: bool,
    rest: Option<&'a str>,
    has_quotes: bool,
}

impl<'a> Cells<'a> {
    /// Empty cells at both ends are left out.
    pub fn new(line: &'a str) -> Self {
        let mut core = line.trim_matches(PADDING);
        while let Some(rest) = core.strip_suffix("\"\"").or(core.strip_prefix("\"\"")) {
            core = rest.trim_matches(PADDING);
        }
        let indent = offset_in(line, core);
        let quotes = core.bytes().filter(|&byte| byte == b'"').count();
        // A whole row in one pair of quotes is a row, unless it reads as one number: "1,000".
        let is_one_string = quotes == 2 && core.starts_with('"') && core.ends_with('"');
        let has_quotes = quotes > 0 && quotes % 2 == 0 && !(is_one_string && core.contains(' '));
        let separator = separator(core, has_quotes);
        let leading_empties = line[..indent].matches(separator).count();
        let has_thousands = separator == ',' && spacing_shows_thousands(core);
        Self { separator, leading_empties, indent, rest: Some(core), has_quotes, has_thousands }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest.take()?;
        let separator = self.separator as u8;
        let mut cell = rest;
        let ends_cell = |&(at, byte): &(usize, u8)| {
            byte == separator && (!self.has_thousands || rest[at + 1..].starts_with([' ', '\t']))
        };
        if let Some((end, _)) = unquoted(rest, self.has_quotes).find(ends_cell) {
            cell = &rest[..end];
            self.rest = Some(rest[end + 1..].trim_start_matches(' '));
        }
        Some(cell.trim_matches(WRAPPING))
    }
}

/// The strongest separator in the line, since the weaker ones also occur inside numbers.
fn separator(line: &str, has_quotes: bool) -> char {
    let (mut semicolon, mut tab, mut comma) = (false, false, false);
    let (mut spaced_comma, mut bare_space) = (false, false);
    // The last character that is not a space, and whether spaces came after it.
    let (mut last, mut spaced) = (b',', false);
    for (_, byte) in unquoted(line, has_quotes) {
        spaced_comma |= last == b',' && comma && matches!(byte, b' ' | b'\t');
        match byte {
            b'|' => return '|',
            b';' => semicolon = true,
            b'\t' => tab = true,
            b',' => comma = true,
            b' ' => {}
            _ => bare_space |= spaced && !matches!(last, b',' | b';' | b'\t'),
        }
        spaced = byte == b' ';
        last = if spaced { last } else { byte };
    }
    match () {
        () if semicolon => ';',
        () if spaced_comma => ',',
        () if tab => '\t',
        () if comma && !bare_space => ',',
        () => ' ',
    }
}

/// In `5,500, 1,250` one kind of comma has a space after it, and the other fits thousands. In
/// `5,50, 1` a space has only been forgotten.
fn spacing_shows_thousands(line: &str) -> bool {
    if !line.contains(", ") {
        return false;
    }
    let mut has_grouped_value = false;
    for cell in line.split(", ").flat_map(|part| part.split(",\t")) {
        if !cell.contains(',') {
            continue;
        }
        let unsigned = cell.trim_matches(WRAPPING).trim_start_matches(['-', '+']);
        let whole_part = unsigned.split('.').next().unwrap_or(unsigned);
        if !number::is_grouped(whole_part, &[',']) || unsigned[whole_part.len()..].contains(',') {
            return false;
        }
        has_grouped_value = true;
    }
    has_grouped_value
}

fn unquoted(text: &str, has_quotes: bool) -> impl Iterator<Item = (usize, u8)> {
    let mut inside = false;
    text.bytes().enumerate().filter(move |&(_, byte)| {
        inside ^= has_quotes && byte == b'"';
        !inside
    })
}

/// Where `part`, a slice of `whole`, starts.
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
