//! One interaction's token, and what it can still be used for.

use std::sync::Arc;

use prometheus_client::metrics::histogram::Histogram;

use super::chats::Chats;
use crate::{
    chat::{
        Answer, ChannelId, Chat, Choice, Failure, Input, InteractionToken, Message, MessageId, Place, Press, Request,
    },
    spectators::Address,
    text::Locale,
    view::{self, Rendering},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unanswered,
    /// A "thinking…" placeholder stands.
    Thinking {
        private: bool,
    },
    /// With the id of the token's own message, if that is known.
    Answered(Option<MessageId>),
    /// Another process gave the first answer.
    Taken,
    /// The token is of no use.
    Closed,
}

pub struct Interaction {
    chat: Arc<dyn Chat>,
    token: InteractionToken,
    acknowledge_time: Histogram,
    state: State,
    is_claimed: bool,
    pub(super) place: Place,
    pub(super) locale: Locale,
    pub(super) press: Option<Press>,
    pub(super) is_autocomplete: bool,
    /// The last new message for the asker, which a later effect may revise.
    pub(super) last_reply: Option<MessageId>,
}

impl Interaction {
    pub fn new(chats: &Chats, request: &Request, token: InteractionToken, acknowledge_time: Histogram) -> Self {
        Self {
            chat: chats.answering(request, &token),
            token,
            acknowledge_time,
            state: State::Unanswered,
            is_claimed: false,
            place: request.place,
            locale: Locale::from_discord(&request.locale),
            press: request.press().cloned(),
            is_autocomplete: matches!(request.input, Input::Suggest { .. }),
            last_reply: None,
        }
    }

    pub fn channel(&self) -> ChannelId {
        self.place.channel()
    }

    /// This process acted on the interaction, so it must show the result even if another process answers first.
    pub fn claim(&mut self) {
        self.is_claimed = true;
        if self.state == State::Taken {
            self.state = self.after_another_answer();
        }
    }

    /// The other process deferred, or said in private that it is busy. So the token's own message may not be the
    /// pressed one, and no public message is edited through it.
    fn after_another_answer(&self) -> State {
        match &self.press {
            _ if !self.is_claimed => State::Taken,
            Some(press) => State::Answered(press.private.then_some(press.message)),
            None => State::Thinking { private: true },
        }
    }

    fn pressed(&self) -> Option<MessageId> {
        self.press.as_ref().map(|press| press.message)
    }

    pub(super) fn pressed_in_public(&self) -> Option<MessageId> {
        self.press.as_ref().filter(|press| !press.private).map(|press| press.message)
    }

    pub(super) fn is_unanswered(&self) -> bool {
        self.state == State::Unanswered
    }

    /// The token, if this is its own message.
    pub(super) fn owning(&self, message: MessageId) -> Option<&InteractionToken> {
        (self.state == State::Answered(Some(message))).then_some(&self.token)
    }

    /// How to edit the reply that was last sent.
    pub(super) fn reply_address(&self) -> Option<Address> {
        let State::Answered(own) = self.state else { return None };
        // A reply that filled a placeholder has no id. After a press, the token's own message may be the pressed one.
        let is_known = self.last_reply.is_some() || (own.is_none() && self.press.is_none());
        is_known.then(|| Address { is_follow_up: self.last_reply != own, ..self.address(self.last_reply) })
    }

    /// How to edit the private message that was last sent, or else the one that was pressed.
    pub(super) fn private_address(&self) -> Option<Address> {
        let Some(press) = self.press.as_ref().filter(|press| press.private && self.last_reply.is_none()) else {
            return self.reply_address();
        };
        self.owning(press.message).map(|_| Address { v2: press.v2, ..self.address(Some(press.message)) })
    }

    fn address(&self, message: Option<MessageId>) -> Address {
        Address { token: self.token.clone(), message, is_follow_up: false, v2: false, locale: self.locale }
    }

    pub(super) fn can_edit(&self, message: MessageId) -> bool {
        self.owning(message).is_some() || (self.is_unanswered() && self.pressed() == Some(message))
    }

