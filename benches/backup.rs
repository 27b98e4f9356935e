//! Times `hinkey import`, `audit` and `export` on a big database, and reads their peak memory.
//!
//! `cargo bench --bench backup -- --database big.db` also leaves that database for other benchmarks.

#[path = "../tests/suite/backup/season.rs"]
mod season;

use std::{
    fs::{self, File},
    io,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use clap::Parser;

#[derive(Parser)]
struct Args {
    #[arg(long, default_value_t = 100_000)]
    games: usize,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(2..))]
    players: u64,
    /// The first player's Discord id. The others follow it
    #[arg(long, default_value_t = 700_000_000_000_000_001)]
    first_user: u64,
    #[arg(long, default_value_t = 1 << 60)]
    server: u64,
    #[arg(long, default_value_t = 10)]
    channel: u64,
    /// A new file or an empty PostgreSQL database, to fill and keep
    #[arg(long)]
    database: Option<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> io::Result<()> {
    let Args { games, players, first_user, server, channel, database, .. } = Args::parse();
    let folder = tempfile::tempdir()?;
    let [file, copy, scratch] = ["season.jsonl", "copy.jsonl", "hinkey.db"].map(|name| folder.path().join(name));
    let database = database.unwrap_or_else(|| scratch.display().to_string());

    let records =
        season::Season { games, server, channel, users: (first_user..first_user + players).collect() }.records();
    fs::write(&file, season::sealed(&records))?;
    println!(
        "{games} games, {players} players, {} records, {} MB",
        records.len(),
        fs::metadata(&file)?.len() / 1_000_000
    );
    drop(records);

    measure("import", &database, File::open(&file)?.into(), &copy)?;
    measure("audit", &database, Stdio::null(), &copy)?;
    measure("export", &database, Stdio::null(), &copy)
}

fn measure(job: &str, database: &str, input: Stdio, output: &Path) -> io::Result<()> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hinkey"));
    command.arg(job).env("HINKEY_DATABASE", database).stdin(input).stdout(File::create(output)?);
    let (started, mut child, mut peak) = (Instant::now(), command.spawn()?, None);
    let status = loop {
        peak = peak_megabytes(child.id()).or(peak);
        match child.try_wait()? {
            Some(status) => break status,
            None => thread::sleep(Duration::from_millis(10)),
        }
    };
    assert!(status.success(), "{job} failed");
    let peak = peak.map_or_else(|| "unknown".into(), |peak| format!("{peak:.0} MB"));
    println!("{job:<6} {:5.1} s, peak memory {peak}", started.elapsed().as_secs_f64());
    Ok(())
}

/// Only Linux tells.
fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
