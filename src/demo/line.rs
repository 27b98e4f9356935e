//! Reads a typed command, such as `/challenge hinkey level:2 pace:10 min`, and checks it as Discord's app would.

use super::seats::{self, Seat};
use crate::chat::{COMMANDS, Command, CommandKind, Input, Options, Parameter, ParameterKind, Value};

/// Discord's limit on one option, in characters.
const LONGEST_VALUE: usize = 6000;

/// A command and the options typed so far.
pub struct Line<'a> {
    pub command: &'static Command,
    pub arguments: Vec<Argument<'a>>,
}

pub struct Argument<'a> {
    pub parameter: &'static Parameter,
    /// With any spaces at its end.
    pub text: &'a str,
}

pub fn slash_commands() -> impl Iterator<Item = &'static Command> {
    COMMANDS.iter().filter(|command| command.kind != CommandKind::OnMember)
}

pub fn may_use(seat: Seat, command: &Command) -> bool {
    seat.manages_server || command.kind != CommandKind::ForManagers
}

pub fn without_slash(text: &str) -> &str {
    text.trim_start().trim_start_matches('/')
}

impl<'a> Line<'a> {
    /// A value runs up to the next option's name. One with no name is the first option's.
    pub fn split(text: &'a str) -> Option<Self> {
        let (command, mut rest) = slash_commands().find_map(|command| {
            let rest = command.name.split(' ').try_fold(without_slash(text), |rest, word| {
                let rest = strip_word(rest.trim_start(), word)?;
                (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(rest)
            });
            Some((command, rest?))
        })?;
        let mut arguments = Vec::new();
        let (mut parameter, mut named) = (command.parameters.first(), false);
        loop {
            let next = rest.match_indices(char::is_whitespace).find_map(|(at, space)| {
                let (before, word) = rest.split_at(at + space.len());
                let label =
                    |known: &'static Parameter| Some((before, known, strip_word(word, known.name)?.strip_prefix(':')?));
                command.parameters.iter().find_map(label)
            });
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

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

impl Argument<'_> {
    pub fn value(&self) -> Result<Value, String> {
        let (name, text) = (self.parameter.name, self.text.trim());
        let one_of = |choices: Vec<String>| format!("“{name}” must be one of: {}.", choices.join(", "));
        if text.is_empty() {
            return Err(format!("“{name}” needs a value."));
        }
        if text.chars().count() > LONGEST_VALUE {
            return Err(format!("“{name}” may have at most {LONGEST_VALUE} characters."));
        }
        match self.parameter.kind {
            ParameterKind::Text | ParameterKind::Suggested => Ok(Value::Text(text.into())),
            ParameterKind::OneOf(choices) => {
                let choice = choices.iter().find(|(value, _)| value.eq_ignore_ascii_case(text));
                let values = || choices.iter().map(|&(value, _)| value.into()).collect();
                choice.map(|&(value, _)| Value::Text(value.into())).ok_or_else(|| one_of(values()))
            }
            ParameterKind::Integer(least, most) => {
                let number = text.parse().ok().filter(|number| (least..=most).contains(number));
                number
                    .map(Value::Integer)
                    .ok_or_else(|| format!("“{name}” must be a whole number from {least} to {most}."))
            }
            ParameterKind::Flag => match text.to_lowercase().as_str() {
                "true" | "yes" | "on" => Ok(Value::Flag(true)),
                "false" | "no" | "off" => Ok(Value::Flag(false)),
                _ => Err(format!("“{name}” must be true or false.")),
            },
            ParameterKind::Person => {
                let names = || seats::members().map(|member| format!("@{}", member.name)).collect();
                seats::member_named(text).map(Value::Person).ok_or_else(|| one_of(names()))
            }
        }
    }
}

/// The command that `seat` typed, or what is wrong with it.
pub fn read(seat: Seat, text: &str) -> Result<Input, String> {
    let line = Line::split(text).ok_or("That is not a command. Type / to see them all.")?;
    let Command { name, parameters, .. } = *line.command;
    if !may_use(seat, line.command) {
        return Err(format!("/{name} needs Manage Server, which only the spectator has."));
    }
    if let Some(missing) = parameters.iter().find(|parameter| parameter.required && !line.has(parameter)) {
        return Err(format!("“{}” needs a value.", missing.name));
    }
    let mut options = Options::default();
    for argument in &line.arguments {
        if options.0.insert(argument.parameter.name.into(), argument.value()?).is_some() {
            return Err(format!("“{}” is given twice.", argument.parameter.name));
        }
    }
    Ok(Input::Command { name: name.into(), options })
}

#[cfg(test)]
mod tests {
    use super::{seats::SEATS, *};

    fn options(text: &str) -> Options {
        let Ok(Input::Command { options, .. }) = read(SEATS[0], text) else { panic!("{text} is refused") };
        options
    }

    #[test]
    fn values_may_hold_spaces_and_colons() {
        let found = options(" /Challenge  checkers @player 2 Pace: 10 min position:B:W21-32:B1-12 look:CLUB level:2 ");
        assert_eq!(found.person("opponent"), Some(&SEATS[1].person()));
        assert_eq!(found.text("pace"), Some("10 min"));
        assert_eq!(found.text("position"), Some("B:W21-32:B1-12"));
        assert_eq!((found.text("look"), found.integer("level")), (Some("club"), Some(2)));
        assert_eq!(options("move d2\u{a0}d3").text("move"), Some("d2\u{a0}d3"));
        assert_eq!(options("/preferences pings:off").flag("pings"), Some(false));
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let cases = [
            ("hello", "not a command"),
            ("/boardé", "not a command"),
            ("/movés", "not a command"),
            ("/move", "“move” needs a value"),
            ("/move move: game:1", "“move” needs a value"),
            ("/move d2 move:d3", "given twice"),
            ("/challenge hinkey level:7", "from 1 to 6"),
            ("/challenge hinkey look:goats", "coins, round, cows"),
            ("/purse nobody", "@Player 1"),
            ("/settings", "Manage Server"),
            (&format!("/move {}", "x".repeat(6001)), "at most 6000"),
        ];
        for (text, cause) in cases {
            let refusal = read(SEATS[0], text).unwrap_err();
            assert!(refusal.contains(cause), "{text}: {refusal}");
        }
        assert!(read(SEATS[2], "/settings").is_ok());
    }
}
