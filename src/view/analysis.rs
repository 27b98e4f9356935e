//! The analysis board: the viewer with the computer's opinion, on which moves can be tried for both sides.

use super::{
    button::Button,
    describe::result_by_side,
    draft::{Draft, small},
    move_menu::{self, action},
    reasons,
    refusal::Refusal,
    rows::Controls,
    story,
    studied::{self, move_list, moves_around, names, pairing},
    words::side_name,
};
use crate::{
    chat::Style,
    command::{Spot, Step},
    engine::{Analysis, Merit, Proven},
    model::{Preferences, Studied},
    rules::{Game, Move, Side},
    text::{Text, text},
};

/// How many plies of the game are listed either side of the one in view.
const NEARBY: usize = 3;
/// How many plies are listed of the moves that were tried, and of the best line.
const LONGEST_LINE: usize = 8;

/// What the computer says of a position.
pub enum Opinion {
    Given(Analysis),
    Withheld(Refusal<'static>),
    /// Too many people are waiting for it.
    Busy,
    Over,
}

/// The spot that a move leads to. The game's own next move leads on through the game. `None` if the line is full.
pub fn after(studied: &Studied, spot: &Spot, reached: &Game, mv: Move) -> Option<Spot> {
    if spot.tried.is_empty() && studied.state().moves().get(spot.ply) == Some(&mv) {
        return Some(Spot { ply: spot.ply + 1, ..spot.clone() });
    }
    Some(Spot { tried: spot.tried.then(reached, mv)?, ..spot.clone() })
}

/// `reached` is the game at the spot, with the moves that were tried. `begun` is the first part of a further one.
pub fn board(
    studied: &Studied,
    spot: &Spot,
    reached: &Game,
    opinion: &Opinion,
    begun: Option<&str>,
    preferences: Preferences,
) -> Draft {
    let mut diagram = studied::diagram(studied, spot.ply, spot.flipped);
    (diagram.scene.game, diagram.scene.outcome) = (reached.clone(), reached.outcome());
    diagram.scene.choosing =
        reached.legal_moves().into_iter().map(Move::stem).find(|stem| begun == Some(&stem.to_string()));
    if let (Opinion::Given(analysis), None) = (opinion, diagram.scene.choosing) {
        diagram = diagram.suggesting(analysis.mv);
        diagram.scene.advice.advantage = Some(advantage(reached, analysis));
    }
    Draft::private(pairing(studied))
        .lines(moves(studied, spot, reached))
        .lines(verdict(studied, reached, opinion))
        .notice(studied::progress(studied, spot.ply))
        .controls(move_menu::try_move(reached, spot, begun))
        .controls(move_menu::go_to(studied.state(), spot))
        .picture(diagram.board())
        .controls(buttons(studied, spot, reached, opinion, begun.is_some()).map(Controls::Buttons))
        .with_text_board(preferences.text_board)
}

/// Where in the game the board is, or else what has been tried.
fn moves(studied: &Studied, spot: &Spot, reached: &Game) -> Vec<Text> {
    let (names, end) = (names(studied), reached.moves().len());
    let next = match reached.outcome() {
        Some(outcome) => result_by_side(outcome, reached, studied.look()),
        None => text!("board-turn", name = names[reached.turn().index()].clone()),
    };
    if !spot.tried.is_empty() {
        let line = Text::verbatim(move_list(reached, spot.ply.max(end.saturating_sub(LONGEST_LINE))..end, end));
        return vec![Text::sentences([text!("analysis-tried", line), next])];
    }
    let list = moves_around(studied.state(), spot.ply, NEARBY);
    let news = Text::sentences(story::last_move(reached, &names).into_iter().chain([next]));
    [news].into_iter().chain(studied::comment(studied, spot.ply)).chain([list]).collect()
}

/// For the first side, from -100 to 100.
fn advantage(reached: &Game, analysis: &Analysis) -> i16 {
    analysis.advantage() * if reached.turn() == Side::First { 1 } else { -1 }
}

fn verdict(studied: &Studied, reached: &Game, opinion: &Opinion) -> Vec<Text> {
    let analysis = match opinion {
        Opinion::Given(analysis) => analysis,
        Opinion::Withheld(refusal) => return vec![refusal.text()],
        Opinion::Busy => return vec![text!("analysis-busy")],
        Opinion::Over => return Vec::new(),
    };
    let (side, first_has) = (|side| side_name(studied.look(), side), reasons::chances(advantage(reached, analysis)));
    let evaluation = match analysis.result {
        Some(Proven::Win) => text!("analysis-won", side = side(reached.turn())),
        Some(Proven::Loss) => text!("analysis-won", side = side(reached.turn().other())),
        Some(Proven::Draw) => text!("analysis-drawn"),
        None => {
            let [first, second] = Side::ALL.map(side);
            text!("analysis-chances", first, second, first_has, second_has = 100 - first_has)
        }
    };
    let (line, mut played) = (analysis.line(), reached.clone());
    let merit = Merit::of(reached, &line, analysis.result, analysis.advantage());
    let merit = reasons::notable_merit(merit, reached.variant());
    let plies = line.iter().take(LONGEST_LINE).take_while(|&&mv| played.play(mv).is_ok()).count();
    let from = reached.moves().len();
    let line = text!("analysis-line", line = Text::verbatim(move_list(&played, from..from + plies, 0)));
    let best = Text::sentences([text!("analysis-best", mv = Text::verbatim(analysis.mv))].into_iter().chain(merit));
    [evaluation, best].into_iter().chain((plies > 1).then(|| small(line))).collect()
}

/// With `has_begun`, Back gives up the half-made move.
fn buttons(studied: &Studied, spot: &Spot, reached: &Game, opinion: &Opinion, has_begun: bool) -> [Vec<Button>; 3] {
    let step = |label, step| Button::new(label, action(spot, step));
    let back = match has_begun {
        true => step(text!("button-back"), Step::Show),
        false => step(text!("button-step-back"), Step::Back).enabled(!reached.moves().is_empty()),
    };
    let has_later = spot.tried.is_empty() && spot.ply < studied.plies();
    let best = match opinion {
        Opinion::Given(analysis) => after(studied, spot, reached, analysis.mv).map(|next| {
            Button::new(text!("button-best", mv = Text::verbatim(analysis.mv)), action(&next, Step::Show))
                .style(Style::Success)
        }),
        _ => None,
    };
    let may_play = matches!(opinion, Opinion::Given(_) | Opinion::Busy);
    [
        vec![
            back.style(Style::Primary),
            step(text!("button-forward"), Step::Forward).style(Style::Primary).enabled(has_later),
            step(text!("button-flip"), Step::Flip),
        ],
        best.into_iter().chain([step(text!("button-copy-position"), Step::Copy)]).collect(),
        (may_play.then(|| step(text!("button-play-from-here"), Step::Play)).into_iter())
            .chain([step(text!("button-close-analysis"), Step::Close)])
            .collect(),
    ]
}

/// The position and nothing else, since a phone copies a whole message.
pub fn position(reached: &Game) -> Draft {
    Draft::private(Text::verbatim(format_args!("`{}`", reached.position())))
}
