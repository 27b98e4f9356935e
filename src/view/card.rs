//! A challenge's card.

use super::{
    Action, Draft, Proposal,
    words::{coins, game_name, link, mention, relative, side, who},
};
use crate::{
    chat::{Button, Style, UserId},
    duration,
    model::{Challenge, ChallengeStatus, Terms},
    rules::Variant,
};

pub fn card(challenge: &Challenge) -> Draft {
    let Challenge { id, terms, .. } = challenge;
    let (challenger, game) = (who(&challenge.challenger), game_name(terms.variant));
    let opponent = challenge.opponent.as_ref().map_or_else(|| "anyone".into(), who);
    let closed = |how: &str| Draft::public(format!("-# {challenger} challenged {opponent} to {game}: {how}."));
    match challenge.status {
        ChallengeStatus::Open => {}
        ChallengeStatus::Accepted if terms.stake > 0 => {
            return closed(&format!("accepted, at {} a piece", coins(terms.stake)));
        }
        ChallengeStatus::Lapsed => return closed("lapsed, with no answer in a day"),
        status => return closed(status.word()),
    }

    let mut lines = vec![format!("{challenger} challenges {opponent} to **{game}**!")];
    lines.push(match terms.variant {
        Variant::Checkers => "- **Rules:** English checkers. Jumps are compulsory.".into(),
        Variant::Hinkey => "- **Rules:** hinkey. A coin in a formation is always safe.".into(),
        Variant::Morris => "- **Rules:** morris. A coin in a formation may be taken when there is no other.".into(),
    });
    lines.extend(stake(terms));
    lines.push(match challenge.side.side() {
        Some(taken) => format!("- **Sides:** {challenger} plays {}.", side(terms.look, taken)),
        None => "- **Sides:** by the toss of a coin.".into(),
    });
    let price = if terms.stake > 0 { format!(", and up to {}", coins(terms.most_lost())) } else { String::new() };
    lines.push(format!(
        "- **Pace:** {} a move. Running out of time costs the game{price}.",
        duration::words(terms.pace)
    ));
    lines.push(format!("-# Look: {} · lapses {}", terms.look, relative(challenge.lapses_at())));

    let mut buttons = vec![Button::new("Accept", Action::Accept(*id)).style(Style::Success)];
    buttons.extend(challenge.opponent.as_ref().map(|_| Button::new("Decline", Action::Decline(*id))));
    buttons.push(Button::new("Cancel", Action::Cancel(*id)));
    buttons.push(rules_button(terms));
    Draft::public(lines.join("\n")).buttons(buttons)
}

fn stake(terms: &Terms) -> Option<String> {
    if let Some(position) = terms.from {
        return Some(format!("- **From a set position,** so no coins move and no rating changes: `{position}`"));
    }
    terms.variant.is_hinkey().then(|| match terms.stake {
        0 => "- **Stake:** none, a friendly game.".into(),
        stake => format!(
            "- **Stake:** {} a piece. Each puts up {} ({} in all), and can lose at most {}.",
            coins(stake),
            terms.put_up(),
            2 * terms.put_up(),
            terms.most_lost()
        ),
    })
}

pub(super) fn rules_button(terms: &Terms) -> Button {
    Button::new("Rules", Action::Rules { variant: terms.variant, look: terms.look })
}

/// The answer to the `Challenge` entry in a member's menu.
pub fn which_game(opponent: UserId) -> Draft {
    let button = |label, hinkey| {
        let proposal = Proposal { opponent: Some(opponent), ..Proposal::new(hinkey) };
        Button::new(label, Action::Challenge(proposal)).style(Style::Primary)
    };
    let text = format!("Which game will you play with {}?\n-# `/challenge` has more options.", mention(opponent));
    Draft::private(text).buttons([button("Checkers", false), button("Hinkey", true)])
}

/// Replaces the private message whose button made or answered a challenge.
pub fn done(challenge: &Challenge) -> Draft {
    Draft::private(match challenge.status {
        ChallengeStatus::Open => "Your challenge is posted below.".into(),
        ChallengeStatus::Accepted => "The game is on: the board is below.".into(),
        status => format!("{} is {status}.", link("The challenge", &challenge.place, challenge.card)),
    })
}
