//! Groups a file's tokens into games, and tells games from the titles and notes round them.

use super::error::Fault;
use super::header::{Header, Tag};
use super::lexer::{Lexer, Token};
use super::{MAX_PLIES, MAX_TAGS};
use crate::rules::text::Name;

/// One game as it was written, before any rule is applied.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub header: Header<'a>,
    pub moves: Vec<Written<'a>>,
    pub result: Option<&'static str>,
    /// The first thing that made it unreadable.
    pub fault: Option<Fault>,
    /// The latest move number.
    number: Option<u16>,
    /// Whether the last token was a move number.
    move_is_due: bool,
    /// Whether the last token was a move that another could have followed with no number between them.
    reply_is_due: bool,
    /// Where something with digits stands in such a move's place. It is a fault unless a move comes next.
    garbled: Option<usize>,
    /// Whether some move came straight after a number, as nothing in a title is likely to.
    numbered: bool,
    has_words: bool,
}

/// A move as it was written, or one hop of a jump.
pub(super) struct Written<'a> {
    pub text: &'a str,
    pub first: Name,
    pub last: Name,
    pub number: Option<u16>,
    pub offset: usize,
}

impl<'a> Sheet<'a> {
    fn add(&mut self, offset: usize, token: Token<'a>) {
        let due = std::mem::replace(&mut self.move_is_due, matches!(token, Token::Number(_)));
        let reply_is_due = std::mem::take(&mut self.reply_is_due);
        let begun = !(self.moves.is_empty() && self.header.tags.is_empty());
        match token {
            Token::Tag { .. } if self.header.tags.len() == MAX_TAGS => {
                self.fail(offset, || format!("a game has at most {MAX_TAGS} tags"));
            }
            Token::Tag { name, value } => self.header.tags.push(Tag { name, value, offset }),
            Token::Move { .. } if self.moves.len() == MAX_PLIES => {
                self.fail(offset, || format!("a game has at most {MAX_PLIES} moves"));
            }
            Token::Move { text, first, last } => {
                self.moves.push(Written { text, first, last, number: self.number, offset });
                self.numbered |= due;
                self.reply_is_due = due || !(self.numbered || self.has_words);
                (self.result, self.garbled) = (None, None);
            }
            Token::Number(number) => {
                self.refuse_garbled();
                // What looked like moves among the words before move 1 was a title: "The 11-15 opening".
                if number == 1 && !self.numbered && self.has_words {
                    self.moves.clear();
                }
                self.number = Some(number);
            }
            Token::Result(result) => self.result = Some(result),
            Token::Star => self.result = Some("*"),
            // Skipping it like a stray word would quietly cut the game short.
            Token::Figure if due && begun => {
                let number = self.number.unwrap_or_default();
                self.fail(offset, || format!("what follows move number {number} is not a move"));
            }
            Token::Figure if reply_is_due => self.garbled = Some(offset),
            Token::Figure => {}
            Token::Word => self.has_words = true,
            Token::Broken(cause) => self.fail(offset, || cause),
        }
    }

    fn refuse_garbled(&mut self) {
        if let Some((offset, last)) = self.garbled.take().zip(self.moves.last().map(|written| written.text)) {
            self.fail(offset, || format!("what follows {last} is not a move"));
        }
    }

    fn fail(&mut self, offset: usize, cause: impl FnOnce() -> String) {
        self.fault.get_or_insert_with(|| Fault::new(offset, cause()));
    }

    /// Whether a token must belong to the next game, though no result has closed this one.
    fn ends_before(&self, token: &Token<'_>, after_blank_line: impl FnOnce() -> bool) -> bool {
        let has = |name| self.header.find(&[name]).is_some();
        match *token {
            Token::Number(1) => self.numbered && self.number > Some(1),
            Token::Tag { .. } if !self.moves.is_empty() => true,
            Token::Tag { .. } if self.header.tags.is_empty() => self.has_words,
            Token::Tag { name, .. } if name.eq_ignore_ascii_case("FEN") && has("FEN") => true,
            // A problem may be nothing but tags, and yet a tag may be repeated within one game.
            Token::Tag { name, .. } => {
                after_blank_line()
                    && (has(name) && (has("FEN") || has("Result") || self.fault.is_some())
                        || has("FEN") && name.eq_ignore_ascii_case("Event"))
            }
            _ => false,
        }
    }

    /// Whether this is a game, and not a title or a note. `among_tags` says that other games here have tags.
    fn is_game(&self, among_tags: impl FnOnce() -> bool) -> bool {
        if !self.header.tags.is_empty() {
            return true;
        }
        (!self.moves.is_empty() || self.fault.is_some()) && (self.numbered || !self.has_words || !among_tags())
    }
}

/// The games of a text.
pub(super) struct Sheets<'a> {
    text: &'a str,
    tokens: std::iter::Peekable<Lexer<'a>>,
    has_tags: Option<bool>,
}

impl<'a> Sheets<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, tokens: Lexer::new(text).peekable(), has_tags: None }
    }

    /// Everything up to a result or the start of another game.
    fn gather(&mut self) -> Sheet<'a> {
        let (mut sheet, start) = (Sheet::default(), Lexer::new(self.text));
        while let Some((offset, token)) =
            self.tokens.next_if(|(offset, token)| !sheet.ends_before(token, || start.follows_blank_line(*offset)))
        {
            let closes = matches!(token, Token::Result(_));
            sheet.add(offset, token);
            if closes {
                break;
            }
        }
        sheet.refuse_garbled();
        sheet
    }
}

impl<'a> Iterator for Sheets<'a> {
    type Item = Sheet<'a>;

    fn next(&mut self) -> Option<Sheet<'a>> {
        while self.tokens.peek().is_some() {
            let sheet = self.gather();
            let any_tag = || Lexer::new(self.text).any(|(_, token)| matches!(token, Token::Tag { .. }));
            if sheet.is_game(|| *self.has_tags.get_or_insert_with(any_tag)) {
                return Some(sheet);
            }
        }
        None
    }
}
