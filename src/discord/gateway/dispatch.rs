//! What each of Discord's events means to the bot.

use std::{
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{GenericId, GuildId, InteractionType};
use tokio::time::Instant;

use super::{context::Context, servers::Servers, socket::Frame};
use crate::{
    chat::{Answer, ChannelId, Chat, Event, InteractionId, InteractionToken, ServerId, Shard},
    discord::{incoming, payload::Channel, tokens::ANSWER_TIME},
    text::Locale,
    view::{Draft, Rendering, ServiceError},
};

/// The start of 2015, from which ids count their milliseconds.
const DISCORD_EPOCH: Duration = Duration::from_millis(1_420_070_400_000);

#[derive(Deserialize)]
struct Ready {
    guilds: Vec<Guild>,
}

#[derive(Deserialize)]
struct Guild {
    id: GuildId,
    unavailable: Option<bool>,
    channels: Option<Vec<Listed>>,
    /// The threads that are not archived.
    threads: Option<Vec<Channel>>,
}

#[derive(Deserialize)]
struct Listed {
    id: GenericId,
}

#[derive(Deserialize)]
struct InGuild {
    guild_id: GuildId,
}

#[derive(Deserialize)]
struct ThreadCreate {
    newly_created: Option<bool>,
}

#[derive(Deserialize)]
struct ThreadListSync {
    threads: Vec<Channel>,
}

#[derive(Deserialize)]
struct ThreadMembersUpdate {
    id: GenericId,
    added_members: Option<Vec<ThreadMember>>,
}

#[derive(Deserialize)]
struct ThreadMember {
    user_id: Option<GenericId>,
}

/// Enough of an interaction to answer it, even if the rest is unreadable.
#[derive(Deserialize)]
struct Envelope {
    id: GenericId,
    token: String,
    r#type: InteractionType,
    #[serde(default)]
    locale: Value,
}

/// Turns one shard's events into calls on the listener.
pub struct Dispatcher {
    context: Arc<Context>,
    shard: Shard,
    pub servers: Servers,
    /// While missed events are being replayed, the earliest time at which they can have happened.
    pub replaying_since: Option<Instant>,
}

impl Dispatcher {
    pub fn new(context: Arc<Context>, shard: Shard) -> Self {
        Self { context, shard, servers: Servers::default(), replaying_since: None }
    }

    pub fn dispatch(&mut self, event: &str, frame: &Frame) {
        if let Err(error) = self.try_dispatch(event, frame) {
            tracing::warn!(event, cause = brief(&error), "skipped an event that is unreadable");
        }
    }

    /// Reports the servers that READY listed, and that have not arrived, as down.
    pub fn report_absent_servers(&mut self) {
        let events = self.servers.stop_waiting(Instant::now());
        self.notify(events);
    }

    fn try_dispatch(&mut self, event: &str, frame: &Frame) -> serde_json::Result<()> {
        let channel = || frame.data().map(|channel: Channel| ChannelId(channel.id.get()));
        match event {
            "INTERACTION_CREATE" => self.on_interaction(frame)?,
            "READY" => {
                self.replaying_since = None;
                let Ready { guilds } = frame.data()?;
                let servers: Vec<_> = guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
                self.servers = Servers::expecting(&servers, Instant::now());
                self.notify([Event::Servers(self.shard, servers)]);
            }
            "RESUMED" => self.replaying_since = None,
            "GUILD_CREATE" | "GUILD_DELETE" => self.on_guild(&frame.data()?, event == "GUILD_CREATE"),
            // Without the intent for members, the only member that Discord reports on is the bot.
            "GUILD_ROLE_UPDATE" | "GUILD_ROLE_DELETE" | "GUILD_MEMBER_UPDATE" => {
                let InGuild { guild_id } = frame.data()?;
                self.context.login.rest.permissions().forget_server(ServerId(guild_id.get()));
            }
            "CHANNEL_UPDATE" => self.context.login.rest.permissions().forget_channel(channel()?),
            "CHANNEL_DELETE" | "THREAD_DELETE" => self.notify([Event::ChannelDeleted(channel()?)]),
            // This also comes when the bot is added to a private thread. A new thread has no game yet.
            "THREAD_CREATE" if frame.data::<ThreadCreate>()?.newly_created == Some(true) => {}
            "THREAD_CREATE" | "THREAD_UPDATE" => self.on_thread(&frame.data()?),
            "THREAD_LIST_SYNC" => {
                let ThreadListSync { threads } = frame.data()?;
                threads.iter().for_each(|thread| self.on_thread(thread));
            }
            "THREAD_MEMBERS_UPDATE" => self.on_thread_members(&frame.data()?),
            _ => {}
        }
        Ok(())
    }

    fn on_guild(&mut self, guild: &Guild, created: bool) {
        let (server, now) = (ServerId(guild.id.get()), Instant::now());
        let events = if guild.unavailable == Some(true) {
            Vec::from_iter(self.servers.mark_down(server, now))
        } else if created {
            // The bot has joined, or an outage has ended. What Discord refused before may work now.
            if !self.servers.is_expected(server) {
                self.context.login.rest.permissions().forget_server(server);
            }
            // A lock that came while the bot was not listening is announced in no other way.
            let locked = guild.threads.iter().flatten().filter(|thread| thread.is_locked());
            locked.for_each(|thread| self.on_thread(thread));
            let ids = |channels: &Vec<Listed>| channels.iter().map(|channel| ChannelId(channel.id.get())).collect();
            let listed = guild.channels.as_ref().filter(|channels| !channels.is_empty());
            self.notify(listed.map(|channels| Event::Channels(server, ids(channels))));
            self.servers.mark_up(server, now)
        } else {
            vec![self.servers.remove(server)]
        };
        self.notify(events);
    }

    fn on_thread(&self, thread: &Channel) {
        let id = ChannelId(thread.id.get());
        self.context.login.rest.permissions().forget_thread(id);
        self.notify([if thread.is_locked() { Event::ThreadLocked(id) } else { Event::ThreadOpen(id) }]);
    }

    fn on_thread_members(&self, update: &ThreadMembersUpdate) {
        let mut added = update.added_members.iter().flatten().filter_map(|member| member.user_id);
        if added.any(|user| user.get() == self.context.login.me.0) {
            let thread = ChannelId(update.id.get());
            self.context.login.rest.permissions().forget_thread(thread);
            self.notify([Event::ThreadOpen(thread)]);
        }
    }

    fn on_interaction(&self, frame: &Frame) -> serde_json::Result<()> {
        let now = Instant::now();
        let Envelope { id, token, r#type, locale } = frame.data()?;
        // This machine's clock is trusted only for replays, and only within the time that the shard was away.
        let age = self.replaying_since.map_or(Duration::ZERO, |since| age(id.get()).min(now - since));
        if age >= ANSWER_TIME {
            // Discord has told the user that the interaction failed, so it must have no effect.
            tracing::debug!(shard = self.shard.index, "skipped an interaction that was replayed too late");
            return Ok(());
        }
        let received = now.checked_sub(age).unwrap_or(now);
        let token = InteractionToken { id: InteractionId(id.get()), secret: token, received };

        let read = |interaction| incoming::request(&interaction, |server| self.servers.contains(server));
        match frame.data().map(read) {
            Ok(Some(request)) => {
                let mut permissions = self.context.login.rest.permissions();
                permissions.record_interaction(request.place, &request.missing, now);
                if !request.missing_for_threads.is_empty() {
                    permissions.bar_threads(request.place, now);
                }
                drop(permissions);
                self.context.listener.serve(request, token);
            }
            unreadable => {
                tracing::warn!(cause = unreadable.err().as_ref().map(brief), "an interaction is unreadable");
                self.apologise(token, r#type, Locale::from_discord(locale.as_str().unwrap_or_default()));
            }
        }
        Ok(())
    }

    fn apologise(&self, token: InteractionToken, kind: InteractionType, locale: Locale) {
        let rest = self.context.login.rest.clone();
        tokio::spawn(async move {
            let apology =
                Draft::from(ServiceError::Unreadable).render(Rendering { locale, ..Rendering::default() }, &[]);
            let is_typing = kind == InteractionType::Autocomplete;
            rest.answer(&token, if is_typing { Answer::Suggest(&[]) } else { Answer::Reply(&apology) }).await
        });
    }

    fn notify(&self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.context.listener.notify(event));
    }
}

/// How long ago Discord made this id, by this machine's clock.
fn age(id: u64) -> Duration {
    let made = UNIX_EPOCH + DISCORD_EPOCH + Duration::from_millis(id >> 22);
    SystemTime::now().duration_since(made).unwrap_or_default()
}

/// The error's text, up to where it starts to quote the payload.
fn brief(error: &serde_json::Error) -> String {
    error.to_string().chars().take_while(|c| *c != '"').take(100).collect()
}
