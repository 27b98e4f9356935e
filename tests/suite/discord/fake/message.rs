//! A message as the fake keeps it, whether it is classic or uses Components V2.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::fixtures::{BOT, person};

pub const PRIVATE: u64 = 64;
const COMPONENTS_V2: u64 = 32768;
const ROW: u64 = 1;
const TEXT_DISPLAY: u64 = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub private: bool,
    /// It uses Components V2, which no edit can undo.
    pub v2: bool,
    /// The content, or the text displays of a V2 message, one to a line.
    pub text: String,
    /// As the bot sent them.
    pub components: Vec<Value>,
    pub pinged: Vec<u64>,
    pub controls: Vec<Control>,
    pub files: Vec<File>,
    /// The interaction that it answers.
    pub source: Option<u64>,
}

/// An enabled button, or one option of a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub label: String,
    pub id: String,
    pub value: Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct File {
    pub alt: Option<String>,
    pub bytes: Vec<u8>,
}

impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} bytes", self.bytes.len())
    }
}

impl Message {
    pub fn control(&self, label: &str) -> Option<&Control> {
        self.controls.iter().find(|control| control.label.split(' ').next() == Some(label))
    }

    pub fn json(&self) -> Value {
        let flags = if self.private { PRIVATE } else { 0 } | if self.v2 { COMPONENTS_V2 } else { 0 };
        let content = if self.v2 { "" } else { &self.text };
        json!({
            "components": self.components,
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": person(BOT), "type": 0,
            "content": content, "timestamp": "2024-01-01T00:00:00Z", "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
            "flags": flags,
        })
    }
}

pub fn is_v2(json: &Value) -> bool {
    json["flags"].as_u64().unwrap_or(0) & COMPONENTS_V2 != 0
}

/// `None` if the body is refused. The fake is stricter than Discord: mentions must be limited, and the list of
/// attachments must match the `files`, each of which has its part's name.
pub fn fill(message: &mut Message, json: &Value, files: &[(String, Vec<u8>)]) -> Option<()> {
    let v2 = is_v2(json);
    let (top, attachments) = (list(&json["components"]), json["attachments"].as_array()?);
    let all: Vec<_> = top.iter().flat_map(with_descendants).collect();
    let of_type = |kind: u64| all.iter().filter(move |component| component["type"] == kind);
    let controls: Vec<_> = all.iter().filter(|component| component["custom_id"].is_string()).collect();
    let ids: HashSet<_> = controls.iter().map(|control| text(&control["custom_id"])).collect();
    let displays: Vec<_> = of_type(TEXT_DISPLAY).map(|display| text(&display["content"])).collect();
    let content = text(&json["content"]);
    // The component that shows a file: a gallery's item, a thumbnail or a file.
    let showing = |attachment: &Value| {
        let url = format!("attachment://{}", text(&attachment["filename"]));
        let mut items = all.iter().copied().chain(all.iter().flat_map(|component| list(&component["items"])));
        items.find(|item| item["media"]["url"] == url || item["file"]["url"] == url)
    };

    let fits = if v2 {
        // An edit that turns a classic message into a V2 one has to empty its content.
        let keeps_content = !message.v2 && !message.text.is_empty() && json.get("content").is_none();
        content.is_empty()
            && !keeps_content
            && all.len() <= 40
            && displays.concat().chars().count() <= 4000
            && attachments.iter().all(|attachment| showing(attachment).is_some())
    } else {
        !message.v2 && content.chars().count() <= 2000 && top.len() <= 5 && top.iter().all(|row| row["type"] == ROW)
    };
    let parts = attachments.iter().map(|attachment| format!("files[{}]", attachment["id"]));
    let valid = fits
        && json["allowed_mentions"]["parse"].as_array().is_some_and(Vec::is_empty)
        && of_type(ROW).all(|row| (1..=5).contains(&list(&row["components"]).len()))
        && ids.len() == controls.len()
        && parts.eq(files.iter().map(|(name, _)| name.clone()));
    if !valid {
        return None;
    }

    let file = |(attachment, (_, bytes)): (&Value, &(String, Vec<u8>))| {
        let described = showing(attachment).unwrap_or(attachment);
        File { alt: described["description"].as_str().map(Into::into), bytes: bytes.clone() }
    };
    message.v2 = v2;
    message.text = if v2 { displays.join("\n") } else { content };
    message.components = top.to_vec();
    message.controls = controls.iter().filter(|it| it["disabled"] != true).flat_map(|it| choices(it)).collect();
    message.files = attachments.iter().zip(files).map(file).collect();
    Some(())
}

fn with_descendants(component: &Value) -> Vec<&Value> {
    let children = list(&component["components"]).iter().chain(component.get("accessory"));
    std::iter::once(component).chain(children.flat_map(with_descendants)).collect()
}

/// A button, or each option of a menu.
fn choices(control: &Value) -> Vec<Control> {
    let choice = |it: &Value| Control {
        label: text(&it["label"]),
        id: text(&control["custom_id"]),
        value: it["value"].as_str().map(Into::into),
    };
    control["options"].as_array().map_or_else(|| vec![choice(control)], |options| options.iter().map(choice).collect())
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

#[test]
fn a_v2_message_is_echoed_as_it_was_sent_and_stays_v2() {
    let components = json!([{ "type": 17, "components": [
        { "type": 10, "content": "Ann to move" },
        { "type": 12, "items": [{ "media": { "url": "attachment://board.png" }, "description": "A board" }] },
        { "type": 1, "components": [{ "type": 2, "style": 2, "label": "d2", "custom_id": "play" }] },
    ] }]);
    let classic = json!({ "content": "Hello", "attachments": [], "allowed_mentions": { "parse": [] } });
    let v2 = json!({
        "flags": COMPONENTS_V2, "content": "", "components": components, "allowed_mentions": { "parse": [] },
        "attachments": [{ "id": 0, "filename": "board.png" }],
    });
    let mut message = Message::default();
    fill(&mut message, &classic, &[]).unwrap();
    fill(&mut message, &v2, &[("files[0]".into(), vec![1])]).unwrap();

    assert_eq!((message.text.as_str(), message.files[0].alt.as_deref()), ("Ann to move", Some("A board")));
    assert_eq!(message.control("d2").unwrap().id, "play");
    let echo = message.json();
    assert_eq!((&echo["components"], &echo["flags"], &echo["content"]), (&components, &v2["flags"], &json!("")));
    assert_eq!(fill(&mut message, &classic, &[]), None);
}
