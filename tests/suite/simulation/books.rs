//! The database as seen from a second connection, which can also make its commits fail.

use hinkey::{
    chat::ChannelId,
    model::{GameId, Time},
    store::{Store, is_postgres},
};
use sqlx::{AnyConnection, AssertSqlSafe, Executor};
use tempfile::TempDir;

use super::model::Facts;
use crate::database::Database;

/// `name=value;name=value`, in one round trip. Games that ended before `$1` are left out, and so are standings
/// unless it is 0. `$2` is now. A deadline that an outage may have moved is left for the store to work out.
const FACTS: &str = "
SELECT string_agg(fact, ';') FROM (
    SELECT 'game ' || id || '=' || g.server || ' ' || g.game || ' ' || stake || ' ' || pace
        || '+' || COALESCE(increment, -1) || ' of ' || best_of || ' (' || COALESCE(opening, '') || ')'
        || ' ' || COALESCE(CAST(a.user_id AS TEXT), CASE first_player WHEN 0 THEN 'computer' ELSE 'gone' END)
        || ' ' || COALESCE(CAST(b.user_id AS TEXT), CASE second_player WHEN 0 THEN 'computer' ELSE 'gone' END)
        || ';channel ' || id || '=' || g.channel
        || CASE WHEN ended_at IS NULL AND awaits_thread = 1 THEN ';awaits-thread ' || id || '=yes' ELSE '' END
        || ';moves ' || id || '=' || moves
        || ';state ' || id || '=turn ' || turn || COALESCE(' ' || COALESCE(winner, 'nobody') || ' ' || reason, '')
        || CASE WHEN ended_at IS NOT NULL THEN '' ELSE ';deadline ' || id || '=' || CASE
            WHEN board.hidden_since IS NOT NULL THEN 'moved;hidden ' || id || '=yes'
            WHEN EXISTS (SELECT 1 FROM outages o WHERE o.ended_at IS NULL OR o.ended_at > turn_began_at) THEN 'moved'
            WHEN deadline <> turn_began_at + 1000 * pace THEN 'moved'
            ELSE CAST(deadline AS TEXT) END END
        || CASE WHEN ended_at IS NULL THEN ';active ' || id || '=' || turn_began_at || ' ' || notes ELSE '' END
        || CASE WHEN level IS NULL THEN ';notes ' || id || '=' || notes ELSE ';level ' || id || '=' || level || ' '
            || fitted || CASE WHEN notes LIKE '%\"hinted\":true%' THEN ' 1' ELSE ' 0' END END
        || COALESCE(';pot ' || id || '=' || pot.balance || ' after ' || pot.entries, '')
        AS fact
    FROM games g
        LEFT JOIN people a ON a.player = first_player
        LEFT JOIN people b ON b.player = second_player
        LEFT JOIN accounts pot ON pot.kind = 'pot' AND pot.owner = id
        LEFT JOIN posts board ON board.kind = 'board' AND board.game = id
    WHERE ended_at IS NULL OR ended_at >= $1
UNION ALL
    SELECT CASE player WHEN first_player THEN 'first' WHEN second_player THEN 'second' ELSE 'stray' END
        || '-stake ' || pot || '=' || amount
    FROM stakes LEFT JOIN games ON id = pot
UNION ALL
    SELECT 'challenge ' || id || '=' || channel || ' ' || game || ' ' || stake || ' ' || pace
        || '+' || COALESCE(increment, -1) || ' of ' || best_of || ' (' || COALESCE(opening, '') || ') ' || a.user_id
        || ' ' || COALESCE(b.user_id, 0) || ' ' || side || ' ' || COALESCE(set_position, 'start')
    FROM challenges JOIN people a ON a.player = challenger LEFT JOIN people b ON b.player = opponent
    WHERE status = 'open'
UNION ALL
    SELECT 'purse ' || server || ' ' || COALESCE(user_id, -owner) || '=' || balance || ' ' || COALESCE(topped_up_at, 0)
        || ' after ' || entries
    FROM accounts LEFT JOIN people ON player = owner WHERE kind = 'purse' AND (user_id IS NOT NULL OR balance <> 0)
UNION ALL
    SELECT 'forced-moves ' || user_id || '=on' FROM people WHERE forced_moves = 1
UNION ALL
    SELECT 'ask-first ' || user_id || '=on' FROM people WHERE ask_first = 1
UNION ALL
    SELECT 'puzzle ' || user_id || ' ' || game || '=' || result || ' ' || plies_found || ' ' || streak || ' ' || best_streak
    FROM puzzle_records r JOIN people p ON p.player = r.player
    WHERE day = $2 / 86400000 AND (result <> 'open' OR plies_found > 0)
UNION ALL
    SELECT 'ladder ' || COALESCE(user_id, -l.player) || ' ' || game || '=' || level || ' ' || streak || ' ' || COALESCE(beaten, 0)
    FROM ladders l LEFT JOIN people p ON p.player = l.player WHERE level > 10 OR streak <> 0 OR beaten IS NOT NULL
UNION ALL
    SELECT 'mint ' || server || '=' || balance FROM accounts WHERE kind = 'mint'
UNION ALL
    SELECT 'last id=' || latest FROM counters WHERE name = 'game'
UNION ALL
    SELECT 'record ' || server || ' ' || COALESCE(user_id, -s.player) || ' ' || game
        || '=' || wins || ' ' || draws || ' ' || losses || ' ' || net || ' ' || optimal_losses
    FROM standings s LEFT JOIN people p ON p.player = s.player WHERE $1 = 0
UNION ALL
    SELECT 'winnings ' || server || ' ' || user_id || ' ' || season || '=' || games || ' ' || net
    FROM winnings w JOIN people p ON p.player = w.player WHERE $1 = 0
UNION ALL
    SELECT 'tally ' || server || ' ' || a.user_id || ' ' || b.user_id || ' ' || span || '=' || games || ' ' || net
        || ';tally ' || server || ' ' || b.user_id || ' ' || a.user_id || ' ' || span || '=' || games || ' ' || (0 - net)
    FROM tallies t JOIN people a ON a.player = t.player JOIN people b ON b.player = t.rival
    WHERE $1 = 0 AND span NOT IN ('tonight', 'week')
UNION ALL
    SELECT 'void ' || game || '=yes' FROM results WHERE voided = 1
UNION ALL
    SELECT 'seasons ' || server || '=' || MAX(season) FROM seasons GROUP BY server
) AS facts";

