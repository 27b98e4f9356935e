//! Sends the bot's messages, and turns Discord's errors into the chat service's failures.

use std::{
    num::NonZeroU64,
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use async_trait::async_trait;
use bytes::Bytes;
use serde::Deserialize;
use serenity::{
    http::{
        LightMethod::{self, Delete, Get, Patch, Post, Put},
        Route,
    },
    model::id,
};
use tokio::time::Instant;

use super::{
    call::{Call, CallError, Cause, Purpose},
    codes,
    downloads::Downloader,
    http::Http,
    log_limit::LogLimit,
    outgoing::Body,
    payload::{self, Channel},
    permission_cache::{Operations, PermissionCache},
    tokens::{ANSWER_TIME, Tokens},
};
use crate::{
    chat::{Answer, ChannelId, Chat, Failure, InteractionToken, Message, MessageId, ServerId, Urgency, UserId},
    locks::lock,
};

/// A retry that left with less than this to go would hardly reach Discord in time.
const TRAVEL_TIME: Duration = Duration::from_millis(300);
/// Discord archives a thread that has been idle for this many minutes: three days, which is the default pace.
const IDLE_THREAD_MINUTES: u32 = 4320;

pub struct Rest {
    pub(super) http: Http,
    pub(super) application: id::ApplicationId,
    downloader: Downloader,
    permissions: Mutex<PermissionCache>,
    tokens: Mutex<Tokens>,
    second_copy_warning: LogLimit,
}

impl Rest {
    pub(super) fn new(http: Http, downloader: Downloader, application: id::ApplicationId) -> Self {
        Self {
            http,
            application,
            downloader,
            permissions: Mutex::default(),
            tokens: Mutex::default(),
            second_copy_warning: LogLimit::default(),
        }
    }

    pub(super) fn permissions(&self) -> MutexGuard<'_, PermissionCache> {
        lock(&self.permissions)
    }

    fn tokens(&self) -> MutexGuard<'_, Tokens> {
        lock(&self.tokens)
    }

    /// A call on the token's own message, which Discord calls the original response.
    fn original<'a>(&self, method: LightMethod, token: &'a InteractionToken) -> Call<'a> {
        let route =
            Route::WebhookOriginalInteractionResponse { application_id: self.application, token: &token.secret };
        Call::new(Purpose::Interaction(token.id), method, route)
    }

    fn follow_up_call<'a>(
        &self,
        method: LightMethod,
        token: &'a InteractionToken,
        id: MessageId,
    ) -> Result<Call<'a>, Failure> {
        let (application_id, message_id) = (self.application, snowflake(id.0, Failure::MessageGone)?);
        let route = Route::WebhookFollowupMessage { application_id, token: &token.secret, message_id };
        Ok(Call::new(Purpose::Interaction(token.id), method, route))
    }

    async fn original_id(&self, token: &InteractionToken) -> Option<MessageId> {
        let body = self.on_token("find an answer", token, self.original(Get, token)).await.ok()?;
        sent(&body).ok().map(|sent| sent.id)
    }

    async fn on_token(&self, task: &str, token: &InteractionToken, call: Call<'_>) -> Result<Vec<u8>, Failure> {
        if self.tokens().is_expired(token, Instant::now()) {
            return Err(Failure::Expired);
        }
        let sent = self.send(task, call).await;
        if sent == Err(Failure::Expired) {
            self.tokens().mark_invalid(token.id, Instant::now());
        }
        sent
    }

    async fn in_channel(
        &self,
        task: &str,
        channel: ChannelId,
        operation: Operations,
        call: Call<'_>,
    ) -> Result<Vec<u8>, Failure> {
        self.permissions().check(channel, operation, Instant::now())?;
        let sent = self.send(task, call).await;
        sent.inspect_err(|failure| self.permissions().record_failure(channel, operation, *failure, Instant::now()))
    }

    async fn send(&self, task: &str, call: Call<'_>) -> Result<Vec<u8>, Failure> {
        let (method, purpose) = (call.method, call.purpose);
        match self.http.send(call).await {
            Ok(body) => Ok(body),
            // An earlier attempt deleted the message.
            Err(error) if method == Delete && error.maybe_applied && error.code() == codes::UNKNOWN_MESSAGE => {
                Ok(Vec::new())
            }
            Err(error) if error.code() == codes::THREAD_EXISTS => Ok(Vec::new()),
            // A new message reopens an archived thread, unless the thread is locked as well.
            Err(error) if method == Post && error.code() == codes::THREAD_ARCHIVED => Err(Failure::Locked),
            Err(error) => Err(failure(task, purpose, &error)),
        }
    }

    /// Discord says that the interaction has been answered. If this process tried only once, another process did it.
    fn warn_of_second_copy(&self, token: &InteractionToken) {
        if self.tokens().first_answers(token.id, Instant::now()) == 1 && self.second_copy_warning.allows() {
            tracing::warn!(
                "another process answered an interaction first, so a second copy of the bot is running with this \
                 token: unless a deploy is under way, stop that copy or reset the token"
            );
        }
    }
}

