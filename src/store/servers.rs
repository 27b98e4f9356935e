//! The servers that the bot is in, and what happens to a server's data when it is removed.

use std::{collections::HashSet, time::Duration};

use sqlx::AssertSqlSafe;

use super::{
    database::{Connection, Result, Transaction},
    values::{Id, delete, id_list, on_shards, values},
};
use crate::{
    chat::{ServerId, Shard},
    model::{DAY, Job, JobKind, Time},
};

/// How long a server's data is kept after the bot is removed, in case it is invited back.
pub const KEPT_AFTER_REMOVAL: Duration = DAY.saturating_mul(30);

impl Connection {
    /// The servers of this shard that the bot was last known to be in.
    pub async fn servers(&mut self, shard: Shard) -> Result<Vec<ServerId>> {
        let sql = format!("SELECT server FROM servers WHERE {}", on_shards(&[shard]));
        let servers: Vec<i64> = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(self.db()).await?;
        Ok(servers.into_iter().map(Id::from_sql).collect())
    }

    /// Those of these servers that have a live game.
    pub async fn servers_in_use(&mut self, servers: &[ServerId]) -> Result<HashSet<ServerId>> {
        if servers.is_empty() {
            return Ok(HashSet::new());
        }
        let sql =
            format!("SELECT DISTINCT server FROM games WHERE ended_at IS NULL AND server IN ({})", id_list(servers));
        let used: Vec<i64> = sqlx::query_scalar(AssertSqlSafe(sql)).persistent(false).fetch_all(self.db()).await?;
        Ok(used.into_iter().map(Id::from_sql).collect())
    }

    /// When a server's commands were last used for a game or a challenge. A live game counts as `now`.
    pub async fn last_played(&mut self, server: ServerId, now: Time) -> Result<Option<Time>> {
        let query = sqlx::query_scalar(
            "SELECT MAX(at) FROM (SELECT CASE WHEN ended_at IS NULL THEN $2 ELSE started_at END AS at FROM games WHERE server = $1
                 UNION ALL SELECT made_at FROM challenges WHERE server = $1) AS uses",
        );
        let latest: Option<i64> = query.bind(server.sql()).bind(now.0).fetch_one(self.db()).await?;
        Ok(latest.map(Time))
    }
}

impl Transaction {
    /// The bot is in these servers, so their data stays and their games can be posted to.
    pub async fn join_servers(&mut self, servers: &[ServerId]) -> Result<()> {
        if servers.is_empty() {
            return Ok(());
        }
        let list = id_list(servers);
        let rows = list.replace(", ", "), (");
        let unreached = format!("ended_at IS NULL AND joined = 0 AND server IN ({list})");
        for sql in [
            format!("INSERT INTO servers (server) VALUES ({rows}) ON CONFLICT DO NOTHING"),
            format!("UPDATE posts SET joined = 1 WHERE game IN (SELECT id FROM games WHERE {unreached})"),
            format!("UPDATE games SET joined = 1 WHERE {unreached}"),
            format!("DELETE FROM jobs WHERE kind = 'erase-server' AND subject IN ({list})"),
        ] {
            sqlx::raw_sql(AssertSqlSafe(sql)).execute(self.db()).await?;
        }
        Ok(())
    }

    /// Has the games, challenges and tournaments that began while the bot was a member abandoned, and the server
    /// erased later.
    pub async fn leave_server(&mut self, server: ServerId, at: Time) -> Result<()> {
        delete("servers", values! { server: server.sql() }).execute(self.db()).await?;
        let abandon = sqlx::query(
            "INSERT INTO jobs (kind, subject, server, due_at) SELECT 'abandon', id, $1, $2 FROM (
                 SELECT id FROM games WHERE server = $1 AND ended_at IS NULL AND joined = 1 AND started_at <= $2
                 UNION SELECT id FROM challenges WHERE server = $1 AND status = 'open' AND joined = 1 AND made_at <= $2
                 UNION SELECT id FROM tournaments WHERE server = $1 AND ended_at IS NULL AND made_at <= $2
             ) AS lost WHERE 1 = 1 ON CONFLICT DO NOTHING",
        );
        abandon.bind(server.sql()).bind(at.0).execute(self.db()).await?;
        let (subject, due_at) = (server.sql(), at + KEPT_AFTER_REMOVAL);
        self.schedule(Job { kind: JobKind::EraseServer, subject, server: Some(server), due_at }).await
    }

    /// Deletes everything that belongs to a server. People's own preferences stay.
    pub async fn erase_server(&mut self, server: ServerId) -> Result<()> {
        for table in ["reviews", "followers"] {
            let sql = format!("DELETE FROM {table} WHERE game IN (SELECT id FROM games WHERE server = $1)");
            sqlx::query(AssertSqlSafe(sql)).bind(server.sql()).execute(self.db()).await?;
        }
        for table in [
            "games",
            "challenges",
            "tournaments",
            "entrants",
            "posts",
            "jobs",
            "transfers",
            "accounts",
            "stakes",
            "standings",
            "rivalries",
            "ratings",
            "results",
            "tallies",
            "winnings",
            "prizes",
            "seasons",
            "closed_purses",
            "names",
            "settings",
        ] {
            delete(table, values! { server: server.sql() }).execute(self.db()).await?;
        }
        Ok(())
    }
}
