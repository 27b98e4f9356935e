//! What `audit`, `export` and `import` share: a database to work on, and a progress bar.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Failure, block_on};
use crate::store::{self, Progress, Store};

/// How many steps of a job pass between looks at the bar.
const STRIDE: u64 = 256;

/// Opens a database for `job`, and closes it properly whatever happens.
pub fn with_store<T>(
    opening: impl Future<Output = store::Result<Store>>,
    job: impl AsyncFnOnce(&Store) -> Result<T, Failure>,
) -> Result<T, Failure> {
    block_on(async {
        let store = opening.await?;
        let result = job(&store).await;
        store.close().await;
        result
    })
}

/// Draws on standard error if that is a terminal, and clears the bar when dropped.
pub fn progress_bar() -> impl FnMut(Progress) {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}").expect("a valid template");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    move |Progress { unit, done, total }| {
        if done % STRIDE == 1 || done == total {
            bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
            bar.set_message(unit);
        }
    }
}
