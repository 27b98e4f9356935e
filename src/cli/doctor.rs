//! `hinkey doctor`: check what the bot needs, without starting it.

use super::{failure::Failure, output::print, runtime::block_on};
use crate::{
    config::Config,
    discord::{INSTALL_SWITCH, Login},
    ops::LockError,
    picture,
    store::{Address, ReadOnly},
};

pub fn run(config: &Config) -> Result<(), Failure> {
    let address = config.database()?;
    picture::add_fonts(&config.fonts).map_err(Failure::bad_input)?;
    print("config: ok")?;
    for path in &config.fonts {
        print(format_args!("font: ok, {}", path.display()))?;
    }
    block_on(async {
        print(format_args!("database: ok, {}", check_database(address).await?))?;
        let login = Login::new(config.token()?, config).await?;
        print(format_args!("token: ok, logged in as {}", login.name))?;
        print(format_args!("shards: {} (Discord advises {} in all)", login.shards, login.advised_shards))?;
        for (kind, name, link) in
            [("server", "invite", login.invite_link()), ("user", "user install", login.user_install_link())]
        {
            match link {
                Some(link) => print(format_args!("{kind} installs: on\n{name} link: {link}"))?,
                None => print(format_args!("{kind} installs: off ({INSTALL_SWITCH})"))?,
            }
        }
        login.diversion().map_or(Ok(()), |advice| Err(Failure::bad_input(advice)))
    })
}

/// Creates no database and migrates none, since an older bot may be running on it.
async fn check_database(address: &Address) -> Result<String, Failure> {
    if let Address::Sqlite(path) = address {
        // SQLite keeps its log beside the file, so the folder must be writable too.
        let probe = tempfile::tempfile_in(path.parent().unwrap_or(path));
        probe.map_err(|error| LockError::Unwritable(path.clone(), error))?;
    }
    let Some(database) = ReadOnly::open_if_used(address).await? else {
        return Ok(format!("{address} is new, and will be created on the first start"));
    };
    let checked = if database.is_older {
        Ok(format!("{address} is from an older release, and will be migrated at the next start"))
    } else {
        database.store.check_writable(address).await.map(|()| address.to_string())
    };
    database.close().await;
    Ok(checked?)
}
