//! `hinkey doctor`: check what the bot needs, without starting it.

use std::{fs, path::Path};

use super::{Failure, block_on, print};
use crate::{
    config::Config,
    discord::Login,
    ops::LockError,
    store::{self, Store},
};

pub fn run(config: &Config) -> Result<(), Failure> {
    print("config: ok")?;
    block_on(async {
        print(format_args!("database: ok, {}", check_database(&config.database).await?))?;
        let login = Login::new(config.token()?, config).await?;
        print(format_args!("token: ok, logged in as {}", login.name))?;
        print(format_args!("shards: {} (Discord advises {} in all)", login.shards, login.advised_shards))?;
        print(format_args!("invite link: {}", login.invite_link()))?;
        login.diversion().map_or(Ok(()), |advice| Err(Failure::bad_input(advice)))
    })
}

/// Describes it without its URL, which may hold a password.
async fn check_database(database: &str) -> Result<String, Failure> {
    if !database.contains("://") {
        // SQLite keeps its log beside the file, so the folder must be writable too.
        let probe = format!("{database}.doctor-{}", fastrand::u32(..));
        let written = fs::write(&probe, "").and_then(|()| fs::remove_file(&probe));
        written.map_err(|error| Failure::bad_input(LockError::Unwritable(database.into(), error)))?;
        if !Path::new(database).exists() {
            return Ok(format!("{database} will be created on the first start"));
        }
    }
    let store = Store::open(database).await?;
    store.ping().await?;
    store.close().await;
    Ok(if store::is_postgres(database) { "PostgreSQL".into() } else { format!("SQLite in {database}") })
}
