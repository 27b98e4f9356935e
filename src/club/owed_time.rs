//! Time that players have lost, and that the scheduler has not yet recorded as an outage.
//!
//! A move or a claim can get in before the scheduler does, and neither may be judged as if that time had run.

use std::sync::{Mutex, MutexGuard};

use crate::{
    chat::{ServerId, Shard},
    locks::lock,
    model::{ClubGame, Outage, OutageScope, Time, last_heard},
    store::{self, Connection},
};

/// A shard whose clocks are not running.
#[derive(Clone, Copy, Debug)]
pub struct Silence {
    pub shard: Shard,
    /// `None` means since its last stored pulse.
    pub since: Option<Time>,
    /// The shard can hear its players again.
    pub is_over: bool,
}

#[derive(Default)]
pub struct OwedTime(Mutex<Vec<Silence>>);

impl OwedTime {
    fn silences(&self) -> MutexGuard<'_, Vec<Silence>> {
        lock(&self.0)
    }

    pub fn set(&self, silences: Vec<Silence>) {
        *self.silences() = silences;
    }

    /// Whether a deadline that seems to have passed may not have.
    pub(super) fn is_due(&self) -> bool {
        self.silences().iter().any(|silence| silence.is_over)
    }

    /// Tells a game of the time that it is owed, if a move would otherwise take that off a clock for good.
    pub(super) async fn credit(&self, db: &mut Connection, game: &mut ClubGame, now: Time) -> store::Result<()> {
        let guild = game.place().guild();
        let silence = self.silences().iter().copied().find(|silence| serves(silence.shard, guild));
        let Some(silence) = silence.filter(|_| game.is_live() && game.terms().pace.increment().is_some()) else {
            return Ok(());
        };
        let since = match silence.since {
            None => {
                let groups = last_heard(silence.shard, &db.pulses().await?);
                groups.into_iter().find(|group| serves(group.shard, guild)).map(|group| group.heard_at)
            }
            known => known,
        };
        if let Some(from) = since {
            game.note_outage(Outage { scope: OutageScope::Shard, from, until: Some(now) }, now);
        }
        Ok(())
    }
}

/// Discord's rule. Every DM goes to shard 0.
fn serves(shard: Shard, guild: Option<ServerId>) -> bool {
    guild.map_or(0, |guild| guild.0 >> 22).checked_rem(shard.total.into()) == Some(shard.index.into())
}
