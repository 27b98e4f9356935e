//! A person's preferences and a server's settings.

use super::{Action, Draft, words::coins};
use crate::{
    chat::{Button, Choice},
    duration,
    model::{Preferences, Settings},
    picture::Look,
};

fn on(flag: bool) -> &'static str {
    if flag { "on" } else { "off" }
}

fn heading(title: &str, saved: bool) -> String {
    format!("**{title}**{}", if saved { " (saved)" } else { "" })
}

pub fn preferences(preferences: &Preferences, saved: bool) -> Draft {
    let Preferences { pings, text_board, checkers_look, hinkey_look } = *preferences;
    let look = |look: Option<Look>| look.map_or_else(|| "the server's".into(), |look| look.to_string());
    let text = format!(
        "{}\n- **Pings:** {}\n- **Text board**, for screen readers: {}\n- **Checkers look:** {}\n- **Hinkey look:** {}\n\
         -# Choose looks with this command's options. They apply to the games that you start.",
        heading("Your preferences, in every server", saved),
        on(pings),
        on(text_board),
        look(checkers_look),
        look(hinkey_look),
    );
    let switches = [
        Button::new(format!("Turn pings {}", on(!pings)), Action::Pings(!pings)),
        Button::new(format!("Turn text board {}", on(!text_board)), Action::TextBoard(!text_board)),
    ];
    let reset = checkers_look.or(hinkey_look).map(|_| Button::new("Use the server's looks", Action::ServerLooks));
    Draft::private(text).buttons(switches.into_iter().chain(reset))
}

pub fn settings(settings: &Settings, saved: bool) -> Draft {
    Draft::private(format!(
        "{}\n- **Stakes:** {}\n- **Highest stake:** {} a piece\n- **Starting purse:** {}\n- **Pace:** {} a move\n\
         - **Hinkey rules:** {}\n- **Checkers look:** {}\n- **Hinkey look:** {}\n\
         -# Change them with this command's options. Games under way and purses already opened stay as they are.",
        heading("This server's settings", saved),
        on(settings.stakes),
        coins(settings.highest_stake),
        coins(settings.starting_purse),
        duration::words(settings.pace),
        settings.rules,
        settings.checkers_look,
        settings.hinkey_look,
    ))
}

/// What is typed so far if it is a whole pace, then the usual paces that start the same way.
pub fn paces(typed: &str, whole: Option<std::time::Duration>) -> Vec<Choice> {
    const USUAL: [&str; 8] =
        ["30 seconds", "1 minute", "5 minutes", "10 minutes", "1 hour", "1 day", "3 days", "7 days"];
    let whole = whole.map(duration::words);
    let usual = USUAL.into_iter().filter(|usual| usual.starts_with(typed.trim()) && Some(*usual) != whole.as_deref());
    let paces = whole.as_deref().into_iter().chain(usual);
    paces.map(|pace| Choice { name: pace.into(), value: pace.into() }).collect()
}
