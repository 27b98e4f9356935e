//! Connections, transactions and their locks.

use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, atomic::AtomicBool},
};

use sqlx::{Any, AnyConnection, AnyPool, pool::PoolConnection};

use super::{
    error::Error,
    values::Id,
    writer::{Turn, Writer},
};
use crate::{
    chat::{InteractionId, ServerId, UserId},
    model::{GameId, Time},
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The locks rely on each statement seeing what was committed before it. The time-outs keep a process that hangs from
/// holding them for long.
const BEGIN_POSTGRES: &str = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '4s'; \
    SET LOCAL idle_in_transaction_session_timeout = '20s'";

#[derive(Clone, Debug)]
pub struct Store {
    pub(super) readers: AnyPool,
    /// SQLite has one writer, and queueing for it here is fairer and cheaper than polling its lock.
    pub(super) writers: AnyPool,
    pub(super) sqlite_writer: Writer,
    pub(super) postgres: bool,
    /// Set while a task is yet to try emptying SQLite's log, so that one task retries for everybody.
    pub(super) wal_retry: Arc<AtomicBool>,
}

/// What a transaction has to itself on PostgreSQL. On SQLite every transaction has the whole database.
///
/// A transaction takes this lock first and [`Transaction::lock_people`] second, so no two can wait for each other.
#[derive(Clone, Copy, Debug)]
pub enum Lock {
    /// Only what it goes on to lock, and the rows that it writes.
    Nothing,
    /// A game, a challenge or a tournament, with its jobs and posts.
    Game(GameId),
    /// A server's settings, and the making of its tournaments.
    Settings(ServerId),
    Everything,
}

impl Store {
    /// For a simulation that fails one transaction's commit, and expects no other to fail with it.
    pub fn sharing_no_commits(mut self) -> Self {
        self.sqlite_writer.largest_batch = 1;
        self
    }

    /// Whether another process of the bot may be using the database.
    pub fn may_be_shared(&self) -> bool {
        self.postgres
    }

    pub async fn read(&self) -> Result<Connection> {
        Ok(Connection(Handle::Pooled(self.readers.acquire().await?)))
    }

    /// Begins a transaction, which is rolled back unless it is committed.
    pub async fn begin(&self, lock: Lock) -> Result<Transaction> {
        let handle = if self.postgres {
            Handle::InTransaction(self.begin_postgres(lock).await?)
        } else {
            Handle::Writing(self.sqlite_writer.begin(&self.writers).await?)
        };
        Ok(Transaction { connection: Connection(handle), postgres: self.postgres })
    }

    /// Advisory key 0 stands for everything. Games take the negative keys, and Discord's ids the positive ones.
    async fn begin_postgres(&self, lock: Lock) -> Result<sqlx::Transaction<'static, Any>> {
        let mut transaction = self.writers.begin_with(BEGIN_POSTGRES).await?;
        let one = |key: i64| {
            sqlx::query("SELECT pg_advisory_xact_lock_shared(0)::text, pg_advisory_xact_lock($1)::text").bind(key)
        };
        let locking = match lock {
            Lock::Nothing => sqlx::query("SELECT pg_advisory_xact_lock_shared(0)::text"),
            Lock::Game(game) => one(game.0.max(1).saturating_neg()),
            Lock::Settings(server) => one(server.sql()),
            Lock::Everything => sqlx::query("SELECT pg_advisory_xact_lock(0)::text"),
        };
        locking.execute(&mut *transaction).await?;
        Ok(transaction)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

pub(super) enum Handle {
    Pooled(PoolConnection<Any>),
    InTransaction(sqlx::Transaction<'static, Any>),
    Writing(Turn),
}

/// A connection to read from.
pub struct Connection(pub(super) Handle);

impl Connection {
    pub(super) fn db(&mut self) -> &mut AnyConnection {
        match &mut self.0 {
            Handle::Pooled(connection) => connection,
            Handle::InTransaction(transaction) => transaction,
            Handle::Writing(turn) => turn.db(),
        }
    }
}

/// A transaction. It can read too, and sees its own writes.
pub struct Transaction {
    connection: Connection,
    pub(super) postgres: bool,
}

impl Transaction {
    pub async fn commit(self) -> Result<()> {
        match self.connection.0 {
            Handle::Pooled(_) => Ok(()),
            Handle::InTransaction(transaction) => transaction.commit().await.map_err(Error::of_commit),
            Handle::Writing(turn) => turn.commit().await,
        }
    }

    /// Locks these people's purses, standings, challenges and preferences. A transaction names them all in one call.
    pub async fn lock_people(&mut self, users: impl IntoIterator<Item = UserId>) -> Result<()> {
        let mut users: Vec<_> = users.into_iter().filter(|_| self.postgres).collect();
        users.sort();
        for user in users {
            sqlx::query("SELECT pg_advisory_xact_lock($1)::text").bind(user.sql()).execute(self.db()).await?;
        }
        Ok(())
    }

    /// False if this interaction has already changed something.
    pub async fn claim(&mut self, id: InteractionId, now: Time) -> Result<bool> {
        let query = sqlx::query("INSERT INTO interactions (id, handled_at) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        Ok(query.bind(id.sql()).bind(now.0).execute(self.db()).await?.rows_affected() == 1)
    }

    pub(super) async fn next_id(&mut self, counter: &'static str) -> Result<i64> {
        let query = sqlx::query_scalar("UPDATE counters SET latest = latest + 1 WHERE name = $1 RETURNING latest");
        Ok(query.bind(counter).fetch_one(self.db()).await?)
    }
}

impl Deref for Transaction {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.connection
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Connection {
        &mut self.connection
    }
}
