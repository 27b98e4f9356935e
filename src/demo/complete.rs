//! What may come next in a half-typed command: its name, an option, or an option's value.

use serde::Serialize;

use super::{
    line::{self, Argument, Line},
    relay::Relay,
    seats::{self, Seat},
};
use crate::{
    chat::{Input, Options, Value},
    command::{Declaration, Parameter, ParameterKind},
    text,
};

/// A range of numbers up to this long is listed.
const FEW_NUMBERS: i64 = 10;

#[derive(Debug, Serialize)]
pub struct Completions {
    /// Empty for the list of commands.
    title: String,
    /// The line cannot be sent as it is, so Enter should take the first item.
    unfinished: bool,
    items: Vec<Completion>,
}

#[derive(Debug, Serialize)]
struct Completion {
    label: String,
    detail: String,
    /// The whole line, once this is picked.
    line: String,
}

pub async fn complete(relay: &Relay, seat: Seat, text: &str) -> Completions {
    let unfinished = line::read(seat, text).is_err();
    let line = Line::split(text).filter(|line| line::may_use(seat, line.command));
    let Some(mut line) = line.filter(|line| !line.arguments.is_empty() || text.ends_with(char::is_whitespace)) else {
        return Completions { title: String::new(), unfinished, items: commands(seat, text) };
    };
    // Where there is no doubt which option comes first, go straight to its values.
    if let Some(parameter) = line.command.parameters.first().filter(|_| line.arguments.is_empty())
        && (parameter.required || line.command.parameters.len() == 1)
    {
        line.arguments.push(Argument { parameter, text: "" });
    }
    let (mut title, mut items) = (about(seat, line.command), Vec::new());
    let typing = line.arguments.last().filter(|last| !last.text.ends_with(char::is_whitespace));
    if let Some(Argument { parameter, text: typed }) = typing {
        let start = &text[..text.len() - typed.len()];
        let values = values(relay, seat, &line, parameter, typed).await;
        items.extend(values.into_iter().map(|(value, label)| {
            let (label, detail) =
                label.strip_prefix(&format!("{value}: ")).map_or((&*label, ""), |rest| (&*value, rest));
            Completion { label: label.into(), detail: detail.into(), line: format!("{start}{value} ") }
        }));
        title = format!("{}: {}", parameter.name, about_option(seat, line.command, parameter));
    }
    if typing.is_none_or(|last| !last.text.is_empty()) {
        items.extend(options(seat, &line, text));
    }
    Completions { title, unfinished, items }
}

fn about(seat: Seat, command: &Declaration) -> String {
    text::command(command.name).plain(seat.locale())
}

fn about_option(seat: Seat, command: &Declaration, parameter: &Parameter) -> String {
    text::option(command.name, &parameter.name).plain(seat.locale())
}

fn commands(seat: Seat, text: &str) -> Vec<Completion> {
    let typed = line::without_slash(text).to_lowercase();
    let mut found: Vec<_> = line::slash_commands()
        .filter(|command| line::may_use(seat, command) && command.name.contains(&typed))
        .collect();
    found.sort_by_key(|command| !command.name.starts_with(&typed));
    let items = found.into_iter().map(|command| Completion {
        label: format!("/{}", command.name),
        detail: about(seat, command),
        line: format!("/{} ", command.name),
    });
    items.collect()
}

/// The options not yet given whose names begin with the last word.
fn options(seat: Seat, line: &Line<'_>, text: &str) -> Vec<Completion> {
    let start = text.trim_end_matches(|c: char| !c.is_whitespace());
    let word = text[start.len()..].to_lowercase();
    // The start of a first option's name was read as that option's value.
    let alone = matches!(&line.arguments[..], [only] if !word.is_empty() && only.text.eq_ignore_ascii_case(&word));
    let fits = |parameter: &&Parameter| parameter.name.starts_with(&word) && (alone || !line.has(parameter));
    let items = line.command.parameters.iter().filter(fits).map(|parameter| Completion {
        label: format!("{}:", parameter.name),
        detail: about_option(seat, line.command, parameter),
        line: format!("{start}{}:", parameter.name),
    });
    items.collect()
}

/// Each value that fits what is typed, with its label.
async fn values(relay: &Relay, seat: Seat, line: &Line<'_>, of: &Parameter, typed: &str) -> Vec<(String, String)> {
    let plain = |value: String| (value.clone(), value);
    let mut values: Vec<_> = match of.kind {
        ParameterKind::Suggested(_) => return suggested(relay, seat, line, of, typed).await,
        ParameterKind::OneOf { set, ref values } => {
            values.iter().map(|value| (value.clone(), text::choice(set, value).plain(seat.locale()))).collect()
        }
        ParameterKind::Integer(least, most) if most - least < FEW_NUMBERS => {
            (least..=most).map(|number| plain(number.to_string())).collect()
        }
        ParameterKind::Flag => [true, false].map(|flag| plain(flag.to_string())).into(),
        ParameterKind::Person => {
            seats::members(seat.locale()).map(|member| plain(format!("@{}", member.name))).collect()
        }
        ParameterKind::Integer(..) | ParameterKind::Text | ParameterKind::File => Vec::new(),
    };
    let bare = |text: &str| text.trim_start_matches('@').to_lowercase();
    values.retain(|(value, _)| bare(value).starts_with(&bare(typed)));
    values
}

async fn suggested(relay: &Relay, seat: Seat, line: &Line<'_>, of: &Parameter, typed: &str) -> Vec<(String, String)> {
    let valid = line
        .arguments
        .iter()
        .filter_map(|argument| Some((argument.parameter.name.clone(), argument.value(seat.locale()).ok()?)));
    let options = Options(valid.chain([(of.name.clone(), Value::Text(typed.into()))]).collect());
    let input = Input::Suggest { name: line.command.name.into(), options, focus: of.name.clone() };
    let produced = relay.ask(seat, input).await.unwrap_or_default();
    produced.suggestions.into_iter().map(|choice| (choice.value, choice.name)).collect()
}
