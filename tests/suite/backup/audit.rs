//! The audit passes honest books, and names each kind of tampering.

use super::{evening, export};
use crate::{club::bot::*, database::Database};

#[tokio::test]
async fn honest_books_balance() {
    let e = evening().await;
    let audit = e.store().audit(drop).await.unwrap();
    assert_eq!((audit.mismatches.summary(), audit.games, audit.staked.0), (None, 6, 18));
    let purses: Vec<_> = audit.purses.iter().map(|purse| (purse.server.0, purse.user, purse.coins.0)).collect();
    // The loser of game 1 kept 2 x 2 coins, and the safety net made that 9.
    assert_eq!(purses, [(5, ANN.id, 107), (SERVER.0, ANN.id, 32 - 9), (SERVER.0, BOB.id, 9 - 9)]);
}

const TAMPERING: &[(&str, &str)] = &[
    ("UPDATE accounts SET balance = balance + 1 WHERE kind = 'purse' AND server = 5 AND owner = 1", "holds 108 coins"),
    ("UPDATE accounts SET balance = 17 WHERE kind = 'pot' AND owner = 3", "the pot of game 3: it holds 17 coins"),
    ("UPDATE accounts SET balance = 0 WHERE kind = 'mint' AND server = 5", "the mint of server 5"),
    ("UPDATE accounts SET topped_up_at = NULL", "its last top-up"),
    ("DELETE FROM accounts WHERE kind = 'pot' AND owner = 1", "the pot of game 1: its count of transfers"),
    ("INSERT INTO accounts VALUES ('purse', 2, 5, 50, 0, NULL)", "the purse of player 2 in server 5: it holds 50"),
    ("DELETE FROM transfers WHERE id = 'settle:1:2'", "game 1: for tails the ledger has nothing"),
    ("DELETE FROM transfers WHERE id = 'stake:2:1'", "the purse's transfer before it is missing"),
    ("UPDATE transfers SET amount = 31 WHERE id = 'settle:1:1'", "a payout of 31, where the rules give a payout of 32"),
    ("UPDATE transfers SET balance = 1 WHERE id = 'stake:1:1'", "it leaves 0 coins in the purse, and records 1"),
    ("UPDATE transfers SET debit = 'mint' WHERE id = 'settle:1:1'", "between the wrong accounts"),
    ("UPDATE transfers SET amount = 50, balance = 54 WHERE cause = 'top-up'", "more than the safety net gives"),
    ("UPDATE transfers SET cause = 'gift' WHERE cause = 'top-up'", "`cause`"),
    (
        "INSERT INTO transfers VALUES ('again', 5, 1, 4, 'payout', 4, 'pot', 'purse', 16, 123, 0)",
        "transfer again: its id does not come from its cause",
    ),
    ("UPDATE games SET winner = 'second' WHERE id = 1", "game 1: for heads the ledger has a payout of 32"),
    (
        "UPDATE games SET winner = 'second' WHERE id = 5",
        "stored as won by white (captured), and its moves leave it won by black",
    ),
    ("UPDATE games SET reason = 'blocked' WHERE id = 1", "its moves leave it unfinished"),
    (
        "UPDATE games SET winner = NULL, reason = NULL, ended_at = NULL WHERE id = 5",
        "game 5: it is stored as unfinished",
    ),
    ("UPDATE games SET reason = 'aborted', ended_at = 1 WHERE id = 3", "the rules give a refund of 9"),
    ("UPDATE games SET moves = 'd2 d2' WHERE id = 3", "game 3: move 2, d2, is illegal"),
    ("UPDATE games SET stake = 5 WHERE id = 3", "a stake of 9, where the rules give a stake of 45"),
    (
        "UPDATE games SET stake = 9223372036854775807 WHERE id = 3",
        "mend it with UPDATE games SET stake = … WHERE id = 3",
    ),
    (
        "UPDATE games SET look = 'cows' WHERE id = 5",
        "game 5: the database holds something unreadable: a value of `look`",
    ),
    ("UPDATE games SET notes = '{' WHERE id = 3", "game 3: its notes are unreadable"),
    ("DELETE FROM games WHERE id = 2", "transfer stake:2:1: it is for no game"),
    ("UPDATE standings SET net = 99 WHERE player = 2", "the hinkey record of player 2 in server"),
    ("UPDATE standings SET optimal_losses = 1 WHERE player = 2", "1 lost (1 optimally)"),
    ("DELETE FROM rivalries WHERE player = 2", "record of player 2 against player 1"),
    ("DELETE FROM people WHERE player = 1", "its owner is forgotten"),
    ("INSERT INTO names VALUES (4, 5, 'name', 'username')", "player 4: they are forgotten, and still have a name"),
    ("UPDATE pastes SET player = 4", "player 4: they are forgotten, and still have pasted games"),
    ("UPDATE ladders SET player = 4", "player 4: they are forgotten, and still have a row in ladders"),
    ("UPDATE games SET fitted = 1 WHERE id = 5", "game 5: it is fitted"),
    ("UPDATE counters SET latest = 6 WHERE name = 'game'", "game 7: the counter of games"),
    ("DELETE FROM counters WHERE name = 'player'", "the counter of players is missing"),
    ("UPDATE reviews SET game = 3", "game 3: it has a review"),
];

