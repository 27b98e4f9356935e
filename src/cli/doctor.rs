//! `hinkey doctor`: check what the bot needs, without starting it.

use super::{Failure, block_on, print};
use crate::{config::Config, discord::Login};

pub fn run(config: &Config) -> Result<(), Failure> {
    print("config: ok")?;
    block_on(async {
        let login = Login::new(config.token()?, config).await?;
        print(format_args!("token: ok, logged in as {}", login.name))?;
        print(format_args!("shards: {} (Discord advises {} in all)", login.shards, login.advised_shards))?;
        print(format_args!("invite link: {}", login.invite_link()))?;
        login.diversion().map_or(Ok(()), |advice| Err(Failure::bad_input(advice)))
    })
}
