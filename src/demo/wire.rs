//! The JSON that the page reads. `page/api.js` declares the same shapes.

use serde_json::{Value, json};

use super::{
    relay::Relay,
    room::{Posted, Thread},
    seats::{self, DemoChat, SEATS, Seat},
};
use crate::{
    chat::{Attachment, Button, Part, Row, Style},
    command::{Availability, DECLARATIONS},
    text::Locale,
};

pub fn setup(locale: Locale) -> Value {
    let members = seats::members(locale).map(|member| {
        let manager = SEATS.iter().any(|seat| seat.id == member.id && seat.manages_server);
        let (id, in_dm) = (member.id.to_string(), DemoChat::Dm.is_open_to(member.id));
        json!({ "id": id, "name": member.name, "bot": member.is_bot, "manager": manager, "inDm": in_dm })
    });
    let on_member = DECLARATIONS
        .iter()
        .filter(|command| command.availability == Availability::OnMember)
        .map(|command| command.name);
    let (members, on_member) = (Value::from_iter(members), Value::from_iter(on_member));
    json!({ "members": members, "memberCommands": on_member, "largestFile": Attachment::LARGEST })
}

/// Its chat as `seat` sees it.
pub fn feed(relay: &Relay, seat: Seat) -> Value {
    // Read first, so that a change in between is sent twice rather than never.
    let version = relay.room.version();
    let visible = relay.read(seat.chat).into_iter().filter(|posted| posted.is_visible_to(seat.id));
    let threads = relay.room.threads();
    let under = |posted: &Posted| threads.iter().find(|thread| thread.id.0 == posted.id.0);
    let messages = Value::from_iter(visible.map(|posted| message(&posted, under(&posted))));
    let threads = Value::from_iter(threads.iter().map(thread));
    json!({ "run": relay.run, "version": version, "messages": messages, "threads": threads })
}

fn thread(thread: &Thread) -> Value {
    json!({ "id": thread.id.to_string(), "name": thread.name, "archived": thread.is_archived })
}

fn message(posted: &Posted, started: Option<&Thread>) -> Value {
    let files = posted.message.files().into_iter().map(|file| {
        let picture = file.media_type().starts_with("image/");
        json!({ "name": file.name, "alt": file.alt, "bytes": file.bytes.len(), "picture": picture })
    });
    let prose = posted.message.parts.iter().filter_map(|part| match part {
        Part::Text(text) => Some(json!({ "text": text, "button": null })),
        Part::Section { text, button: beside } => Some(json!({ "text": text, "button": button(beside) })),
        _ => None,
    });
    let rows = posted.message.parts.iter().filter_map(|part| match part {
        Part::Row(controls) => Some(row(controls)),
        _ => None,
    });
    json!({
        "id": posted.id.0,
        "edits": posted.edits,
        "text": posted.message.text(),
        "prose": Value::from_iter(prose),
        "private": posted.only_for.is_some(),
        "thinking": posted.thinking,
        "pinged": Value::from_iter(posted.pinged.iter().map(ToString::to_string)),
        "asker": posted.asker.map(|asker| asker.to_string()),
        "command": posted.command,
        "thread": started.map(thread),
        "files": Value::from_iter(files),
        "rows": Value::from_iter(rows),
    })
}

fn button(button: &Button) -> Value {
    let style = match button.style {
        Style::Plain => "plain",
        Style::Primary => "primary",
        Style::Success => "success",
        Style::Danger => "danger",
    };
    json!({ "id": button.id, "label": button.label, "style": style, "enabled": button.enabled })
}

fn row(row: &Row) -> Value {
    match row {
        Row::Buttons(buttons) => json!({ "buttons": Value::from_iter(buttons.iter().map(button)) }),
        Row::Menu(menu) => {
            let options = menu.options.iter().map(|option| json!({ "label": option.label, "value": option.value }));
            json!({ "id": menu.id, "placeholder": menu.placeholder, "options": Value::from_iter(options) })
        }
    }
}
