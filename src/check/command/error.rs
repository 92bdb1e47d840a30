//! Why a check can end with no verdict.

use std::ffi::OsString;
use std::io;

use crate::check::program::errors;
use crate::cli::CommandError;
use crate::messages::Message;

/// Shells report this status after Ctrl-C.
const INTERRUPTED: u8 = 130;

#[derive(Debug)]
pub enum CheckError {
    Start {
        program: OsString,
        source: io::Error,
    },
    NoCompiler(String),
    BrokenTool {
        tool: String,
        said: String,
    },
    /// The program may fail only on this computer, for this reason.
    NoVerdict(Message),
    Temporary(io::Error),
    Interrupted,
    Other(CommandError),
}

impl CheckError {
    pub fn saying(message: Message) -> Self {
        Self::Other(CommandError::new(message))
    }
}

impl From<CommandError> for CheckError {
    fn from(error: CommandError) -> Self {
        Self::Other(error)
    }
}

impl From<CheckError> for CommandError {
    fn from(error: CheckError) -> Self {
        match error {
            CheckError::Start { program, source } => {
                Self::about_file("check.cannotStart", program.as_ref(), &source)
            }
            CheckError::NoCompiler(tool) => {
                Self::new(Message::new("check.noTool").with("tool", tool))
            }
            CheckError::BrokenTool { tool, said } => {
                let said = errors::digest_as_text(&said);
                Self::new(Message::new("check.brokenTool").with("tool", tool).with("said", said))
            }
            CheckError::NoVerdict(why) => {
                Self::new(Message::new("check.noVerdict").with("why", why))
            }
            CheckError::Temporary(cause) => {
                Self::about_file("check.noTemporaryFile", &std::env::temp_dir(), &cause)
            }
            CheckError::Interrupted => {
                Self { message: Message::new("check.interrupted"), status: INTERRUPTED }
            }
            CheckError::Other(error) => error,
        }
    }
}
