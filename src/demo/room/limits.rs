//! The messages that Discord would refuse, and why.

use std::{collections::HashSet, ops::RangeInclusive};

use crate::chat::{Choice, Message, Part, Row, limit};

const V2_TEXT: usize = 4000;
const PLACEHOLDER: usize = 150;
const FILES: usize = 10;
const FILE_BYTES: usize = 10 << 20;

pub fn check_message(message: &Message) -> Result<(), String> {
    let (text, rows, files) = (message.text(), message.rows(), message.files());
    if text.trim().is_empty() && rows.is_empty() && files.is_empty() {
        return Err("the message is empty".into());
    }
    if message.v2 {
        length("the text", &text, 0..=V2_TEXT)?;
        count("components", message.components(), 1..=limit::COMPONENTS)?;
    } else {
        length("the text", &text, 0..=limit::TEXT)?;
        count("rows", rows.len(), 0..=limit::ROWS)?;
        let sections = message.parts.iter().filter(|part| matches!(part, Part::Section { .. }));
        count("sections in a classic message", sections.count(), 0..=0)?;
    }
    count("files", files.len(), 0..=FILES)?;
    for file in files {
        count("bytes in a file", file.bytes.len(), 1..=FILE_BYTES)?;
        length("the alt text", file.alt.as_deref().unwrap_or_default(), 0..=limit::ALT_TEXT)?;
    }
    let mut ids = HashSet::new();
    for row in &rows {
        match row {
            Row::Buttons(buttons) => {
                count("buttons in a row", buttons.len(), 1..=limit::BUTTONS_IN_ROW)?;
                for button in buttons {
                    unique("the control id", &button.id, &mut ids)?;
                    length("the label", &button.label, 1..=limit::BUTTON_LABEL)?;
                }
            }
            Row::Menu(menu) => {
                unique("the control id", &menu.id, &mut ids)?;
                length("the placeholder", &menu.placeholder, 0..=PLACEHOLDER)?;
                count("options in a menu", menu.options.len(), 1..=limit::OPTIONS)?;
                let mut values = HashSet::new();
                for option in &menu.options {
                    unique("the option value", &option.value, &mut values)?;
                    length("the label", &option.label, 1..=limit::SHORT_TEXT)?;
                }
            }
        }
    }
    Ok(())
}

pub fn check_choices(choices: &[Choice]) -> Result<(), String> {
    count("suggestions", choices.len(), 0..=limit::OPTIONS)?;
    choices.iter().try_for_each(|choice| {
        length("the suggestion", &choice.name, 1..=limit::SHORT_TEXT)?;
        length("the suggested value", &choice.value, 0..=limit::SHORT_TEXT)
    })
}

pub fn check_thread_name(name: &str) -> Result<(), String> {
    length("the thread's name", name.trim(), 1..=limit::THREAD_NAME)
}

fn count(what: &str, count: usize, allowed: RangeInclusive<usize>) -> Result<(), String> {
    if allowed.contains(&count) { Ok(()) } else { Err(format!("{count} {what}, outside {allowed:?}")) }
}

fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Result<(), String> {
    count("characters", text.chars().count(), allowed).map_err(|fault| format!("{what} {text:?} has {fault}"))
}

fn unique<'a>(what: &str, id: &'a str, seen: &mut HashSet<&'a str>) -> Result<(), String> {
    length(what, id, 1..=limit::SHORT_TEXT)?;
    if seen.insert(id) { Ok(()) } else { Err(format!("{what} {id:?} is used twice")) }
}
