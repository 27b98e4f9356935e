//! The private viewer, for stepping through a game and for following a live one.

use super::{
    button::Button,
    describe::result_by_side,
    draft::Draft,
    end_card,
    help::rules_button,
    move_menu::{self, action},
    replay,
    rows::Controls,
    story,
    studied::{self, move_list, moves_around, names, pairing},
    words::{self, WHOLE_NAME, relative},
};
use crate::{
    chat::Style,
    command::{Spot, Step},
    model::{Preferences, Studied, Time},
    rules::{Game, Outcome, Side},
    spectators::Viewing,
    text::{Text, text},
};

/// How many plies of the move list are shown either side of the one in view.
const NEARBY: usize = 6;
/// A move list with more characters than this would leave a message no room for its heading.
const LONGEST_LIST: usize = 1700;

/// Who is looking.
#[derive(Clone, Copy, Debug)]
pub struct Onlooker {
    /// `None` where following is not on offer: for players, and once the game is over.
    pub is_follower: Option<bool>,
    pub preferences: Preferences,
}

/// Whether a viewer of a live game shows new moves by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Updates {
    Until(Time),
    Paused,
}

pub fn viewer(studied: &Studied, spot: &Spot, onlooker: Onlooker, updates: Updates) -> Draft {
    let diagram = studied::diagram(studied, spot.ply, spot.flipped);
    let is_latest = spot.ply == studied.plies();
    let status = studied.live().map(|_| match updates {
        Updates::Until(until) => text!("viewer-live", until = relative(until)),
        Updates::Paused => text!("viewer-paused", latest = is_latest),
    });
    let following = text!("viewer-following", pings = onlooker.preferences.pings);
    standing(studied, &diagram.scene.game, diagram.scene.outcome)
        .lines(studied::comment(studied, spot.ply))
        .line(moves_around(studied.state(), spot.ply, NEARBY))
        .lines(status)
        .lines((onlooker.is_follower == Some(true)).then_some(following))
        .notice(studied::progress(studied, spot.ply))
        .controls(move_menu::go_to(studied.state(), spot))
        .picture(diagram.board())
        .controls(buttons(studied, spot, onlooker, updates).map(Controls::Buttons))
        .with_text_board(onlooker.preferences.text_board)
}

/// A viewer that has been following the game, at the latest move.
pub fn followed(studied: &Studied, viewing: &Viewing, goes_on: bool) -> Draft {
    let is_follower = (studied.live().is_some() && !viewing.is_player).then_some(viewing.is_follower);
    let spot = Spot::new(studied.source(), studied.plies(), viewing.flipped);
    let updates = if goes_on { Updates::Until(viewing.until) } else { Updates::Paused };
    viewer(studied, &spot, Onlooker { is_follower, preferences: viewing.preferences }, updates)
}

/// Who plays, the last move, and the result or whose turn it is.
fn standing(studied: &Studied, shown: &Game, outcome: Option<Outcome>) -> Draft {
    let (names, heading) = (names(studied), Draft::private(pairing(studied)));
    let played = story::last_move(shown, &names).unwrap_or_else(|| text!("viewer-start"));
    match (outcome, studied.game()) {
        (Some(outcome), Some(game)) => {
            heading.lines([played, end_card::result(game, outcome)]).lines(end_card::sums(game, outcome))
        }
        (Some(outcome), None) => heading.lines([played, result_by_side(outcome, shown, studied.look())]),
        (None, game) => {
            let keeps = game.zip(shown.tally()).map(|(game, tally)| {
                words::keeps(game.terms(), words::seats(game, WHOLE_NAME), Side::ALL.map(|side| tally.keeps(side)))
            });
            let turn = text!("board-turn", name = names[shown.turn().index()].clone());
            keeps.map_or(heading, Draft::private).line(Text::sentences([played, turn]))
        }
    }
}

fn buttons(studied: &Studied, spot: &Spot, onlooker: Onlooker, updates: Updates) -> [Vec<Button>; 3] {
    let step = |label, step| Button::new(label, action(spot, step));
    let (has_earlier, has_later) = (spot.ply > 0, spot.ply < studied.plies());
    // Refresh is always there, since a viewer that has lost its token cannot be given the button afterwards.
    let latest = match (studied.live(), has_later) {
        (Some(_), false) if updates == Updates::Paused => {
            step(text!("button-refresh"), Step::Latest).style(Style::Success)
        }
        (Some(_), false) => step(text!("button-refresh"), Step::Latest),
        _ => step(text!("button-latest"), Step::Latest).enabled(has_later),
    };
    let last = match onlooker.is_follower {
        Some(true) => Some(step(text!("button-unfollow"), Step::Unfollow)),
        Some(false) => Some(step(text!("button-follow"), Step::Follow)),
        None => (studied.live().is_none() && studied.plies() > 0).then(|| step(text!("button-review"), Step::Review)),
    };
    let rules = rules_button(studied.state().variant(), studied.look());
    [
        vec![
            step(text!("button-step-back"), Step::Back).style(Style::Primary).enabled(has_earlier),
            step(text!("button-forward"), Step::Forward).style(Style::Primary).enabled(has_later),
            step(text!("button-flip"), Step::Flip),
        ],
        vec![
            step(text!("button-first"), Step::First).enabled(has_earlier),
            latest,
            step(text!("button-moves"), Step::Moves).enabled(studied.plies() > 0),
        ],
        [step(text!("button-analyse"), Step::Analyse)].into_iter().chain(last).chain([rules]).collect(),
    ]
}

/// The whole move list, as a file if it is too long for a message.
pub fn moves(studied: &Studied) -> Draft {
    let draft = Draft::private(pairing(studied)).notice(studied::title(studied));
    let list = move_list(studied.state(), 0..studied.plies(), 0);
    match studied {
        _ if list.len() <= LONGEST_LIST => draft.line(Text::verbatim(list)),
        Studied::Game(game) => draft.file(replay::game_file(game)),
        Studied::Pasted(pasted) => draft.file(replay::record_file(&pasted.record)),
    }
}
