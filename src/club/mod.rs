//! What people do: challenge, move, offer, watch and settle.
//!
//! Each request is one transaction at most, and comes back as [`Effect`]s only after that has been committed.

mod accept;
mod boards;
mod challenge;
mod clock;
mod computer;
mod effect;
mod ending;
mod forget;
mod locks;
mod moves;
mod offers;
mod pick;
mod records;
mod route;
mod settings;
mod settle;
mod share;
mod suggest;
mod thinker;
mod timers;
mod watch;
mod work;

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

pub use clock::{Bell, Clock};
pub use effect::{Effect, Response, Show, Subject, Task, Verdict};
pub use locks::Locks;
use thinker::Thinker;
use work::Work;

use crate::{
    chat::{Request, UserId},
    config::Limits,
    engine::Tables,
    model::GameId,
    store::{self, Store},
};

/// How often a change is tried when other processes keep getting in first.
const ATTEMPTS: u32 = 3;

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

pub struct Club {
    pub store: Store,
    pub clock: Clock,
    /// Rung whenever something is given a time to happen.
    pub bell: Bell,
    me: UserId,
    nudge_after: Duration,
    limits: Limits,
    dice: Mutex<fastrand::Rng>,
    games: Locks<GameId>,
    thinker: Thinker,
}

impl Club {
    pub fn new(setup: Setup, tables: Arc<Tables>) -> Self {
        let Setup { me, store, nudge_after, limits, clock, seed, .. } = setup;
        let (dice, thinker) = (Mutex::new(fastrand::Rng::with_seed(seed)), Thinker::new(tables));
        Self { store, clock, bell: Bell::default(), me, nudge_after, limits, dice, games: Locks::default(), thinker }
    }

    pub async fn handle(&self, request: &Request) -> store::Result<Response> {
        let mut attempt = 1;
        loop {
            let mut work = Work::new(self);
            let done = work.route(request).await;
            match work.finish(done) {
                Err(error) if error.is_passing() && attempt < ATTEMPTS => attempt += 1,
                result => return result,
            }
        }
    }

    /// Does the slow work that an [`Effect::Later`] put off.
    pub async fn carry_out(&self, task: Task) -> store::Result<Response> {
        let mut work = Work::new(self);
        let done = match task {
            Task::Think(game) => work.computer_moves(game).await,
            Task::Review(game) => work.work_out_review(game).await,
        };
        work.finish(done)
    }

    /// How many moves and reviews are waiting for the computer.
    pub fn waiting_to_think(&self) -> usize {
        self.thinker.waiting()
    }

    fn roll(&self) -> u64 {
        self.dice.lock().unwrap_or_else(PoisonError::into_inner).u64(..)
    }
}
