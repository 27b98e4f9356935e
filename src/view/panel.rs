//! A player's private controls and confirmations.

use super::{
    button::Button,
    draft::Draft,
    help::rules_button,
    words::{coins, relative, title, who},
};
use crate::{
    chat::Style,
    command::{Action, ResignCost},
    model::{ClubGame, MOVES_TO_COUNT, OfferKind},
    rules::Side,
    text::{Text, text},
};

/// What More opens for someone who is playing.
pub fn more(game: &ClubGame, side: Side, may_claim: bool) -> Draft {
    let (id, rival, own_turn) = (game.reference(), who(game.player(side.other())), game.state().turn() == side);
    let offer = |label, kind| Button::new(label, Action::Offer { game: id, kind });
    Draft::private(text!("more-heading", rival, own_turn, due = relative(game.deadline())))
        .notice(title(game))
        .buttons(may_claim.then(|| Button::new(text!("button-claim"), Action::Claim(id)).style(Style::Success)))
        .buttons(game.terms().level.map(|_| Button::new(text!("button-hint"), Action::Hint(id)).style(Style::Success)))
        .buttons([Button::new(text!("button-bring-board"), Action::Board(id))])
        .buttons([
            Button::new(text!("button-watch"), Action::Watch(id)),
            rules_button(game.terms().variant, game.terms().look),
        ])
        .buttons([
            offer(text!("button-draw"), OfferKind::Draw),
            offer(text!("button-takeback"), OfferKind::Takeback)
                .enabled(game.takeback_plies(side).is_some() && game.fixture().is_none()),
            Button::new(text!("button-resign"), Action::AskResign(id)).style(Style::Danger),
        ])
}

pub fn ask_resign(game: &ClubGame, side: Side) -> Draft {
    let cost = ResignCost(game.cost_of_resigning(side));
    let price = match coins(game.net(side, game.if_quit(side))) {
        _ if !game.is_binding() => text!("resign-no-game"),
        net if coins(game.terms().stake) > 0 => text!("resign-cost", cost = -net),
        _ if game.terms().is_rated() && game.is_quit_early(game.if_quit(side)) => {
            text!("resign-early", moves = MOVES_TO_COUNT)
        }
        _ => text!("resign-free", rated = game.terms().is_rated()),
    };
    let in_match = game.in_match().map(|place| place.ended_by(game.if_quit(side), game.terms().best_of).is_some());
    let price = Text::sentences([price].into_iter().chain(in_match.map(|ends| text!("resign-match", ends))));
    Draft::private(text!("resign-question", rival = who(game.player(side.other())))).line(price).buttons([
        Button::new(text!("button-resign"), Action::Resign { game: game.reference(), cost }).style(Style::Danger),
        Button::new(text!("button-keep-playing"), Action::Dismiss),
    ])
}

pub fn resigned(game: &ClubGame) -> Draft {
    Draft::private(text!("resign-done", begun = game.is_binding()))
}

pub fn ask_forget(live: &[ClubGame]) -> Draft {
    let forget = live.iter().map(ClubGame::started_at).max().map_or(Action::Forget, Action::ForgetAndResign);
    Draft::private(text!("forget-question"))
        .lines((!live.is_empty()).then(|| text!("forget-games", count = live.len())))
        .line(text!("forget-effects"))
        .buttons([Button::new(text!("button-forget"), forget).style(Style::Danger), cancel()])
}

pub fn forgotten() -> Draft {
    Draft::private(text!("forget-done"))
}

pub(super) fn cancel() -> Button {
    Button::new(text!("button-cancel"), Action::Dismiss)
}

/// Replaces the private message whose Share button was pressed.
pub fn shared() -> Draft {
    Draft::private(text!("shared"))
}

pub fn unchanged() -> Draft {
    Draft::private(text!("unchanged"))
}

/// For a request whose real answer is elsewhere.
pub fn done() -> Draft {
    Draft::private(text!("done"))
}
