//! Turns Discord's interactions into the bot's requests.

use serde_json::Value as Json;
use serenity::all::{CommandOptionType, InteractionContext, InteractionType, Permissions};

use super::payload::{CommandOption, GUILD_INSTALL, Interaction, Member, PermissionBits, User};
use crate::chat::{
    Attachment, ChannelId, Contents, Input, InteractionId, MessageId, Options, Permission, Person, Place, Press, Reach,
    Request, ServerId, Surface, SurfaceKind, UserId, Value,
};

const DEFAULT_LOCALE: &str = "en-US";
const FOR_THREADS: [Permission; 5] = [
    Permission::ViewChannel,
    Permission::SendMessages,
    Permission::CreatePublicThreads,
    Permission::SendMessagesInThreads,
    Permission::AttachFiles,
];

/// `None` if the interaction lacks something essential, or is of a kind that the bot never invites.
pub fn request(interaction: &Interaction, is_member_of: impl Fn(ServerId) -> bool) -> Option<Request> {
    let input = match interaction.r#type {
        InteractionType::Command => {
            let Invocation { name, options, .. } = invocation(interaction)?;
            Input::Command { name, options }
        }
        InteractionType::Autocomplete => {
            let Invocation { name, options, focus } = invocation(interaction)?;
            Input::Suggest { name, options, focus: focus? }
        }
        InteractionType::Component => Input::Press(press(interaction)?),
        _ => return None,
    };

    let place = place(interaction, is_member_of)?;
    let member = interaction.member.as_ref();
    let user = member.and_then(|member| member.user.as_ref()).or(interaction.user.as_ref())?;
    let managing = Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR;
    let granted = granted(place, interaction.app_permissions.map(|PermissionBits(granted)| granted));
    let sending = if place.parent().is_some() { Permission::SendMessagesInThreads } else { Permission::SendMessages };
    Some(Request {
        id: InteractionId(interaction.id.get()),
        asker: person(user, member),
        manages_server: member.and_then(|member| member.permissions).is_some_and(|held| held.0.intersects(managing)),
        locale: interaction.locale.as_deref().unwrap_or(DEFAULT_LOCALE).into(),
        community_locale: community_locale(interaction),
        place,
        missing: missing(granted, &[Permission::ViewChannel, sending, Permission::AttachFiles]),
        missing_for_threads: missing(granted, &FOR_THREADS),
        input,
    })
}

/// Only a Community server can choose its locale. Discord gives every other server the default, which says nothing.
fn community_locale(interaction: &Interaction) -> Option<String> {
    let mut features = interaction.guild.iter().flat_map(|guild| guild.features.iter().flatten());
    let is_community = features.any(|feature| feature == "COMMUNITY");
    interaction.guild_locale.clone().filter(|locale| is_community || locale != DEFAULT_LOCALE)
}

fn place(interaction: &Interaction, is_member_of: impl Fn(ServerId) -> bool) -> Option<Place> {
    let server = interaction.guild_id.map(|server| ServerId(server.get()));
    let channel = interaction.channel.as_ref();
    let surface = Surface {
        channel: ChannelId(channel.map(|channel| channel.id).or(interaction.channel_id)?.get()),
        parent: channel.and_then(|channel| channel.thread_parent()).map(|parent| ChannelId(parent.get())),
        kind: channel.map_or(SurfaceKind::Other, |channel| channel.kind()),
    };
    if server.is_none() && interaction.context == Some(InteractionContext::PrivateChannel) {
        return Some(Place::friends(surface.channel));
    }
    // The bot may write in its own DM only to someone who shares a server with it.
    let owners = interaction.authorizing_integration_owners.as_ref();
    let shares_a_server = owners.is_none_or(|owners| owners.contains_key(GUILD_INSTALL));
    let reach = if server.map_or(shares_a_server, is_member_of) { Reach::Bot } else { Reach::TokenOnly };
    Some(Place { venue: server.into(), surface, reach })
}

fn press(interaction: &Interaction) -> Option<Press> {
    let message = interaction.message.as_ref()?;
    Some(Press {
        message: MessageId(message.id.get()),
        private: message.is_ephemeral(),
        v2: message.is_components_v2(),
        id: interaction.data.custom_id.clone()?,
        controls: custom_ids(&message.components),
        value: interaction.data.values.iter().flatten().next().cloned(),
    })
}

