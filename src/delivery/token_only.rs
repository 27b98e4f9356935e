//! A chat for places that the bot is not in. It posts, edits and deletes through recent interactions' tokens, and
//! never sends the bot's own token, which Discord would refuse there.

use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use async_trait::async_trait;

use crate::{
    chat::{
        Answer, ChannelId, Chat, Failure, InteractionId, InteractionToken, Message, MessageId, Request, ServerId,
        Urgency, UserId,
    },
    clock::Clock,
    expiring::Expiring,
    locks::lock,
    model::{MINUTE, Time},
};

/// A token lasts 15 minutes, and a request that is sent in the last of them might arrive too late.
const TOKEN_LIFE: Duration = MINUTE.saturating_mul(14);
/// Discord's limit for an app that only a person has installed.
const MOST_FOLLOW_UPS: u8 = 5;

struct Kept {
    token: InteractionToken,
    channel: ChannelId,
    pressed: Option<MessageId>,
    follow_ups: u8,
    expires: Time,
}

/// How a token can reach a message.
#[derive(Clone, Copy)]
enum Handle {
    Answer(InteractionId),
    FollowUp(InteractionId),
}

/// Tokens are credentials, so they are kept in memory alone. A restart loses them.
#[derive(Default)]
struct State {
    tokens: Expiring<InteractionId, Kept, Time>,
    messages: Expiring<MessageId, Handle, Time>,
    /// The latest token that each channel can be posted to with.
    channels: Expiring<ChannelId, InteractionId, Time>,
}

pub struct TokenOnly {
    chat: Arc<dyn Chat>,
    clock: Clock,
    state: Mutex<State>,
}

impl TokenOnly {
    pub fn new(chat: Arc<dyn Chat>, clock: Clock) -> Self {
        Self { chat, clock, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    /// Keeps a request's token, for as long as it lasts.
    pub fn keep(&self, request: &Request, token: &InteractionToken) {
        let (now, pressed) = (self.clock.now(), request.press().map(|press| press.message));
        let (channel, expires) = (request.place.channel(), now + TOKEN_LIFE);
        let kept = Kept { token: token.clone(), channel, pressed, follow_ups: 0, expires };
        self.state().tokens.insert(token.id, kept, now, expires);
    }

    /// Notes a message that a token has written. One that Discord turned private shows that the token cannot post.
    fn note(&self, id: InteractionId, handle: Handle, sent: Result<Option<MessageId>, Failure>) {
        let (now, mut state) = (self.clock.now(), self.state());
        let Some(&mut Kept { channel, expires, .. }) = state.tokens.get(&id, now) else { return };
        if let Ok(Some(message)) | Err(Failure::TurnedPrivate(message)) = sent {
            state.messages.insert(message, handle, now, expires);
        }
        let is_latest = state.channels.get(&channel, now).is_some_and(|latest| *latest == id);
        match sent {
            Ok(_) if matches!(handle, Handle::Answer(_)) => state.channels.insert(channel, id, now, expires),
            Err(Failure::TurnedPrivate(_)) if is_latest => state.channels.remove(&channel),
            _ => {}
        }
    }

    fn token(&self, id: InteractionId) -> Result<InteractionToken, Failure> {
        self.state().tokens.get(&id, self.clock.now()).map(|kept| kept.token.clone()).ok_or(Failure::NoAccess)
    }

    fn handle(&self, message: MessageId) -> Result<Handle, Failure> {
        self.state().messages.get(&message, self.clock.now()).copied().ok_or(Failure::NoAccess)
    }
}

/// A token that turns out to be dead says nothing of the channel, except that the bot cannot reach it.
fn out_of_reach(failure: Failure) -> Failure {
    if failure == Failure::Expired { Failure::NoAccess } else { failure }
}

#[async_trait]
impl Chat for TokenOnly {
    async fn answer(&self, token: &InteractionToken, answer: Answer<'_>) -> Result<Option<MessageId>, Failure> {
        let sent = self.chat.answer(token, answer).await;
        let pressed = self.state().tokens.get(&token.id, self.clock.now()).and_then(|kept| kept.pressed);
        match answer {
            Answer::Reply(_) => self.note(token.id, Handle::Answer(token.id), sent),
            Answer::Update(_) | Answer::Acknowledge => {
                self.note(token.id, Handle::Answer(token.id), sent.map(|_| pressed))
            }
            // A follow-up would fill the placeholder, and autocomplete's token can send nothing.
            Answer::Thinking { .. } | Answer::Suggest(_) => {}
        }
        sent
    }

    async fn edit_answer(&self, token: &InteractionToken, message: &Message) -> Result<(), Failure> {
        self.chat.edit_answer(token, message).await
    }

    async fn delete_answer(&self, token: &InteractionToken) -> Result<(), Failure> {
        self.chat.delete_answer(token).await
    }

    async fn follow_up(&self, token: &InteractionToken, message: &Message) -> Result<MessageId, Failure> {
        match self.state().tokens.get(&token.id, self.clock.now()) {
            Some(kept) if kept.follow_ups < MOST_FOLLOW_UPS => kept.follow_ups += 1,
            _ => return Err(Failure::Expired),
        }
        let sent = self.chat.follow_up(token, message).await;
        self.note(token.id, Handle::FollowUp(token.id), sent.map(Some));
        sent
    }

    async fn edit_follow_up(&self, token: &InteractionToken, id: MessageId, message: &Message) -> Result<(), Failure> {
        self.chat.edit_follow_up(token, id, message).await
    }

    async fn delete_follow_up(&self, token: &InteractionToken, id: MessageId) -> Result<(), Failure> {
        self.chat.delete_follow_up(token, id).await
    }

    async fn post(&self, channel: ChannelId, message: &Message, _: u64, _: Urgency) -> Result<MessageId, Failure> {
        let latest = self.state().channels.get(&channel, self.clock.now()).copied().ok_or(Failure::NoAccess)?;
        self.follow_up(&self.token(latest)?, message).await.map_err(out_of_reach)
    }

    async fn edit(&self, _: ChannelId, id: MessageId, message: &Message, _: Urgency) -> Result<(), Failure> {
        let edited = match self.handle(id)? {
            Handle::Answer(token) => self.chat.edit_answer(&self.token(token)?, message).await,
            Handle::FollowUp(token) => self.chat.edit_follow_up(&self.token(token)?, id, message).await,
        };
        edited.map_err(out_of_reach)
    }

    async fn delete(&self, _: ChannelId, id: MessageId) -> Result<(), Failure> {
        let deleted = match self.handle(id)? {
            Handle::Answer(token) => self.chat.delete_answer(&self.token(token)?).await,
            Handle::FollowUp(token) => self.chat.delete_follow_up(&self.token(token)?, id).await,
        };
        deleted.map_err(out_of_reach)
    }

    async fn look_up(&self, _: ChannelId) -> Result<(), Failure> {
        Err(Failure::NoAccess)
    }

    async fn start_thread(&self, _: ChannelId, _: MessageId, _: &str) -> Result<ChannelId, Failure> {
        Err(Failure::NoAccess)
    }

    async fn add_to_thread(&self, _: ChannelId, _: UserId) -> Result<(), Failure> {
        Err(Failure::NoAccess)
    }

    async fn archive_thread(&self, _: ChannelId) -> Result<(), Failure> {
        Err(Failure::NoAccess)
    }

    async fn is_member(&self, _: ServerId, _: UserId) -> Result<bool, Failure> {
        Err(Failure::NoAccess)
    }

    async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        self.chat.open_dm(user).await
    }
}
