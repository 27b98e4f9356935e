//! What a long-running process owes its operator: logs, health, metrics, a clean stop and no double start.

mod lock;
mod logs;
pub mod monitor;
mod signals;

use std::io;

pub use lock::{LockError, ShardLock};
pub use logs::init_logs;
pub use signals::shutdown_signal;

/// Runs `work` on a new tokio runtime. Tasks that it leaves behind do not hold up the exit.
pub fn block_on<T>(work: impl Future<Output = T>) -> io::Result<T> {
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let result = runtime.block_on(work);
    runtime.shutdown_background();
    Ok(result)
}