/// Annabel, player 1, wins games 1 and 2 and loses 3, which is voided. The season ends, she wins 4, and 5 is quit
/// early.
async fn two_seasons() -> TestBot {
    let e = TestBot::new().await;
    for players in [[ANN, BOB], [ANN, BOB], [BOB, ANN]] {
        e.beat(players, 1).await;
    }
    e.void(3).await;
    e.end_season().await;
    e.beat([ANN, CY], 2).await;
    e.start("hinkey", [ANN, BOB], with!()).await;
    e.play([ANN, BOB], "a1 b4").await;
    e.resign(BOB).await;
    e.forget(CY).await;
    e
}

const TAMPERING_WITH_STANDINGS: &[(&str, &str)] = &[
    ("UPDATE standings SET rating = rating + 0.01 WHERE player = 1", "mend it with UPDATE standings SET rating = 17"),
    ("UPDATE standings SET deviation = 30 WHERE player = 1", "the hinkey rating of player 1 in server"),
    ("UPDATE standings SET volatility = 0.07 WHERE player = 1", "volatility 0.070000"),
    ("UPDATE standings SET streak = 1 WHERE player = 1", "with a streak of 3; mend it"),
    ("UPDATE ratings SET rating = 1700 WHERE player = 1 AND entry = 1", "it is 1700.000 (deviation 290.319"),
    (
        "UPDATE ratings SET rating = 1700 WHERE player = 1 AND entry = 1",
        "its opponent's rating is not the one that they had",
    ),
    ("UPDATE ratings SET rating = 1900 WHERE player = 1 AND undoes = 1", "entry 4 of the hinkey rating of player 1"),
    ("UPDATE ratings SET rival_rating = 1e9 WHERE game = 4", "a rating that no games could give"),
    ("UPDATE ratings SET made_at = 0 WHERE game = 4", "its time is not the end of its game"),
    ("UPDATE ratings SET game = 5 WHERE game = 4", "it is for no rated game of theirs"),
    ("DELETE FROM ratings WHERE undoes = 1", "game 3 is void, and is not taken back"),
    ("DELETE FROM ratings WHERE game = 2", "the entry before it is missing"),
    ("DELETE FROM ratings WHERE game = 4", "it has entries for 2 games, and their standing has 3"),
    ("DELETE FROM ratings WHERE player = 2", "it has no entries in ratings"),
    ("UPDATE rivalries SET losses = 1 WHERE player = 1 AND rival = 2", "record of player 1 against player 2"),
    ("UPDATE results SET rated = 1 WHERE game = 5", "game 5: its row in results is not what"),
    ("UPDATE results SET voided = 0", "game 3: its row in results is not what"),
    ("UPDATE results SET net = 8 WHERE game = 1", "game 1: its row in results is not what"),
    ("UPDATE results SET season = 2 WHERE game = 1", "the tally (season-1) of players 1 and 2"),
    ("UPDATE results SET game = 9 WHERE game = 5", "game 9: it has a result, and is missing"),
    ("DELETE FROM results WHERE game = 5", "game 5: its row in results is missing"),
    ("UPDATE tallies SET net = 1 WHERE span = 'week'", "it has 3 games and 1 coins, and the results come to 3 and 21"),
    ("DELETE FROM tallies WHERE span = 'tonight'", "the tally (tonight) of players 1 and 2"),
    ("UPDATE winnings SET net = 99 WHERE season = 1", "for season 1: they are 99 coins in 2 games"),
    ("DELETE FROM winnings WHERE season = 0", "for all time: they are 0 coins in 0 games"),
    ("INSERT INTO winnings SELECT 4, server, 2, 1, -14 FROM seasons", "player 4: they are forgotten, and are still on"),
    ("INSERT INTO prizes SELECT 1, 1, server, 1, 50 FROM seasons", "the prize of player 1 from pot 1"),
    ("UPDATE seasons SET purse = 99", "it leaves its purse with what no season ended on"),
    ("DELETE FROM seasons", "the season before it is missing"),
    ("UPDATE transfers SET amount = 6 WHERE cause = 'clawback'", "game 3: the coins that were taken back"),
    ("DELETE FROM secrets", "the key of their hashes is missing"),
];

