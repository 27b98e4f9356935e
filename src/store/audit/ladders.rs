//! Each ladder has the highest level that its player's games show them to have beaten.
//!
//! A server's games are erased with the server, and a ladder is not. So a higher level is a mismatch only while no
//! number is missing from the series of games.

use std::collections::HashSet;

use futures_util::TryStreamExt;
use sqlx::{FromRow, any::AnyRow};

use super::report::Mismatches;
use crate::{
    engine::Level,
    model::{Notes, was_helped},
    store::{Connection, Result, columns::Columns, rows::TermsRow},
};

/// The wins against the computer at the winner's highest level or above. Someone who is forgotten has no ladder.
const BEST_WINS: &str = "SELECT g.*, p.player, l.game AS family, l.beaten FROM games g
    JOIN people p ON p.player = CASE g.winner WHEN 'first' THEN g.first_player WHEN 'second' THEN g.second_player END
    LEFT JOIN ladders l ON l.player = p.player AND l.game = CASE g.game WHEN 'checkers' THEN 'checkers' ELSE 'hinkey' END
    WHERE g.level >= COALESCE(l.beaten, 0) ORDER BY g.id";

/// The ladders that have a level beaten, if every number that was given out is still a game, challenge or tournament.
const TO_BE_SHOWN: &str = "SELECT player, game FROM ladders WHERE beaten IS NOT NULL
    AND (SELECT latest FROM counters WHERE name = 'game') = (SELECT COUNT(*) FROM (
        SELECT id FROM games UNION SELECT id FROM challenges UNION SELECT id FROM tournaments) AS kept)
    ORDER BY player, game";

/// `None` too for a game that is unreadable, which the audit of games reports.
fn level_beaten(row: &AnyRow) -> Option<Level> {
    let notes: Notes = serde_json::from_str(&row.word::<String>("notes").ok()?).ok()?;
    let plies = row.word::<String>("moves").ok()?.split_whitespace().count();
    let is_helped = was_helped(&notes, row.number("turn").ok()?, plies);
    TermsRow::from_row(row).ok()?.terms().ok()?.level_to_beat().filter(|_| !is_helped)
}

pub async fn check(connection: &mut Connection, mismatches: &mut Mismatches) -> Result<()> {
    let mut shown = HashSet::new();
    let mut rows = sqlx::query(BEST_WINS).fetch(connection.db());
    while let Some(row) = rows.try_next().await? {
        let Some(level) = level_beaten(&row) else { continue };
        shown.insert((row.number("player")?, row.maybe_text("family")?));
        if row.maybe_number("beaten")? != Some(level.tenths().into()) {
            let fault = format!("its winner beat level {level}, and their `beaten` in ladders is lower or missing");
            mismatches.add(format_args!("game {}", row.number("id")?), fault);
        }
    }
    drop(rows);
    let ladders: Vec<(i64, String)> = sqlx::query_as(TO_BE_SHOWN).fetch_all(connection.db()).await?;
    for (player, family) in ladders {
        if !shown.contains(&(player, Some(family.clone()))) {
            mismatches.add(
                format_args!("the {family} ladder of player {player}"),
                "its `beaten` is above every win of theirs",
            );
        }
    }
    Ok(())
}
