//! Reads a typed command, such as `/challenge hinkey level:2 pace:10 min`, and checks it as Discord's app would.

use std::fmt::Display;

use super::seats::{self, Seat};
use crate::{
    chat::{Attachment, Contents, Input, Options, Value},
    command::{Availability, DECLARATIONS, Declaration, Parameter, ParameterKind},
    text::{Locale, Text, text},
};

/// Discord's limit on one option, in characters.
const LONGEST_VALUE: usize = 6000;

/// A command and the options typed so far.
pub struct Line<'a> {
    pub command: &'static Declaration,
    pub arguments: Vec<Argument<'a>>,
}

pub struct Argument<'a> {
    pub parameter: &'static Parameter,
    /// With any spaces at its end.
    pub text: &'a str,
}

pub fn slash_commands() -> impl Iterator<Item = &'static Declaration> {
    DECLARATIONS.iter().filter(|command| command.availability != Availability::OnMember)
}

pub fn may_use(seat: Seat, command: &Declaration) -> bool {
    seat.manages_server || command.availability != Availability::ForManagers
}

pub fn without_slash(text: &str) -> &str {
    text.trim_start().trim_start_matches('/')
}

impl<'a> Line<'a> {
    /// A value runs up to the next option's name. A value with no name is the first option's.
    pub fn split(text: &'a str) -> Option<Self> {
        let (command, mut rest) = command_of(text)?;
        let mut arguments = Vec::new();
        let (mut parameter, mut named) = (command.parameters.first(), false);
        loop {
            let is_free_text = parameter.is_some_and(|parameter| matches!(parameter.kind, ParameterKind::Text));
            let next = next_option(command, rest, is_free_text);
            let text = next.map_or(rest, |(before, ..)| before).trim_start();
            if named || !text.is_empty() {
                arguments.push(Argument { parameter: parameter?, text });
            }
            let Some((_, following, after)) = next else { return Some(Self { command, arguments }) };
            (parameter, named, rest) = (Some(following), true, after);
        }
    }

    pub fn has(&self, parameter: &Parameter) -> bool {
        self.arguments.iter().any(|argument| argument.parameter.name == parameter.name)
    }
}

/// The command that `text` starts with, and what follows its name.
fn command_of(text: &str) -> Option<(&'static Declaration, &str)> {
    slash_commands().find_map(|command| {
        let rest = command.name.split(' ').try_fold(without_slash(text), |rest, word| {
            let rest = strip_word(rest.trim_start(), word)?;
            (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(rest)
        });
        Some((command, rest?))
    })
}

/// The first `name:` in `text`, with what stands before it and after it.
///
/// A pasted game may hold an option's name. So a name does not count inside brackets, braces or quotes,
/// nor in free text when a space follows its colon, as in "Last game: Ann against Bob".
fn next_option<'a>(
    command: &'static Declaration,
    text: &'a str,
    is_free_text: bool,
) -> Option<(&'a str, &'static Parameter, &'a str)> {
    let mut closer = None;
    for (at, c) in text.char_indices() {
        match (closer, c) {
            (Some(awaited), _) => closer = (c != awaited).then_some(awaited),
            (None, '[') => closer = Some(']'),
            (None, '{') => closer = Some('}'),
            (None, '"') => closer = Some('"'),
            (None, _) if c.is_whitespace() => {
                let (before, word) = text.split_at(at + c.len_utf8());
                let found = command.parameters.iter().find_map(|parameter| {
                    let after = strip_word(word, &parameter.name)?.strip_prefix(':')?;
                    let is_prose = is_free_text && after.starts_with(char::is_whitespace);
                    (!is_prose).then_some((before, parameter, after))
                });
                if found.is_some() {
                    return found;
                }
            }
            _ => {}
        }
    }
    None
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

impl Argument<'_> {
    pub fn value(&self, locale: Locale) -> Result<Value, Text> {
        let (option, text) = (Text::verbatim(&self.parameter.name), self.text.trim());

        if text.is_empty() {
            return Err(text!("demo-no-value", option));
        }
        if text.chars().count() > LONGEST_VALUE {
            return Err(text!("demo-long-value", option, most = LONGEST_VALUE));
        }
        match self.parameter.kind {
            ParameterKind::Text | ParameterKind::Suggested(_) => Ok(Value::Text(text.into())),
            ParameterKind::OneOf { ref values, .. } => {
                let choice = values.iter().find(|value| value.eq_ignore_ascii_case(text));
                choice
                    .cloned()
                    .map(Value::Text)
                    .ok_or_else(|| text!("demo-not-one-of", option, values = listed(values)))
            }
            ParameterKind::Integer(least, most) => {
                let number = text.parse().ok().filter(|number| (least..=most).contains(number));
                number.map(Value::Integer).ok_or_else(|| text!("demo-not-a-number", option, least, most))
            }
            ParameterKind::Flag => match text.to_lowercase().as_str() {
                "true" | "yes" | "on" => Ok(Value::Flag(true)),
                "false" | "no" | "off" => Ok(Value::Flag(false)),
                _ => Err(text!("demo-not-a-flag", option)),
            },
            // The page sends the file beside the line.
            ParameterKind::File => Ok(Value::File(Attachment { size: 0, contents: Contents::At(text.into()) })),
            ParameterKind::Person => {
                let names = seats::members(locale).map(|member| format!("@{}", member.name));
                seats::member_named(text, locale)
                    .map(Value::Person)
                    .ok_or_else(|| text!("demo-not-one-of", option, values = listed(names)))
            }
        }
    }
}