    /// Buys time, unless the interaction has been answered already.
    pub async fn defer(&mut self) {
        let answer = match self.press {
            _ if self.is_autocomplete => Answer::Suggest(&[]),
            Some(_) => Answer::Acknowledge,
            None => Answer::Thinking { private: true },
        };
        self.answer_once(answer).await;
    }

    /// Buys time for a reply that is known to be private or public.
    pub async fn think(&mut self, private: bool) {
        self.answer_once(Answer::Thinking { private }).await;
    }

    pub(super) async fn suggest(&mut self, choices: &[Choice]) {
        self.answer_once(Answer::Suggest(choices)).await;
    }

    async fn answer_once(&mut self, answer: Answer<'_>) {
        if self.is_unanswered() {
            let _ = self.answer(answer).await;
        }
    }

    async fn answer(&mut self, answer: Answer<'_>) -> Result<Option<MessageId>, Failure> {
        let sent = self.chat.answer(&self.token, answer).await;
        let is_gone = |failure| matches!(failure, Failure::Expired | Failure::Unavailable | Failure::ChannelGone);
        self.state = match (sent, answer) {
            (Ok(_), Answer::Thinking { private }) => State::Thinking { private },
            (Ok(_), Answer::Update(_) | Answer::Acknowledge) => State::Answered(self.pressed()),
            (Ok(message), _) => State::Answered(message),
            (Err(Failure::Answered), _) => self.after_another_answer(),
            (Err(Failure::TurnedPrivate(message)), _) => State::Answered(Some(message)),
            // Only the message was refused, so another answer may still work.
            (Err(failure), Answer::Reply(_) | Answer::Update(_)) if !is_gone(failure) => State::Unanswered,
            (Err(_), _) => State::Closed,
        };
        if sent.is_ok() {
            self.acknowledge_time.observe(self.token.received.elapsed().as_secs_f64());
        }
        sent
    }

    /// Sends a new message, and returns its id if that is known.
    pub(super) async fn reply(&mut self, message: &Message) -> Result<Option<MessageId>, Failure> {
        if self.is_unanswered() {
            match self.answer(Answer::Reply(message)).await {
                Err(Failure::Answered) => {}
                sent => return sent,
            }
        }
        match self.state {
            // A private placeholder stays private, and a follow-up would only fill it.
            State::Thinking { private: true } if !message.private => {
                self.fill_placeholder().await?;
                let posted = self.chat.follow_up(&self.token, message).await?;
                self.state = State::Answered(None);
                let _ = self.chat.delete_answer(&self.token).await;
                Ok(Some(posted))
            }
            State::Thinking { .. } => {
                self.chat.edit_answer(&self.token, message).await?;
                self.state = State::Answered(None);
                Ok(None)
            }
            State::Answered(_) => self.chat.follow_up(&self.token, message).await.map(Some),
            State::Unanswered | State::Taken | State::Closed => Err(Failure::Expired),
        }
    }

    /// Replaces the pressed message, or after the first answer the token's own.
    pub(super) async fn update(&mut self, message: &Message) -> Result<(), Failure> {
        match self.state {
            State::Unanswered => match self.answer(Answer::Update(message)).await {
                Err(Failure::Answered) if self.state == State::Answered(self.pressed()) => {
                    self.chat.edit_answer(&self.token, message).await
                }
                sent => sent.map(drop),
            },
            State::Taken | State::Closed => Err(Failure::Expired),
            State::Thinking { .. } | State::Answered(_) => self.chat.edit_answer(&self.token, message).await,
        }
    }

    async fn fill_placeholder(&mut self) -> Result<(), Failure> {
        let done = view::panel::done().render(Rendering { locale: self.locale, ..Rendering::default() }, &[]);
        self.chat.edit_answer(&self.token, &done).await
    }

    /// Whether the asker would be left with nothing to see.
    pub(super) fn has_shown_nothing(&self) -> bool {
        matches!(self.state, State::Unanswered | State::Thinking { .. })
    }

    /// Leaves no interaction unanswered and no placeholder standing.
    pub(super) async fn finish(&mut self) {
        self.defer().await;
        if matches!(self.state, State::Thinking { .. }) && self.fill_placeholder().await.is_ok() {
            self.state = State::Answered(None);
            // The real answer was posted by the bot itself.
            let _ = self.chat.delete_answer(&self.token).await;
        }
    }
}
