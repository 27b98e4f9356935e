//! Tournaments in the audit, and in an export.

use hinkey::{config::Limits, model::GameId};

use super::evening::*;
use crate::{
    backup::{audit::check_named, export},
    club::bot::*,
    database::Database,
};

#[tokio::test]
async fn a_running_tournament_goes_on_from_a_backup() {
    let e = Evening::started("knockout", &FOUR, with!("entry": 10)).await;
    e.play_round().await;
    let file = export(e.store()).await;
    let database = Database::new().await;
    let store = database.open().await;
    store.import(file.as_bytes(), drop).await.unwrap();
    assert_eq!(export(&store).await, file);

    let restored =
        Evening { bot: TestBot::on(database, Limits::default()).await, people: FOUR.into(), posted: e.posted };
    // The new room numbers its interactions from 1 again.
    restored.database.execute("DELETE FROM interactions").await;
    restored.play_out().await;
    assert_eq!(restored.audited(&FOUR, 0).await, [110, 102, 94, 94]);
}

/// Tournament 1 is finished, with games 2 to 4. Tournament 5 is running.
const TAMPERING: &[(&str, &str)] = &[
    ("UPDATE entrants SET prize = 32 - prize WHERE tournament = 1 AND seed < 2", "not those that its table gives"),
    ("UPDATE tournaments SET entry = 11 WHERE id = 5", "the fees and prizes in the ledger are not its entrants'"),
    ("UPDATE tournaments SET stage = 'running' WHERE id = 1", "only one of a last stage and an end"),
    ("UPDATE tournaments SET pairings = REPLACE(pairings, '\"won\":1', '\"won\":2') WHERE id = 1", "did not end as"),
    ("UPDATE tournaments SET pairings = REPLACE(pairings, '\"game\":4', '\"game\":2') WHERE id = 1", "not the one"),
    ("UPDATE tournaments SET pairings = REPLACE(pairings, '\"game\":4', '\"game\":99') WHERE id = 1", "is missing"),
    ("UPDATE tournaments SET pairings = '{\"rounds\":[]}' WHERE id = 5", "no game or job that would move it on"),
    ("UPDATE games SET ended_at = 1, winner = 'first', reason = 'resigned' WHERE id = 6", "no job will count it"),
    ("UPDATE tournaments SET pairings = REPLACE(pairings, '\"game\":4', '\"game\":null') WHERE id = 1", "in none of"),
    ("UPDATE tournaments SET format = 'round-robin' WHERE id = 5", "not paired as its format says"),
    (
        "UPDATE tournaments SET pairings = REPLACE(pairings, '[[', '[[{\"first\":0,\"legs\":[]},') WHERE id = 5",
        "not paired as its format says",
    ),
    ("INSERT INTO prizes SELECT 1, player, server, 1, prize - 10 FROM entrants WHERE tournament = 1", "prizes wrongly"),
    ("UPDATE tournaments SET game = 'morris' WHERE id = 1", "its game 2 has another game, pace"),
    ("UPDATE tournaments SET pace = 60 WHERE id = 5", "its game 6 has another game, pace"),
    ("UPDATE tournaments SET increment = NULL WHERE id = 5", "its game 6 has another game, pace"),
    ("UPDATE tournaments SET look = 'cows' WHERE id = 1", "its game 2 has another game, pace"),
    ("UPDATE tournaments SET language = 'de' WHERE id = 1", "its game 2 has another game, pace"),
    ("UPDATE games SET first_move_minute = 0 WHERE id = 7", "its game 7 has another game, pace"),
    ("UPDATE tournaments SET channel = 11 WHERE id = 1", "its game 2 is in another channel or server"),
    ("UPDATE tournaments SET server = 5 WHERE id = 5", "its game 6 is in another channel or server"),
    ("UPDATE tournaments SET stamp = 1 WHERE id = 1", "its game 2 is not the one"),
    ("UPDATE games SET notes = REPLACE(notes, '\"round\":2', '\"round\":1') WHERE id = 4", "its game 4 is not the one"),
    ("UPDATE tournaments SET stage = 'open' WHERE id = 5", "its stage is not the one that its rounds have reached"),
    ("UPDATE tournaments SET stage = 'lapsed' WHERE id = 1", "its stage is not the one that its rounds have reached"),
    ("UPDATE tournaments SET stage = 'cancelled', ended_at = 1 WHERE id = 5", "no job will call it off"),
    ("DELETE FROM tournaments WHERE id = 5", "it has games, and is missing"),
    ("DELETE FROM entrants WHERE tournament = 5 AND seed = 3", "`pairings`"),
    ("DELETE FROM stakes WHERE pot = 5 AND player = 1", "its rows in stakes"),
    ("DELETE FROM tournaments WHERE id = 1", "and no tournament"),
];

#[tokio::test]
async fn the_audit_names_each_kind_of_tampering() {
    let e = Evening::started("knockout", &FOUR, with!("entry": 10)).await;
    e.play_out().await;
    let e = Evening::open_on(e.bot, "swiss", &FOUR, with!("entry": 10)).await;
    e.begin().await;
    check_named(&export(e.store()).await, TAMPERING).await;
}

#[tokio::test]
async fn the_audit_holds_a_swiss_to_its_opening_and_its_rounds() {
    let e = Evening::started("swiss", &FOUR, with!("game": "checkers", "opening": "ballot", "rounds": 1)).await;
    e.play_out().await;
    let tampering = [
        ("UPDATE tournaments SET opening = NULL", "its game 2 has another game, pace"),
        ("UPDATE tournaments SET opening = '11-15'", "its game 2 has another game, pace"),
        ("UPDATE tournaments SET rounds_wanted = 2", "its stage is not the one that its rounds have reached"),
    ];
    check_named(&export(e.store()).await, &tampering).await;
}

#[tokio::test]
async fn damaged_games_that_a_void_and_a_forget_have_ended_pass_the_audit() {
    let e = Evening::started("round-robin", &FOUR, with!("game": "checkers", "opening": "ballot", "entry": 10)).await;
    let leaver = e.players(&e.game(3).await)[0];
    assert_eq!(e.database.execute("UPDATE games SET pace = 0, opening = 'nonsense'").await, 2);
    e.void_live(GameId(2)).await;
    e.forget(leaver).await;
    e.check_books().await;
    e.play_out().await;
    assert!(e.stored().await.is_over());
    e.check_books().await;
}
