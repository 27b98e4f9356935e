//! Which shards can hear their players, and giving back the time in which they could not.
//!
//! While a shard's clocks run it writes a pulse now and then. Whenever they start again, the time since its last pulse
//! is recorded as an outage.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use crate::{
    chat::Shard,
    clock::{SLOWEST_PULSE, pulse_interval},
    club::{Services, Silence},
    locks::lock,
    model::{AWAY, SECOND, Time, last_heard},
    store::{self, Lock},
};

/// A running process looks at its clock every second. A gap this long means that it was suspended, or that the
/// machine's clock was put forward.
const STALLED: Duration = SECOND.saturating_mul(4);

#[derive(Clone, Copy, Debug, Default)]
struct ShardState {
    connected: bool,
    /// False while time is owed to its games.
    running: bool,
    /// The start of a silence that is still to be written down as its last pulse.
    silent_since: Option<Time>,
    has_run: bool,
    /// It goes up with every cut, so that a cut which comes while time is being given back is not missed.
    cuts: u64,
}

impl ShardState {
    fn fall_silent(&mut self, since: Time) {
        self.silent_since = self.silent_since.or(self.running.then_some(since));
        self.running = false;
        self.cuts += 1;
    }
}

#[derive(Default)]
struct State {
    shards: BTreeMap<Shard, ShardState>,
    pulsed_at: Time,
    /// When the process was last seen to be running, once stalls are watched for.
    awake_at: Option<Time>,
    /// The store failed, so the next round must find out whether a move could be stored.
    in_doubt: bool,
}

pub struct Uptime {
    services: Arc<Services>,
    state: Mutex<State>,
}

impl Uptime {
    pub fn new(services: Arc<Services>) -> Arc<Self> {
        Arc::new(Self { services, state: Mutex::default() })
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = lock(&self.state);
        let result = change(&mut state);
        let stopped = state.shards.iter().filter(|(_, it)| !it.running);
        let silences = stopped.map(|(&shard, it)| Silence { shard, since: it.silent_since, is_over: it.connected });
        self.services.owed_time.set(silences.collect());
        result
    }

    /// Never returns. Until it runs, no jump of the clock counts as a stall.
    pub async fn watch_for_stalls(&self) {
        lock(&self.state).awake_at = Some(self.services.clock.now());
        loop {
            tokio::time::sleep(SECOND).await;
            self.now();
        }
    }

    /// The time. If the process has just come out of a stall, that time is owed from now on.
    pub fn now(&self) -> Time {
        self.change(|state| {
            let now = self.services.clock.now();
            let Some(awake_at) = &mut state.awake_at else { return now };
            let last = std::mem::replace(awake_at, now);
            if now.since(last) > STALLED {
                state.shards.values_mut().for_each(|shard| shard.fall_silent(last));
                self.services.wakeup.at_once();
            }
            now
        })
    }

    pub fn connected(&self, shard: Shard) {
        self.change(|state| state.shards.entry(shard).or_default().connected = true);
    }

    pub fn disconnected(&self, shard: Shard, silent_since: Time) {
        self.change(|state| {
            let Some(shard) = state.shards.get_mut(&shard) else { return };
            shard.fall_silent(silent_since);
            shard.connected = false;
        });
    }

    /// Every shard stops at this time, so that just the time until the next start is given back.
    pub fn stop(&self, now: Time) {
        let shards: Vec<_> = lock(&self.state).shards.keys().copied().collect();
        shards.into_iter().for_each(|shard| self.disconnected(shard, now));
    }

    /// The process lost its database, so the time since the last pulse is owed.
    pub fn interrupt(&self) {
        self.change(|state| {
            state.shards.values_mut().for_each(|shard| shard.running = false);
            state.in_doubt = true;
        });
    }

    pub fn doubt_database(&self) {
        lock(&self.state).in_doubt = true;
        self.services.wakeup.at_once();
    }

    /// Gives back the time that is owed, and returns the shards whose clocks run. Only the scheduler calls this and
    /// [`Self::pulse`], so no pulse overtakes another.
    pub async fn catch_up(&self, now: Time) -> store::Result<Vec<Shard>> {
        // A full disk may still have room for a pulse, so a pulse alone proves nothing.
        let in_doubt = std::mem::take(&mut lock(&self.state).in_doubt);
        if in_doubt {
            self.services.store.probe().await?;
            lock(&self.state).pulsed_at = Time(0);
        }
        let shards = lock(&self.state).shards.clone();
        for (&shard, state) in &shards {
            let Some(silent_since) = state.silent_since else { continue };
            self.write_pulses(&[shard], silent_since).await?;
            lock(&self.state).shards.entry(shard).or_default().silent_since = None;
        }
        for (&shard, before) in shards.iter().filter(|(_, state)| state.connected && !state.running) {
            self.give_back(shard, !before.has_run, now).await?;
            self.change(|state| {
                let after = state.shards.entry(shard).or_default();
                (after.running, after.has_run) = (after.cuts == before.cuts, true);
            });
        }
        let state = lock(&self.state);
        let mut running: Vec<_> = state.shards.iter().filter(|(_, it)| it.running).map(|(&shard, _)| shard).collect();
        running.sort_by_key(|shard| shard.total);
        Ok(running)
    }

    async fn give_back(&self, shard: Shard, is_first_start: bool, now: Time) -> store::Result<()> {
        let mut tx = self.services.store.begin(Lock::Nothing).await?;
        for last in last_heard(shard, &tx.pulses().await?) {
            tx.give_back(last, now).await?;
            if is_first_start {
                // A tapped move's board may have died with the last process, since it is not stored as owed.
                tx.redraw_recent_boards(last.shard, AWAY, last.heard_at - SLOWEST_PULSE, now).await?;
            }
        }
        tx.pulse(shard, now).await?;
        tx.commit().await
    }

    /// Writes a pulse if one is due, given the next deadline, and says when the next is.
    pub async fn pulse(&self, shards: &[Shard], next_deadline: Option<Time>, now: Time) -> store::Result<Option<Time>> {
        let interval = next_deadline.map(|deadline| pulse_interval(deadline.since(now)));
        let mut pulsed_at = lock(&self.state).pulsed_at;
        if interval.is_some_and(|interval| now.since(pulsed_at) >= interval) {
            self.write_pulses(shards, now).await?;
            (lock(&self.state).pulsed_at, pulsed_at) = (now, now);
        }
        Ok(interval.map(|interval| pulsed_at + interval))
    }

    async fn write_pulses(&self, shards: &[Shard], heard_at: Time) -> store::Result<()> {
        let mut tx = self.services.store.begin(Lock::Nothing).await?;
        for &shard in shards {
            tx.pulse(shard, heard_at).await?;
        }
        tx.commit().await
    }
}
