//! Every stored value is one that an import would take, so that an export of this database can be restored.

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, any::AnyRow};

use super::report::Mismatches;
use crate::store::{
    columns::Columns,
    database::{Connection, Result},
    export::{
        format::{RECORDS, VERSION},
        record::Record,
    },
};

pub async fn check(connection: &mut Connection, mismatches: &mut Mismatches) -> Result<()> {
    for record in RECORDS.iter() {
        let mut rows = sqlx::query(AssertSqlSafe(record.select(VERSION))).fetch(connection.db());
        let mut cells = Vec::new();
        while let Some(row) = rows.try_next().await? {
            let line = record.fields(VERSION).map(|field| (field.key, field.export(&row))).collect();
            cells.clear();
            if let Some((field, fault)) =
                record.fields(VERSION).find_map(|field| Some((field, field.import(&line, &mut cells).err()?)))
            {
                let (table, column, key) = (record.table, field.column, key_of(record, &row));
                let mend = format!("mend it with UPDATE {table} SET {column} = … WHERE {key}");
                mismatches.add(format_args!("the {} with {key}", record.name), format_args!("{fault}; {mend}"));
            }
        }
    }
    Ok(())
}

/// The SQL condition that picks this row.
fn key_of(record: &Record, row: &AnyRow) -> String {
    let equation = |column: &str| match (row.number(column), row.maybe_text(column)) {
        (Ok(number), _) => format!("{column} = {number}"),
        (_, text) => format!("{column} = '{:.80}'", text.ok().flatten().unwrap_or_default().replace('\'', "''")),
    };
    record.order.split(", ").map(equation).collect::<Vec<_>>().join(" AND ")
}
