//! A finished game's review: who stood better, and where it turned.

use super::{
    button::Button,
    draft::{Audience, Draft, small},
    illustration::Illustration,
    move_menu::action,
    reasons,
    studied::{self, move_number, names, pairing, title},
    words::{side_names, versus},
};
use crate::{
    command::{Action, Spot, Step},
    engine::{Explanation, Mistake, Review, TurningPoint},
    model::Studied,
    picture::{Advice, Chart, Panel, Series},
    rules::{Game, Side, Variant},
    text::{Text, text},
};

/// A score above this counts as clearly ahead, in a chart's alt text.
const CLEARLY_AHEAD: i16 = 20;

pub fn working(studied: &Studied, audience: Audience) -> Draft {
    let note = text!("review-working", players = versus(names(studied)));
    let language = studied.game().map(|game| game.terms().language);
    Draft { private: audience == Audience::Asker, language, ..Draft::public(note) }
}

/// With `is_partial`, it says that turning points were left out for the sake of a live game.
pub fn review(studied: &Studied, review: &Review, is_partial: bool, audience: Audience) -> Draft {
    let explain = |point: &TurningPoint| Some((point.ply, review.explain(studied.state(), point)?));
    let points: Vec<_> = review.turning_points.iter().filter_map(explain).collect();
    let plies: Vec<_> = points.iter().map(|&(ply, _)| ply).collect();
    let mut draft =
        Draft::public(text!("review-heading", players = pairing(studied))).picture(chart(studied, review, &plies));
    let mut buttons = Vec::new();
    for (index, &(ply, ref point)) in (1..).zip(&points) {
        let mut diagram = studied::diagram(studied, ply, false);
        // The move before would be a third mark on the board.
        diagram.scene.game = Game::from_position(diagram.scene.game.position());
        diagram.scene.advice =
            Advice { good: Some(point.better), bad: Some(point.played), number: Some(index), advantage: None };
        draft = draft.lines(turning_point(studied, index, ply, point)).picture(diagram.board());
        let spot = Spot { analysing: true, ..Spot::new(studied.source(), ply, false) };
        buttons.push(Button::new(text!("button-analyse-point", index), action(&spot, Step::Open)));
    }
    let footnote = (!is_partial || !points.is_empty()).then(|| text!("review-footnote", boards = points.len()));
    let draft = draft.lines(footnote).lines(is_partial.then(|| text!("review-partial"))).notice(title(studied));
    match studied.game() {
        Some(game) => draft
            .buttons(buttons)
            .in_language(game.terms().language)
            .shown_to(audience, Action::ShareReview(game.reference())),
        // Nobody else can open a pasted game.
        None => Draft { private: true, ..draft.buttons(buttons) },
    }
}

fn turning_point(studied: &Studied, index: u8, ply: usize, point: &Explanation) -> [Text; 3] {
    let (state, [before, after]) = (studied.state(), point.advantage.map(reasons::chances));
    let [mut name, mut rival] = names(studied);
    if state.until(ply).turn() == Side::Second {
        std::mem::swap(&mut name, &mut rival);
    }
    let (number, mv) = (move_number(state, ply).0, Text::verbatim(point.played));
    [
        text!("review-point", index, number, name, mv),
        Text::sentences([
            reasons::mistake(&point.mistake, state.variant(), rival),
            better_move(point, state.variant()),
        ]),
        small(text!("review-chances", before, after)),
    ]
}

/// The better move with its merit. Where the mistake was to pass something up, it has the line that gets it instead.
fn better_move(point: &Explanation, variant: Variant) -> Text {
    let better = Text::verbatim(point.better);
    match &point.mistake {
        Mistake::MissedGain { line, .. } | Mistake::MissedKing { line } if !line.is_empty() => {
            text!("review-better-line", better, line = reasons::line(line))
        }
        Mistake::MissedGain { .. } | Mistake::MissedKing { .. } | Mistake::WrongPiece { .. } => {
            text!("review-better", better)
        }
        _ => {
            let merit = reasons::notable_merit(point.merit, variant);
            Text::sentences([text!("review-better", better)].into_iter().chain(merit))
        }
    }
}

fn chart(studied: &Studied, review: &Review, plies: &[usize]) -> Illustration {
    let title =
        studied.game().map_or_else(|| text!("chart-review-pasted"), |game| text!("chart-review", number = game.id().0));
    let (state, sides) = (studied.state(), side_names(studied.look()));
    let scores: Vec<f64> = review.scores.iter().map(|&score| score.into()).collect();
    let marks: Vec<_> = (1..).zip(plies).map(|(index, ply): (u8, _)| (ply + 1, index.to_string())).collect();
    let tallies: Vec<_> =
        (0..review.scores.len()).filter_map(|ply| Game::from_position(state.position_at(ply)?).tally()).collect();

    let ahead = |sign: i16| review.scores.iter().filter(|&&score| score.saturating_mul(sign) > CLEARLY_AHEAD).count();
    let [first, second] = sides.clone();
    let alt =
        text!("review-alt", total = scores.len(), first, second, first_ahead = ahead(1), second_ahead = ahead(-1));
    Illustration::chart(alt, move |locale| {
        let sides = sides.each_ref().map(|side| side.plain(locale));
        let by_move = Panel { x_label: text!("chart-moves").plain(locale), x_per_point: 0.5, ..Panel::default() };
        let mut panels = vec![Panel {
            title: text!("chart-advantage").plain(locale),
            series: vec![Series { name: String::new(), values: scores.clone() }],
            baseline: Some(0.0),
            range: Some((-100.0, 100.0)),
            above_below: Some(sides.clone()),
            marks: marks.clone(),
            ..by_move.clone()
        }];
        if !tallies.is_empty() {
            let series = Side::ALL.map(|side| Series {
                name: sides[side.index()].clone(),
                values: tallies.iter().map(|tally| tally.keeps(side).into()).collect(),
            });
            panels.push(Panel { title: text!("chart-keeps").plain(locale), series: series.into(), ..by_move });
        }
        Chart { title: title.plain(locale), panels }
    })
}
