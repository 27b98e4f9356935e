//! An export holds everything, as of one moment, and play goes on from it.

use std::{collections::BTreeSet, io::Write};

use serde_json::{Value, json};

use super::{
    ODD_NAME, evening, export, records,
    season::{Season, sealed},
};
use crate::{club::bot::*, database::Database};

fn parsed(file: &str) -> Vec<Value> {
    file.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[tokio::test]
async fn an_export_is_plain_json_lines() {
    let file = export(evening().await.store()).await;
    assert!(file.is_ascii());
    let lines = parsed(&file);
    let types: BTreeSet<_> = lines.iter().map(|line| line["type"].as_str().unwrap()).collect();
    assert_eq!(types.len(), 2 + 29, "the evening should leave every type of record but a prize: {types:?}");
    assert!(lines.iter().any(|line| line["name"] == ODD_NAME));
    assert!(!file.contains(&CY.id.to_string()) && !file.contains(CY.name));

    let games: Vec<_> = lines.iter().filter(|line| line["type"] == "game").collect();
    let gist = |game: &Value| json!(["id", "game", "players", "from", "moves", "outcome"].map(|key| &game[key]));
    assert_eq!(gist(games[2]), json!(["3", "hinkey", ["1", "2"], null, ["d2", "d6"], null]));
    let won = json!({ "winner": "black", "reason": "captured" });
    assert_eq!(gist(games[4]), json!(["5", "checkers", ["1", "2"], "B:W14:B9", ["9x18"], won]));
    assert_eq!((&games[5]["server"], &games[5]["channel"]), (&Value::Null, &json!(u64::MAX.to_string())));
}

#[tokio::test]
async fn a_game_goes_on_with_its_old_buttons_after_two_moves_of_house() {
    let mut e = evening().await;
    let board = e.boards().pop().unwrap();
    // With PostgreSQL under test, that is there and back.
    for database in [Database::sqlite(), Database::new().await] {
        let (store, file) = (database.open().await, export(e.store()).await);
        store.import(file.as_bytes(), drop).await.unwrap();
        assert_eq!(export(&store).await, file);
        e.database = database;
        e.host = e.twin().await;
    }
    e.press(ANN, &board, "a1").await.public().says("to move");
    e.resign(BOB).await;
    assert_eq!(e.coins(ANN).await, (23 + 16, 0));
    let board = e.start("checkers", [ANN, CY], with!()).await;
    e.press(ANN, &board, "More").await.told("game 8");
    assert_eq!(e.store().audit(drop).await.unwrap().mismatches.summary(), None);
}

#[tokio::test]
async fn a_file_written_from_the_manual_loads_as_it_is() {
    let written = Season { games: 150, server: 1 << 60, channel: 10, users: (1..=12).collect() }.records();
    let database = Database::new().await;
    let store = database.open().await;
    assert_eq!(store.import(sealed(&written).as_bytes(), drop).await.unwrap().games, 150);

    let without_nulls = |mut record: Value| {
        record.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        record.to_string()
    };
    let lines = |records: &[String]| BTreeSet::from_iter(parsed(&records.join("\n")).into_iter().map(without_nulls));
    let (written, read_back) = (lines(&written), lines(&records(&export(&store).await)));
    assert_eq!(written.symmetric_difference(&read_back).next(), None);
}

/// Changes the database from another connection when the first bytes reach it.
struct Meddler<'a> {
    database: Option<&'a Database>,
    file: Vec<u8>,
}

impl Write for Meddler<'_> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if let Some(database) = self.database.take() {
            let change = async { database.execute("DELETE FROM transfers").await };
            tokio::task::block_in_place(|| tokio::runtime::Handle::current().block_on(change));
        }
        self.file.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_change_during_an_export_neither_waits_nor_shows() {
    let e = evening().await;
    let store = e.store();
    let before = export(store).await;
    let mut meddler = Meddler { database: Some(&e.database), file: Vec::new() };
    store.export(&mut meddler, drop).await.unwrap();
    assert_eq!(String::from_utf8(meddler.file).unwrap(), before);
    assert!(!export(store).await.contains("\"transfer\""));
}
