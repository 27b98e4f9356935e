//! Perfect play in small endings: checkers to four pieces, and Hinkey to four coins against three.

mod cache;
mod checkers;
mod ending;
mod hinkey;
mod perfect;
mod solver;
mod subsets;
mod table;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

pub use ending::Ending;
pub use hinkey::{SYMMETRIES, image};
pub use perfect::Advice;
pub use table::{Table, Verdict};

use crate::rules::{self, Position, Variant};

/// The endgame tables of every variant, each loaded or built when it is first wanted.
pub struct Tables {
    cache: Option<PathBuf>,
    /// In the order of [`Variant::ALL`].
    slots: [Slot; 3],
}

#[derive(Default)]
struct Slot {
    table: OnceLock<Table>,
    /// Set once there is no more reason to start a thread for it.
    requested: AtomicBool,
}

impl Tables {
    /// Tables that are kept in the folder `cache`, if there is one. Nothing is read or built yet.
    pub fn new(cache: Option<PathBuf>) -> Arc<Self> {
        Arc::new(Self { cache, slots: Default::default() })
    }

    /// Tables that play never asks for, so that it is quick to start and exactly repeatable.
    pub fn none() -> Arc<Self> {
        let slots = Variant::ALL.map(|_| Slot { table: OnceLock::new(), requested: AtomicBool::new(true) });
        Arc::new(Self { cache: None, slots })
    }

    /// Tables that build nothing, but have the one that a search from `position` may reach if it is in `cache`.
    pub fn already_built(cache: &Path, position: Position) -> Arc<Self> {
        fn load<P: Ending>(cache: &Path, variant: Variant, position: P) -> Option<Table> {
            position.nears_ending().then(|| cache::load(cache, variant, Table::blank::<P>()).ok())?
        }
        let (tables, variant) = (Self::none(), position.variant());
        let table = match position {
            Position::Checkers(position) => load(cache, variant, position),
            Position::Hinkey(position) => load(cache, variant, position),
        };
        if let Some(table) = table {
            tables.slots[variant as usize].table.get_or_init(|| table);
        }
        tables
    }

    /// Whether a position is in the tables.
    pub fn cover(position: Position) -> bool {
        match position {
            Position::Checkers(position) => position.ending().is_some(),
            Position::Hinkey(position) => position.ending().is_some(),
        }
    }

    /// Loads or builds a variant's table on this thread, or waits for the thread that is doing so. While this thread
    /// builds, `progress` hears what fraction is done.
    pub fn wait(&self, variant: Variant, progress: impl Fn(f32)) -> &Table {
        self.slots[variant as usize].table.get_or_init(|| match variant {
            Variant::Checkers => self.load_or_build::<rules::checkers::Position>(variant, progress),
            _ => self.load_or_build::<rules::hinkey::Position>(variant, progress),
        })
    }

    /// A variant's table if it is ready. If not, it is made ready in the background.
    pub(super) fn request(self: &Arc<Self>, variant: Variant) -> Option<&Table> {
        let slot = &self.slots[variant as usize];
        if slot.table.get().is_none() && !slot.requested.swap(true, Ordering::Relaxed) {
            let tables = Arc::clone(self);
            let thread = std::thread::Builder::new().name(format!("{variant} endings"));
            if let Err(error) = thread.spawn(move || _ = tables.wait(variant, |_| {})) {
                tracing::warn!("playing without the {variant} endgame tables: {error}");
            }
        }
        slot.table.get()
    }

    fn load_or_build<P: Ending>(&self, variant: Variant, progress: impl Fn(f32)) -> Table {
        let Some(folder) = &self.cache else { return solver::solve::<P>(variant, progress) };
        match cache::load(folder, variant, Table::blank::<P>()) {
            Ok(table) => return table,
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => tracing::warn!("rebuilding the {variant} endgame tables in {}: {error}", folder.display()),
        }
        let table = solver::solve::<P>(variant, progress);
        if let Err(error) = cache::save(folder, variant, &table) {
            tracing::warn!("cannot keep the {variant} endgame tables in {}: {error}", folder.display());
        }
        table
    }
}
