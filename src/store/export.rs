//! Writing the whole database as JSON lines, from one snapshot. `docs/backup.md` describes the file.

pub(super) mod field;
pub(super) mod format;
pub(super) mod record;

use std::{fmt::Write as _, io};

use futures_util::TryStreamExt;
use serde_json::json;
use sha2::{Digest, Sha256};
use sqlx::{AssertSqlSafe, any::AnyRow};

use self::{
    format::{CLOSING, HEADER, RECORDS, VERSION},
    record::Record,
};
use super::{
    audit::Mismatches,
    database::{Result, Store},
    error::Error,
    snapshot::Progress,
};

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Store(#[from] Error),
    #[error(transparent)]
    Writing(#[from] io::Error),
}

impl Store {
    /// The same data always gives the same bytes. Returns the faults for which an import would refuse the file.
    pub async fn export(
        &self,
        mut out: impl io::Write,
        mut report: impl FnMut(Progress),
    ) -> Result<Mismatches, ExportError> {
        let mut snapshot = self.snapshot().await?;
        let mut progress = Progress { unit: "records", done: 0, total: 0 };
        for record in RECORDS.iter() {
            progress.total += snapshot.count(record.table).await?;
        }
        let mut checksum = Sha256::new();
        let mut write = |line: String| {
            checksum.update(&line);
            out.write_all(line.as_bytes())
        };
        write(format!("{{\"type\":\"{HEADER}\",\"version\":{VERSION},\"records\":{}}}\n", progress.total))?;
        for record in RECORDS.iter() {
            let mut rows = sqlx::query(AssertSqlSafe(record.select(VERSION))).fetch(snapshot.db());
            while let Some(row) = rows.try_next().await.map_err(Error::from)? {
                write(line(record, &row))?;
                progress.done += 1;
                report(progress);
            }
        }
        writeln!(out, "{{\"type\":\"{CLOSING}\",\"sha256\":\"{:x}\"}}", checksum.finalize())?;
        out.flush()?;
        Ok(snapshot.audit(report).await?.mismatches)
    }
}

fn line(record: &Record, row: &AnyRow) -> String {
    let mut line = format!("{{\"type\":{}", json!(record.name));
    for field in record.fields(VERSION) {
        // Writing to a string cannot fail.
        let _ = write!(line, ",\"{}\":{}", field.key, field.export(row));
    }
    line.push_str("}\n");
    if line.is_ascii() { line } else { escaped(&line) }
}

/// Pure ASCII survives a shell that takes the output for some other encoding.
fn escaped(json: &str) -> String {
    let unit = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(unit).collect()
}