/// The id of every button and menu, however deep it is in rows, sections and containers.
fn custom_ids(components: &Json) -> Vec<String> {
    match components {
        Json::Array(items) => items.iter().flat_map(custom_ids).collect(),
        Json::Object(fields) => match fields.get("custom_id").and_then(Json::as_str) {
            Some(id) => vec![id.into()],
            None => fields.values().flat_map(custom_ids).collect(),
        },
        _ => Vec::new(),
    }
}

fn granted(place: Place, reported: Option<Permissions>) -> Permissions {
    match reported {
        // A DM has no permissions, and what Discord reports for one leaves out viewing and sending.
        _ if place.guild().is_none() => Permissions::all(),
        // Where the bot is not a member, Discord reports what its replies may do. By itself it can do nothing.
        granted if place.reach == Reach::TokenOnly => granted.unwrap_or_default() & Permissions::ATTACH_FILES,
        Some(granted) if !granted.administrator() => granted,
        _ => Permissions::all(),
    }
}

fn missing(granted: Permissions, needed: &[Permission]) -> Vec<Permission> {
    let bit = |permission| match permission {
        Permission::ViewChannel => Permissions::VIEW_CHANNEL,
        Permission::SendMessages => Permissions::SEND_MESSAGES,
        Permission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
        Permission::AttachFiles => Permissions::ATTACH_FILES,
        Permission::CreatePublicThreads => Permissions::CREATE_PUBLIC_THREADS,
    };
    needed.iter().copied().filter(|&permission| !granted.contains(bit(permission))).collect()
}

/// A command as it was sent, or as far as it has been typed.
struct Invocation {
    /// With any subcommand: `challenge hinkey`.
    name: String,
    options: Options,
    /// The option that is being typed.
    focus: Option<String>,
}

