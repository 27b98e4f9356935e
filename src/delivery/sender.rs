//! Sends one draft by one route, and falls back to a plainer form of it if Discord refuses the first.

use std::sync::{Mutex, MutexGuard};

use super::{chats::Chats, interaction::Interaction, painter::Drawn};
use crate::{
    chat::{Failure, Message, MessageId, Place, Reach, Urgency},
    clock::Clock,
    locks::lock,
    model::{HOUR, Time},
    spectators::Address,
    text::{Locale, Names},
    view::{Draft, Layout, Pictures, Rendering},
};

pub enum Route<'a> {
    /// A new message, by the interaction's token.
    Reply(&'a mut Interaction),
    /// An edit of the pressed message or of the token's own, by the token.
    Update(&'a mut Interaction, MessageId),
    /// An edit of an earlier reply, by the token that it was sent with.
    Revise(&'a Address),
    Post {
        place: Place,
        nonce: u64,
        urgency: Urgency,
        /// If the bot lacks a permission, a token can still post the message with its pictures.
        has_token: bool,
    },
    Edit {
        place: Place,
        message: MessageId,
        urgency: Urgency,
    },
}

/// A draft with its pictures drawn.
#[derive(Clone, Copy)]
pub struct Painted<'a> {
    pub draft: &'a Draft,
    pub drawn: &'a Drawn,
    pub locale: Locale,
}

#[derive(Clone, Copy, Debug)]
pub struct Sent {
    /// Discord gives no id for a reply that fills a placeholder.
    pub message: Option<MessageId>,
    pub v2: bool,
    /// The message was meant to be public, and Discord shows it only to the asker.
    pub turned_private: bool,
}

/// What the latest requests say of Discord.
#[derive(Clone, Copy, Default)]
pub struct Health {
    pub last_success: Time,
    /// The first request since then that Discord did not answer.
    pub failing_since: Option<Time>,
    /// Discord refused Components V2 and took the same message in classic rows, so V2 is not tried until this time.
    classic_until: Time,
}

pub struct Sender {
    pub chats: Chats,
    clock: Clock,
    health: Mutex<Health>,
}

impl Sender {
    pub fn new(chats: Chats, clock: Clock) -> Self {
        Self { chats, clock, health: Mutex::default() }
    }

    pub fn health(&self) -> MutexGuard<'_, Health> {
        lock(&self.health)
    }

    /// `over_v2` says that the message which is being replaced uses Components V2.
    pub async fn send(&self, mut route: Route<'_>, painted: Painted<'_>, over_v2: bool) -> Result<Sent, Failure> {
        let usual = if self.clock.now() < self.health().classic_until { Layout::Classic } else { Layout::AsNeeded };
        let layout = if over_v2 { Layout::V2 } else { usual };
        let mut rendering = Rendering { locale: painted.locale, layout, ..Rendering::default() };
        loop {
            let message = painted.draft.render(rendering, painted.drawn);
            let started = self.clock.now();
            let sent = self.send_message(&mut route, &message).await;
            self.note(started, sent.err(), rendering.layout != layout);
            // Each fallback drops something for good, so the loop ends.
            match sent {
                Ok(id) => return Ok(Sent { message: id, v2: message.v2, turned_private: false }),
                Err(Failure::TurnedPrivate(id)) => {
                    return Ok(Sent { message: Some(id), v2: message.v2, turned_private: true });
                }
                Err(Failure::Forbidden) if matches!(route, Route::Post { has_token: true, .. }) => {
                    return Err(Failure::Forbidden);
                }
                Err(Failure::PictureRefused | Failure::Forbidden) if !message.files().is_empty() => {
                    rendering.pictures = Pictures::InWords;
                }
                Err(Failure::TextRefused) if rendering.names != Names::Hidden => rendering.names = Names::Hidden,
                Err(Failure::Rejected) if message.v2 && rendering.layout == Layout::AsNeeded => {
                    rendering.layout = Layout::Classic;
                }
                Err(failure) => {
                    tracing::info!(%failure, "a message was not sent");
                    return Err(failure);
                }
            }
        }
    }

    async fn send_message(&self, route: &mut Route<'_>, message: &Message) -> Result<Option<MessageId>, Failure> {
        match *route {
            Route::Reply(ref mut interaction) => interaction.reply(message).await,
            Route::Update(ref mut interaction, id) => interaction.update(message).await.map(|()| Some(id)),
            Route::Revise(&Address { ref token, message: Some(id), is_follow_up: true, .. }) => {
                self.chats.by(Reach::Bot).edit_follow_up(token, id, message).await.map(|()| Some(id))
            }
            Route::Revise(address) => {
                self.chats.by(Reach::Bot).edit_answer(&address.token, message).await.map(|()| address.message)
            }
            Route::Post { place, nonce, urgency, .. } => {
                self.chats.by(place.reach).post(place.channel(), message, nonce, urgency).await.map(Some)
            }
            Route::Edit { place, message: id, urgency } => {
                self.chats.by(place.reach).edit(place.channel(), id, message, urgency).await.map(|()| Some(id))
            }
        }
    }

    fn note(&self, started: Time, failure: Option<Failure>, fell_back_to_classic: bool) {
        let (now, mut health) = (self.clock.now(), self.health());
        match failure {
            None => {
                (health.last_success, health.failing_since) = (now, None);
                if fell_back_to_classic {
                    tracing::warn!("Discord refused Components V2, so boards use classic rows for an hour");
                    health.classic_until = now + HOUR;
                }
            }
            Some(Failure::Unavailable) => health.failing_since = health.failing_since.or(Some(started)),
            Some(_) => {}
        }
    }
}
