//! One type of line in an export, and the table that it stands for.

use super::field::Field;

#[derive(Clone, Copy)]
pub struct Record {
    /// The line's `type`.
    pub name: &'static str,
    pub table: &'static str,
    /// A unique key, which both databases sort alike.
    pub order: &'static str,
    /// The first format that has it.
    pub(super) since: u64,
    pub(super) all_fields: &'static [Field],
}

impl Record {
    /// The fields that it has in this format. It has none in a format from before it existed.
    pub fn fields(&self, format: u64) -> impl Iterator<Item = &'static Field> + use<> {
        let exists = format >= self.since;
        self.all_fields.iter().filter(move |field| exists && field.is_in(format))
    }

    pub fn columns(&self, format: u64) -> String {
        self.fields(format).map(|field| field.column).collect::<Vec<_>>().join(", ")
    }

    /// The query for all of its rows.
    pub fn select(&self, format: u64) -> String {
        format!("SELECT {} FROM {} ORDER BY {}", self.columns(format), self.table, self.order)
    }

    /// A bot that has only been started has written these, and its database is still empty.
    pub fn is_housekeeping(&self) -> bool {
        matches!(self.name, "counter" | "pulse" | "interaction" | "outage" | "server" | "job")
    }
}
