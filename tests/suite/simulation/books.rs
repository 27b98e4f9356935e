//! The database as seen from a second connection, which can also make its commits fail.

use std::collections::BTreeMap;

use hinkey::{chat::MessageId, store::is_postgres};
use sqlx::{AnyConnection, AssertSqlSafe, Executor};
use tempfile::TempDir;

use crate::database::Database;

/// Named facts such as `moves 12` or `purse 1 7`, in which the model and the database are compared.
pub type Facts = BTreeMap<String, String>;

/// `name=value;name=value`, in one round trip. Games that ended before `$1` are left out, and so are standings
/// unless it is 0.
const FACTS: &str = "
SELECT string_agg(fact, ';') FROM (
    SELECT 'game ' || id || '=' || g.server || ' ' || game || ' ' || stake || ' ' || pace
        || ' ' || COALESCE(CAST(a.user_id AS TEXT), CASE first_player WHEN 0 THEN 'computer' ELSE 'gone' END)
        || ' ' || COALESCE(CAST(b.user_id AS TEXT), CASE second_player WHEN 0 THEN 'computer' ELSE 'gone' END)
        || ';moves ' || id || '=' || moves
        || ';state ' || id || '=turn ' || turn || ' ' || CASE
            WHEN ended_at IS NOT NULL THEN COALESCE(winner, 'nobody') || ' ' || reason
            WHEN wake_at <= deadline OR (wake_at IS NOT NULL AND level IS NOT NULL) THEN 'until ' || deadline
            ELSE 'with no alarm for its deadline' END
        || CASE WHEN level IS NULL THEN ';notes ' || id || '=' || notes ELSE '' END
        || COALESCE(';pot ' || id || '=' || pot.balance || ' after ' || pot.entries, '')
        || COALESCE(';board ' || id || '=' || board, '') AS fact
    FROM games g
        LEFT JOIN people a ON a.player = first_player
        LEFT JOIN people b ON b.player = second_player
        LEFT JOIN accounts pot ON pot.kind = 'pot' AND pot.owner = id
    WHERE ended_at IS NULL OR ended_at >= $1
UNION ALL
    SELECT 'challenge ' || id || '=' || channel || ' ' || game || ' ' || stake || ' ' || pace || ' ' || a.user_id
        || ' ' || COALESCE(b.user_id, 0) || ' ' || side || ' ' || COALESCE(set_position, 'start')
    FROM challenges JOIN people a ON a.player = challenger LEFT JOIN people b ON b.player = opponent
    WHERE status = 'open'
UNION ALL
    SELECT 'purse ' || server || ' ' || COALESCE(user_id, -owner) || '=' || balance || ' ' || COALESCE(topped_up_at, 0)
    FROM accounts LEFT JOIN people ON player = owner WHERE kind = 'purse' AND (user_id IS NOT NULL OR balance <> 0)
UNION ALL
    SELECT 'mint ' || server || '=' || balance FROM accounts WHERE kind = 'mint'
UNION ALL
    SELECT 'last id=' || latest FROM counters WHERE name = 'game'
UNION ALL
    SELECT 'record ' || server || ' ' || COALESCE(user_id, -s.player) || ' ' || game
        || '=' || wins || ' ' || draws || ' ' || losses || ' ' || net || ' ' || optimal_losses
    FROM standings s LEFT JOIN people p ON p.player = s.player WHERE $1 = 0
) AS facts";

/// While `armed` has a row, a change leaves an orphan in `trap`, which is noticed only by its `COMMIT`.
const TRAP: &str = "CREATE TABLE armed (id BIGINT); CREATE TABLE nothing_here (id BIGINT PRIMARY KEY);
    CREATE TABLE trap (id BIGINT REFERENCES nothing_here (id) DEFERRABLE INITIALLY DEFERRED)";
const SPRING: &str = "INSERT INTO trap SELECT id FROM armed;";
/// Every change makes one of these writes.
const TRIPWIRES: [&str; 3] = ["INSERT ON interactions", "UPDATE ON games", "DELETE ON challenges"];

pub struct Books {
    pub database: Database,
    connection: AnyConnection,
    /// The message that the club takes for each game's live board.
    pub boards: BTreeMap<i64, MessageId>,
}

impl Books {
    pub async fn new() -> Self {
        let mut database = Database::new().await;
        let postgres = is_postgres(&database.address);
        // Syncing to a disk would take most of the time, and no crash here loses what the system has been handed.
        if let (false, Ok(folder)) = (postgres, TempDir::new_in("/dev/shm")) {
            database = Database { address: folder.path().join("hinkey.db").to_str().unwrap().into(), folder };
        }
        database.open().await.close().await;

        let mut sql = vec![TRAP.to_owned()];
        let action = if postgres {
            sql.push(format!(
                "CREATE FUNCTION spring() RETURNS trigger AS 'BEGIN {SPRING} RETURN NULL; END' LANGUAGE plpgsql"
            ));
            "EXECUTE FUNCTION spring()".into()
        } else {
            format!("BEGIN {SPRING} END")
        };
        for (number, write) in TRIPWIRES.iter().enumerate() {
            sql.push(format!("CREATE TRIGGER tripwire_{number} AFTER {write} FOR EACH ROW {action}"));
        }
        let mut connection = database.connect().await;
        connection.execute(AssertSqlSafe(sql.join(";"))).await.unwrap();
        Self { database, connection, boards: BTreeMap::new() }
    }

    pub async fn fail_commits(&mut self, failing: bool) {
        let sql = if failing { "INSERT INTO armed VALUES (1)" } else { "DELETE FROM armed" };
        self.connection.execute(sql).await.unwrap();
    }

    pub async fn facts(&mut self, since: i64) -> Facts {
        let text: String = sqlx::query_scalar(FACTS).bind(since).fetch_one(&mut self.connection).await.unwrap();
        let mut facts = Facts::new();
        for (name, value) in text.split(';').map(|fact| fact.split_once('=').unwrap()) {
            match name.split_once(' ').unwrap() {
                ("board", game) => drop(self.boards.insert(game.parse().unwrap(), value.parse().unwrap())),
                ("notes", game) => drop(facts.insert(format!("offers {game}"), offers(value))),
                _ => drop(facts.insert(name.into(), value.into())),
            }
        }
        facts
    }
}

fn offers(notes: &str) -> String {
    let notes: serde_json::Value = serde_json::from_str(notes).unwrap();
    let (made, standing) = (&notes["offers"]["made"], &notes["offers"]["standing"]);
    match standing["kind"].as_str() {
        Some(kind) => format!("{made} {kind} {}", if standing["by_first"] == true { "first" } else { "second" }),
        None => made.to_string(),
    }
}

/// What holds whatever the model says: no purse or pot is overdrawn, and they hold just what the mints gave out.
pub fn check_coins(facts: &Facts) {
    let mut total = 0;
    for (name, value) in facts.iter().filter(|(name, _)| ["purse", "pot", "mint"].iter().any(|a| name.starts_with(a))) {
        let coins: i64 = value.split(' ').next().unwrap().parse().unwrap();
        assert!(coins >= 0 || name.starts_with("mint"), "{name} holds {coins}");
        total += coins;
    }
    assert_eq!(total, 0, "coins were made or lost");
}

pub fn differences(stored: &Facts, expected: &Facts) -> String {
    let names = stored.keys().chain(expected.keys().filter(|&name| !stored.contains_key(name)));
    let differing = names.filter(|&name| stored.get(name) != expected.get(name));
    differing
        .map(|name| format!("\n{name}: stored {:?}, expected {:?}", stored.get(name), expected.get(name)))
        .collect()
}
