//! What a room holds, and Discord's rules for changing it.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque},
    sync::Arc,
};

use super::limits;
use crate::chat::{
    Answer, ChannelId, Choice, Failure, Input, InteractionId, InteractionToken, Message, MessageId, Reach, Request,
    UserId,
};

const MOST_FOLLOW_UPS: usize = 5;

/// A message as it stands in a channel.
#[derive(Clone, Debug)]
pub struct Posted {
    pub id: MessageId,
    pub channel: ChannelId,
    pub message: Message,
    /// The one person who sees a private message.
    pub only_for: Option<UserId>,
    /// Who was notified when it was posted. Edits notify nobody.
    pub pinged: Vec<UserId>,
    /// Who asked for it, unless the bot spoke by itself.
    pub asker: Option<UserId>,
    /// The command that it answers.
    pub command: Option<String>,
    /// It is an empty "thinking…" placeholder.
    pub thinking: bool,
    pub edits: u32,
}

impl Posted {
    pub fn is_visible_to(&self, user: UserId) -> bool {
        self.only_for.is_none_or(|only| only == user)
    }
}

/// A thread that the bot has started.
#[derive(Clone, Debug)]
pub struct Thread {
    /// The same number as the message that it was started from.
    pub id: ChannelId,
    pub parent: ChannelId,
    pub name: String,
    pub is_archived: bool,
    /// Those who were added, or pinged in it.
    pub members: BTreeSet<UserId>,
}

#[derive(Default)]
pub struct State {
    pub capacity: usize,
    pub last_message: u64,
    pub messages: BTreeMap<MessageId, Arc<Posted>>,
    pub interactions: HashMap<InteractionId, Interaction>,
    pub oldest_first: VecDeque<InteractionId>,
    pub deleted_channels: HashSet<ChannelId>,
    /// The channels where the bot has only interactions' tokens.
    pub token_only: HashSet<ChannelId>,
    /// The people whose public replies are turned private.
    pub unheard: HashSet<UserId>,
    /// Every channel that a request has come from. A thread takes its message's id, so no message has one of theirs.
    pub channels: HashSet<ChannelId>,
    pub threads: BTreeMap<ChannelId, Thread>,
    pub rejections: Vec<String>,
}

pub struct Interaction {
    pub request: Request,
    pub answered: bool,
    pub own: Option<MessageId>,
    pub written: Vec<MessageId>,
    pub follow_ups: usize,
    pub suggestions: Vec<Choice>,
}

/// What a new message shows.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    Message(&'a Message),
    /// A placeholder, which the answer will fill.
    Thinking {
        private: bool,
    },
}

impl State {
    fn interaction(&mut self, token: &InteractionToken) -> Result<&mut Interaction, Failure> {
        let interaction = self.interactions.get_mut(&token.id).ok_or(Failure::Expired)?;
        if self.deleted_channels.contains(&interaction.request.place.channel()) {
            return Err(Failure::ChannelGone);
        }
        Ok(interaction)
    }

    /// Discord does not know an interaction's token until the first answer.
    pub fn own(&mut self, token: &InteractionToken) -> Result<MessageId, Failure> {
        self.interaction(token)?.own.ok_or(Failure::Expired)
    }

    /// Whether the bot's own token can be used in a channel.
    pub fn channel(&mut self, channel: ChannelId) -> Result<(), Failure> {
        if self.token_only.contains(&channel) {
            return Err(self.reject("the bot's own token is refused where it is not a member".into()));
        }
        if self.deleted_channels.contains(&channel) { Err(Failure::ChannelGone) } else { Ok(()) }
    }

    /// Without its token, a private message might as well not exist.
    pub fn public(&mut self, channel: ChannelId, id: MessageId) -> Result<(), Failure> {
        self.channel(channel)?;
        let found = self.messages.get(&id).filter(|posted| posted.channel == channel && posted.only_for.is_none());
        found.map(drop).ok_or(Failure::MessageGone)
    }

    pub fn reject(&mut self, reason: String) -> Failure {
        tracing::error!(reason, "Discord would refuse this message");
        if self.rejections.len() < self.capacity {
            self.rejections.push(reason);
        }
        Failure::Rejected
    }

    pub fn add(&mut self, channel: ChannelId, to: Option<&Request>, content: Content) -> Result<MessageId, Failure> {
        let (message, thinking) = match content {
            Content::Message(message) => (message.clone(), false),
            Content::Thinking { private } => (Message { private, ..Message::default() }, true),
        };
        if !thinking {
            limits::check_message(&message).map_err(|reason| self.reject(reason))?;
        }
        let asker = to.map(|request| request.asker.id);
        if message.private && asker.is_none() {
            return Err(self.reject("a private message needs a token".into()));
        }
        let only_for = asker
            .filter(|asker| message.private || (self.token_only.contains(&channel) && self.unheard.contains(asker)));
        let message = Message { private: only_for.is_some(), ..message };
        let notified =
            |user: &UserId| only_for.is_none_or(|only| only == *user) && message.text().contains(&format!("<@{user}>"));
        let pinged: Vec<_> = message.pings.iter().copied().filter(notified).collect();
        if let Some(thread) = self.threads.get_mut(&channel).filter(|_| only_for.is_none()) {
            thread.is_archived = false;
            thread.members.extend(&pinged);
        }
        let command = to.and_then(|request| match &request.input {
            Input::Command { name, .. } => Some(name.clone()),
            _ => None,
        });
        self.last_message += 1;
        while self.channels.contains(&ChannelId(self.last_message)) {
            self.last_message += 1;
        }
        let id = MessageId(self.last_message);
        let posted = Posted { id, channel, message, only_for, pinged, asker, command, thinking, edits: 0 };
        self.messages.insert(id, Arc::new(posted));
        if self.messages.len() > self.capacity {
            self.messages.pop_first();
        }
        Ok(id)
    }

