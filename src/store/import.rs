//! Loading an export into an empty database, in one transaction that is audited before it is committed.

mod error;
mod lines;

use std::{borrow::Cow, io::Read, ops::RangeInclusive};

use serde_json::Value;
use sqlx::{AssertSqlSafe, Executor, error::ErrorKind};

pub use self::error::ImportError;
use self::lines::Lines;
use super::{
    audit::Audit,
    connect::MIGRATOR,
    database::{Lock, Store, Transaction},
    export::{
        field::excerpt,
        format::{RECORDS, RETIRED, VERSION},
        record::Record,
    },
    snapshot::{PATIENT, Progress},
    values::Cell,
};

/// Rows to a statement.
const BATCH: u64 = 32;
/// In kibibytes. With SQLite's usual cache, a big import writes each page of an index out dozens of times.
/// The audit's sorts may be too large for memory.
const LOADING_CACHE: &str = "PRAGMA cache_size = -20000; PRAGMA temp_store = FILE";
const USUAL_CACHE: &str = "PRAGMA cache_size = -2000";

impl Store {
    /// Changes nothing unless it succeeds.
    pub async fn import(&self, input: impl Read, mut report: impl FnMut(Progress)) -> Result<Audit, ImportError> {
        let mut lines = Lines::open(input)?;
        let mut tx = self.begin(Lock::Everything).await?;
        tx.db().execute(if self.postgres { PATIENT } else { LOADING_CACHE }).await?;
        tx.make_room().await?;
        let format = lines.format;
        if format < VERSION {
            tx.go_back_to(format).await?;
        }

        let mut batch = Batch::new(&RECORDS[0], format);
        while let Some(value) = lines.next_record()? {
            let is_meant = |record: &&Record| value["type"] == record.name && record.fields(format).next().is_some();
            let record = RECORDS.iter().chain(RETIRED).find(is_meant);
            let record =
                record.ok_or_else(|| lines.fault(format!("{} is no `type` of record", excerpt(&value["type"]))))?;
            if batch.rows == BATCH || batch.record.name != record.name {
                std::mem::replace(&mut batch, Batch::new(record, format)).insert(&mut tx).await?;
            }
            batch.add(&value, lines.number).map_err(|cause| lines.fault(cause))?;
            report(Progress { unit: "records", done: lines.records_read, total: lines.records });
        }
        batch.insert(&mut tx).await?;
        if format < VERSION {
            tx.run_migrations(format + 1..=u64::MAX).await?;
        }

        if self.postgres {
            // Or else the audit, and the bot's first queries, are planned for empty tables.
            let tables: Vec<_> = RECORDS.iter().map(|record| record.table).collect();
            tx.db().execute(AssertSqlSafe(format!("ANALYZE {}", tables.join(", ")))).await?;
        } else {
            tx.db().execute(USUAL_CACHE).await?;
        }
        let mut audit = Audit::default();
        tx.audit_books(&mut audit, report).await?;
        if let Some(summary) = audit.mismatches.summary() {
            return Err(ImportError::Refused(format!("the file fails its audit: {summary}")));
        }
        tx.commit().await?;
        Ok(audit)
    }
}

impl Transaction {
    /// Makes the empty tables those of an older format, so that its file goes through the same migrations as its
    /// database would.
    async fn go_back_to(&mut self, format: u64) -> Result<(), ImportError> {
        for record in RECORDS.iter() {
            self.db().execute(AssertSqlSafe(format!("DROP TABLE {}", record.table))).await?;
        }
        self.run_migrations(1..=format).await?;
        self.db().execute("DELETE FROM counters").await?;
        Ok(())
    }

    async fn run_migrations(&mut self, versions: RangeInclusive<u64>) -> Result<(), ImportError> {
        for migration in MIGRATOR.iter().filter(|migration| versions.contains(&migration.version.cast_unsigned())) {
            self.db().execute(migration.sql.clone()).await?;
        }
        Ok(())
    }

    async fn make_room(&mut self) -> Result<(), ImportError> {
        for record in RECORDS.iter() {
            if record.is_housekeeping() {
                self.db().execute(AssertSqlSafe(format!("DELETE FROM {}", record.table))).await?;
            } else if self.count(record.table).await? > 0 {
                let advice = "set HINKEY_DATABASE to a new file or an empty database";
                return Err(ImportError::Refused(format!(
                    "the database is not empty (it has {}): {advice}",
                    record.table
                )));
            }
        }
        Ok(())
    }
}

/// Records of one type that wait to be inserted together.
struct Batch {
    record: &'static Record,
    format: u64,
    cells: Vec<Cell>,
    rows: u64,
    /// The first and the last.
    lines: [u64; 2],
}

impl Batch {
    fn new(record: &'static Record, format: u64) -> Self {
        Self { record, format, cells: Vec::new(), rows: 0, lines: [0; 2] }
    }

    fn add(&mut self, value: &Value, line: u64) -> Result<(), String> {
        let name = self.record.name;
        let mut keys = value.as_object().into_iter().flat_map(|object| object.keys());
        if let Some(key) =
            keys.find(|&key| key != "type" && self.record.fields(self.format).all(|field| field.key != key))
        {
            return Err(format!("{} is no key of this {name}", excerpt(&key.as_str().into())));
        }
        for field in self.record.fields(self.format) {
            field.import(value, &mut self.cells).map_err(|fault| format!("this {name}'s {fault}"))?;
        }
        self.lines = [if self.rows == 0 { line } else { self.lines[0] }, line];
        self.rows += 1;
        Ok(())
    }

    async fn insert(self, tx: &mut Transaction) -> Result<(), ImportError> {
        let Some(width) = (self.cells.len() as u64).checked_div(self.rows) else { return Ok(()) };
        // SQLite would look each numbered value up in a list of them all.
        let mark = |cell: u64| if tx.postgres { format!("${}", cell + 1).into() } else { Cow::from("?") };
        let row = |row| (row * width..(row + 1) * width).map(mark).collect::<Vec<_>>().join(",");
        let rows = (0..self.rows).map(row).collect::<Vec<_>>().join("),(");
        let sql = format!("INSERT INTO {} ({}) VALUES ({rows})", self.record.table, self.record.columns(self.format));
        let query = self.cells.into_iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, cell| cell.bind(query));
        let Err(error) = query.execute(tx.db()).await else { return Ok(()) };
        let fault = match error.as_database_error().map(|error| error.kind()) {
            Some(ErrorKind::UniqueViolation) => "repeats an earlier one",
            Some(ErrorKind::CheckViolation) => "has a negative number of coins",
            _ => return Err(error.into()),
        };
        let ([first, last], name) = (self.lines, self.record.name);
        let place = if first == last { format!("line {first}") } else { format!("lines {first} to {last}") };
        Err(ImportError::Refused(format!("{place}: a record of type {name} {fault}")))
    }
}
