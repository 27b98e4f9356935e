//! What the page asks of the server. A refusal is one line of plain text, which the page shows.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Query, State},
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::Deserialize;

use super::{
    complete::{self, Completions},
    line,
    relay::Relay,
    seats::{self, DemoChat, Seat},
    wire,
    words::{self, Wanted},
};
use crate::{
    chat::{self, Contents, Input, Options, Press, Value},
    command::{Availability, DECLARATIONS},
    text::{Text, text},
};

type Shared = State<Arc<Relay>>;
type Refusal = (StatusCode, String);

/// Room for the largest file that the bot reads, at up to four characters a byte.
const LONGEST_SAYING: usize = 5 * chat::Attachment::LARGEST;

pub fn router(relay: Arc<Relay>) -> Router {
    Router::new()
        .route("/setup", get(async |Query(wanted): Query<Wanted>| Json(wire::setup(wanted.locale()))))
        .route("/words", get(words::for_scripts))
        .route("/feed", get(feed))
        .route("/file", get(file))
        .route("/complete", post(complete))
        .route("/say", post(say).layer(DefaultBodyLimit::max(LONGEST_SAYING)))
        .route("/member", post(on_member))
        .route("/press", post(press))
        .route("/dismiss", post(dismiss))
        .with_state(relay)
}

/// Who the page speaks as, in which chat and in which language.
#[derive(Deserialize)]
struct Visitor {
    seat: Seat,
    #[serde(default)]
    chat: DemoChat,
    #[serde(flatten)]
    language: Wanted,
}

impl Visitor {
    fn seat(&self) -> Seat {
        self.seat.speaking(self.language.locale())
    }

    fn enter(&self, relay: &Relay) -> Result<Seat, Refusal> {
        enter(relay, self.seat(), self.chat)
    }
}

fn refuse(seat: Seat, status: StatusCode, reason: &Text) -> Refusal {
    (status, reason.plain(seat.locale()))
}

fn deleted(seat: Seat) -> Refusal {
    refuse(seat, StatusCode::NOT_FOUND, &text!("demo.deleted"))
}

/// The page shows none of these, so they are not translated.
fn gone(what: &str) -> Refusal {
    (StatusCode::NOT_FOUND, format!("That {what} is not here."))
}

fn enter(relay: &Relay, seat: Seat, chat: DemoChat) -> Result<Seat, Refusal> {
    if !relay.has(chat) {
        return Err(gone("thread"));
    }
    seat.enter(chat).ok_or_else(|| (StatusCode::FORBIDDEN, "That seat is not in that chat.".into()))
}

async fn ask(relay: &Relay, seat: Seat, input: Input) -> Result<(), Refusal> {
    let silence = || refuse(seat, StatusCode::GATEWAY_TIMEOUT, &text!("demo.no-answer"));
    relay.ask(seat, input).await.map(drop).ok_or_else(silence)
}

#[derive(Deserialize)]
struct Poll {
    seat: Seat,
    #[serde(default)]
    chat: DemoChat,
    /// The version that the page has, and the run of the demo that it came from.
    seen: Option<u64>,
    run: Option<u32>,
}

/// Answers at once. A browser opens only six connections to a host, so tabs that each held one would block the rest.
async fn feed(State(relay): Shared, Query(poll): Query<Poll>) -> Result<Response, Refusal> {
    let seat = enter(&relay, poll.seat, poll.chat)?;
    if poll.seen == Some(relay.room.version()) && poll.run == Some(relay.run) {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    Ok(Json(wire::feed(&relay, seat)).into_response())
}

#[derive(Deserialize)]
struct Attachment {
    seat: Seat,
    message: u64,
    index: usize,
}

async fn file(State(relay): Shared, Query(wanted): Query<Attachment>) -> Result<impl IntoResponse, Refusal> {
    let (posted, _) = relay.message(wanted.seat, wanted.message).ok_or_else(|| gone("message"))?;
    let file = posted.message.files().get(wanted.index).copied().ok_or_else(|| gone("file"))?;
    Ok(([(CONTENT_TYPE, file.media_type())], file.bytes.clone()))
}

#[derive(Deserialize)]
struct Typed {
    #[serde(flatten)]
    visitor: Visitor,
    line: String,
    file: Option<Upload>,
}

/// The file for the line's `file` option. The page sends no bytes of one that is too large for the bot.
#[derive(Deserialize)]
struct Upload {
    size: u64,
    bytes: Vec<u8>,
}

async fn complete(State(relay): Shared, Json(typed): Json<Typed>) -> Result<Json<Completions>, Refusal> {
    Ok(Json(complete::complete(&relay, typed.visitor.enter(&relay)?, &typed.line).await))
}

async fn say(State(relay): Shared, Json(typed): Json<Typed>) -> Result<(), Refusal> {
    let seat = typed.visitor.enter(&relay)?;
    let mut input = line::read(seat, &typed.line).map_err(|reason| refuse(seat, StatusCode::BAD_REQUEST, &reason))?;
    if let Input::Command { options, .. } = &mut input
        && let Some(option) = options.0.values_mut().find(|value| matches!(value, Value::File(_)))
    {
        let Upload { size, bytes } =
            typed.file.ok_or_else(|| refuse(seat, StatusCode::BAD_REQUEST, &text!("demo-no-file")))?;
        let size = size.max(bytes.len() as u64);
        *option = Value::File(chat::Attachment { size, contents: Contents::Read(bytes.into()) });
    }
    ask(&relay, seat, input).await
}

#[derive(Deserialize)]
struct OnMember {
    #[serde(flatten)]
    visitor: Visitor,
    command: String,
    member: String,
}

async fn on_member(State(relay): Shared, Json(picked): Json<OnMember>) -> Result<(), Refusal> {
    if !DECLARATIONS
        .iter()
        .any(|command| command.availability == Availability::OnMember && command.name == picked.command)
    {
        return Err(gone("command"));
    }
    let seat = picked.visitor.enter(&relay)?;
    let member = seats::members(seat.locale())
        .find(|member| picked.member.parse() == Ok(member.id))
        .ok_or_else(|| gone("member"))?;
    let options = Options([("opponent".into(), Value::Person(member))].into());

    ask(&relay, seat, Input::Command { name: picked.command, options }).await
}

#[derive(Deserialize)]
struct Tap {
    #[serde(flatten)]
    visitor: Visitor,
    message: u64,
    id: String,
    value: Option<String>,
}

async fn press(State(relay): Shared, Json(tap): Json<Tap>) -> Result<(), Refusal> {
    let seat = tap.visitor.seat();
    let (posted, seat) = relay.message(seat, tap.message).ok_or_else(|| deleted(seat))?;
    let press = Press::on(posted.id, &posted.message, tap.id, tap.value);
    ask(&relay, seat, Input::Press(press)).await
}

#[derive(Deserialize)]
struct Dismissal {
    #[serde(flatten)]
    visitor: Visitor,
    message: u64,
}

async fn dismiss(State(relay): Shared, Json(dismissal): Json<Dismissal>) -> Result<(), Refusal> {
    let seat = dismissal.visitor.seat();
    let posted = relay.message(seat, dismissal.message).filter(|(posted, _)| posted.only_for.is_some());
    relay.room.remove_message(posted.ok_or_else(|| deleted(seat))?.0.id);
    Ok(())
}
