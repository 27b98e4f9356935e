//! `hinkey export`: write everything to standard output, as JSON lines.

use std::io::{self, BufWriter, IsTerminal};

use super::{
    Failure,
    books::{progress_bar, with_store},
};
use crate::{
    config::Config,
    store::{ExportError, Store},
};

#[derive(clap::Args)]
pub struct Args {
    /// Changes nothing: an export is always JSON lines
    #[arg(long)]
    json: bool,
}

pub fn run(config: &Config) -> Result<(), Failure> {
    with_store(Store::open_existing(&config.database), async |store| {
        // A bar would be drawn across lines that go to the same terminal.
        let mut bar = (!io::stdout().is_terminal()).then(progress_bar);
        let report = |progress| bar.iter_mut().for_each(|bar| bar(progress));
        store.export(BufWriter::with_capacity(1 << 16, io::stdout().lock()), report).await.map_err(
            |error| match error {
                ExportError::Store(error) => error.into(),
                ExportError::Writing(error) => Failure::writing(error),
            },
        )
    })
}
