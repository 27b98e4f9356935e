//! A chat service in memory that keeps Discord's rules, for the demo and for tests.

pub mod limits;
mod state;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard};

use async_trait::async_trait;
use tokio::{sync::watch, time::Instant};

use self::state::{Content, Interaction, State};
pub use self::state::{Posted, Thread};
use crate::{
    chat::{
        Answer, ChannelId, Chat, Choice, Failure, InteractionId, InteractionToken, Message, MessageId, Reach, Request,
        ServerId, Urgency, UserId,
    },
    locks::lock,
};

/// Past this many, the oldest message is deleted and the oldest token expires.
const USUAL_CAPACITY: usize = 4096;

/// What a token has led to so far.
#[derive(Clone, Debug, Default)]
pub struct Produced {
    pub answered: bool,
    /// The messages that it posted or replaced and that still stand, as they are now, in the order of its use.
    pub messages: Vec<Arc<Posted>>,
    pub suggestions: Vec<Choice>,
}

/// Channels exist from their first use until they are deleted.
pub struct Room {
    state: Mutex<State>,
    version: watch::Sender<u64>,
}

impl Default for Room {
    fn default() -> Self {
        Self::keeping(USUAL_CAPACITY)
    }
}

impl Room {
    /// A room that keeps this many messages, and as many tokens.
    pub fn keeping(capacity: usize) -> Self {
        Self { state: Mutex::new(State { capacity, ..State::default() }), version: watch::Sender::new(0) }
    }

    /// The right to answer `request`. A request delivered again shares its one first answer with the original.
    pub fn open(&self, request: &Request) -> InteractionToken {
        let mut state = self.state();
        if !state.interactions.contains_key(&request.id) {
            let (request, written, suggestions) = (request.clone(), Vec::new(), Vec::new());
            state.oldest_first.push_back(request.id);
            state.interactions.insert(
                request.id,
                Interaction { request, answered: false, own: None, written, follow_ups: 0, suggestions },
            );
        }
        state.channels.insert(request.place.channel());
        // A client reopens an archived thread before it acts there.
        state.threads.entry(request.place.channel()).and_modify(|thread| thread.is_archived = false);
        match request.place.reach {
            Reach::Bot => state.token_only.remove(&request.place.channel()),
            Reach::TokenOnly => state.token_only.insert(request.place.channel()),
        };
        if state.oldest_first.len() > state.capacity
            && let Some(oldest) = state.oldest_first.pop_front()
        {
            state.interactions.remove(&oldest);
        }
        InteractionToken { id: request.id, secret: String::new(), received: Instant::now() }
    }

    /// Every message of a channel, private ones included, oldest first.
    pub fn read(&self, channel: ChannelId) -> Vec<Arc<Posted>> {
        self.state().messages.values().filter(|posted| posted.channel == channel).cloned().collect()
    }

    /// The threads that the bot has started, oldest first.
    pub fn threads(&self) -> Vec<Thread> {
        self.state().threads.values().cloned().collect()
    }

    pub fn message(&self, id: MessageId) -> Option<Arc<Posted>> {
        self.state().messages.get(&id).cloned()
    }

    pub fn produced(&self, token: InteractionId) -> Produced {
        let state = self.state();
        state.interactions.get(&token).map_or_else(Produced::default, |interaction| Produced {
            answered: interaction.answered,
            messages: interaction.written.iter().filter_map(|id| state.messages.get(id).cloned()).collect(),
            suggestions: interaction.suggestions.clone(),
        })
    }

    /// The reason for each [`Failure::Rejected`] so far. Each is a bug in the sender.
    pub fn rejections(&self) -> Vec<String> {
        self.state().rejections.clone()
    }

    /// Deletes a message as a moderator would, or dismisses a private one.
    pub fn remove_message(&self, id: MessageId) {
        self.change(|state| state.messages.remove(&id));
    }

