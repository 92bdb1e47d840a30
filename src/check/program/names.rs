//! Guesses which of a program's names are variables, what shape they have, and where they are in sight.

use super::Code;
use super::tokens::{TokenKind, is_one_of};

const TYPES: &str = "int long short bool boolean char double float auto void let var const static \
    unsigned final String";
const KEYWORDS: &str = "and or not in is if elif else for while do of def class struct function lambda \
    return break continue pass global nonlocal import from as new public private using namespace throws \
    true false True False None null undefined this self cin cout endl std sizeof _";
/// An edit that assigned to one of these would spoil the other versions in its bundle.
const BUILT_IN: &str = "Array BigInt Infinity Math Number Object String console process parseInt \
    Arrays Integer System sys";

impl<'a> Code<'a> {
    pub fn is_variable(&self, index: usize) -> bool {
        let word = self.word(index);
        let is_own_field = is_one_of(self.word(index.wrapping_sub(2)), "self this");
        let is_field = is_one_of(self.word_before(index), ". -> ::") && !is_own_field;
        self.is(index, TokenKind::Name)
            && !is_one_of(word, KEYWORDS)
            && !is_one_of(word, BUILT_IN)
            && !is_field
            && !self.is_type(index)
            && self.word(index + 1) != "("
    }

    /// Tells whether this name comes straight after its type, or after `let` or the like.
    pub fn is_declared_at(&self, index: usize) -> bool {
        if self.is_python() || index == 0 {
            return false;
        }
        let follows_brackets = is_one_of(self.word_before(index), "] > >>")
            && !self.starts_line(index)
            && is_one_of(self.word(index + 1), "= ; , (")
            && (self.word_before(index) == "]" || self.is_in_type_arguments(index - 1));
        follows_brackets || self.is_type(index - 1)
    }

    fn is_type(&self, index: usize) -> bool {
        let precedes_name = self.is(index + 1, TokenKind::Name)
            && !self.starts_line(index + 1)
            && !is_one_of(self.word(index + 1), KEYWORDS);
        let is_own_type = self.is(index, TokenKind::Name)
            && !is_one_of(self.word(index), KEYWORDS)
            && (precedes_name || self.type_arguments_end(index + 1).is_some());
        is_one_of(self.word(index), TYPES) || is_own_type
    }

    /// Tells whether this token is part of something like the `<int, int>` of a pair.
    pub fn is_in_type_arguments(&self, index: usize) -> bool {
        const LONGEST: usize = 20;
        let mut openers = index.saturating_sub(LONGEST)..=index;
        openers.any(|opener| self.type_arguments_end(opener).is_some_and(|end| index < end))
    }

    fn type_arguments_end(&self, opener: usize) -> Option<usize> {
        if self.is_python() || self.word(opener) != "<" {
            return None;
        }
        let mut depth = 0;
        for index in opener..self.tokens.len() {
            match self.word(index) {
                "<" => depth += 1,
                ">" => depth -= 1,
                ">>" => depth -= 2,
                "," | "::" | "[" | "]" => {}
                _ if self.is(index, TokenKind::Sign) => return None,
                _ => {}
            }
            if depth <= 0 {
                return Some(index + 1);
            }
        }
        None
    }

    /// Returns the most subscripts that a name ever has, so 2 for a grid and 0 for a number.
    pub fn dimensions(&self, name: &str) -> usize {
        let is_use = |&index: &usize| self.word(index) == name && !self.is_lambdas_own(index);
        let uses = (0..self.tokens.len()).filter(is_use);
        uses.map(|index| self.subscripts(index).len()).max().unwrap_or(0)
    }

    /// The `x` of `key=lambda x: x[0]` says nothing of another `x`.
    fn is_lambdas_own(&self, index: usize) -> bool {
        const LONGEST: usize = 30;
        for before in (index.saturating_sub(LONGEST)..index).rev() {
            if self.word(before) == "lambda" && self.word(before + 1) == self.word(index) {
                return true;
            }
            if self.starts_line(before + 1) {
                break;
            }
        }
        false
    }

    pub fn mentions(&self, name: &str) -> usize {
        (0..self.tokens.len()).filter(|&index| self.word(index) == name).count()
    }

    /// Lists the variables that are in sight at a token, each once, with the last mentioned first.
    pub fn variables_in_sight(&self, index: usize) -> Vec<&'a str> {
        let mut names = Vec::new();
        // Only Python and JavaScript let a function use what the file defines after it.
        let (before, after): (Vec<_>, Vec<_>) =
            self.statements.iter().partition(|statement| statement.head.start <= index);
        let later_globals = after.into_iter().filter(|statement| statement.parent.is_none());
        for statement in before.into_iter().rev().chain(later_globals) {
            let is_around = statement.whole().contains(&index);
            let is_beside = statement.end == statement.head.end
                && statement.parent.is_none_or(|it| self.statements[it].whole().contains(&index));
            if !is_around && !is_beside {
                continue;
            }
            for at in statement.head.clone().rev() {
                if self.is_variable(at) && !names.contains(&self.word(at)) {
                    names.push(self.word(at));
                }
            }
        }
        names
    }
}
