//! `hinkey export`: write everything as JSON lines, to standard output or a file.

use std::{
    fs,
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use super::{
    books::{progress_bar, read_store},
    failure::Failure,
    output::note,
    status,
};
use crate::{
    config::Config,
    ops,
    store::{Address, ExportError, Store},
};

const BUFFER_SIZE: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Args {
    /// Write to this file, which only a whole export replaces
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Changes nothing: an export is always JSON lines
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, config: &Config) -> Result<(), Failure> {
    let address = config.database()?;
    let out = args.out.as_deref().filter(|out| out.as_os_str() != "-");
    let file = out.map(|out| destination(out, address)).transpose()?;
    read_store(address, async |store| {
        match &file {
            Some(file) => replace_file(store, file).await?,
            // A bar would be drawn across lines that go to the same terminal.
            None => export(store, io::stdout().lock(), !io::stdout().is_terminal(), Failure::writing).await?,
        }
        // The export is done, and must not fail for want of its summary.
        let summary = store.status().await.map_or_else(|error| error.to_string(), |status| status::summary(&status));
        note(format_args!("Exported the {address}: {summary}."));
        Ok(())
    })
}

async fn export(
    store: &Store,
    out: impl Write,
    with_bar: bool,
    unwritable: impl Fn(io::Error) -> Failure,
) -> Result<(), Failure> {
    let mut bar = with_bar.then(progress_bar);
    let report = |progress| bar.iter_mut().for_each(|bar| bar(progress));
    let exported = store.export(BufWriter::with_capacity(BUFFER_SIZE, out), report).await;
    let mismatches = exported.map_err(|error| match error {
        ExportError::Store(error) => error.into(),
        ExportError::Writing(error) => unwritable(error),
    })?;
    if let Some(first) = mismatches.named.first() {
        note(format_args!(
            "Warning: an import will refuse this export: {first}. Run `hinkey audit`, mend what it names, and export again."
        ));
    }
    Ok(())
}

/// The file that `--out` names, with links followed. It is never the database, nor a device or a folder.
fn destination(out: &Path, database: &Address) -> Result<PathBuf, Failure> {
    let file =
        out.canonicalize().or_else(|_| std::path::absolute(out)).map_err(|error| Failure::cannot_write(out, &error))?;
    if fs::metadata(&file).is_ok_and(|found| !found.is_file()) {
        return Err(Failure::bad_input(format!("--out must name a plain file, and {} is not one", out.display())));
    }
    if database.files().contains(&file) {
        return Err(Failure::bad_input(format!("--out names {}, which is the database or its log", out.display())));
    }
    Ok(file)
}

/// Writes a temporary file that only its owner can read, syncs it, and renames it.
async fn replace_file(store: &Store, file: &Path) -> Result<(), Failure> {
    let unwritable = |error| Failure::cannot_write(file, &error);
    let interrupted = ops::shutdown_signal().map_err(Failure::other)?;
    let folder = file.parent().unwrap_or(file);
    let temporary = tempfile::Builder::new().prefix(".hinkey-export-").tempfile_in(folder).map_err(unwritable)?;
    tokio::select! {
        exported = export(store, temporary.as_file(), true, unwritable) => exported?,
        () = interrupted => return Err(Failure::other(format!("interrupted: {} is as it was", file.display()))),
    }
    temporary.as_file().sync_all().map_err(unwritable)?;
    temporary.persist(file).map_err(|failed| unwritable(failed.error))?;
    // This makes the rename last through a power cut. Windows and some network drives cannot sync a folder.
    fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}
