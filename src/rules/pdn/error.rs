//! What went wrong in a file, and where.

use super::MAX_BYTES;
use crate::rules::text::fold;

/// Why a file or one of its games was not read: "game 3, line 41, move 12 (10-14): you must jump: 15x22".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PdnError {
    game: Option<usize>,
    message: String,
}

impl PdnError {
    /// Which game is at fault, counting from 1, unless it is the file as a whole.
    pub fn game(&self) -> Option<usize> {
        self.game
    }

    pub(super) fn in_file(cause: impl Into<String>) -> Self {
        Self { game: None, message: cause.into() }
    }

    pub(super) fn too_large() -> Self {
        Self::in_file(format!("a game file may have at most {} MiB", MAX_BYTES >> 20))
    }

    pub(super) fn no_game() -> Self {
        Self::in_file("no game found: expected PDN, or moves like 11-15 23-19 or d2 f4")
    }

    pub(super) fn in_game(game: usize, line: usize, fault: Fault) -> Self {
        let at_move = fault.at_move.map(|name| format!(", move {name}")).unwrap_or_default();
        Self { game: Some(game), message: format!("game {game}, line {line}{at_move}: {}", fault.cause) }
    }
}

/// A fault in one game, placed by its byte offset in the text.
#[derive(Debug)]
pub(super) struct Fault {
    pub offset: usize,
    pub at_move: Option<String>,
    pub cause: String,
}

impl Fault {
    pub fn new(offset: usize, cause: impl Into<String>) -> Self {
        Self { offset, at_move: None, cause: cause.into() }
    }
}

/// A little of the file's own text, with nothing that a chat or a terminal would take for markup.
pub(super) fn quote(text: &str) -> String {
    let plain = |c: u8| if c.is_ascii_alphanumeric() || b"-:".contains(&c) { char::from(c) } else { ' ' };
    text.chars().take(40).map(fold).map(plain).collect()
}

/// Turns rising offsets into line numbers, passing over the text only once.
pub(super) struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn at(&mut self, offset: usize) -> usize {
        self.line += (self.offset..offset).filter(|&at| ends_line(self.text, at)).count();
        self.offset = self.offset.max(offset);
        self.line
    }
}

/// Whether this byte is the last of a line, be it ended by LF, CRLF or CR.
pub(super) fn ends_line(text: &[u8], at: usize) -> bool {
    text[at] == b'\n' || text[at] == b'\r' && text.get(at + 1) != Some(&b'\n')
}
