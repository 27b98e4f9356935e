//! What every part of the bot shares.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
    time::Duration,
};

use super::{members::Members, owed_time::OwedTime, thinker::Thinker};
use crate::{
    chat::{Chat, UserId},
    clock::{Clock, Wakeup},
    config::Limits,
    engine::Tables,
    locks::{Locks, lock},
    model::{GameId, Source},
    spectators::Spectators,
    store::Store,
};

pub struct Setup {
    /// The bot's own user: challenging it means playing the computer.
    pub me: UserId,
    pub store: Store,
    /// Where endgame tables are kept.
    pub cache: Option<PathBuf>,
    pub nudge_after: Duration,
    pub limits: Limits,
    pub clock: Clock,
    /// For the toss and the computer's variety.
    pub seed: u64,
}

pub struct Services {
    pub store: Store,
    pub clock: Clock,
    /// Told whenever a job or a post is given a time.
    pub wakeup: Wakeup,
    /// A game is locked while it is changed and while one of its messages is sent, so its boards arrive in order.
    pub game_locks: Locks<GameId>,
    pub owed_time: OwedTime,
    pub spectators: Spectators,
    pub limits: Limits,
    pub(super) review_locks: Locks<Source>,
    /// Held while a pasted or attached text is read.
    pub(super) reading: Arc<tokio::sync::Mutex<()>>,
    pub(super) me: UserId,
    pub(super) members: Members,
    pub(super) nudge_after: Duration,
    pub(super) thinker: Thinker,
    random: Mutex<fastrand::Rng>,
}

impl Services {
    pub fn new(
        Setup { me, store, nudge_after, limits, clock, seed, .. }: Setup,
        tables: Arc<Tables>,
        chat: Arc<dyn Chat>,
    ) -> Self {
        Self {
            store,
            clock,
            wakeup: Wakeup::default(),
            game_locks: Locks::default(),
            owed_time: OwedTime::default(),
            spectators: Spectators::default(),
            review_locks: Locks::default(),
            reading: Arc::default(),
            limits,
            me,
            members: Members::new(chat),
            nudge_after,
            thinker: Thinker::new(tables),
            random: Mutex::new(fastrand::Rng::with_seed(seed)),
        }
    }

    /// How many moves and reviews are waiting for the computer.
    pub fn waiting_to_think(&self) -> usize {
        self.thinker.waiting()
    }

    pub(super) fn random(&self) -> u64 {
        lock(&self.random).u64(..)
    }
}
