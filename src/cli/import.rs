//! `hinkey import`: load an export into an empty database.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::PathBuf,
};

use serde_json::json;

use super::{audit, books::progress_bar, failure::Failure, output::print, runtime::block_on};
use crate::{
    config::Config,
    ops::ImportDatabase,
    store::{Audit, ImportError},
};

#[derive(clap::Args)]
pub struct Args {
    /// What `hinkey export` wrote, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Print what was loaded as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, config: &Config) -> Result<(), Failure> {
    let input: Box<dyn Read> = if args.file.as_os_str() != "-" {
        let unreadable = |error| Failure::bad_input(format!("cannot read {}: {error}", args.file.display()));
        Box::new(File::open(&args.file).map_err(unreadable)?)
    } else if io::stdin().is_terminal() {
        return Err(Failure::bad_input("there is nothing to import: use `hinkey import backup.jsonl`, or pipe it in"));
    } else {
        Box::new(io::stdin())
    };
    let address = config.database()?;
    let loaded = block_on(async {
        let database = ImportDatabase::open(address).await?;
        let loaded = database.store.import(input, progress_bar()).await;
        database.store.close().await;
        loaded.map_err(|error| match error {
            ImportError::Refused(cause) => Failure::bad_input(format!("{cause}; nothing was imported")),
            ImportError::Store(error) => error.into(),
        })
    })?;
    if args.json {
        let Audit { games, transfers, staked, .. } = loaded;
        print(json!({ "database": address.to_string(), "games": games, "transfers": transfers, "staked": staked }))
    } else {
        print(format_args!(
            "Imported and audited: {}.\nThe bot can now start on the {address}.",
            audit::counts(&loaded)
        ))
    }
}
