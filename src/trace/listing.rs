//! A strategy's program in one language. A comment such as `# @follow @compress` or `// @done` at
//! the end of a line ties that line to events, and is not shown.

pub struct Listing {
    /// The name of the strategy's folder.
    pub(super) folder: &'static str,
    /// The file's extension.
    pub language: &'static str,
    pub(super) source: &'static str,
}

/// The language that the library's line numbers use.
pub const PYTHON: &str = "py";

const ALL: &[Listing] = &include!(concat!(env!("OUT_DIR"), "/listings.rs"));

impl Listing {
    pub fn all_of(strategy: &str) -> impl Iterator<Item = &'static Self> {
        let folder = strategy.replace('-', "_");
        ALL.iter().chain(super::own_calls::LISTINGS).filter(move |listing| listing.folder == folder)
    }

    pub fn text(&self) -> String {
        self.lines().flat_map(|(code, _)| [code, "\n"]).collect()
    }

    /// Counted from 1.
    pub fn line_of(&self, anchor: &str) -> Option<usize> {
        let names_it = |anchors: &str| anchors.split(" @").any(|name| name == anchor);
        self.lines().position(|(_, anchors)| names_it(anchors)).map(|at| at + 1)
    }

    /// Each line as its code and its anchors.
    fn lines(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let mut lines: Vec<(&str, &str)> = Vec::new();
        for line in self.source.lines() {
            let parts = line.split_once(" # @").or_else(|| line.split_once(" // @"));
            match (parts.map(|(code, anchors)| (code.trim_end(), anchors)), lines.last_mut()) {
                // A formatter moves a comment that follows a brace to the next line.
                (Some(("", anchors)), Some(above)) => above.1 = anchors,
                (parts, _) => lines.push(parts.unwrap_or((line, ""))),
            }
        }
        lines.into_iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn anchors_are_found_whole_and_hidden_in_either_kind_of_comment() {
        let source = "@cache\r\na = 1  # why  # @count-phase\r\nf();\n  // @ask @count\n";
        let listing = Listing { folder: "", language: "", source };
        assert_eq!(listing.text(), "@cache\na = 1  # why\nf();\n");
        let lines = ["count", "count-phase", "ask", "cache"].map(|name| listing.line_of(name));
        assert_eq!(lines, [Some(3), Some(2), Some(3), None]);
    }
}