#[async_trait]
impl Chat for Rest {
    async fn answer(&self, token: &InteractionToken, answer: Answer<'_>) -> Result<Option<MessageId>, Failure> {
        let expires = token.received + ANSWER_TIME;
        if Instant::now() >= expires {
            return Err(Failure::Expired);
        }
        let is_reply = matches!(answer, Answer::Reply(_));
        let purpose = Purpose::Interaction(token.id);
        let interaction_id = snowflake(token.id.0, Failure::Expired)?;
        let route = Route::InteractionResponse { interaction_id, token: &token.secret };
        let call = Call {
            query: is_reply.then_some("with_response=true"),
            deadline: expires - TRAVEL_TIME,
            ..Call::new(purpose, Post, route).body(Body::answer(answer))
        };
        self.tokens().count_first_answer(token.id, Instant::now());
        let replied = match self.http.send(call).await {
            Ok(body) => match (reply(&body), answer) {
                (Some(sent), Answer::Reply(message)) => Some(sent.as_meant(message)?),
                _ => None,
            },
            // An earlier attempt of this call answered.
            Err(error) if error.maybe_applied && error.code() == codes::ALREADY_ACKNOWLEDGED => None,
            // The time is up, and only reading the reply can tell whether it was made.
            Err(error) if error.maybe_applied && is_reply => {
                Some(self.original_id(token).await.ok_or_else(|| failure("answer", purpose, &error))?)
            }
            Err(error) => {
                if error.code() == codes::ALREADY_ACKNOWLEDGED {
                    self.warn_of_second_copy(token);
                }
                return Err(failure("answer", purpose, &error));
            }
        };
        Ok(match replied {
            None if is_reply => self.original_id(token).await,
            replied => replied,
        })
    }

    async fn edit_answer(&self, token: &InteractionToken, message: &Message) -> Result<(), Failure> {
        let call = self.original(Patch, token).body(Body::edit(message));
        self.on_token("edit an answer", token, call).await.map(drop)
    }

    async fn delete_answer(&self, token: &InteractionToken) -> Result<(), Failure> {
        self.on_token("delete an answer", token, self.original(Delete, token)).await.map(drop)
    }

    async fn follow_up(&self, token: &InteractionToken, message: &Message) -> Result<MessageId, Failure> {
        let route = Route::WebhookFollowupMessages { application_id: self.application, token: &token.secret };
        let call = Call::new(Purpose::Interaction(token.id), Post, route).body(Body::follow_up(message));
        // A private message is better seen twice than never, but a public one might ping twice.
        let call = Call { idempotent: message.private, ..call };
        sent(&self.on_token("follow up", token, call).await?)?.as_meant(message)
    }

    async fn edit_follow_up(&self, token: &InteractionToken, id: MessageId, message: &Message) -> Result<(), Failure> {
        let call = self.follow_up_call(Patch, token, id)?.body(Body::edit(message));
        self.on_token("edit a follow-up", token, call).await.map(drop)
    }

    async fn delete_follow_up(&self, token: &InteractionToken, id: MessageId) -> Result<(), Failure> {
        self.on_token("delete a follow-up", token, self.follow_up_call(Delete, token, id)?).await.map(drop)
    }

