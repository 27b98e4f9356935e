//! Each ladder has the highest level that its player's games show them to have beaten.
//!
//! It may have a higher one, since a server's games are erased with the server and a ladder is not.

use futures_util::TryStreamExt;
use sqlx::{FromRow, any::AnyRow};

use super::report::Mismatches;
use crate::{
    engine::Level,
    model::{Notes, was_helped},
    store::{Connection, Result, columns::Columns, rows::TermsRow},
};

/// The wins against the computer at a level above the winner's highest. Someone who is forgotten has no ladder.
const WINS_ABOVE: &str = "SELECT g.* FROM games g
    JOIN people p ON p.player = CASE g.winner WHEN 'first' THEN g.first_player WHEN 'second' THEN g.second_player END
    LEFT JOIN ladders l ON l.player = p.player AND l.game = CASE g.game WHEN 'checkers' THEN 'checkers' ELSE 'hinkey' END
    WHERE g.level > COALESCE(l.beaten, 0) ORDER BY g.id";

/// `None` too for a game that is unreadable, which the audit of games reports.
fn level_beaten(row: &AnyRow) -> Option<Level> {
    let notes: Notes = serde_json::from_str(&row.word::<String>("notes").ok()?).ok()?;
    let plies = row.word::<String>("moves").ok()?.split_whitespace().count();
    let is_helped = was_helped(&notes, row.number("turn").ok()?, plies);
    TermsRow::from_row(row).ok()?.terms().ok()?.level_to_beat().filter(|_| !is_helped)
}

pub async fn check(connection: &mut Connection, mismatches: &mut Mismatches) -> Result<()> {
    let mut rows = sqlx::query(WINS_ABOVE).fetch(connection.db());
    while let Some(row) = rows.try_next().await? {
        if let Some(level) = level_beaten(&row) {
            let fault = format!("its winner beat level {level}, and their `beaten` in ladders is lower or missing");
            mismatches.add(format_args!("game {}", row.number("id")?), fault);
        }
    }
    Ok(())
}
