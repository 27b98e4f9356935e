//! Files for `hinkey import`. Put any small export in the corpus to start it off.

#![no_main]

#[path = "../../tests/suite/backup/promises.rs"]
mod promises;
#[allow(dead_code, reason = "only the checksum is needed here")]
#[path = "../../tests/suite/backup/season.rs"]
mod season;

use std::sync::{LazyLock, Mutex};

use promises::Importer;
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Builder::new_current_thread().enable_all().build().unwrap());
static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());
static IMPORTER: LazyLock<Mutex<Importer>> =
    LazyLock::new(|| RUNTIME.block_on(Importer::new(FOLDER.path().join("hinkey.db").to_str().unwrap())).into());

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut importer = IMPORTER.lock().unwrap();
    RUNTIME.block_on(importer.check(file));
    // No mutation gets past the checksum, so the same records are also tried under a fresh one.
    let text = String::from_utf8_lossy(file);
    if let [_, records @ .., _] = &text.lines().collect::<Vec<_>>()[..] {
        RUNTIME.block_on(importer.check(season::sealed(records).as_bytes()));
    }
});
