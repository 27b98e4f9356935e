//! Keeps one failure from costing more than one apology.

use std::{panic::AssertUnwindSafe, time::Duration};

use futures_util::FutureExt;
use tokio::time::timeout;

use crate::{store, view::ServiceError};

/// The longest that one piece of work may take, its wait for a game's lock included.
const WORK_LIMIT: Duration = Duration::from_secs(20);

/// Runs work that uses the store, and turns an error, a panic or a hang into what the asker is told.
pub async fn guarded<T>(work: impl Future<Output = store::Result<T>>) -> Result<T, ServiceError> {
    use store::Error::{Commit, Damaged, DamagedGame, Overdrawn};

    let (told, error) = match timeout(WORK_LIMIT, AssertUnwindSafe(work).catch_unwind()).await {
        Ok(Ok(Ok(done))) => return Ok(done),
        Ok(Ok(Err(error @ Commit(_)))) => (ServiceError::Unsure, error.to_string()),
        Ok(Ok(Err(error @ (Damaged(_) | DamagedGame(..) | Overdrawn)))) => (ServiceError::Bug, error.to_string()),
        Ok(Ok(Err(error))) => (ServiceError::Storage, error.to_string()),
        Ok(Err(_)) => (ServiceError::Bug, "it panicked".into()),
        Err(_) => (ServiceError::Unsure, "it took too long".into()),
    };
    tracing::error!(error, "the bot could not do its work");
    Err(told)
}
