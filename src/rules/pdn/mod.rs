//! Game files: Portable Draughts Notation for checkers, and the same layout for Hinkey.
//!
//! Writing is strict. Reading takes files as they are found, and bare lists of moves as people paste them.
//!
//! ```
//! use hinkey::rules::pdn::{self, Tags};
//!
//! let record = pdn::games("1. c3-d4 {Old Faithful} 22-18 2. 15-22 1-0").next().unwrap()?;
//! let file = pdn::write(&record.game, &Tags { outcome: record.outcome, ..Tags::default() });
//! assert!(file.ends_with("1. 11-15 22-18 2. 15x22 1-0\n"));
//! # Ok::<(), pdn::PdnError>(())
//! ```

mod encoding;
mod error;
mod header;
mod lexer;
mod replay;
mod sheet;
mod write;

pub use encoding::decode;
pub use error::PdnError;
pub use write::{Tags, write};

use super::{Game, Outcome};
use sheet::Sheets;

/// The largest file that is read: room for about 100,000 games.
pub const MAX_BYTES: usize = 64 << 20;

/// The most moves in one game, which is more than the automatic draws allow.
pub const MAX_PLIES: usize = 20_000;

/// How deep variations may nest.
pub const MAX_NESTING: usize = 100;

/// The most tags in one game.
const MAX_TAGS: usize = 200;

/// The longest value of a tag.
const MAX_TAG_BYTES: usize = 4096;

/// How many routes are tried in one game to settle jumps given only by their ends.
const MAX_ROUTES: usize = 64;

/// A game read from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The main line, which may have played on past an automatic draw.
    pub game: Game,
    /// The names of the first and second side, if given. They are the file's own text, so treat them as untrusted.
    pub players: [Option<String>; 2],
    /// The token that closes the game, such as `1-0`, `1/2-1/2` or `*`, if there is one.
    pub result: Option<&'static str>,
    /// How it ended. A result off the board with no stated cause is taken as a resignation, or an agreed draw.
    pub outcome: Option<Outcome>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { outcome: game.outcome(), game, players: [None, None], result: None }
    }
}

/// Reads the games in some text, one at a time. A bad game is an error of its own and does not stop the rest.
///
/// There is always at least one item: text that is over [`MAX_BYTES`], or holds no game, gives a single error.
pub fn games(text: &str) -> impl Iterator<Item = Result<Record, PdnError>> {
    let too_large = text.len() > MAX_BYTES;
    let mut sheets = Sheets::new(if too_large { "" } else { text }).peekable();
    let no_games = sheets.peek().is_none().then(|| if too_large { PdnError::too_large() } else { PdnError::no_game() });

    let mut lines = error::Lines::new(text);
    let records = (1..).zip(sheets).map(move |(number, sheet)| {
        replay::record(sheet).map_err(|fault| PdnError::in_game(number, lines.at(fault.offset), fault))
    });
    no_games.map(Err).into_iter().chain(records)
}
