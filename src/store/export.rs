//! Writing the whole database as JSON lines, from one snapshot. `docs/backup.md` describes the file.

pub(super) mod field;
pub(super) mod format;

use std::{fmt::Write as _, io};

use futures_util::TryStreamExt;
use serde_json::json;
use sha2::{Digest, Sha256};
use sqlx::{AssertSqlSafe, Executor, any::AnyRow};

use self::format::{CLOSING, HEADER, RECORDS, Record, VERSION};
use super::{Error, Link, Reader, Result, Store, columns::Columns};

/// How long PostgreSQL waits for a stalled pipe, in place of the bot's few seconds.
pub(super) const PATIENT: &str = "SET LOCAL idle_in_transaction_session_timeout = '1h'";

/// How far a long job has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// What is being counted.
    pub unit: &'static str,
    pub done: u64,
    pub total: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Store(#[from] Error),
    #[error(transparent)]
    Writing(#[from] io::Error),
}

impl Store {
    /// A view of the database that later changes do not reach, and that holds none of them up.
    pub(super) async fn snapshot(&self) -> Result<Reader> {
        let begin = if self.postgres { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" } else { "BEGIN" };
        let mut snapshot = Reader(Link::Within(self.readers.begin_with(begin).await?));
        if self.postgres {
            snapshot.db().execute(PATIENT).await?;
        }
        Ok(snapshot)
    }

    /// The same data always gives the same bytes.
    pub async fn export(&self, mut out: impl io::Write, mut report: impl FnMut(Progress)) -> Result<(), ExportError> {
        let mut snapshot = self.snapshot().await?;
        let mut progress = Progress { unit: "records", done: 0, total: 0 };
        for record in RECORDS {
            progress.total += snapshot.count(record.table).await?;
        }
        let mut checksum = Sha256::new();
        let mut write = |line: String| {
            checksum.update(&line);
            out.write_all(line.as_bytes())
        };
        write(format!("{{\"type\":\"{HEADER}\",\"version\":{VERSION},\"records\":{}}}\n", progress.total))?;
        for record in RECORDS {
            let sql = format!("SELECT {} FROM {} ORDER BY {}", record.columns(), record.table, record.order);
            let mut rows = sqlx::query(AssertSqlSafe(sql)).fetch(snapshot.db());
            while let Some(row) = rows.try_next().await.map_err(Error::from)? {
                write(line(record, &row)?)?;
                progress.done += 1;
                report(progress);
            }
        }
        writeln!(out, "{{\"type\":\"{CLOSING}\",\"sha256\":\"{:x}\"}}", checksum.finalize())?;
        Ok(out.flush()?)
    }
}

impl Reader {
    pub(super) async fn count(&mut self, table: &'static str) -> Result<u64> {
        let query = sqlx::query(AssertSqlSafe(format!("SELECT COUNT(*) AS found FROM {table}")));
        Ok(query.fetch_one(self.db()).await?.number("found")?.cast_unsigned())
    }
}

fn line(record: &Record, row: &AnyRow) -> Result<String> {
    let mut line = format!("{{\"type\":{}", json!(record.name));
    for field in record.fields {
        // Writing to a string cannot fail.
        let _ = write!(line, ",\"{}\":{}", field.key, field.export(row)?);
    }
    line.push_str("}\n");
    Ok(if line.is_ascii() { line } else { escaped(&line) })
}

/// Pure ASCII survives a shell that takes the output for some other encoding.
fn escaped(json: &str) -> String {
    let unit = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(unit).collect()
}
