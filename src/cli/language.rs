//! The language that the command speaks.

use clap::ValueEnum;

use crate::messages::{INPUT_IN_ENGLISH, Message, Sentences};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Locale {
    En,
    Ko,
}

impl Locale {
    /// That of `--lang`, or else the system's. A language that we lack gets English.
    pub fn chosen() -> Self {
        let name = given_with_flag().or_else(sys_locale::get_locale).unwrap_or_default();
        if name.split('-').next() == Some("ko") { Self::Ko } else { Self::En }
    }

    pub fn files(self) -> &'static [&'static str] {
        match self {
            Self::En => &[INPUT_IN_ENGLISH, include_str!("../messages/command.en.json")],
            Self::Ko => &[
                include_str!("../messages/input.ko.json"),
                include_str!("../messages/command.ko.json"),
            ],
        }
    }
}

fn given_with_flag() -> Option<String> {
    let mut words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    // What follows `--` belongs to the program that is judged.
    while let Some(word) = words.next().filter(|word| word != "--") {
        if word == "--lang" {
            return words.next();
        }
        if let Some(name) = word.strip_prefix("--lang=") {
            return Some(name.into());
        }
    }
    None
}

/// Gives each command the sentence `help.COMMAND`, and each of its arguments `help.COMMAND.ARGUMENT`.
pub fn with_help(command: clap::Command, sentences: &Sentences) -> clap::Command {
    let code = format!("help.{}", command.get_name());
    let word = |code: &str| sentences.word(&Message::new(code));
    command
        .about(word(&code))
        .mut_args(|argument| {
            let help = word(&format!("{code}.{}", argument.get_id()));
            argument.help(help)
        })
        .mut_subcommands(|subcommand| with_help(subcommand, sentences))
}