    async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: u64,
        urgency: Urgency,
    ) -> Result<MessageId, Failure> {
        let route = Route::ChannelMessages { channel_id: snowflake(channel.0, Failure::ChannelGone)? };
        let body = Body::post(message, nonce);
        let operation = if body.has_files() { Operations::POST_WITH_FILES } else { Operations::POST };
        let call = Call::new(Purpose::Channel(urgency), Post, route).body(body);
        Ok(sent(&self.in_channel("post", channel, operation, call).await?)?.id)
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
        urgency: Urgency,
    ) -> Result<(), Failure> {
        let body = Body::edit(message);
        let operation = if body.has_files() { Operations::EDIT_WITH_FILES } else { Operations::EDIT };
        let call = Call::new(Purpose::Channel(urgency), Patch, message_route(channel, id)?).body(body);
        self.in_channel("edit", channel, operation, call).await.map(drop)
    }

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure> {
        let call = Call::new(Purpose::Channel(Urgency::Background), Delete, message_route(channel, id)?);
        self.in_channel("delete", channel, Operations::EDIT, call).await.map(drop)
    }

    async fn look_up(&self, channel: ChannelId) -> Result<(), Failure> {
        let route = Route::Channel { channel_id: snowflake(channel.0, Failure::ChannelGone)? };
        let call = Call::new(Purpose::Channel(Urgency::Urgent), Get, route);
        let body = self.in_channel("look up a channel", channel, Operations::LOOK_UP, call).await?;
        let found: Channel = parsed(&body)?;
        if found.is_locked() {
            return Err(Failure::Locked);
        }
        self.permissions().record_unlocked(channel, Instant::now());
        Ok(())
    }

    async fn download(&self, address: &str, most: usize) -> Result<Bytes, Failure> {
        self.downloader.get(address, most).await
    }

    async fn start_thread(&self, channel: ChannelId, from: MessageId, name: &str) -> Result<ChannelId, Failure> {
        let (channel_id, message_id) =
            (snowflake(channel.0, Failure::ChannelGone)?, snowflake(from.0, Failure::MessageGone)?);
        let body = Body::new(&serde_json::json!({ "name": name, "auto_archive_duration": IDLE_THREAD_MINUTES }), &[]);
        let route = Route::ChannelMessageThreads { channel_id, message_id };
        let call = Call::new(Purpose::Channel(Urgency::Urgent), Post, route).body(body);
        self.in_channel("start a thread", channel, Operations::START_THREAD, call).await.map(|_| ChannelId(from.0))
    }

    async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Result<(), Failure> {
        let (channel_id, user_id) = (snowflake(thread.0, Failure::ChannelGone)?, snowflake(user.0, Failure::Rejected)?);
        let call =
            Call::new(Purpose::Channel(Urgency::Background), Put, Route::ChannelThreadMember { channel_id, user_id });
        // A refusal may be about the user, so it is not held against the thread.
        self.send("add a player to a thread", call).await.map(drop)
    }

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), Failure> {
        let route = Route::Channel { channel_id: snowflake(thread.0, Failure::ChannelGone)? };
        let body = Body::new(&serde_json::json!({ "archived": true }), &[]);
        let call = Call::new(Purpose::Channel(Urgency::Background), Patch, route).body(body);
        self.send("archive a thread", call).await.map(drop)
    }

    async fn is_member(&self, server: ServerId, user: UserId) -> Result<bool, Failure> {
        let (guild_id, user_id) = (snowflake(server.0, Failure::Rejected)?, snowflake(user.0, Failure::Rejected)?);
        let purpose = Purpose::Channel(Urgency::Background);
        match self.http.send(Call::new(purpose, Get, Route::GuildMember { guild_id, user_id })).await {
            Ok(_) => Ok(true),
            Err(error) if matches!(error.code(), codes::UNKNOWN_MEMBER | codes::UNKNOWN_USER) => Ok(false),
            Err(error) => Err(failure("look up a member", purpose, &error)),
        }
    }

    async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        let body = Body::new(&serde_json::json!({ "recipient_id": user.to_string() }), &[]);
        let call = Call::new(Purpose::Channel(Urgency::Background), Post, Route::UserMeDmChannels).body(body);
        let opened: Channel = parsed(&self.send("open a DM", call).await?)?;
        Ok(ChannelId(opened.id.get()))
    }
}

