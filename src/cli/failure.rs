//! Why a command stopped, and what the shell is told.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use crate::{config, discord, ops, store};

#[derive(Debug)]
pub enum Failure {
    /// The user can mend it by changing an argument, a file or a setting: exit code 2.
    BadInput(String),
    /// Anything else, which another try might mend: exit code 1.
    Other(String),
    /// Whoever was reading the output has had enough, as `head` does. That is no error.
    OutputClosed,
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    pub fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    /// A failed write to standard output.
    pub fn writing(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Other(format!("cannot write the output: {error}")),
        }
    }

    /// A wrong path or a missing right is bad input. A full disk or a busy port is not.
    pub fn of_io(error: &io::Error, cause: String) -> Self {
        match error.kind() {
            ErrorKind::InvalidFilename
            | ErrorKind::IsADirectory
            | ErrorKind::NotADirectory
            | ErrorKind::NotFound
            | ErrorKind::PermissionDenied
            | ErrorKind::ReadOnlyFilesystem => Self::BadInput(cause),
            _ => Self::Other(cause),
        }
    }

    pub fn cannot_write(file: &Path, error: &io::Error) -> Self {
        Self::of_io(error, format!("cannot write {}: {error}", file.display()))
    }

    /// Prints the cause and gives the exit code.
    pub(super) fn report(self) -> ExitCode {
        let (cause, code) = match self {
            Self::BadInput(cause) => (cause, 2),
            Self::Other(cause) => (cause, 1),
            Self::OutputClosed => return ExitCode::SUCCESS,
        };
        ops::write_last_line(format!("error: {}", one_line(&cause)));
        ExitCode::from(code)
    }
}

impl From<config::Error> for Failure {
    fn from(error: config::Error) -> Self {
        Self::bad_input(error)
    }
}

impl From<discord::Error> for Failure {
    fn from(error: discord::Error) -> Self {
        if error.is_bad_input() { Self::bad_input(error) } else { Self::other(error) }
    }
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        if error.is_bad_input() { Self::bad_input(error) } else { Self::other(error) }
    }
}

impl From<ops::LockError> for Failure {
    fn from(error: ops::LockError) -> Self {
        match &error {
            ops::LockError::Unwritable(_, cause) => Self::of_io(cause, error.to_string()),
            _ => Self::other(error),
        }
    }
}

impl From<ops::OpenError> for Failure {
    fn from(error: ops::OpenError) -> Self {
        match error {
            ops::OpenError::Lock(error) => error.into(),
            ops::OpenError::Store(error) => error.into(),
        }
    }
}

impl From<clap::Error> for Failure {
    /// Keeps the cause and any tip, and drops the usage that follows them.
    fn from(error: clap::Error) -> Self {
        let text = error.to_string();
        let paragraphs = text.trim_start_matches("error: ").split("\n\n").map(str::trim);
        let cause: Vec<&str> =
            paragraphs.take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more")).collect();
        Self::BadInput(cause.join("; "))
    }
}

/// Text that may quote a file or an argument, without line breaks or anything that a terminal would obey.
pub(super) fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