/// What must not be so while the scheduler is at rest, and the boards that are owed. `$1` is now, `$2` is when something
/// last went wrong, and the bot cannot post by itself in the channels `$3` to `$5`. A channel that meets a rate limit
/// rests for up to a second.
const AT_REST: &str = "
SELECT 'game ' || id || ' has no job' FROM games WHERE ended_at IS NULL
    AND NOT EXISTS (SELECT 1 FROM jobs WHERE subject = id AND kind IN ('time-out', 'computer-move'))
UNION ALL SELECT 'game ' || id || ' has no post' FROM games g WHERE ended_at IS NULL
    AND NOT EXISTS (SELECT 1 FROM posts p WHERE p.game = id AND kind = 'board')
UNION ALL SELECT 'challenge ' || id || ' has no job' FROM challenges
    WHERE NOT EXISTS (SELECT 1 FROM jobs WHERE subject = id AND kind = 'expire')
UNION ALL SELECT 'the ' || kind || ' job of ' || subject || ' is overdue' FROM jobs WHERE due_at <= $1
UNION ALL SELECT 'the ' || kind || ' job of ' || subject || ' has no live game' FROM jobs WHERE kind <> 'expire'
    AND NOT EXISTS (SELECT 1 FROM games WHERE id = subject AND ended_at IS NULL)
UNION ALL SELECT CASE
        WHEN retry_at <= $1 AND $1 >= $2 + 1000 THEN 'the ' || kind || ' of ' || game || ' is overdue'
        WHEN retry_at <= $1 THEN 'owed ' || kind || ' ' || game
        WHEN retry_at > $1 + 3600000 THEN 'the ' || kind || ' of ' || game || ' waits for over an hour'
        WHEN kind = 'archive' AND $1 <= $2 + 7200000 THEN 'owed archive'
        WHEN game IN (SELECT id FROM games WHERE awaits_thread = 1 AND started_at <= $2) THEN 'owed ' || kind || ' ' || game
        WHEN channel NOT IN ($3, $4, $5) AND (wanted_at > $2 OR $1 > $2 + 3600000)
            THEN 'the ' || kind || ' of ' || game || ' is owed for no reason'
        ELSE 'owed ' || kind || ' ' || game END
    FROM posts WHERE retry_at IS NOT NULL
UNION ALL SELECT 'the ' || kind || ' of ' || game || ' is an orphan' FROM posts p
    WHERE kind NOT IN ('board', 'line') AND retry_at IS NULL
    AND NOT EXISTS (SELECT 1 FROM games WHERE id = p.game AND ended_at IS NULL AND kind = 'offer')
    AND NOT EXISTS (SELECT 1 FROM challenges WHERE id = p.game AND status = 'open' AND kind = 'card')";

/// What must be gone two days after the last game has ended. A finished game keeps its board, for its More button,
/// and its thread's line.
const LEFTOVERS: &str = "
SELECT 'the ' || kind || ' job of ' || subject FROM jobs
UNION ALL SELECT 'the ' || kind || ' of ' || game FROM posts WHERE kind NOT IN ('board', 'line') OR retry_at IS NOT NULL
UNION ALL SELECT 'challenge ' || id FROM challenges
UNION ALL SELECT 'a follower of ' || game FROM followers
UNION ALL SELECT 'an outage of ' || scope || ' ' || subject FROM outages WHERE ended_at IS NULL";

