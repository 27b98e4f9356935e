//! Keeps two processes from serving the same servers out of one SQLite file.
//!
//! Each locks an empty file beside the database that is named after its shards. The system drops the lock however
//! the process ends, so a file that is left behind means nothing.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use crate::config::Shards;

const MOST_LINKS: usize = 8;

#[derive(Debug, thiserror::Error)]
pub enum LockError {
    #[error(
        "another hinkey process is already running on {} and the same shards: stop it, or give this one its own \
         HINKEY_DATABASE or HINKEY_SHARDS",
        .0.display()
    )]
    Taken(PathBuf),
    #[error("cannot write beside the database {} ({}): check HINKEY_DATABASE", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
}

/// Held until it is dropped.
#[derive(Debug)]
pub struct ShardLock {
    _file: File,
}

impl ShardLock {
    pub fn take(database: &Path, shards: Shards) -> Result<Self, LockError> {
        Self::try_take(database, shards).map_err(|error| match error {
            TryLockError::WouldBlock => LockError::Taken(database.into()),
            TryLockError::Error(error) => LockError::Unwritable(database.into(), error),
        })
    }

    fn try_take(database: &Path, shards: Shards) -> Result<Self, TryLockError> {
        let database = std::path::absolute(follow_links(database)).map_err(TryLockError::Error)?;
        let folder = database.parent().unwrap_or(&database);
        let prefix = format!("{}.shards-", database.file_name().unwrap_or_default().display());

        let own = format!("{prefix}{}.lock", shards.to_string().replace('/', "-of-"));
        let file = File::create(folder.join(own)).map_err(TryLockError::Error)?;
        file.try_lock()?;

        // Ours is locked first, so that of two processes starting together at least one sees the other.
        for entry in fs::read_dir(folder).map_err(TryLockError::Error)?.flatten() {
            let theirs = shards_named(&entry.file_name().to_string_lossy(), &prefix);
            if theirs.is_some_and(|theirs| theirs != shards && theirs.overlaps(shards)) {
                File::open(entry.path()).map_err(TryLockError::Error)?.try_lock_shared()?;
            }
        }
        Ok(Self { _file: file })
    }
}

fn shards_named(name: &str, prefix: &str) -> Option<Shards> {
    name.strip_prefix(prefix)?.strip_suffix(".lock")?.replace("-of-", "/").parse().ok()
}

/// Unlike `canonicalize`, this works before the database exists.
fn follow_links(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take(database: &Path, shards: &str) -> Result<ShardLock, LockError> {
        ShardLock::take(database, shards.parse().unwrap())
    }

    #[test]
    fn only_overlapping_shards_on_one_file_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("hinkey.db");
        let _first = take(&database, "0-1/4").unwrap();
        for shards in ["0-1/4", "1-2/4", "0/1", "4/8"] {
            assert!(matches!(take(&database, shards), Err(LockError::Taken(_))), "{shards}");
        }
        assert!(take(&database, "2-3/4").is_ok());
        assert!(take(&database, "6/8").is_ok());
        assert!(take(&folder.path().join("other.db"), "0/1").is_ok());
    }

    #[test]
    fn a_file_left_behind_stops_nobody() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("hinkey.db");
        drop(take(&database, "0/1").unwrap());
        assert!(take(&database, "0/2").is_ok());
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_the_same_database() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.db");
        std::os::unix::fs::symlink("hinkey.db", &link).unwrap();
        let _first = take(&link, "0/1").unwrap();
        assert!(matches!(take(&folder.path().join("hinkey.db"), "0/1"), Err(LockError::Taken(_))));
    }
}