    pub fn replace(&mut self, id: MessageId, message: &Message) -> Result<(), Failure> {
        limits::check_message(message).map_err(|reason| self.reject(reason))?;
        if !message.v2 && self.messages.get(&id).is_some_and(|posted| posted.message.v2) {
            return Err(self.reject(format!("an edit cannot unset Components V2 on message {id}")));
        }
        let is_frozen = |posted: &Arc<Posted>| {
            posted.only_for.is_none() && self.threads.get(&posted.channel).is_some_and(|thread| thread.is_archived)
        };
        if self.messages.get(&id).is_some_and(is_frozen) {
            return Err(Failure::Frozen);
        }
        let posted = Arc::make_mut(self.messages.get_mut(&id).ok_or(Failure::MessageGone)?);
        posted.message = Message { private: posted.only_for.is_some(), ..message.clone() };
        posted.thinking = false;
        posted.edits += 1;
        Ok(())
    }

    pub fn wrote(&mut self, token: &InteractionToken, id: MessageId) -> Result<MessageId, Failure> {
        let written = &mut self.interaction(token)?.written;
        if !written.contains(&id) {
            written.push(id);
        }
        Ok(id)
    }

    pub fn answer(&mut self, token: &InteractionToken, answer: Answer<'_>) -> Result<Option<MessageId>, Failure> {
        let interaction = self.interaction(token)?;
        if interaction.answered {
            return Err(Failure::Answered);
        }
        let request = interaction.request.clone();
        let channel = request.place.channel();
        let own = match (answer, &request.input) {
            (Answer::Suggest(choices), Input::Suggest { .. }) => {
                limits::check_choices(choices).map_err(|reason| self.reject(reason))?;
                self.interaction(token)?.suggestions = choices.to_vec();
                None
            }
            (Answer::Reply(message), Input::Command { .. } | Input::Press(_)) => {
                Some(self.add(channel, Some(&request), Content::Message(message))?)
            }
            (Answer::Thinking { private }, Input::Command { .. } | Input::Press(_)) => {
                Some(self.add(channel, Some(&request), Content::Thinking { private })?)
            }
            (Answer::Update(message), Input::Press(press)) => {
                self.replace(press.message, message)?;
                Some(press.message)
            }
            (Answer::Acknowledge, Input::Press(press)) => Some(press.message),
            _ => return Err(self.reject("this kind of answer does not fit the request".into())),
        };
        if let Some(id) = own.filter(|_| !matches!(answer, Answer::Acknowledge)) {
            self.wrote(token, id)?;
        }
        let interaction = self.interaction(token)?;
        (interaction.answered, interaction.own) = (true, own);
        match (own, answer) {
            (Some(id), Answer::Reply(message)) => self.as_meant(id, message).map(Some),
            _ => Ok(None),
        }
    }

    fn as_meant(&self, id: MessageId, message: &Message) -> Result<MessageId, Failure> {
        let is_private = self.messages.get(&id).is_some_and(|posted| posted.only_for.is_some());
        if is_private && !message.private { Err(Failure::TurnedPrivate(id)) } else { Ok(id) }
    }

    /// A token reaches only the follow-ups that it made.
    pub fn follow_up_of(&mut self, token: &InteractionToken, id: MessageId) -> Result<MessageId, Failure> {
        self.interaction(token)?.written.contains(&id).then_some(id).ok_or(Failure::MessageGone)
    }

    pub fn follow_up(&mut self, token: &InteractionToken, message: &Message) -> Result<MessageId, Failure> {
        let own = self.own(token)?;
        if self.messages.get(&own).is_some_and(|posted| posted.thinking) {
            return self.replace(own, message).map(|()| own);
        }
        let interaction = self.interaction(token)?;
        interaction.follow_ups += 1;
        let (request, follow_ups) = (interaction.request.clone(), interaction.follow_ups);
        if request.place.reach == Reach::TokenOnly && follow_ups > MOST_FOLLOW_UPS {
            return Err(self.reject("a person's install allows five follow-ups".into()));
        }
        let id = self.add(request.place.channel(), Some(&request), Content::Message(message))?;
        self.wrote(token, id)?;
        self.as_meant(id, message)
    }

    pub fn start_thread(&mut self, parent: ChannelId, from: MessageId, name: &str) -> Result<ChannelId, Failure> {
        self.public(parent, from)?;
        limits::check_thread_name(name).map_err(|reason| self.reject(reason))?;
        if self.threads.contains_key(&parent) {
            return Err(self.reject("a thread cannot have a thread".into()));
        }
        let id = ChannelId(from.0);
        let new = Thread { id, parent, name: name.into(), is_archived: false, members: BTreeSet::new() };
        self.threads.entry(id).or_insert(new);
        if self.threads.len() > self.capacity {
            self.threads.pop_first();
        }
        Ok(id)
    }

    /// A thread that the bot may change.
    pub fn open_thread(&mut self, id: ChannelId) -> Result<&mut Thread, Failure> {
        self.channel(id)?;
        let thread = self.threads.get_mut(&id).ok_or(Failure::Forbidden)?;
        if thread.is_archived { Err(Failure::Frozen) } else { Ok(thread) }
    }
}
