//! Tells Discord the commands, when they have changed.

use std::collections::BTreeMap;

use serde_json::Value;
use serenity::{
    all::{
        CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
        Permissions,
    },
    http::{LightMethod, Route},
};

use super::{Error, Rest, login::fetch, outgoing::Body, sender::Call};
use crate::chat::{COMMANDS, Command, CommandKind, Parameter, ParameterKind};

/// What we may set on a command, an option or a choice. Discord adds other fields, which are not ours to compare.
const FIELDS: &[&str] = &[
    "type",
    "name",
    "description",
    "default_member_permissions",
    "contexts",
    "integration_types",
    "nsfw",
    "options",
    "required",
    "autocomplete",
    "choices",
    "value",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
];

impl Rest {
    /// Says whether there was anything to change.
    pub async fn register_commands(&self) -> Result<bool, Error> {
        let (task, route) = ("register the commands", Route::Commands { application_id: self.application });
        let wanted = declared();
        let known: Vec<Value> = fetch(&self.sender, task, Call::new(LightMethod::Get, route, None)).await?;
        if same(&wanted, &known) {
            return Ok(false);
        }
        let call = Call::new(LightMethod::Put, route, Some(Body::new(&wanted, &[])));
        fetch::<Vec<Value>>(&self.sender, task, call).await.map(|_| true)
    }
}

fn declared() -> Vec<Value> {
    let parent = |command: &Command| match command.kind {
        CommandKind::OnMember => command.name,
        _ => command.name.split(' ').next().unwrap_or_default(),
    };
    let families = COMMANDS.chunk_by(|one, next| parent(one) == parent(next));
    families.map(|family| serde_json::json!(command(parent(&family[0]), family))).collect()
}

/// `family` is one command, or all the subcommands of one.
fn command(name: &str, family: &[Command]) -> CreateCommand {
    use InteractionContext::{BotDm, Guild};

    let first = &family[0];
    let command = CreateCommand::new(name).integration_types(vec![InstallationContext::Guild]);
    let command = match first.kind {
        CommandKind::OnMember => return command.contexts(vec![Guild, BotDm]).kind(CommandType::User),
        CommandKind::Anywhere => command.contexts(vec![Guild, BotDm]),
        CommandKind::InServers => command.contexts(vec![Guild]),
        CommandKind::ForManagers => command.contexts(vec![Guild]).default_member_permissions(Permissions::MANAGE_GUILD),
    };
    let command = command.kind(CommandType::ChatInput);
    if first.name == name {
        return command.description(first.description).set_options(first.parameters.iter().map(option).collect());
    }
    let own_name = |member: &Command| member.name[name.len()..].trim_start();
    let subcommand = |member: &Command| {
        CreateCommandOption::new(CommandOptionType::SubCommand, own_name(member), member.description)
            .set_sub_options(member.parameters.iter().map(option))
    };
    let description = format!("Choose {}", family.iter().map(own_name).collect::<Vec<_>>().join(" or "));
    command.description(description).set_options(family.iter().map(subcommand).collect())
}

fn option(parameter: &Parameter) -> CreateCommandOption {
    let of = |kind| CreateCommandOption::new(kind, parameter.name, parameter.description).required(parameter.required);
    match parameter.kind {
        ParameterKind::Text => of(CommandOptionType::String),
        ParameterKind::Suggested => of(CommandOptionType::String).set_autocomplete(true),
        ParameterKind::OneOf(choices) => {
            let add =
                |option: CreateCommandOption, &(value, name): &(&str, &str)| option.add_string_choice(name, value);
            choices.iter().fold(of(CommandOptionType::String), add)
        }
        ParameterKind::Integer(least, most) => {
            // Serenity takes no bound below zero. The club checks every value anyway.
            let option = least.try_into().into_iter().fold(of(CommandOptionType::Integer), |it, n| it.min_int_value(n));
            most.try_into().into_iter().fold(option, CreateCommandOption::max_int_value)
        }
        ParameterKind::Flag => of(CommandOptionType::Boolean),
        ParameterKind::Person => of(CommandOptionType::User),
    }
}

/// The order of commands means nothing, while that of options does.
fn same(ours: &[Value], theirs: &[Value]) -> bool {
    let by_name = |commands: &[Value]| -> BTreeMap<_, _> {
        commands.iter().map(|command| (format!("{}{}", command["type"], command["name"]), essence(command))).collect()
    };
    by_name(ours) == by_name(theirs)
}

/// Our fields alone, less those that are empty or false, which Discord may or may not give back.
fn essence(value: &Value) -> Value {
    let is_set = |value: &Value| match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        _ => true,
    };
    match value {
        Value::Array(items) => items.iter().map(essence).collect(),
        Value::Object(fields) => {
            let ours = fields.iter().filter(|(name, value)| FIELDS.contains(&name.as_str()) && is_set(value));
            ours.map(|(name, value)| (name.clone(), essence(value))).collect()
        }
        other => other.clone(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn named<'a>(list: &'a mut [Value], name: &str) -> &'a mut Value {
        list.iter_mut().find(|item| item["name"] == name).unwrap()
    }

    #[test]
    fn subcommands_gather_under_one_command() {
        let mut commands = declared();
        let names: std::collections::BTreeSet<_> = commands.iter().map(|command| command["name"].to_string()).collect();
        assert_eq!(names.len(), commands.len(), "subcommands must be declared next to each other");
        let challenge = named(&mut commands, "challenge")["options"].as_array_mut().unwrap();
        let stake = named(named(challenge, "hinkey")["options"].as_array_mut().unwrap(), "stake");
        assert_eq!((&stake["type"], &stake["min_value"]), (&json!(4), &json!(0)));
        assert_eq!(named(&mut commands, "Challenge")["type"], 2);
        assert_eq!(named(&mut commands, "void")["default_member_permissions"], "32");
        assert_eq!(named(&mut commands, "purse")["contexts"], json!([0]));
    }

    #[test]
    fn what_discord_adds_or_drops_is_no_change() {
        let mut stored: Vec<_> = declared().iter().rev().map(essence).collect();
        for command in &mut stored {
            (command["id"], command["dm_permission"], command["nsfw"]) = (json!("1"), json!(true), json!(false));
        }
        named(&mut stored, "Challenge")["description"] = json!("");
        assert!(same(&declared(), &stored));
    }

    #[test]
    fn any_difference_of_ours_is_a_change() {
        let changes: [fn(&mut Vec<Value>); 5] = [
            |stored| drop(stored.pop()),
            |stored| stored.push(json!({ "type": 1, "name": "retired" })),
            |stored| named(stored, "move")["options"][0]["required"] = json!(false),
            |stored| named(stored, "help")["options"][0]["choices"][0]["value"] = json!("chess"),
            |stored| named(stored, "void")["default_member_permissions"] = Value::Null,
        ];
        for (number, change) in changes.iter().enumerate() {
            let mut stored = declared();
            change(&mut stored);
            assert!(!same(&declared(), &stored), "change {number}");
        }
    }
}
