//! The table of things that fall due.

use std::collections::HashSet;

use sqlx::{AssertSqlSafe, FromRow};
use strum::VariantArray;

use super::{
    database::{Connection, Result, Transaction},
    values::{Id, delete, id_list, on_shards, update, values, word},
};
use crate::{
    chat::{ChannelId, Shard},
    model::{GameId, Job, JobKind, Time},
};

#[derive(FromRow)]
struct JobRow {
    kind: String,
    subject: i64,
    server: i64,
    due_at: i64,
}

/// Selects the live games, open challenges and unfinished tournaments of these channels and their threads. Each part
/// has an index.
fn under_channels(channels: &[ChannelId]) -> String {
    let list = id_list(channels);
    let part = |table, is_open, column| {
        let is_listed = format!("{column} IN ({list}) AND {column} IS NOT NULL");
        format!(
            "SELECT id, server * (1 - friends) AS server, {column} AS under FROM {table} WHERE {is_listed} AND {is_open}"
        )
    };
    let parts = [("games", "ended_at IS NULL"), ("challenges", "status = 'open'"), ("tournaments", "ended_at IS NULL")]
        .map(|(table, is_open)| [part(table, is_open, "channel"), part(table, is_open, "parent")]);
    parts.as_flattened().join(" UNION ALL ")
}

impl Connection {
    /// The earliest `most` jobs of each kind on these shards, due or not, in the order of their times.
    pub async fn next_jobs(&mut self, shards: &[Shard], most: usize) -> Result<Vec<Job>> {
        let ours = on_shards(shards);
        let of_kind = |kind| {
            format!(
                "SELECT * FROM (SELECT * FROM jobs WHERE kind = '{kind}' AND {ours} ORDER BY due_at LIMIT {most}) AS j"
            )
        };
        let sql = JobKind::VARIANTS.iter().map(of_kind).collect::<Vec<_>>().join(" UNION ALL ");
        let rows: Vec<JobRow> = sqlx::query_as(AssertSqlSafe(sql)).fetch_all(self.db()).await?;
        let read = |row: &JobRow| {
            let (server, due_at) = (Id::from_sql(row.server), Time(row.due_at));
            Ok(Job { kind: word(&row.kind, "kind")?, subject: row.subject, server, due_at })
        };
        let mut jobs = rows.iter().map(read).collect::<Result<Vec<_>>>()?;
        jobs.sort_by_key(|job| (job.due_at, job.kind, job.subject));
        Ok(jobs)
    }

    pub(super) async fn has_job(&mut self, kind: JobKind, subject: GameId) -> Result<bool> {
        let query = sqlx::query("SELECT due_at FROM jobs WHERE subject = $1 AND kind = $2");
        Ok(query.bind(subject.0).bind(kind.to_string()).fetch_optional(self.db()).await?.is_some())
    }

    /// Those of these channels that hold a live game, an open challenge or an unfinished tournament, or whose threads
    /// do, and those that are a server's home.
    pub async fn channels_in_use(&mut self, channels: &[ChannelId]) -> Result<HashSet<ChannelId>> {
        if channels.is_empty() {
            return Ok(HashSet::new());
        }
        let sql = format!(
            "SELECT under FROM ({}) AS used UNION SELECT home FROM settings WHERE home IN ({}) AND home IS NOT NULL",
            under_channels(channels),
            id_list(channels)
        );
        let used: Vec<i64> = sqlx::query_scalar(AssertSqlSafe(sql)).persistent(false).fetch_all(self.db()).await?;
        Ok(used.into_iter().map(Id::from_sql).collect())
    }
}

impl Transaction {
    /// Adds a job, or moves the one of that kind that its subject has.
    pub async fn schedule(&mut self, job: Job) -> Result<()> {
        self.schedule_all(&[job]).await
    }

    /// The same in one statement, for a few jobs that differ in their kind or subject.
    pub async fn schedule_all(&mut self, jobs: &[Job]) -> Result<()> {
        if jobs.is_empty() {
            return Ok(());
        }
        let marks = |first: usize| format!("(${first}, ${}, ${}, ${})", first + 1, first + 2, first + 3);
        let sql = format!(
            "INSERT INTO jobs (subject, kind, server, due_at) VALUES {}
             ON CONFLICT (subject, kind) DO UPDATE SET server = excluded.server, due_at = excluded.due_at",
            (1..).step_by(4).take(jobs.len()).map(marks).collect::<Vec<_>>().join(", ")
        );
        let query = jobs.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, job| {
            query.bind(job.subject).bind(job.kind.to_string()).bind(job.server.sql()).bind(job.due_at.0)
        });
        query.execute(self.db()).await?;
        Ok(())
    }

    pub async fn cancel_job(&mut self, kind: JobKind, subject: GameId) -> Result<()> {
        delete("jobs", values! { subject: subject, kind: kind.to_string() }).execute(self.db()).await?;
        Ok(())
    }

    /// Cancels every job of a game that has ended. The job that deletes its challenge stays.
    pub async fn cancel_jobs_of(&mut self, game: GameId) -> Result<()> {
        let query = sqlx::query("DELETE FROM jobs WHERE subject = $1 AND kind NOT IN ('expire', 'erase-server')");
        query.bind(game.0).execute(self.db()).await?;
        Ok(())
    }

    /// Takes a job off the table. False if it has been run or moved since it was read.
    pub async fn claim_job(&mut self, job: Job) -> Result<bool> {
        let unchanged = values! { subject: job.subject, kind: job.kind.to_string(), due_at: job.due_at };
        Ok(delete("jobs", unchanged).execute(self.db()).await?.rows_affected() == 1)
    }

    /// Puts off a job that could not be run, unless it has been moved since it was read.
    pub async fn postpone_job(&mut self, job: Job, until: Time) -> Result<()> {
        let unchanged = values! { subject: job.subject, kind: job.kind.to_string(), due_at: job.due_at };
        update("jobs", unchanged, values! { due_at: until }).execute(self.db()).await?;
        Ok(())
    }

    /// Has every live game, open challenge and unfinished tournament of a deleted channel and its threads abandoned. If
    /// it was a home, its server can play anywhere again.
    pub async fn abandon_channel(&mut self, channel: ChannelId, now: Time) -> Result<()> {
        let sql = format!(
            "INSERT INTO jobs (kind, subject, server, due_at) SELECT 'abandon', id, server, $1 FROM ({}) AS lost
             WHERE 1 = 1 ON CONFLICT DO NOTHING",
            under_channels(&[channel])
        );
        sqlx::query(AssertSqlSafe(sql)).persistent(false).bind(now.0).execute(self.db()).await?;
        self.drop_home(channel).await
    }
}