#[tokio::test]
async fn tampering_with_ratings_tallies_and_seasons_is_named() {
    check_named(&export(two_seasons().await.store()).await, TAMPERING_WITH_STANDINGS).await;
}

#[tokio::test]
async fn a_rating_that_another_machine_rounded_differently_passes() {
    let e = two_seasons().await;
    let nudge = "UPDATE ratings SET rating = rating + 1e-9, deviation = deviation - 1e-9 WHERE game = 4;
        UPDATE standings SET rating = rating + 1e-9, deviation = deviation - 1e-9 WHERE player = 1";
    assert_eq!(e.database.execute(nudge).await, 2);
    e.check_books().await;
}

#[tokio::test]
async fn tampering_is_named() {
    check_named(&export(evening().await.store()).await, TAMPERING).await;
}

/// Makes each change in a fresh copy of the file's database, where the audit must then name its mismatch.
pub async fn check_named(file: &str, tampering: &[(&str, &str)]) {
    for &(change, mismatch) in tampering {
        let database = Database::new().await;
        let store = database.open().await;
        store.import(file.as_bytes(), drop).await.unwrap();
        assert!(database.execute(change).await > 0, "{change}");

        let found = store.audit(drop).await.unwrap().mismatches.named;
        assert!(found.iter().any(|found| found.contains(mismatch)), "{change}\nshould give: {mismatch}\n{found:#?}");
        store.close().await;
    }
}

/// Values that no import takes, each with the statement that the message should offer.
const BAD_VALUES: &[(&str, &str)] = &[
    ("UPDATE games SET pace = 0 WHERE id = 3", "UPDATE games SET pace = … WHERE id = 3"),
    ("UPDATE games SET turn = -1 WHERE id = 3", "UPDATE games SET turn = … WHERE id = 3"),
    ("UPDATE challenges SET stake = -1 WHERE id = 7", "UPDATE challenges SET stake = … WHERE id = 7"),
    ("UPDATE challenges SET look = 'goats' WHERE id = 7", "UPDATE challenges SET look = … WHERE id = 7"),
    ("UPDATE settings SET starting_purse = -1", "UPDATE settings SET starting_purse = … WHERE server = "),
    ("UPDATE games SET level = 3 WHERE id = 6", "UPDATE games SET level = … WHERE id = 6"),
    ("UPDATE ladders SET beaten = 61", "UPDATE ladders SET beaten = … WHERE player = 1 AND game = 'checkers'"),
    ("UPDATE settings SET rules = 'chess'", "UPDATE settings SET rules = … WHERE server = "),
    ("UPDATE people SET hinkey_look = 'goats' WHERE player = 2", "UPDATE people SET hinkey_look = … WHERE player = 2"),
];

#[tokio::test]
async fn export_audit_and_import_agree_on_what_is_valid() {
    let file = export(evening().await.store()).await;
    let is_postgres = std::env::var("HINKEY_TEST_POSTGRES").is_ok();
    let infinite = format!("UPDATE standings SET rating = {}", if is_postgres { "'Infinity'" } else { "9e999" });
    let others = [(infinite.as_str(), "UPDATE standings SET rating = …"), ("UPDATE standings SET wins = 5", "5 won")];
    for &(change, advice) in BAD_VALUES.iter().chain(&others) {
        let (database, empty) = (Database::new().await, Database::new().await);
        let store = database.open().await;
        store.import(file.as_bytes(), drop).await.unwrap();
        database.execute(change).await;

        let mut backup = Vec::new();
        let warning = store.export(&mut backup, drop).await.unwrap();
        assert!(warning.summary().is_some_and(|warning| warning.contains(advice)), "{change}: {warning:?}");
        assert_eq!(store.audit(drop).await.unwrap().mismatches, warning);
        assert!(empty.open().await.import(backup.as_slice(), drop).await.is_err(), "{change}");
        store.close().await;
    }
}
