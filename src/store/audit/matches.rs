//! Each match: every game follows from the one before it, and the match ends when the rules say.

use std::collections::BTreeMap;

use futures_util::TryStreamExt;
use sqlx::{FromRow, any::AnyRow};

use super::report::Mismatches;
use crate::{
    model::{GameId, MatchEnd, MatchGame, Notes, SideChoice, Terms},
    rules::Outcome,
    store::{Connection, Result, columns::Columns, rows::TermsRow},
};

struct Played {
    terms: Terms,
    players: [i64; 2],
    place: MatchGame,
    outcome: Option<Outcome>,
}

/// `None` for a game that is unreadable, which the audit of games reports.
fn read(row: &AnyRow) -> Option<Played> {
    let notes: Notes = serde_json::from_str(&row.word::<String>("notes").ok()?).ok()?;
    let winner = row.maybe_word("winner").ok()?.and_then(SideChoice::side);
    Some(Played {
        terms: TermsRow::from_row(row).ok()?.terms().ok()?,
        players: [row.number("first_player").ok()?, row.number("second_player").ok()?],
        place: notes.in_match.unwrap_or(MatchGame::FIRST),
        outcome: row.maybe_word("reason").ok()?.map(|reason| Outcome { winner, reason }),
    })
}

pub async fn check(connection: &mut Connection, mismatches: &mut Mismatches) -> Result<()> {
    // The games whose next game has not been read yet.
    let mut going_on = BTreeMap::new();
    let mut rows = sqlx::query("SELECT * FROM games WHERE best_of > 1 ORDER BY id").fetch(connection.db());
    while let Some(row) = rows.try_next().await? {
        let (id, Some(game)) = (row.number("id")?, read(&row)) else { continue };
        let follows = match game.place.previous {
            Some(previous) => going_on.remove(&previous).is_some_and(|last| follows(&game, GameId(previous), &last)),
            None => MatchGame { end: None, ..game.place } == MatchGame::FIRST,
        };
        if !follows {
            mismatches.add(format_args!("game {id}"), "it does not follow from the game before it in its match");
        } else if !ends_rightly(&game) {
            mismatches.add(format_args!("game {id}"), "its match does not end or go on as its result says");
        }
        if game.outcome.is_some() && game.place.end.is_none() {
            going_on.insert(id, game);
        }
    }
    for id in going_on.into_keys() {
        mismatches.add(format_args!("game {id}"), "its match goes on, and has no next game");
    }
    Ok(())
}

fn follows(game: &Played, last_id: GameId, last: &Played) -> bool {
    last.outcome.is_some_and(|outcome| last.place.next(last_id, outcome) == MatchGame { end: None, ..game.place })
        && game.players == [last.players[1], last.players[0]]
        && game.terms.are_drawn_from(last.terms.next())
}

fn ends_rightly(game: &Played) -> bool {
    let Some(outcome) = game.outcome else { return game.place.end.is_none() };
    match (game.place.ended_by(outcome, game.terms.best_of), game.place.end) {
        (None, Some(MatchEnd::ShortPurse)) => game.terms.stake.is_positive(),
        (None, Some(MatchEnd::Left)) => true,
        (due, end) => due == end,
    }
}