/// While `armed` has a row, a change leaves an orphan in `trap`, which is noticed only by its `COMMIT`.
const TRAP: &str = "CREATE TABLE armed (id BIGINT); CREATE TABLE nothing_here (id BIGINT PRIMARY KEY);
    CREATE TABLE trap (id BIGINT REFERENCES nothing_here (id) DEFERRABLE INITIALLY DEFERRED)";
const SPRING: &str = "INSERT INTO trap SELECT id FROM armed;";
/// Every change makes one of these writes.
const TRIPWIRES: [&str; 4] =
    ["INSERT ON interactions", "UPDATE ON games", "UPDATE ON challenges", "DELETE ON challenges"];

pub struct Books {
    pub database: Database,
    connection: AnyConnection,
    pub store: Store,
}

impl Books {
    pub async fn new() -> Self {
        let mut database = Database::new().await;
        let postgres = is_postgres(&database.address);
        // Syncing to a disk would take most of the time, and no crash here loses what the system has been handed.
        if let (false, Ok(folder)) = (postgres, TempDir::new_in("/dev/shm")) {
            database = Database { address: folder.path().join("hinkey.db").to_str().unwrap().into(), folder };
        }
        let store = database.open().await;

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
        Self { database, connection, store }
    }

    pub async fn fail_commits(&mut self, failing: bool) {
        let sql = if failing { "INSERT INTO armed VALUES (1)" } else { "DELETE FROM armed" };
        self.connection.execute(sql).await.unwrap();
    }

    pub async fn facts(&mut self, since: i64, now: i64) -> Facts {
        let text: String =
            sqlx::query_scalar(FACTS).bind(since).bind(now).fetch_one(&mut self.connection).await.unwrap();
        let mut facts = Facts::new();
        for (name, value) in text.split(';').map(|fact| fact.split_once('=').unwrap()) {
            match name.split_once(' ').unwrap() {
                ("deadline", game) if value == "moved" => {
                    let game = self.store.read().await.unwrap().game(GameId(game.parse().unwrap()), Time(now)).await;
                    facts.insert(name.into(), game.unwrap().unwrap().deadline().0.to_string());
                }
                ("active", _) => drop(facts.insert(name.into(), last_activity(value).to_string())),
                ("notes", game) => {
                    facts.insert(format!("offers {game}"), offers(value));
                    facts.extend(place_in_match(value).map(|place| (format!("match {game}"), place)));
                }
                _ => drop(facts.insert(name.into(), value.into())),
            }
        }
        facts
    }

    /// What is wrong with the jobs and posts, and the games whose boards are owed.
    pub async fn inspect(&mut self, now: i64, troubled_at: i64, closed: [ChannelId; 3]) -> (Vec<String>, Vec<i64>) {
        let [thread, server, chat] = closed.map(|channel| channel.0.cast_signed());
        let query = sqlx::query_scalar(AT_REST).bind(now).bind(troubled_at).bind(thread).bind(server).bind(chat);
        let rows: Vec<String> = query.fetch_all(&mut self.connection).await.unwrap();
        let owed = rows.iter().filter_map(|row| row.strip_prefix("owed board ")?.parse().ok()).collect();
        (rows.into_iter().filter(|row| !row.starts_with("owed ")).collect(), owed)
    }

    pub async fn leftovers(&mut self) -> Vec<String> {
        sqlx::query_scalar(LEFTOVERS).fetch_all(&mut self.connection).await.unwrap()
    }

    /// An export, whose audit must find nothing.
    pub async fn export(&self) -> Vec<u8> {
        let mut file = Vec::new();
        assert_eq!(self.store.export(&mut file, |_| {}).await.unwrap().summary(), None);
        file
    }
}

/// Reads when the turn began, followed by the game's notes.
fn last_activity(value: &str) -> i64 {
    let (turn_began_at, notes) = value.split_once(' ').unwrap();
    let notes: serde_json::Value = serde_json::from_str(notes).unwrap();
    let acted = [0, 1].map(|side| notes["acted"][side].as_i64().unwrap());
    acted.into_iter().fold(turn_began_at.parse().unwrap(), i64::max)
}

/// The game's number in its match and the score before it, from the second game on.
fn place_in_match(notes: &str) -> Option<String> {
    let place = &serde_json::from_str::<serde_json::Value>(notes).unwrap()["in_match"];
    (place["number"].as_i64() > Some(1)).then(|| format!("{} {}", place["number"], place["score"]))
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
