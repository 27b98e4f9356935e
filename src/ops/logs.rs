//! Logs on standard error, as text or as JSON lines.

use std::{io, panic};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

use crate::config::Logs;

/// Sends logs, and panics, to standard error. A second call changes nothing.
pub fn init_logs(logs: Logs) {
    // Libraries log URLs, frames and queries, which hold tokens and pictures. So the level is for our lines alone.
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), logs.level).with_default(LevelFilter::OFF);
    let lines = fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let lines = if logs.json { lines.json().flatten_event(true).boxed() } else { lines.boxed() };
    if tracing_subscriber::registry().with(lines).with(ours).try_init().is_ok() {
        panic::set_hook(Box::new(|panic| {
            let place = panic.location().map(ToString::to_string);
            tracing::error!(place, cause = panic.payload_as_str(), "panicked, which is a bug");
        }));
    }
}
