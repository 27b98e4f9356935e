//! The bot's messages as Discord takes them.

use std::{collections::BTreeSet, num::NonZeroU64};

use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    AutocompleteChoice, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAutocompleteResponse, CreateButton,
    CreateInteractionResponse, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

use super::payload::IS_COMPONENTS_V2;
use crate::chat::{self, Answer, Button, File, Message, Row, Style};

const MOST_PINGS: usize = 100;
const NEW_MESSAGE: u8 = 4;
const THINKING: u8 = 5;
const UPDATE: u8 = 7;

// Serenity has no names for Components V2.
const SECTION: u8 = 9;
const TEXT_DISPLAY: u8 = 10;
const MEDIA_GALLERY: u8 = 12;
const FILE: u8 = 13;

pub struct Body<'a> {
    pub json: String,
    files: Vec<&'a File>,
}

impl<'a> Body<'a> {
    pub fn new(json: &impl Serialize, files: &[&'a File]) -> Self {
        Self { json: serde_json::to_string(json).expect("a payload has only text for keys"), files: files.to_vec() }
    }

    pub fn answer(answer: Answer<'a>) -> Self {
        #[derive(Serialize)]
        struct Callback<T> {
            r#type: u8,
            data: T,
        }
        match answer {
            Answer::Reply(message) => {
                let data = Payload::new(message, message.private);
                Self::new(&Callback { r#type: NEW_MESSAGE, data }, &message.files())
            }
            Answer::Update(message) => {
                Self::new(&Callback { r#type: UPDATE, data: Payload::edit(message) }, &message.files())
            }
            Answer::Thinking { private } => {
                let data = json!({ "flags": if private { MessageFlags::EPHEMERAL } else { MessageFlags::empty() } });
                Self::new(&Callback { r#type: THINKING, data }, &[])
            }
            Answer::Acknowledge => Self::new(&CreateInteractionResponse::Acknowledge, &[]),
            Answer::Suggest(choices) => {
                let choices = choices.iter().map(|choice| AutocompleteChoice::new(&choice.name, choice.value.as_str()));
                let choices = CreateAutocompleteResponse::new().set_choices(choices.collect());
                Self::new(&CreateInteractionResponse::Autocomplete(choices), &[])
            }
        }
    }

    pub fn edit(message: &'a Message) -> Self {
        Self::new(&Payload::edit(message), &message.files())
    }

    pub fn follow_up(message: &'a Message) -> Self {
        Self::new(&Payload::new(message, message.private), &message.files())
    }

    /// With a nonce, so that Discord makes one message however often this body is sent.
    pub fn post(message: &'a Message, nonce: u64) -> Self {
        let (nonce, enforce_nonce) = (Some(nonce.to_string()), Some(true));
        Self::new(&Payload { nonce, enforce_nonce, ..Payload::new(message, false) }, &message.files())
    }

    pub fn has_files(&self) -> bool {
        !self.files.is_empty()
    }

    pub fn file_bytes(&self) -> usize {
        self.files.iter().map(|file| file.bytes.len()).sum()
    }

    pub fn form(&self) -> Option<Form> {
        let mut form = Form::new().text("payload_json", self.json.clone());
        for (id, file) in self.files.iter().enumerate() {
            let part = Part::stream_with_length(file.bytes.clone(), file.bytes.len() as u64);
            form =
                form.part(format!("files[{id}]"), part.file_name(file.name.clone()).mime_str(file.media_type()).ok()?);
        }
        Some(form)
    }
}

/// One shape for every route. Nothing is left to a default, so an edit replaces the whole message.
#[derive(Serialize)]
struct Payload<'a> {
    /// Components V2 has no content: a new message leaves it out, and an edit sets it to null.
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<[Value; 0]>,
    components: Vec<Value>,
    attachments: Vec<Attachment<'a>>,
    allowed_mentions: CreateAllowedMentions,
    flags: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enforce_nonce: Option<bool>,
}

#[derive(Serialize)]
struct Attachment<'a> {
    id: usize,
    filename: &'a str,
    description: Option<&'a str>,
}

impl<'a> Payload<'a> {
    fn new(message: &'a Message, private: bool) -> Self {
        let pings: BTreeSet<_> = message.pings.iter().filter_map(|user| NonZeroU64::new(user.0)).collect();
        let attachment =
            |(id, file): (_, &'a File)| Attachment { id, filename: &file.name, description: file.alt.as_deref() };
        let mut flags = MessageFlags::SUPPRESS_EMBEDS;
        flags.set(MessageFlags::EPHEMERAL, private);
        let components = if message.v2 {
            message.groups().map(component).collect()
        } else {
            message.rows().iter().map(|it| json!(row(it))).collect()
        };
        Self {
            content: (!message.v2).then(|| message.text().into()),
            embeds: None,
            components,
            attachments: message.files().into_iter().enumerate().map(attachment).collect(),
            allowed_mentions: CreateAllowedMentions::new().users(pings.into_iter().take(MOST_PINGS)),
            flags: flags.bits() | if message.v2 { IS_COMPONENTS_V2 } else { 0 },
            nonce: None,
            enforce_nonce: None,
        }
    }

    /// Discord turns a classic message into Components V2 only if the edit empties its content and embeds.
    fn edit(message: &'a Message) -> Self {
        let payload = Self::new(message, false);
        if message.v2 { Self { content: Some(Value::Null), embeds: Some([]), ..payload } } else { payload }
    }
}

/// One of a message's [`Message::groups`], as a top-level component.
fn component(group: &[chat::Part]) -> Value {
    let text_display = |text: &str| json!({ "type": TEXT_DISPLAY, "content": text });
    let upload = |file: &File| json!({ "url": format!("attachment://{}", file.name) });
    match &group[0] {
        chat::Part::Text(text) => text_display(text),
        chat::Part::Section { text, button: accessory } => {
            json!({ "type": SECTION, "components": [text_display(text)], "accessory": button(accessory) })
        }
        chat::Part::Picture(_) => {
            let items = group.iter().filter_map(|part| match part {
                chat::Part::Picture(file) => Some(json!({ "media": upload(file), "description": file.alt })),
                _ => None,
            });
            json!({ "type": MEDIA_GALLERY, "items": Value::from_iter(items) })
        }
        chat::Part::File(file) => json!({ "type": FILE, "file": upload(file) }),
        chat::Part::Row(controls) => json!(row(controls)),
    }
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(menu) => {
            let options = menu.options.iter().map(|option| CreateSelectMenuOption::new(&option.label, &option.value));
            let kind = CreateSelectMenuKind::String { options: options.collect() };
            CreateActionRow::SelectMenu(CreateSelectMenu::new(&menu.id, kind).placeholder(&menu.placeholder))
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Plain => ButtonStyle::Secondary,
        Style::Primary => ButtonStyle::Primary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(&button.id).label(&button.label).style(style).disabled(!button.enabled)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::UserId;

    fn sent(body: Body) -> Value {
        serde_json::from_str(&body.json).unwrap()
    }

    #[test]
    fn an_edit_leaves_nothing_of_the_old_message_and_allows_no_mention() {
        let message = Message { private: true, ..Message::plain("@everyone <@7>") };
        let nobody = json!({ "parse": [], "users": [], "roles": [] });
        let whole = json!({
            "content": "@everyone <@7>", "components": [], "attachments": [], "allowed_mentions": nobody, "flags": 4
        });
        assert_eq!(sent(Body::edit(&message)), whole);
        assert_eq!(sent(Body::answer(Answer::Update(&message))), json!({ "type": 7, "data": whole }));
        assert_eq!(sent(Body::answer(Answer::Reply(&message)))["data"]["flags"], 68);
    }

    #[test]
    fn components_v2_puts_every_part_in_a_component_and_an_edit_empties_the_content() {
        let file = |name: &str| File { name: name.into(), alt: Some("Alt".into()), bytes: "".into() };
        let parts = vec![
            chat::Part::Text("Top".into()),
            chat::Part::Section { text: "Beside".into(), button: Button::new("A", "a") },
            chat::Part::Picture(file("a.png")),
            chat::Part::Picture(file("b.png")),
            chat::Part::File(file("c.pdn")),
            chat::Part::Row(Row::Buttons(vec![Button::new("B", "b")])),
        ];
        let message = Message { parts, v2: true, ..Message::default() };
        let posted = sent(Body::post(&message, 1));
        let components = posted["components"].as_array().unwrap();
        assert_eq!(Vec::from_iter(components.iter().map(|component| &component["type"])), [10, 9, 12, 13, 1]);
        assert_eq!(components[1]["accessory"]["custom_id"], "a");
        assert_eq!(
            components[2]["items"][1],
            json!({ "media": { "url": "attachment://b.png" }, "description": "Alt" })
        );
        assert_eq!((posted.get("content"), &posted["flags"], message.components()), (None, &json!(32_772), 8));
        let edited = sent(Body::edit(&message));
        assert_eq!((edited.get("content"), &edited["embeds"]), (Some(&Value::Null), &json!([])));
    }

    #[test]
    fn pings_are_listed_once_each_and_within_the_limit() {
        let pings = |ids: Vec<u64>| {
            let message = Message { pings: ids.into_iter().map(UserId).collect(), ..Message::default() };
            sent(Body::post(&message, 1))["allowed_mentions"]["users"].take()
        };
        assert_eq!(pings(vec![7, 0, 8, 7]), json!(["7", "8"]));
        assert_eq!(pings((1..300).collect()).as_array().unwrap().len(), MOST_PINGS);
    }

    #[test]
    fn each_file_has_its_own_number_and_each_post_its_own_nonce() {
        let file =
            |name: &str, alt: Option<&str>| File { name: name.into(), alt: alt.map(Into::into), bytes: "".into() };
        let parts = vec![chat::Part::Picture(file("a.gif", Some("A game"))), chat::Part::File(file("a.pdn", None))];
        let message = Message { parts, ..Message::default() };
        let (first, second) = (sent(Body::post(&message, 1)), sent(Body::post(&message, 2)));
        assert_eq!(first["attachments"][0], json!({ "id": 0, "filename": "a.gif", "description": "A game" }));
        assert_eq!(first["attachments"][1]["id"], 1);
        assert_ne!(first["nonce"], second["nonce"]);
    }
}