/// Serenity's ids panic on zero, which an imported file could hold.
fn snowflake<T: From<NonZeroU64>>(id: u64, if_zero: Failure) -> Result<T, Failure> {
    NonZeroU64::new(id).map(T::from).ok_or(if_zero)
}

fn message_route(channel: ChannelId, id: MessageId) -> Result<Route<'static>, Failure> {
    let channel_id = snowflake(channel.0, Failure::ChannelGone)?;
    Ok(Route::ChannelMessage { channel_id, message_id: snowflake(id.0, Failure::MessageGone)? })
}

/// A message that Discord has made.
struct Sent {
    id: MessageId,
    private: bool,
}

impl Sent {
    fn as_meant(&self, message: &Message) -> Result<MessageId, Failure> {
        if self.private && !message.private { Err(Failure::TurnedPrivate(self.id)) } else { Ok(self.id) }
    }
}

fn parsed<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T, Failure> {
    serde_json::from_slice(body).map_err(|_| Failure::Unavailable)
}

fn sent(body: &[u8]) -> Result<Sent, Failure> {
    let message: payload::Message = parsed(body)?;
    Ok(Sent { id: MessageId(message.id.get()), private: message.is_ephemeral() })
}

fn reply(body: &[u8]) -> Option<Sent> {
    #[derive(Deserialize)]
    struct Callback {
        interaction: Answered,
    }
    #[derive(Deserialize)]
    struct Answered {
        response_message_id: id::MessageId,
        response_message_ephemeral: Option<bool>,
    }
    let Callback { interaction } = serde_json::from_slice(body).ok()?;
    let private = interaction.response_message_ephemeral == Some(true);
    Some(Sent { id: MessageId(interaction.response_message_id.get()), private })
}

/// Classifies the error, and logs it.
fn failure(task: &str, purpose: Purpose, error: &CallError) -> Failure {
    let failure = match error.cause {
        Cause::Status { status, code, .. } => refusal(status, code),
        Cause::RateLimited(wait) if matches!(purpose, Purpose::Channel(_)) && !error.maybe_applied => {
            Failure::RateLimited(wait)
        }
        Cause::RateLimited(_) | Cause::Cloudflare | Cause::Unreachable(_) | Cause::Unanswered(_) => {
            Failure::Unavailable
        }
    };
    // A block by Cloudflare has a warning of its own, which is not repeated for each request.
    if matches!(failure, Failure::Unavailable | Failure::Rejected) && !matches!(error.cause, Cause::Cloudflare) {
        tracing::warn!(task, cause = %error, "a request failed");
    } else {
        tracing::debug!(task, cause = %error, "a request was refused");
    }
    failure
}

fn refusal(status: u16, code: u32) -> Failure {
    match code {
        codes::ALREADY_ACKNOWLEDGED => Failure::Answered,
        codes::UNKNOWN_INTERACTION
        | codes::UNKNOWN_WEBHOOK
        | codes::INVALID_WEBHOOK_TOKEN
        | codes::TOO_MANY_FOLLOW_UPS => Failure::Expired,
        codes::UNKNOWN_MESSAGE => Failure::MessageGone,
        codes::UNKNOWN_CHANNEL => Failure::ChannelGone,
        codes::MISSING_ACCESS | codes::DMS_CLOSED | codes::NO_SHARED_SERVER => Failure::NoAccess,
        codes::THREAD_LOCKED => Failure::Locked,
        codes::THREAD_ARCHIVED | codes::TOO_MANY_OLD_EDITS => Failure::Frozen,
        codes::EXPLICIT_CONTENT => Failure::PictureRefused,
        codes::MESSAGE_BLOCKED_BY_AUTOMOD | codes::TITLE_BLOCKED_BY_AUTOMOD | codes::HARMFUL_LINK => {
            Failure::TextRefused
        }
        _ => match status {
            403 => Failure::Forbidden,
            // A 401 means that the bot's token was reset, which is no fault of the channel or the message.
            401 | 500.. => Failure::Unavailable,
            _ => Failure::Rejected,
        },
    }
}
