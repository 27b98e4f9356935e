//! The records of an export, and the tables that they stand for. Export and import both follow this one list.
//!
//! Every later release must read what this one writes: a record or key that goes is marked `until` its last format.

mod books;
mod games;
mod keys;
mod people;
mod upkeep;

use std::sync::LazyLock;

pub use self::books::RETIRED;
use super::record::Record;

/// A file of this format has the present tables. One of an older format N has the tables that migration N left.
pub const VERSION: u64 = 2;
/// The types of the first line and the last.
pub const HEADER: &str = "hinkey-export";
pub const CLOSING: &str = "end";

/// In the order of the file.
pub static RECORDS: LazyLock<Vec<Record>> =
    LazyLock::new(|| [people::RECORDS, games::RECORDS, books::RECORDS, upkeep::RECORDS].concat());

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::store::{Store, export::field::Field};

    #[tokio::test]
    async fn every_column_of_every_table_is_exported() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&crate::store::Address::file(&folder.path().join("hinkey.db"))).await.unwrap();
        let query = sqlx::query_scalar(
            "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
             WHERE t.type = 'table' AND t.name <> '_sqlx_migrations'",
        );
        let stored: Vec<String> = query.fetch_all(store.read().await.unwrap().db()).await.unwrap();

        let mut exported = BTreeSet::new();
        for record in RECORDS.iter() {
            exported.extend(record.columns(VERSION).split(", ").map(|column| format!("{}.{column}", record.table)));
        }
        assert_eq!(exported, BTreeSet::from_iter(stored));
    }

    #[test]
    fn the_manual_lists_every_key() {
        for record in RECORDS.iter() {
            let start = format!("| `{}` |", record.name);
            let row = include_str!("../../../docs/backup.md").lines().find(|line| line.starts_with(&start));
            for Field { key, .. } in record.fields(VERSION) {
                assert!(row.is_some_and(|row| row.contains(&format!("`{key}`"))), "{}: {key}", record.name);
            }
        }
    }
}
