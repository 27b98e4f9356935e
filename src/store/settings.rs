//! Each server's settings.

use std::collections::HashMap;

use sqlx::{AssertSqlSafe, FromRow};

use super::{
    database::{Connection, Result, Transaction},
    values::{Id, damaged, id_list, update, upsert, values, word},
};
use crate::{
    chat::{ChannelId, ServerId},
    model::{Coins, Pace, Settings},
};

#[derive(FromRow)]
struct SettingsRow {
    stakes: i64,
    highest_stake: i64,
    starting_purse: i64,
    pace: i64,
    increment: Option<i64>,
    hinkey_pace: i64,
    hinkey_increment: Option<i64>,
    rules: String,
    checkers_look: String,
    hinkey_look: String,
    threads: i64,
    home: Option<i64>,
    language: Option<String>,
}

impl Connection {
    /// The defaults in a DM, and in a server that has changed nothing.
    pub async fn settings(&mut self, server: Option<ServerId>) -> Result<Settings> {
        let query = sqlx::query_as("SELECT * FROM settings WHERE server = $1").bind(server.sql());
        let Some(row): Option<SettingsRow> = query.fetch_optional(self.db()).await? else {
            return Ok(Settings::default());
        };
        Ok(Settings {
            stakes: row.stakes != 0,
            highest_stake: Coins(row.highest_stake),
            starting_purse: Coins(row.starting_purse),
            checkers_pace: Pace::from_stored(row.pace, row.increment).ok_or_else(|| damaged("pace"))?,
            hinkey_pace: Pace::from_stored(row.hinkey_pace, row.hinkey_increment)
                .ok_or_else(|| damaged("hinkey_pace"))?,
            rules: word(&row.rules, "rules")?,
            checkers_look: word(&row.checkers_look, "checkers_look")?,
            hinkey_look: word(&row.hinkey_look, "hinkey_look")?,
            threads: row.threads != 0,
            home: row.home.map(Id::from_sql),
            language: row.language.and_then(|tag| tag.parse().ok()),
        })
    }

    /// The homes of those of these servers that have one.
    pub async fn homes(&mut self, servers: &[ServerId]) -> Result<HashMap<ServerId, ChannelId>> {
        if servers.is_empty() {
            return Ok(HashMap::new());
        }
        let sql =
            format!("SELECT server, home FROM settings WHERE home IS NOT NULL AND server IN ({})", id_list(servers));
        let rows: Vec<(i64, i64)> = sqlx::query_as(AssertSqlSafe(sql)).persistent(false).fetch_all(self.db()).await?;
        Ok(rows.into_iter().map(|(server, home)| (Id::from_sql(server), Id::from_sql(home))).collect())
    }
}

impl Transaction {
    pub async fn save_settings(&mut self, server: ServerId, settings: &Settings) -> Result<()> {
        let (checkers, hinkey) = (settings.checkers_pace.stored(), settings.hinkey_pace.stored());
        let row = values! {
            stakes: settings.stakes,
            highest_stake: settings.highest_stake,
            starting_purse: settings.starting_purse,
            pace: checkers.0,
            increment: checkers.1,
            hinkey_pace: hinkey.0,
            hinkey_increment: hinkey.1,
            rules: settings.rules.to_string(),
            checkers_look: settings.checkers_look.to_string(),
            hinkey_look: settings.hinkey_look.to_string(),
            threads: settings.threads,
            home: settings.home,
            language: settings.language.map(|locale| locale.to_string()),
        };
        upsert("settings", values! { server: server.sql() }, row).execute(self.db()).await?;
        Ok(())
    }

    /// Lets a server whose home was this deleted channel play anywhere again.
    pub async fn drop_home(&mut self, channel: ChannelId) -> Result<()> {
        update("settings", values! { home: channel }, values! { home: None::<ChannelId> }).execute(self.db()).await?;
        Ok(())
    }
}
