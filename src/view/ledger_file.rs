//! A ledger as a CSV file.

use super::{button::Button, draft::Draft, words::who};
use crate::{
    chat::File,
    command::Action,
    model::{Coins, Entry, LedgerPage, Purse},
    text::{Locale, text},
};

/// The lines in one file, which keeps it to about a megabyte.
pub const MOST_LINES: i64 = 10_000;

/// The oldest line comes first, as in an account book.
pub fn ledger_file(purse: &Purse, page: &LedgerPage, locale: Locale) -> Draft {
    let mut lines: Vec<_> = page.with_totals(purse).map(|(entry, total)| line(entry, total, locale)).collect();
    lines.push(text!("ledger-file-columns").plain(locale));
    lines.reverse();
    // Without a byte order mark, Excel misreads every name that is not ASCII.
    let bytes = format!("\u{feff}{}\r\n", lines.join("\r\n")).into();
    let older = page.older.map(|newest| Button::new(text!("button-older-file"), Action::LedgerFile { newest }));
    Draft::private(text!("ledger-file", lines = page.entries.len()))
        .file(File { name: "ledger.csv".into(), alt: None, bytes })
        .buttons(older)
}

fn line(entry: &Entry, total: Coins, locale: Locale) -> String {
    let (game, opponent) = match &entry.game {
        Some((game, rival)) => (game.to_string(), text_cell(&who(rival).plain(locale))),
        None => Default::default(),
    };
    format!("{},{},{game},{opponent},{},{},{total}", entry.at.rfc3339(), entry.cause, entry.amount, entry.net)
}

/// Quotes someone's text. An apostrophe goes wherever a spreadsheet might take what follows for a formula: at the
/// start, and after a semicolon, at which it divides cells in many languages.
fn text_cell(text: &str) -> String {
    let starts_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let parts: Vec<_> =
        text.split(';').map(|part| if starts_formula(part) { format!("'{part}") } else { part.into() }).collect();
    format!("\"{}\"", parts.join(";").replace('"', "\"\""))
}
