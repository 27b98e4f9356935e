//! The fake's REST API.

use axum::{
    Json, Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use memchr::memmem;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::{
    fixtures::{BOT, INTERACTION_TOKEN, TOKEN, number, person},
    message::{Message, PRIVATE, fill, is_v2, list, text},
    world::{Fault, Shared, World},
};

/// A status and an error code.
type Refusal = (u16, u32);
const BAD_BODY: Refusal = (400, 50035);
const UNKNOWN_MESSAGE: Refusal = (404, 10008);
const ALREADY_ANSWERED: Refusal = (400, 40060);

pub async fn serve(listener: TcpListener, shared: Shared) {
    axum::serve(listener, Router::new().fallback(respond).with_state(shared)).await.unwrap();
}

async fn respond(State(shared): State<Shared>, method: Method, uri: Uri, head: HeaderMap, body: Bytes) -> Response {
    let path = uri.path().trim_start_matches("/api/v10");
    let line = format!("{method} {path}");
    let fault = {
        let mut world = shared.lock();
        world.requests.push(line.clone());
        let next = world.faults.iter().position(|(matching, _)| line.contains(matching));
        next.map(|next| world.faults.remove(next).1)
    };
    let error = |(status, code): Refusal| (StatusCode::from_u16(status).unwrap(), Json(json!({ "code": code })));
    match fault {
        Some(Fault::Refuse(status, code)) => return error((status, code)).into_response(),
        Some(Fault::Limit(wait)) => {
            return (StatusCode::TOO_MANY_REQUESTS, Json(json!({ "retry_after": wait.as_secs_f64() }))).into_response();
        }
        Some(Fault::LoseReply | Fault::Spare) | None => {}
    }
    if !path.contains(INTERACTION_TOKEN) && head["authorization"] != format!("Bot {TOKEN}") {
        return error((401, 0)).into_response();
    }

    let (json, files) = parts(&head, &body);
    let with_response = uri.query().is_some_and(|query| query.contains("with_response=true"));
    let lost = matches!(fault, Some(Fault::LoseReply));
    let mut world = shared.lock();
    let path: Vec<_> = path.split('/').skip(1).collect();
    let interaction = path.get(2).and_then(|token| token.strip_prefix(INTERACTION_TOKEN)?.parse().ok());
    let result = world.route(method.as_str(), &path, interaction, Body { json: &json, files });
    let may_repeat = interaction.and_then(|id| world.interactions.get_mut(&id)).is_some_and(|interaction| {
        interaction.may_repeat |= lost;
        interaction.may_repeat
    });
    match result {
        _ if lost => error((502, 0)).into_response(),
        Ok(answer) if answer.is_null() || (path[0] == "interactions" && !with_response) => {
            StatusCode::NO_CONTENT.into_response()
        }
        Ok(answer) => Json(answer).into_response(),
        Err(refusal) => {
            if refusal != UNKNOWN_MESSAGE && !(refusal == ALREADY_ANSWERED && may_repeat) {
                world.violations.push(format!("{line}: {refusal:?}"));
            }
            error(refusal).into_response()
        }
    }
}

struct Body<'a> {
    json: &'a Value,
    /// Each with its part's name.
    files: Vec<(String, Vec<u8>)>,
}

/// The JSON and the files of a request, which may be a form.
fn parts(head: &HeaderMap, body: &[u8]) -> (Value, Vec<(String, Vec<u8>)>) {
    let boundary = head.get("content-type").and_then(|kind| kind.to_str().ok()?.split_once("boundary="));
    let Some((_, boundary)) = boundary else { return (serde_json::from_slice(body).unwrap_or_default(), Vec::new()) };
    let part = |part: &[u8]| {
        let (head, data) = part.split_at(memmem::find(part, b"\r\n\r\n")? + 4);
        Some((str::from_utf8(head).ok()?.split('"').nth(1)?.to_owned(), data.strip_suffix(b"\r\n")?.to_vec()))
    };
    let starts: Vec<_> = memmem::find_iter(body, &format!("--{boundary}")).collect();
    let parts = starts.windows(2).filter_map(|ends| part(&body[ends[0]..ends[1]]));
    let (json, files): (Vec<_>, _) = parts.partition(|(name, _)| name == "payload_json");
    (serde_json::from_slice(&json[0].1).unwrap(), files)
}

