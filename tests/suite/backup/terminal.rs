//! The three commands, through the real binary.

use std::{fs::File, process::Output};

use serde_json::{Value, json};

use super::evening;
use crate::{club::bot::ANN, database::Database, terminal::command};

fn run(database: &Database, args: &[&str], input: Option<&[u8]>) -> Output {
    let mut command = command(args);
    if let Some(bytes) = input {
        let path = database.folder.path().join("input");
        std::fs::write(&path, bytes).unwrap();
        command.stdin(File::open(path).unwrap());
    }
    command.env("HINKEY_DATABASE", &database.address).output().unwrap()
}

#[track_caller]
fn fails(output: &Output, code: i32, cause: &str) {
    let error = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), error.lines().count()), (Some(code), 1), "{error}");
    assert!(error.contains(cause), "{error}");
}

#[tokio::test]
async fn export_import_and_audit_keep_the_terminals_conventions() {
    let (e, copy) = (evening().await, Database::new().await);
    let file = run(&e.database, &["export"], None).stdout;
    fails(&run(&copy, &["import"], Some(&file[..file.len() - 20])), 2, "cut off");
    fails(&run(&copy, &["import", "no-such-file"], None), 2, "cannot read no-such-file");
    let imported = run(&copy, &["import"], Some(&file));
    assert_eq!((imported.status.code(), imported.stderr.len()), (Some(0), 0));
    assert_eq!(run(&copy, &["export", "--json"], None).stdout, file);
    fails(&run(&copy, &["import"], Some(&file)), 2, "not empty");

    let books: Value = serde_json::from_slice(&run(&copy, &["audit", "--json"], None).stdout).unwrap();
    assert_eq!((&books["balanced"], &books["staked"]), (&json!(true), &json!(18)));
    assert_eq!(books["purses"][0], json!({ "server": "5", "user": ANN.id.to_string(), "coins": 107 }));

    copy.execute("UPDATE accounts SET balance = 2 WHERE kind = 'pot' AND owner = 3").await;
    let audit = run(&copy, &["audit", "--json"], None);
    fails(&audit, 1, "the pot of game 3: it holds 2 coins, and its transfers come to 18");
    assert_eq!(serde_json::from_slice::<Value>(&audit.stdout).unwrap()["balanced"], false);
    let export = run(&copy, &["export"], None);
    let warning = String::from_utf8_lossy(&export.stderr);
    assert!(
        export.status.success() && warning.contains("an import will refuse this export: the pot of game 3"),
        "{warning}"
    );
}

#[test]
fn a_missing_database_is_not_taken_for_an_empty_one() {
    for name in ["audit", "export"] {
        fails(&run(&Database::sqlite(), &[name], None), 2, "there is no database at");
    }
}

#[tokio::test]
async fn another_programs_database_is_not_taken_for_an_empty_one() {
    let database = Database::new().await;
    if !database.address.contains("://") {
        File::create(&database.address).unwrap();
    }
    for name in ["audit", "export"] {
        fails(&run(&database, &[name], None), 2, "not made by Hinkey");
    }
}

#[tokio::test]
async fn a_new_database_can_be_opened_twice_at_once() {
    for _ in 0..5 {
        let database = Database::new().await;
        let (one, other) = tokio::join!(database.open(), database.open());
        assert_eq!((one.audit(drop).await.unwrap().games, other.audit(drop).await.unwrap().games), (0, 0));
    }
}
