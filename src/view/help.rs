//! `/help`, and the Rules button.

use super::{
    button::Button,
    diagram::Diagram,
    draft::Draft,
    words::{game_name, side_name},
};
use crate::{
    chat::{Permission, Reach, Style},
    command::{Action, LevelChoice, Proposal, Topic},
    model::{DAY, Family, Lesson, Pace, SideChoice},
    picture::Look,
    rules::{Game, Position, Side, Variant},
    text::{Text, text},
};

/// What help needs to know of the place where it is read.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings<'a> {
    pub hinkey_rules: Variant,
    pub checkers_look: Look,
    pub hinkey_look: Look,
    /// There are other people to challenge.
    pub has_company: bool,
    pub in_guild: bool,
    pub reach: Reach,
    pub missing: &'a [Permission],
}

pub fn help(topic: Topic, here: Surroundings) -> Draft {
    let mut draft = match topic {
        Topic::Start => Draft::private(text!("help-start"))
            .picture(Diagram::new(example(here.hinkey_rules), here.hinkey_look).board()),
        Topic::Checkers => rules(Variant::Checkers, here.checkers_look),
        Topic::Hinkey => rules(here.hinkey_rules, here.hinkey_look),
        Topic::Coins => Draft::private(text!("help-coins")).notice(text!("play-money")),
        Topic::Commands => Draft::private(text!("help-commands")),
    };
    if here.reach == Reach::TokenOnly {
        draft = draft.line(text!("help-no-bot", in_guild = here.in_guild));
    } else if !here.missing.is_empty() {
        let permissions = Text::all_of(here.missing.iter().map(|&permission| permission_name(permission)));
        draft = draft.line(text!("help-missing", permissions));
    }

    let topics = [
        (game_name(Variant::Checkers), Topic::Checkers),
        (game_name(Variant::Hinkey), Topic::Hinkey),
        (text!("button-coins"), Topic::Coins),
        (text!("button-commands"), Topic::Commands),
    ];
    let games: &[_] = match topic {
        Topic::Checkers => &[Family::Checkers],
        Topic::Hinkey | Topic::Coins => &[Family::Hinkey],
        Topic::Start | Topic::Commands => &[Family::Hinkey, Family::Checkers],
    };
    let anyone = |&family: &Family| {
        let label = text!("button-play-anyone", hinkey = family == Family::Hinkey);
        Button::new(label, Action::Challenge(Proposal::new(family)))
    };
    let learn = match *games {
        [family] => learn_button(family),
        _ => Button::new(text!("button-learn-either"), first_lesson(Family::Hinkey)).style(Style::Success),
    };
    draft
        .buttons([learn])
        .buttons(topics.map(|(label, other)| Button::new(label, Action::Help(other)).enabled(other != topic)))
        .buttons(games.iter().map(|&family| practice_button(family).style(Style::Plain)))
        .buttons(games.iter().filter(|_| here.has_company && games.len() == 1).map(anyone))
}

pub(super) fn rules_button(variant: Variant, look: Look) -> Button {
    Button::new(text!("button-rules"), Action::Rules { variant, look })
}

fn first_lesson(family: Family) -> Action {
    Action::Lesson { lesson: Lesson::first(family), answer: None }
}

pub(super) fn learn_button(family: Family) -> Button {
    Button::new(text!("button-learn", hinkey = family == Family::Hinkey), first_lesson(family)).style(Style::Success)
}

/// Starts a game against the computer at the player's level. They move first, with a day for each move.
pub(super) fn practice_button(family: Family) -> Button {
    let (level, pace) = (Some(LevelChoice::Fitted), Some(Pace::PerMove(DAY)));
    let gentle = Proposal { level, pace, side: SideChoice::First, ..Proposal::new(family) };
    let label = text!("button-play-computer", hinkey = family == Family::Hinkey);
    Button::new(label, Action::Challenge(gentle)).style(Style::Success)
}

pub(super) fn permission_name(permission: Permission) -> Text {
    match permission {
        Permission::ViewChannel => text!("permission-view-channel"),
        Permission::SendMessages => text!("permission-send-messages"),
        Permission::SendMessagesInThreads => text!("permission-send-in-threads"),
        Permission::AttachFiles => text!("permission-attach-files"),
        Permission::CreatePublicThreads => text!("permission-create-threads"),
    }
}

pub fn rules(variant: Variant, look: Look) -> Draft {
    let look = look.or_default_for(variant);
    let first = side_name(look, Side::First);
    let text = if variant.is_hinkey() {
        text!("help-hinkey", first, morris = variant == Variant::Morris, look = Text::verbatim(look))
    } else {
        text!("help-checkers", first)
    };
    Draft::private(text).picture(Diagram::new(example(variant), look).board())
}

/// The position that the rules point to.
fn example(variant: Variant) -> Game {
    let (position, mv) = if variant.is_hinkey() {
        ("H:Ha7,d7,d2,b4:Tf4,d5,c3,g1:5:5", "g7xf4")
    } else {
        ("B:W14,21,23,25,28,29,30,K8:B1,2,5,6,9,12,16", "9x18x27")
    };
    let mut game = Position::parse(variant, position).map_or_else(|_| Game::new(variant), Game::from_position);
    // A test checks that the example is legal.
    let _ = game.play_text(mv);
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_show_the_moves_that_the_text_names() {
        for (variant, mv) in [(Variant::Checkers, "9x18x27"), (Variant::Hinkey, "g7xf4"), (Variant::Morris, "g7xf4")] {
            assert_eq!(example(variant).moves().iter().map(ToString::to_string).collect::<Vec<_>>(), [mv]);
        }
    }
}
