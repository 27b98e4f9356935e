//! News of servers and channels, written to the store in the order in which it came.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::Mutex,
    time::Duration,
};

use crate::{
    chat::{ChannelId, Event, ServerId, Shard},
    locks::lock,
    model::{MINUTE, Time},
    store::{self, Connection, Lock, Stopped, Store},
};

/// Past this many, news is dropped. A time-out still looks its channel up before it ends a game.
const MOST_WAITING: usize = 400_000;
/// How much news one round of the scheduler reads and writes, so that the round stays short.
const READ_AT_ONCE: usize = 1000;
const WRITTEN_AT_ONCE: usize = 25;
/// The longest wait for the news that a server of a new session is up or down.
const AWAITED_FOR: Duration = MINUTE.saturating_mul(2);

#[derive(Default)]
pub struct Events {
    queue: Mutex<VecDeque<(Event, Time)>>,
    /// The servers that a new session listed, and when, until each is reported as up or down.
    awaited: Mutex<HashMap<ServerId, Time>>,
}

impl Events {
    pub fn push(&self, event: Event, at: Time) {
        let mut queue = lock(&self.queue);
        if queue.len() < MOST_WAITING {
            queue.push_back((event, at));
        }
    }

    /// Whether the server may yet turn out to be in an outage.
    pub fn is_awaited(&self, server: ServerId, now: Time) -> bool {
        lock(&self.awaited).get(&server).is_some_and(|&since| now.since(since) < AWAITED_FOR)
    }

    /// Says whether there may be more. An event that fails stays at the front of the queue.
    pub async fn record(&self, store: &Store) -> store::Result<bool> {
        let news: Vec<_> = lock(&self.queue).iter().take(READ_AT_ONCE).cloned().collect();
        if news.is_empty() {
            return Ok(false);
        }
        let mut subjects = Subjects::read(&mut store.read().await?, &news).await?;
        let mut written = 0;
        for (event, at) in &news {
            if subjects.are_touched_by(event) {
                record(store, event, *at, &mut subjects.stopped).await?;
                written += 1;
            }
            self.note_awaited(event, *at);
            lock(&self.queue).pop_front();
            if written == WRITTEN_AT_ONCE {
                return Ok(true);
            }
        }
        Ok(news.len() == READ_AT_ONCE)
    }

    fn note_awaited(&self, event: &Event, at: Time) {
        let mut awaited = lock(&self.awaited);
        match event {
            Event::Servers(_, servers) => awaited.extend(servers.iter().map(|&server| (server, at))),
            Event::ServerUp(server) | Event::ServerDown { server, .. } | Event::Removed(server) => {
                awaited.remove(server);
            }
            _ => {}
        }
    }
}

/// The servers and channels whose news matters. Most news is of others, and costs no query of its own.
struct Subjects {
    stopped: HashSet<Stopped>,
    servers: HashSet<ServerId>,
    channels: HashSet<ChannelId>,
    homes: HashMap<ServerId, ChannelId>,
}

impl Subjects {
    async fn read(db: &mut Connection, news: &[(Event, Time)]) -> store::Result<Self> {
        let (mut servers, mut channels, mut listed) = (Vec::new(), Vec::new(), Vec::new());
        for (event, _) in news {
            match *event {
                Event::ServerDown { server, .. } => servers.push(server),
                Event::Channels(server, _) => listed.push(server),
                Event::ThreadOpen(id) | Event::ThreadLocked(id) | Event::ChannelDeleted(id) => channels.push(id),
                _ => {}
            }
        }
        Ok(Self {
            stopped: db.stopped().await?,
            servers: db.servers_in_use(&servers).await?,
            channels: db.channels_in_use(&channels).await?,
            homes: db.homes(&listed).await?,
        })
    }

    fn are_touched_by(&self, event: &Event) -> bool {
        match *event {
            Event::ServerDown { server, .. } => self.servers.contains(&server),
            Event::ServerUp(server) => self.stopped.contains(&Stopped::server(server)),
            Event::ThreadOpen(id) => self.stopped.contains(&Stopped::thread(id)) || self.channels.contains(&id),
            Event::ThreadLocked(id) | Event::ChannelDeleted(id) => self.channels.contains(&id),
            Event::Channels(server, ref all) => self.homes.get(&server).is_some_and(|home| !all.contains(home)),
            _ => true,
        }
    }
}

async fn record(store: &Store, event: &Event, at: Time, stopped: &mut HashSet<Stopped>) -> store::Result<()> {
    let mut tx = store.begin(Lock::Nothing).await?;
    match *event {
        Event::ServerDown { server, down_for } => {
            stopped.insert(Stopped::server(server));
            tx.stop_clocks(Stopped::server(server), at - down_for).await?;
        }
        Event::ServerUp(server) => {
            stopped.remove(&Stopped::server(server));
            tx.restart_clocks(Stopped::server(server), at).await?;
        }
        Event::ThreadLocked(thread) => {
            stopped.insert(Stopped::thread(thread));
            tx.stop_clocks(Stopped::thread(thread), at).await?;
        }
        Event::ThreadOpen(thread) => {
            if stopped.remove(&Stopped::thread(thread)) {
                tx.restart_clocks(Stopped::thread(thread), at).await?;
            }
            tx.recheck_channel(thread, at).await?;
        }
        Event::ChannelDeleted(channel) => tx.abandon_channel(channel, at).await?,
        Event::Channels(server, ref all) => {
            for home in tx.homes(&[server]).await?.into_values().filter(|home| !all.contains(home)) {
                tx.drop_home(home).await?;
            }
        }
        Event::Joined(server) => tx.join_servers(&[server]).await?,
        Event::Removed(server) => tx.leave_server(server, at).await?,
        Event::Servers(shard, ref servers) => {
            compare_servers(&mut tx, shard, servers, at).await?;
            tx.recheck_locked_threads(shard, at).await?;
        }
        Event::Connected(_) | Event::Disconnected { .. } => {}
    }
    tx.commit().await
}

/// Finds the servers that added or removed the bot while it was away.
async fn compare_servers(
    tx: &mut store::Transaction,
    shard: Shard,
    servers: &[ServerId],
    at: Time,
) -> store::Result<()> {
    let known: HashSet<_> = tx.servers(shard).await?.into_iter().collect();
    let present: HashSet<_> = servers.iter().copied().collect();
    for &server in known.difference(&present) {
        tx.leave_server(server, at).await?;
    }
    let new: Vec<_> = present.difference(&known).copied().collect();
    tx.join_servers(&new).await
}