impl World {
    fn route(&mut self, method: &str, path: &[&str], interaction: Option<u64>, body: Body) -> Result<Value, Refusal> {
        let id = |text: &str| text.parse::<u64>().map_err(|_| BAD_BODY);
        let answered = interaction.and_then(|id| self.interactions.get(&id)).filter(|it| it.answered);
        let answered = answered.map(|it| (it.channel, it.own)).ok_or((404, 10015));
        match (method, path) {
            ("GET", ["users", "@me"]) => Ok(person(BOT)),
            ("GET", ["oauth2", "applications", "@me"]) => Ok(json!({ "id": BOT.to_string() })),
            ("GET", ["gateway", "bot"]) => {
                let limit = json!({ "total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 16 });
                Ok(json!({ "url": self.gateway.url, "shards": 1, "session_start_limit": limit }))
            }
            ("GET", ["applications", _, "commands"]) => Ok(self.commands.clone()),
            ("PUT", ["applications", _, "commands"]) => {
                self.commands = body.json.clone();
                Ok(self.commands.clone())
            }
            ("POST", ["interactions", interaction, _, "callback"]) => self.callback(id(interaction)?, body),
            ("POST", ["webhooks", _, _]) => {
                self.post(answered?.0, interaction, &body).map(|id| self.messages[&id].json())
            }
            (_, ["webhooks", _, _, "messages", "@original"]) => self.act(method, answered?.1, &body),
            ("GET", ["channels", channel]) => Ok(json!({ "id": channel })),
            ("POST", ["channels", channel, "messages"]) => {
                let nonce = body.json["nonce"].as_str().filter(|_| body.json["enforce_nonce"] == true);
                let known = nonce.and_then(|nonce| self.nonces.get(nonce).copied());
                let posted = known.map_or_else(|| self.post(id(channel)?, None, &body), Ok)?;
                self.nonces.extend(nonce.map(|nonce| (nonce.into(), posted)));
                Ok(json!({ "id": posted.to_string() }))
            }
            (_, ["channels", _, "messages", message]) => self.act(method, Some(id(message)?), &body),
            _ => Err((404, 0)),
        }
    }

    fn callback(&mut self, id: u64, body: Body) -> Result<Value, Refusal> {
        let interaction = self.interactions.get(&id).ok_or((404, 10062))?;
        let (channel, pressed, data) = (interaction.channel, interaction.pressed, &body.json["data"]);
        if interaction.answered {
            return Err(ALREADY_ANSWERED);
        }
        let own = match (body.json["type"].as_u64(), Body { json: data, ..body }) {
            (Some(4), body) => Some(self.post(channel, Some(id), &body)?),
            (Some(5), _) => {
                let private = data["flags"] == PRIVATE;
                let placeholder = Message { id: self.new_id(), channel, private, source: Some(id), ..<_>::default() };
                Some(self.messages.entry(placeholder.id).or_insert(placeholder).id)
            }
            (Some(6), _) if pressed.is_some() => pressed,
            (Some(7), body) if pressed.is_some() => self.act("PATCH", pressed, &body).map(|_| pressed)?,
            (Some(8), _) => None,
            _ => return Err(BAD_BODY),
        };
        let choices = list(&data["choices"]).iter().map(|choice| text(&choice["value"])).collect();
        let interaction = self.interactions.get_mut(&id).unwrap();
        (interaction.answered, interaction.own, interaction.choices) = (true, own, choices);
        Ok(json!({ "interaction": { "response_message_id": own.map(|id| id.to_string()) } }))
    }

    fn post(&mut self, channel: u64, source: Option<u64>, body: &Body) -> Result<u64, Refusal> {
        let private = body.json["flags"].as_u64().unwrap_or(0) & PRIVATE != 0;
        let mut message = Message { id: self.new_id(), channel, private, source, ..<_>::default() };
        fill(&mut message, body.json, &body.files).ok_or(BAD_BODY)?;
        let allowed = list(&body.json["allowed_mentions"]["users"]).iter().filter_map(number);
        message.pinged = allowed.filter(|user| message.text.contains(&format!("<@{user}>"))).collect();
        self.announce(message.id);
        Ok(self.messages.entry(message.id).or_insert(message).id)
    }

    fn act(&mut self, method: &str, id: Option<u64>, body: &Body) -> Result<Value, Refusal> {
        let id = id.ok_or(UNKNOWN_MESSAGE)?;
        let message = self.messages.get_mut(&id).ok_or(UNKNOWN_MESSAGE)?;
        match method {
            "GET" => Ok(message.json()),
            "PATCH" => {
                self.classic_over_v2 += usize::from(message.v2 && !is_v2(body.json));
                fill(message, body.json, &body.files).ok_or(BAD_BODY)?;
                let json = message.json();
                self.announce(id);
                Ok(json)
            }
            _ => {
                self.messages.remove(&id);
                Ok(Value::Null)
            }
        }
    }
}