    pub fn remove_channel(&self, channel: ChannelId) {
        self.change(|state| {
            let threads = state.threads.extract_if(.., |&id, thread| id == channel || thread.parent == channel);
            state.deleted_channels.extend(threads.map(|(id, _)| id).chain([channel]));
            state.messages.retain(|_, posted| !state.deleted_channels.contains(&posted.channel));
        });
    }

    /// From now on this person's replies are private where the bot has only tokens, as without Use External Apps.
    pub fn deny_external_apps(&self, user: UserId) {
        self.state().unheard.insert(user);
    }

    /// A number that grows whenever anything may have changed.
    pub fn version(&self) -> u64 {
        *self.version.borrow()
    }

    /// Looks now and after every change, until `look` finds something. The caller sets the time limit.
    pub async fn wait_for<T>(&self, mut look: impl FnMut(&Self) -> Option<T>) -> T {
        let mut changes = self.version.subscribe();
        loop {
            if let Some(found) = look(self) {
                return found;
            }
            changes.changed().await.expect("the room holds the sender");
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.version.send_modify(|version| *version += 1);
        result
    }
}

#[async_trait]
impl Chat for Room {
    async fn answer(&self, token: &InteractionToken, answer: Answer<'_>) -> Result<Option<MessageId>, Failure> {
        self.change(|state| state.answer(token, answer))
    }

    async fn edit_answer(&self, token: &InteractionToken, message: &Message) -> Result<(), Failure> {
        self.change(|state| {
            let own = state.own(token)?;
            state.replace(own, message)?;
            state.wrote(token, own).map(drop)
        })
    }

    async fn delete_answer(&self, token: &InteractionToken) -> Result<(), Failure> {
        self.change(|state| {
            let own = state.own(token)?;
            state.messages.remove(&own).map(drop).ok_or(Failure::MessageGone)
        })
    }

    async fn follow_up(&self, token: &InteractionToken, message: &Message) -> Result<MessageId, Failure> {
        self.change(|state| state.follow_up(token, message))
    }

    async fn edit_follow_up(&self, token: &InteractionToken, id: MessageId, message: &Message) -> Result<(), Failure> {
        self.change(|state| state.follow_up_of(token, id).and_then(|id| state.replace(id, message)))
    }

    async fn delete_follow_up(&self, token: &InteractionToken, id: MessageId) -> Result<(), Failure> {
        self.change(|state| {
            state.follow_up_of(token, id)?;
            state.messages.remove(&id).map(drop).ok_or(Failure::MessageGone)
        })
    }

    async fn post(&self, channel: ChannelId, message: &Message, _: u64, _: Urgency) -> Result<MessageId, Failure> {
        self.change(|state| state.channel(channel).and_then(|()| state.add(channel, None, Content::Message(message))))
    }

    async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message, _: Urgency) -> Result<(), Failure> {
        self.change(|state| state.public(channel, id).and_then(|()| state.replace(id, message)))
    }

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure> {
        self.change(|state| state.public(channel, id).map(|()| drop(state.messages.remove(&id))))
    }

    async fn look_up(&self, channel: ChannelId) -> Result<(), Failure> {
        self.state().channel(channel)
    }

    async fn start_thread(&self, channel: ChannelId, from: MessageId, name: &str) -> Result<ChannelId, Failure> {
        self.change(|state| state.start_thread(channel, from, name))
    }

    async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Result<(), Failure> {
        self.change(|state| state.open_thread(thread).map(|thread| thread.members.extend([user])))
    }

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), Failure> {
        self.change(|state| state.open_thread(thread).map(|thread| thread.is_archived = true))
    }

    /// Nobody leaves this room.
    async fn is_member(&self, _: ServerId, _: UserId) -> Result<bool, Failure> {
        Ok(true)
    }

    /// A person's DM with the bot has the same id as they do.
    async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        Ok(ChannelId(user.0))
    }
}
