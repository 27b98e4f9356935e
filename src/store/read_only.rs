//! Opening a database only to read it, for export, audit and status.
//!
//! An older bot may be running on it, so it is never migrated. A private copy is migrated and read instead.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, AssertSqlSafe, Executor, Row};
use tempfile::TempDir;

use super::{
    Error, Result, Store,
    address::{Address, beside},
    connect::{latest_format, not_ours},
    diagnosis::diagnose,
};

const TABLES: &str =
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations' AND name NOT LIKE 'sqlite%'";

pub struct ReadOnly {
    pub store: Store,
    /// The bot will migrate the database when it next starts.
    pub is_older: bool,
    /// Removed when it is dropped.
    _copy: Option<PrivateCopy>,
}

impl ReadOnly {
    /// A missing file is a mistake, and so is a database that Hinkey has never used.
    pub async fn open(address: &Address) -> Result<Self> {
        Self::open_if_used(address).await?.ok_or_else(|| match address {
            Address::Sqlite(path) if !path.exists() => Error::Setup(format!(
                "there is no database at {}, so the bot would start a new one: check HINKEY_DATABASE",
                path.display()
            )),
            _ => not_ours(address),
        })
    }

    /// `None` if the bot would have to create the tables.
    pub async fn open_if_used(address: &Address) -> Result<Option<Self>> {
        if matches!(address, Address::Sqlite(path) if matches!(path.try_exists(), Ok(false))) {
            return Ok(None);
        }
        Self::try_open(address).await.map_err(|error| diagnose(address, error))
    }

    async fn try_open(address: &Address) -> Result<Option<Self>> {
        let copy = match address {
            Address::Sqlite(path) if needs_a_copy(path) => Some(PrivateCopy::of_files(path)?),
            _ => None,
        };
        let (store, format) =
            connect(&copy.as_ref().map_or_else(|| address.clone(), PrivateCopy::address), address).await?;
        if format == latest_format() {
            return Ok(Some(Self { store, is_older: false, _copy: copy }));
        }
        let copy = match copy {
            _ if format == 0 => Ok(None),
            Some(copy) => Ok(Some(copy)),
            None => PrivateCopy::of_store(&store, format).await.map(Some),
        };
        store.close().await;
        let Some(copy) = copy? else { return Ok(None) };
        Ok(Some(Self { store: Store::open(&copy.address()).await?, is_older: true, _copy: Some(copy) }))
    }

    pub async fn close(self) {
        self.store.close().await;
    }
}

/// Even to read a database that nobody has open, SQLite creates two files beside it. That fails in a read-only folder,
/// and beside a read-only file it leaves read-only files that would stop the bot.
fn needs_a_copy(path: &Path) -> bool {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let is_open = beside(&path, "-wal").exists() && beside(&path, "-shm").exists();
    let is_writable = || {
        File::options().write(true).open(&path).is_ok() && tempfile::tempfile_in(path.parent().unwrap_or(&path)).is_ok()
    };
    !is_open && !is_writable()
}

/// Gives the format too. Messages call the database by `name`.
async fn connect(address: &Address, name: &Address) -> Result<(Store, i64)> {
    let store = Store::connect_to_read(address).await?;
    let format = store.format(name).await;
    if format.is_err() {
        store.close().await;
    }
    Ok((store, format?))
}

/// A SQLite file in a temporary folder that only this user can open.
struct PrivateCopy(TempDir);

impl PrivateCopy {
    fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        builder.prefix("hinkey-").tempdir().map(Self).map_err(cannot_copy)
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("copy.db")
    }

    fn address(&self) -> Address {
        Address::file(&self.path())
    }

    /// Fails if the files change meanwhile, since the copy might then hold half of a change.
    fn of_files(database: &Path) -> Result<Self> {
        let unreadable =
            |error| Error::Setup(format!("cannot read {} ({error}): check HINKEY_DATABASE", database.display()));
        let database = database.canonicalize().map_err(unreadable)?;
        if !database.is_file() {
            return Err(unreadable(io::Error::other("it is not a file")));
        }
        let copy = Self::new()?;
        let files = [(database.clone(), copy.path()), (beside(&database, "-wal"), beside(&copy.path(), "-wal"))];
        let versions =
            || files.each_ref().map(|(from, _)| fs::metadata(from).map(|it| (it.len(), it.modified().ok())).ok());
        let before = versions();
        for ((from, to), _) in files.iter().zip(&before).filter(|(_, version)| version.is_some()) {
            let mut from = File::open(from).map_err(unreadable)?;
            File::create(to).and_then(|mut to| io::copy(&mut from, &mut to)).map_err(cannot_copy)?;
        }
        if versions() != before {
            return Err(Error::Unavailable("the database changed while it was being copied: try again".into()));
        }
        Ok(copy)
    }

    /// From one snapshot, and at the same format.
    async fn of_store(store: &Store, format: i64) -> Result<Self> {
        let copy = Self::new()?;
        if !store.postgres {
            sqlx::query("VACUUM INTO $1").bind(copy.path().to_string_lossy().as_ref()).execute(&store.readers).await?;
            return Ok(copy);
        }
        let target = Store::open_at_format(&copy.address(), format).await?;
        let (mut from, mut to) = (store.snapshot().await?, target.writers.begin().await?);
        to.execute("PRAGMA defer_foreign_keys = ON").await?;
        for table in sqlx::query_scalar::<_, String>(TABLES).fetch_all(&mut *to).await? {
            copy_table(&table, from.db(), &mut to).await?;
        }
        to.commit().await?;
        target.close().await;
        Ok(copy)
    }
}

/// The names of the table and its columns come from our own migrations, which made the copy.
async fn copy_table(table: &str, from: &mut AnyConnection, to: &mut AnyConnection) -> Result<()> {
    let query = sqlx::query_as("SELECT name, upper(type) FROM pragma_table_info($1)").bind(table);
    let columns: Vec<(String, String)> = query.fetch_all(&mut *to).await?;
    let names = columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    let insert = format!("INSERT INTO {table} ({names}) VALUES ({})", vec!["?"; columns.len()].join(", "));

    to.execute(AssertSqlSafe(format!("DELETE FROM {table}"))).await?;
    let mut rows = from.fetch(sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}"))));
    while let Some(row) = rows.try_next().await? {
        let mut query = sqlx::query(AssertSqlSafe(insert.as_str()));
        for (index, (_, kind)) in columns.iter().enumerate() {
            query = match kind.as_str() {
                "TEXT" => query.bind(row.try_get::<Option<String>, _>(index)?),
                "DOUBLE PRECISION" => query.bind(row.try_get::<Option<f64>, _>(index)?),
                _ => query.bind(row.try_get::<Option<i64>, _>(index)?),
            };
        }
        query.execute(&mut *to).await?;
    }
    Ok(())
}

fn cannot_copy(error: io::Error) -> Error {
    let folder = std::env::temp_dir();
    Error::Unavailable(format!(
        "cannot copy the database into {} ({error}): make room, or set TMPDIR",
        folder.display()
    ))
}
