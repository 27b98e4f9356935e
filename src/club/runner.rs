//! The one place that locks, begins, claims and commits, so that a handler cannot forget a step.

use futures_util::future::BoxFuture;

use super::{
    context::{Context, ReadContext},
    effect::{Effect, Response, Verdict},
    error::{Error, Result},
    services::Services,
};
use crate::{
    chat::{ChannelId, Request},
    model::{GameId, Job},
    store::Lock,
};

/// What a transaction is for.
#[derive(Clone, Copy)]
pub enum Trigger<'a> {
    Request(&'a Request),
    Job(Job),
    /// Slow work that a request in this channel, or a job, put off.
    Task(Option<ChannelId>),
}

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub services: &'a Services,
    pub trigger: Trigger<'a>,
}

/// A function that works in a transaction: `|cx| feature::handle(cx, …).boxed()`.
pub trait Handler<'a>: for<'c> FnOnce(&'c mut Context<'a>) -> BoxFuture<'c, Result> {}
impl<'a, F: for<'c> FnOnce(&'c mut Context<'a>) -> BoxFuture<'c, Result>> Handler<'a> for F {}

impl<'a> Runner<'a> {
    /// Drop the context before starting a transaction, so that no request holds two connections.
    pub async fn read(&self, request: &'a Request) -> Result<ReadContext<'a>> {
        Ok(ReadContext { db: self.services.store.read().await?, request, now: self.services.clock.now() })
    }

    /// Changes one game, challenge or tournament.
    pub async fn on_game(self, game: GameId, handler: impl Handler<'a>) -> Result<Response> {
        self.run(Lock::Game(game), vec![game], handler).await
    }

    /// Changes something that belongs to no game.
    pub async fn write(self, lock: Lock, handler: impl Handler<'a>) -> Result<Response> {
        self.run(lock, Vec::new(), handler).await
    }

    /// Runs a handler in one transaction, and lets its effects out only once that is committed.
    pub async fn run(self, lock: Lock, mut games: Vec<GameId>, handler: impl Handler<'a>) -> Result<Response> {
        let services = self.services;
        // Games are locked in order and outside the transaction, so no two requests can wait for each other.
        games.sort();
        let mut locks = Vec::new();
        for &game in &games {
            locks.push(services.game_locks.lock(game).await);
        }

        let mut tx = services.store.begin(lock).await?;
        let now = services.clock.now();
        let (is_new, here) = match self.trigger {
            Trigger::Request(request) => (tx.claim(request.id, now).await?, Some(request.place.channel())),
            Trigger::Job(job) => (tx.claim_job(job).await?, None),
            Trigger::Task(here) => (true, here),
        };
        if !is_new {
            return Err(Error::Duplicate);
        }
        let threads_barred =
            matches!(self.trigger, Trigger::Request(request) if !request.missing_for_threads.is_empty());
        let mut cx = Context { services, tx, now, here, threads_barred, effects: Vec::new(), wake_at: None };
        handler(&mut cx).await?;
        let Context { tx, effects, wake_at, .. } = cx;
        let committed = tx.commit().await;
        // A commit that was not confirmed may still have happened.
        if let Some(time) = wake_at {
            services.wakeup.at(time);
        }
        committed?;
        for due_at in games.iter().filter_map(|&game| services.spectators.touch(game, services.clock.now())) {
            services.wakeup.at(due_at);
        }

        // A challenge that the handler made or closed was not known in time to lock it before.
        let published =
            |effect: &Effect| if let Effect::Publish(it) = effect { Some(it.post.subject.game) } else { None };
        let mut more: Vec<_> = effects.iter().filter_map(published).filter(|game| !games.contains(game)).collect();
        more.sort();
        more.dedup();
        for game in more {
            locks.push(services.game_locks.lock(game).await);
        }
        Ok(Response { effects, verdict: Verdict::Served, is_claimed: true, _locks: locks })
    }
}
