//! A throwaway database: SQLite, or PostgreSQL when `HINKEY_TEST_POSTGRES` holds a server's URL.

use hinkey::store::Store;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;

pub struct Database {
    /// What `HINKEY_DATABASE` would be.
    pub address: String,
    pub folder: TempDir,
}

impl Database {
    pub async fn new() -> Self {
        match std::env::var("HINKEY_TEST_POSTGRES") {
            Ok(server) => Self::postgres(&server).await,
            Err(_) => Self::sqlite(),
        }
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { address: folder.path().join("hinkey.db").to_str().unwrap().into(), folder }
    }

    /// The database is left behind, so the server should be a throwaway too.
    pub async fn postgres(server: &str) -> Self {
        let name = format!("hinkey_test_{}", fastrand::u64(..));
        let mut connection = PgConnection::connect(server).await.unwrap();
        connection.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
        let mut address: url::Url = server.parse().unwrap();
        address.set_path(&name);
        Self { address: address.into(), folder: TempDir::new().unwrap() }
    }

    /// A PostgreSQL database with what `pg_dump --inserts` wrote.
    pub async fn from_dump(server: &str, dump: String) -> Self {
        sqlx::any::install_default_drivers();
        let database = Self::postgres(server).await;
        database.execute(&dump).await;
        database
    }

    pub async fn open(&self) -> Store {
        Store::open(&self.address.parse().unwrap()).await.unwrap()
    }

    /// A way in behind the store's back. The store must have been opened before.
    pub async fn connect(&self) -> AnyConnection {
        let scheme = if hinkey::store::is_postgres(&self.address) { "" } else { "sqlite:" };
        AnyConnection::connect(&format!("{scheme}{}", self.address)).await.unwrap()
    }

    /// Runs statements behind the store's back, and returns how many rows they changed.
    pub async fn execute(&self, sql: &str) -> u64 {
        self.connect().await.execute(AssertSqlSafe(sql)).await.unwrap().rows_affected()
    }
}