fn listed(names: impl IntoIterator<Item = impl Display>) -> Text {
    Text::joined(", ", names.into_iter().map(Text::verbatim))
}

/// The command that `seat` typed, or what is wrong with it.
pub fn read(seat: Seat, text: &str) -> Result<Input, Text> {
    let line = Line::split(text).ok_or_else(|| why_unreadable(text))?;
    let Declaration { name, parameters, .. } = line.command;
    if !may_use(seat, line.command) {
        return Err(text!("demo-not-manager", command = Text::verbatim(name)));
    }
    if let Some(missing) = parameters.iter().find(|parameter| parameter.required && !line.has(parameter)) {
        return Err(text!("demo-no-value", option = Text::verbatim(&missing.name)));
    }
    let mut options = Options::default();
    for argument in &line.arguments {
        let value = argument.value(seat.locale());
        // The bot checks a suggested value itself, but it cannot know that an option was meant.
        let is_suspect = value.is_err() || matches!(argument.parameter.kind, ParameterKind::Suggested(_));
        if is_suspect && let Some(slip) = slip_in(&line, argument) {
            return Err(slip);
        }
        if options.0.insert(argument.parameter.name.clone(), value?).is_some() {
            return Err(text!("demo-given-twice", option = Text::verbatim(&argument.parameter.name)));
        }
    }
    Ok(Input::Command { name: (*name).into(), options })
}

/// Why `text` is no command with its options, and what to type instead.
fn why_unreadable(text: &str) -> Text {
    /// A longer text is not quoted back.
    const LONGEST_MOVE: usize = 30;
    if let Some((command, _)) = command_of(text) {
        return text!("demo-no-options", command = Text::verbatim(command.name));
    }
    let first_word = without_slash(text).split_whitespace().next().unwrap_or_default();
    let is_its_group = |command: &&Declaration| {
        command.name.split(' ').next().is_some_and(|group| group.eq_ignore_ascii_case(first_word))
    };
    let group: Vec<_> = slash_commands()
        .filter(is_its_group)
        .map(|command| Text::verbatim(format_args!("/{}", command.name)))
        .collect();
    let typed = without_slash(text).trim_end();
    if !group.is_empty() {
        text!("demo-which-command", commands = Text::one_of(group))
    } else if first_word.contains(|c: char| c.is_ascii_digit()) && typed.chars().count() <= LONGEST_MOVE {
        text!("demo-bare-move", mv = Text::quote(typed))
    } else {
        text!("demo-no-command")
    }
}

/// What to say if a value holds an option that was mistyped: one with no colon, or with a name that is not known.
fn slip_in(line: &Line<'_>, argument: &Argument<'_>) -> Option<Text> {
    const LONGEST_NAME: usize = 32;
    if argument.text.contains(['[', '{', '"']) {
        return None;
    }
    let is_suggested = matches!(argument.parameter.kind, ParameterKind::Suggested(_));
    let Declaration { name: command, parameters, .. } = line.command;
    argument.text.split_whitespace().find_map(|word| {
        let name = word.split([':', '=']).next().unwrap_or_default();
        // The label of a suggestion may hold its own option's name, as "game 3" does.
        let is_meant = |known: &&Parameter| {
            known.name.eq_ignore_ascii_case(name) && !(is_suggested && known.name == argument.parameter.name)
        };
        if let Some(meant) = parameters.iter().find(is_meant) {
            return Some(text!("demo-no-colon", option = Text::verbatim(&meant.name)));
        }
        // A move may hold a colon too, as in 15:22.
        let is_name =
            (3..=LONGEST_NAME).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
        (is_name && word.contains(':') && !is_suggested).then(|| {
            let options = listed(parameters.iter().map(|known| &known.name));
            text!("demo-no-such-option", command = Text::verbatim(command), option = Text::quote(name), options)
        })
    })
}

#[cfg(test)]
mod tests;
