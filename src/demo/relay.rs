//! Passes a seat's commands and taps to the bot as requests, and finds the messages that the seat may see.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use tokio::time::timeout;

use super::{
    room::{Posted, Produced, Room},
    seats::{DemoChat, Seat},
};
use crate::chat::{Input, InteractionId, InteractionToken, MessageId, Request, Value};

/// As long as Discord waits.
const FIRST_ANSWER: Duration = Duration::from_secs(3);

pub struct Relay {
    pub room: Arc<Room>,
    /// Lets a tab that was left open notice that this is another run.
    pub run: u32,
    serve: Box<dyn Fn(Request, InteractionToken) + Send + Sync>,
    next_request: AtomicU64,
}

impl Relay {
    pub fn new(room: Arc<Room>, serve: Box<dyn Fn(Request, InteractionToken) + Send + Sync>) -> Self {
        Self { room, run: fastrand::u32(..), serve, next_request: AtomicU64::new(1) }
    }

    /// Hands `input` to the bot, and waits a while for its first answer.
    pub async fn ask(&self, seat: Seat, mut input: Input) -> Option<Produced> {
        if let Input::Command { options, .. } = &mut input {
            for value in options.0.values_mut() {
                if let Value::Person(person) = value {
                    person.is_member = seat.chat.is_open_to(person.id);
                }
            }
        }
        let id = InteractionId(self.next_request.fetch_add(1, Ordering::Relaxed));
        let (asker, manages_server, place) = (seat.person(), seat.manages_server, seat.chat.place());
        let request = Request {
            id,
            asker,
            manages_server,
            locale: seat.locale().tag().into(),
            community_locale: None,
            place,
            missing: Vec::new(),
            missing_for_threads: Vec::new(),
            input,
        };
        let token = self.room.open(&request);
        (self.serve)(request, token);
        let answer = self.room.wait_for(|room| Some(room.produced(id)).filter(|produced| produced.answered));
        timeout(FIRST_ANSWER, answer).await.ok()
    }

    /// Every message of a chat, whoever may see it.
    pub fn read(&self, chat: DemoChat) -> Vec<Arc<Posted>> {
        self.room.read(chat.place().channel())
    }

    /// A message that `seat` may see, and the seat in that message's chat.
    pub fn message(&self, seat: Seat, id: u64) -> Option<(Arc<Posted>, Seat)> {
        let posted = self.room.message(MessageId(id)).filter(|posted| posted.is_visible_to(seat.id))?;
        let chat = Some(DemoChat::with_channel(posted.channel)).filter(|&chat| self.has(chat))?;
        Some((posted, seat.enter(chat)?))
    }

    pub fn has(&self, chat: DemoChat) -> bool {
        let DemoChat::Thread(id) = chat else { return true };
        self.room.threads().iter().any(|thread| thread.id == id)
    }
}
