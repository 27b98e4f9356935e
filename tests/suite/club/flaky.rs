//! A room that fails on demand.

use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use hinkey::{
    chat::{Answer, ChannelId, Chat, Failure, InteractionToken, Message, MessageId, ServerId, Urgency, UserId},
    demo::room::Room,
};
use tokio::sync::RwLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Answer,
    EditAnswer,
    FollowUp,
    Post,
    Edit,
    Delete,
    LookUp,
    StartThread,
    Archive,
    IsMember,
}

/// A call that is about to be made. One on an interaction's token names no channel.
pub struct Attempt<'a> {
    pub call: Call,
    pub channel: Option<ChannelId>,
    pub message: Option<&'a Message>,
}

type Rule = Box<dyn FnMut(&Attempt) -> Option<Failure> + Send>;

#[derive(Default)]
pub struct Flaky {
    pub room: Arc<Room>,
    /// While a test holds this for writing, no public "thinking…" placeholder is made.
    pub public_deferrals: RwLock<()>,
    /// The same, for an answer that replaces the pressed message.
    pub updates: RwLock<()>,
    /// The same, for an edit with the bot's own token.
    pub edits: RwLock<()>,
    /// Those who have left every server.
    pub left: Mutex<Vec<UserId>>,
    /// Everyone whose membership has been asked about, in order.
    pub asked_about: Mutex<Vec<UserId>>,
    /// While a test holds this for writing, no such question is answered.
    pub member_answers: RwLock<()>,
    rule: Mutex<Option<Rule>>,
    refused: Mutex<usize>,
}

impl Flaky {
    /// These calls fail, with no effect, until this is called again.
    pub fn fail(&self, calls: &[Call], failure: Failure) {
        let calls = calls.to_vec();
        self.fail_by(move |attempt| calls.contains(&attempt.call).then_some(failure));
    }

    /// The same, for the calls to which a rule gives a failure.
    pub fn fail_by(&self, rule: impl FnMut(&Attempt) -> Option<Failure> + Send + 'static) {
        *self.rule.lock().unwrap() = Some(Box::new(rule));
    }

    pub fn mend(&self) {
        *self.rule.lock().unwrap() = None;
    }

    /// How many calls have been made to fail.
    pub fn refused(&self) -> usize {
        *self.refused.lock().unwrap()
    }

    fn allow(&self, call: Call, channel: Option<ChannelId>, message: Option<&Message>) -> Result<&Room, Failure> {
        let attempt = Attempt { call, channel, message };
        let Some(failure) = self.rule.lock().unwrap().as_mut().and_then(|rule| rule(&attempt)) else {
            return Ok(&self.room);
        };
        *self.refused.lock().unwrap() += 1;
        Err(failure)
    }
}

#[async_trait]
impl Chat for Flaky {
    async fn answer(&self, token: &InteractionToken, answer: Answer<'_>) -> Result<Option<MessageId>, Failure> {
        match answer {
            Answer::Thinking { private: false } => drop(self.public_deferrals.read().await),
            Answer::Update(_) => drop(self.updates.read().await),
            _ => {}
        }
        let message = if let Answer::Reply(message) | Answer::Update(message) = answer { Some(message) } else { None };
        self.allow(Call::Answer, None, message)?.answer(token, answer).await
    }

    async fn edit_answer(&self, token: &InteractionToken, message: &Message) -> Result<(), Failure> {
        self.allow(Call::EditAnswer, None, Some(message))?.edit_answer(token, message).await
    }

    async fn delete_answer(&self, token: &InteractionToken) -> Result<(), Failure> {
        self.room.delete_answer(token).await
    }

    async fn follow_up(&self, token: &InteractionToken, message: &Message) -> Result<MessageId, Failure> {
        self.allow(Call::FollowUp, None, Some(message))?.follow_up(token, message).await
    }

    async fn edit_follow_up(&self, token: &InteractionToken, id: MessageId, message: &Message) -> Result<(), Failure> {
        self.room.edit_follow_up(token, id, message).await
    }

    async fn delete_follow_up(&self, token: &InteractionToken, id: MessageId) -> Result<(), Failure> {
        self.room.delete_follow_up(token, id).await
    }

    async fn is_member(&self, _: ServerId, user: UserId) -> Result<bool, Failure> {
        self.asked_about.lock().unwrap().push(user);
        drop(self.member_answers.read().await);
        self.allow(Call::IsMember, None, None).map(|_| !self.left.lock().unwrap().contains(&user))
    }

    async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        self.room.open_dm(user).await
    }

    async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: u64,
        urgency: Urgency,
    ) -> Result<MessageId, Failure> {
        self.allow(Call::Post, Some(channel), Some(message))?.post(channel, message, nonce, urgency).await
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
        urgency: Urgency,
    ) -> Result<(), Failure> {
        drop(self.edits.read().await);
        self.allow(Call::Edit, Some(channel), Some(message))?.edit(channel, id, message, urgency).await
    }

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure> {
        self.allow(Call::Delete, Some(channel), None)?.delete(channel, id).await
    }

    async fn start_thread(&self, channel: ChannelId, from: MessageId, name: &str) -> Result<ChannelId, Failure> {
        let room = self.allow(Call::StartThread, Some(channel), Some(&Message::plain(name)))?;
        room.start_thread(channel, from, name).await
    }

    async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Result<(), Failure> {
        self.room.add_to_thread(thread, user).await
    }

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), Failure> {
        self.allow(Call::Archive, Some(thread), None)?.archive_thread(thread).await
    }

    async fn look_up(&self, channel: ChannelId) -> Result<(), Failure> {
        self.allow(Call::LookUp, Some(channel), None)?.look_up(channel).await
    }
}