fn invocation(interaction: &Interaction) -> Option<Invocation> {
    let data = &interaction.data;
    let mut name = data.name.clone()?;
    let mut given = data.options.as_deref().unwrap_or_default();
    while let [subcommand] = given
        && matches!(subcommand.r#type, CommandOptionType::SubCommand | CommandOptionType::SubCommandGroup)
    {
        name = format!("{name} {}", subcommand.name);
        given = subcommand.options.as_deref().unwrap_or_default();
    }

    let named_value = |option: &CommandOption| Some((option.name.clone(), value(interaction, option)?));
    let mut options = Options(given.iter().filter_map(named_value).collect());
    if let Some(target) = data.target_id.and_then(|id| resolve(interaction, &id.to_string())) {
        options.0.insert("opponent".into(), Value::Person(target));
    }
    let focus = given.iter().find(|option| option.focused == Some(true)).map(|option| option.name.clone());
    Some(Invocation { name, options, focus })
}

fn value(interaction: &Interaction, option: &CommandOption) -> Option<Value> {
    match (option.r#type, &option.value) {
        (kind, Json::String(text)) if kind == CommandOptionType::String || option.focused == Some(true) => {
            Some(Value::Text(text.clone()))
        }
        (CommandOptionType::Integer, Json::Number(number)) => number.as_i64().map(Value::Integer),
        (CommandOptionType::Boolean, Json::Bool(flag)) => Some(Value::Flag(*flag)),
        (CommandOptionType::User, Json::String(id)) => resolve(interaction, id).map(Value::Person),
        (CommandOptionType::Attachment, Json::String(id)) => {
            // A file that Discord does not describe is still an option that was given, and cannot be downloaded.
            let file = interaction.data.resolved.as_ref().and_then(|resolved| resolved.attachments.as_ref()?.get(id));
            let (size, address) = file.map(|file| (file.size, file.url.clone())).unwrap_or_default();
            Some(Value::File(Attachment { size, contents: Contents::At(address) }))
        }
        _ => None,
    }
}

/// The user that a command names. Discord resolves nobody while the command is being typed.
fn resolve(interaction: &Interaction, id: &str) -> Option<Person> {
    let resolved = interaction.data.resolved.as_ref()?;
    let user = resolved.users.as_ref()?.get(id)?;
    let member = resolved.members.as_ref().and_then(|members| members.get(id));
    let recipients = interaction.channel.as_ref().and_then(|channel| channel.recipients.as_ref());
    let is_member = match recipients {
        _ if interaction.guild_id.is_some() => member.is_some(),
        Some(others) if interaction.context == Some(InteractionContext::PrivateChannel) => {
            let asker = interaction.user.as_ref().map(|asker| asker.id);
            others.iter().map(|other| other.id).chain(asker).any(|id| id == user.id)
        }
        _ => true,
    };
    Some(Person { is_member, ..person(user, member) })
}

fn person(user: &User, member: Option<&Member>) -> Person {
    let nickname = member.and_then(|member| member.nick.as_ref());
    Person {
        id: UserId(user.id.get()),
        username: user.username.clone(),
        name: nickname.or(user.global_name.as_ref()).unwrap_or(&user.username).clone(),
        is_bot: user.bot == Some(true),
        is_member: true,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const JOINED: &str = "2024-01-01T00:00:00Z";

    /// Ann's `/purse` in a server's channel, but for `changes`.
    fn read(changes: serde_json::Value) -> Request {
        let ann = json!({ "id": "7", "username": "ann", "global_name": "Ann" });
        let mut payload = json!({
            "id": "1", "application_id": "2", "type": 2, "token": "t", "version": 1, "locale": "en-US",
            "entitlements": [], "attachment_size_limit": 1, "guild_id": "3", "channel_id": "4",
            "channel": { "id": "4", "type": 0, "parent_id": "5" }, "app_permissions": "35840", "user": ann,
            "member": {
                "user": ann, "roles": [], "joined_at": JOINED, "deaf": false, "mute": false, "flags": 0,
                "permissions": "8",
            },
            "data": { "id": "6", "name": "purse", "type": 1 },
        });
        payload.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        request(&serde_json::from_value(payload).unwrap(), |server| server == ServerId(3)).unwrap()
    }

    #[test]
    fn a_category_is_no_parent_and_a_thread_needs_its_own_permission() {
        let plain = read(json!({}));
        assert_eq!((plain.place.parent(), plain.missing, plain.manages_server), (None, vec![], true));
        assert_eq!(plain.asker.name, "Ann");
        let thread = read(json!({ "channel": { "id": "4", "type": 11, "parent_id": "5" } }));
        assert_eq!(thread.place.parent(), Some(ChannelId(5)));
        assert_eq!(thread.missing, [Permission::SendMessagesInThreads]);
    }

    #[test]
    fn a_channel_has_its_kind_and_says_what_a_thread_there_would_lack() {
        use SurfaceKind::{Other, PublicThread, Text};
        for (number, kind) in [(0, Text), (5, Text), (10, PublicThread), (11, PublicThread), (12, Other), (2, Other)] {
            let request = read(json!({ "channel": { "id": "4", "type": number, "parent_id": "5" } }));
            assert_eq!(request.place.surface.kind, kind, "{number}");
            assert_eq!(
                request.missing_for_threads,
                [Permission::CreatePublicThreads, Permission::SendMessagesInThreads]
            );
        }
    }

    #[test]
    fn the_bot_lacks_nothing_in_a_dm_and_cannot_post_where_it_is_no_member() {
        let dm = read(json!({ "guild_id": null, "member": null, "app_permissions": "442368" }));
        assert_eq!(
            (dm.place.server(), dm.place.reach == Reach::Bot, dm.missing, dm.manages_server),
            (None, true, vec![], false)
        );
        let stranger = read(json!({ "guild_id": "9" }));
        assert!(stranger.place.reach == Reach::TokenOnly);
        assert_eq!(stranger.missing, [Permission::ViewChannel, Permission::SendMessages]);
    }

    #[test]
    fn a_half_typed_subcommand_gives_what_it_can() {
        let options = json!([{ "name": "hinkey", "type": 1, "options": [
            { "name": "opponent", "type": 6, "value": "8" },
            { "name": "stake", "type": 4, "value": 3 },
            { "name": "pace", "type": 3, "value": "10 m", "focused": true },
        ] }]);
        let data = json!({ "id": "6", "name": "challenge", "type": 1, "options": options });
        let Input::Suggest { name, options, focus } = read(json!({ "type": 4, "data": data })).input else { panic!() };
        assert_eq!((name.as_str(), focus.as_str()), ("challenge hinkey", "pace"));
        assert_eq!((options.text("pace"), options.integer("stake")), (Some("10 m"), Some(3)));
        assert_eq!(options.person("opponent"), None);
    }

    #[test]
    fn a_context_menu_names_the_opponent() {
        let resolved = json!({
            "users": { "8": { "id": "8", "username": "bob", "bot": true } },
            "members": { "8": { "nick": "Bobby", "roles": [], "joined_at": JOINED } },
        });
        let data = json!({ "id": "6", "name": "Challenge", "type": 2, "target_id": "8", "resolved": resolved });
        let Input::Command { options, .. } = read(json!({ "data": data })).input else { panic!() };
        let bob = Person { id: UserId(8), username: "bob".into(), name: "Bobby".into(), is_bot: true, is_member: true };
        assert_eq!(options.person("opponent"), Some(&bob));
    }

    #[test]
    fn nothing_in_a_profile_makes_an_interaction_unreadable() {
        let ornate = json!({
            "id": "7", "username": "ann", "global_name": null, "avatar": "?", "flags": 1_u64 << 52,
            "public_flags": 1_u64 << 52, "avatar_decoration_data": { "asset": "v2_a_1", "sku_id": null },
            "collectibles": { "nameplate": { "sku_id": null } }, "primary_guild": [],
        });
        let request = read(json!({
            "type": 3, "locale": "pt-BR", "member": { "user": ornate, "flags": 1_u64 << 52 },
            "data": { "id": 2, "custom_id": "accept", "component_type": 2 },
            "message": { "id": "9", "author": ornate, "mentions": [ornate], "flags": 1_u64 << 52 },
        }));
        assert_eq!((request.asker.name.as_str(), request.locale.as_str()), ("ann", "pt-BR"));
    }

    #[test]
    fn permissions_may_have_more_than_64_bits() {
        let view_and_send = ((1_u128 << 100) + 3072).to_string();
        assert_eq!(read(json!({ "app_permissions": view_and_send })).missing, [Permission::AttachFiles]);
    }

    #[test]
    fn a_subcommand_may_come_with_no_options() {
        let data = json!({ "name": "challenge", "options": [{ "name": "checkers", "type": 1 }] });
        let Input::Command { name, options } = read(json!({ "data": data })).input else { panic!() };
        assert_eq!((name.as_str(), options.0.len()), ("challenge checkers", 0));
    }

    #[test]
    fn only_a_user_resolved_in_a_server_with_no_member_is_no_member() {
        let data = json!({
            "name": "stats", "options": [{ "name": "player", "type": 6, "value": "8" }],
            "resolved": { "users": { "8": { "id": "8", "username": "bob" } } },
        });
        for (server, is_member) in [(json!("3"), false), (json!(null), true)] {
            let request = read(json!({ "guild_id": server, "data": data }));
            let Input::Command { options, .. } = request.input else { panic!() };
            assert_eq!((options.person("player").unwrap().is_member, request.asker.is_member), (is_member, true));
        }
    }

    #[test]
    fn controls_are_found_at_any_depth() {
        let button = |id: &str| json!({ "type": 2, "style": 2, "custom_id": id });
        let components = json!([
            { "type": 17, "components": [
                { "type": 9, "components": [{ "type": 10, "content": "Ann" }], "accessory": button("a") },
                { "type": 1, "components": [button("b"), { "type": 2, "style": 5, "url": "https://example.com" }] },
            ] },
            { "type": 1, "components": [{ "type": 3, "custom_id": "c", "options": [{ "value": "v" }] }] },
        ]);
        for (flags, v2, private) in [(32768, true, false), (64, false, true)] {
            let message = json!({ "id": "9", "flags": flags, "components": components });
            let changes = json!({ "type": 3, "data": { "custom_id": "c", "values": ["v"] }, "message": message });
            let Input::Press(press) = read(changes).input else { panic!() };
            assert_eq!(press.controls, ["a", "b", "c"]);
            assert_eq!((press.v2, press.private, press.value.as_deref()), (v2, private, Some("v")));
        }
    }

    #[test]
    fn a_server_has_a_language_only_if_it_could_choose_one() {
        let language = |locale: &str, features: &[&str]| {
            read(json!({ "guild_locale": locale, "guild": { "features": features } })).community_locale
        };
        assert_eq!(language("en-US", &[]), None);
        assert_eq!(language("en-US", &["COMMUNITY"]).as_deref(), Some("en-US"));
        assert_eq!(language("fr", &[]).as_deref(), Some("fr"));
    }
}
