//! A challenge's card.

use super::{
    button::Button,
    diagram::Diagram,
    draft::{Draft, Line, Prose, bullet},
    help::rules_button,
    opening, pace,
    words::{coins, facts, game_name, link, look_name, mention, person, relative, seat, side_name, versus, who},
};
use crate::{
    chat::{Person, Place, Reach, Style},
    command::{Action, Proposal},
    model::{Challenge, ChallengeStatus, ClubGame},
    picture::Look,
    rules::{Side, Variant},
    text::{Text, text},
};

pub fn card(challenge: &Challenge) -> Draft {
    let (id, terms, opponent) = (challenge.reference(), &challenge.terms, challenge.opponent.as_ref());
    let (challenger, game) = (who(&challenge.challenger), game_name(terms.variant));
    if challenge.status != ChallengeStatus::Open {
        let fate = fate(challenge.status);
        return Draft::default().notice(match opponent {
            Some(opponent) => text!("card-closed", challenger, opponent = who(opponent), game, fate),
            None => text!("card-closed-open", challenger, game, fate),
        });
    }
    let invited = opponent.and_then(|opponent| opponent.user);
    let call = invited.map(|user| Line::IfPinged(user, text!("card-call", you = mention(user))));
    let headline = match opponent {
        Some(opponent) => text!("card-headline", challenger, opponent = who(opponent), game),
        None => text!("card-headline-open", challenger, game),
    };

    let unusual = terms.look != Look::default_for(terms.variant);
    let look = unusual.then(|| text!("card-look", look = look_name(terms.look)));

    let mut buttons = vec![Button::new(text!("button-accept"), Action::Accept(id)).style(Style::Success)];
    buttons.extend(opponent.map(|_| Button::new(text!("button-decline"), Action::Decline(id))));
    buttons.extend([Button::new(text!("button-cancel"), Action::Cancel(id)), rules_button(terms.variant, terms.look)]);
    let draft = Draft::default()
        .prose(call.map(Prose::Line))
        .lines(pairing(challenge))
        .line(headline)
        .lines(conditions(challenge).into_iter().map(bullet))
        .notice(facts([text!("card-expires", at = relative(challenge.lapses_at()))].into_iter().chain(look)))
        .buttons(buttons);
    let is_unusual_start = terms.from.is_some() || terms.opening_plies() > 0;
    if is_unusual_start { draft.picture(Diagram::new(terms.new_game(), terms.look).board()) } else { draft }
}

/// Who will play which side, if both are known.
fn pairing(challenge: &Challenge) -> Option<Text> {
    let (taken, opponent) = (challenge.side.side()?, challenge.opponent.as_ref()?);
    let player = |side| if side == taken { &challenge.challenger } else { opponent };
    Some(versus(Side::ALL.map(|side| seat(challenge.terms.look, side, who(player(side))))))
}

fn conditions(challenge: &Challenge) -> Vec<Text> {
    let terms = &challenge.terms;
    let mut lines = Vec::new();
    if terms.variant.is_hinkey() {
        lines.push(text!("card-hinkey", morris = terms.variant == Variant::Morris));
    } else {
        lines.push(text!("card-checkers"));
    }
    lines.extend(
        (terms.best_of > 1).then(|| text!("card-match", games = terms.best_of, staked = terms.stake.is_positive())),
    );
    lines.extend(terms.opening.map(opening::condition));
    let (stake, most, held) = (coins(terms.stake), coins(terms.most_lost()), coins(terms.put_up()));
    if stake > 0 {
        lines.push(text!("card-stake", stake, most, held));
    }
    lines.extend(terms.from.map(|position| text!("card-position", position = Text::verbatim(position))));
    let no_stake = (terms.variant.is_hinkey() && stake == 0).then(|| text!("card-no-stake"));
    let order = match challenge.side.side() {
        // After an opening, who moves first says little about who has which side.
        Some(side) if terms.opening.is_some() => {
            text!("card-side", name = who(&challenge.challenger), side = side_name(terms.look, side))
        }
        Some(side) => text!("card-order", name = who(&challenge.challenger), starts = side == terms.new_game().turn()),
        None => text!("card-order-random"),
    };
    lines.push(Text::sentences(no_stake.into_iter().chain([text!("card-rated", rated = terms.is_rated()), order])));
    lines.push(text!("card-pace", pace = pace::words(terms.pace), each_move = terms.pace.increment().is_none()));
    lines.extend((challenge.place.reach == Reach::TokenOnly).then(|| text!("card-no-bot")));
    lines
}

/// The key of a selector.
fn fate(status: ChallengeStatus) -> Text {
    Text::verbatim(match status {
        ChallengeStatus::Open => "open",
        ChallengeStatus::Accepted => "accepted",
        ChallengeStatus::Declined => "declined",
        ChallengeStatus::Cancelled => "cancelled",
        ChallengeStatus::Withdrawn => "withdrawn",
        ChallengeStatus::Lapsed => "expired",
    })
}

/// The answer to the `Challenge` entry in a member's menu.
pub fn which_game(opponent: &Person) -> Draft {
    let button = |variant: Variant| {
        let proposal = Proposal { opponent: Some(opponent.id), ..Proposal::new(variant.into()) };
        Button::new(game_name(variant), Action::Challenge(proposal)).style(Style::Primary)
    };
    Draft::private(text!("card-which-game", opponent = person(opponent)))
        .buttons([Variant::Checkers, Variant::Hinkey].map(button))
}

/// Replaces the private message in this place whose button started a game.
pub fn begun(challenge: &Challenge, game: &ClubGame, here: &Place) -> Draft {
    Draft::private(match (game.awaits_thread(), challenge.card) {
        (true, card @ Some(_)) => text!("card-begun-under", link = link(game.place(), card)),
        (true, None) => text!("card-begun-in-thread"),
        _ if game.place().shares_surface(here) => text!("card-begun"),
        _ => text!("card-begun-elsewhere", link = link(game.place(), None)),
    })
}

/// Replaces the private message whose button made or closed a challenge.
pub fn done(challenge: &Challenge) -> Draft {
    Draft::private(text!("card-done", fate = fate(challenge.status), link = link(&challenge.place, challenge.card)))
}
