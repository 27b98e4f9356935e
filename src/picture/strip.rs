//! The players' strips above and below the board: who plays, whose turn it is, how it ended, the tally and the clock.

use super::Captions;
use super::kit::Kit;
use super::layout::{BOARD, HEIGHT, STRIP};
use super::marks::Mark;
use super::paint::{Align, Colour, Frame, Pen};
use super::parts::Part;
use super::scene::{ClockFace, Still};
use super::theme::{CREAM, GOLD, INK};
use crate::rules::{Outcome, Position, Reason, Side, Tally};

const TEXT_LEFT: f32 = 100.0;
const DETAIL_SIZE: u8 = 28;
/// The most that a count's label may take, so that the name keeps its share.
const LABEL_ROOM: f32 = 124.0;
const CLOCK_ROOM: f32 = 130.0;
const MARGIN: f32 = 14.0;
/// The heights of the two rows of text within a strip.
const ROWS: [f32; 2] = [30.0, 68.0];

/// A number in the tally, with the pieces that it counts.
struct Count<'a> {
    label: &'a str,
    /// Whose pieces each stack is of, and how many.
    stacks: Vec<(Side, u8)>,
}

pub fn draw(frame: &mut Frame, kit: &Kit, still: &Still) {
    for side in Side::ALL {
        let top = if side == still.bottom { HEIGHT - STRIP } else { 0 } as i32;
        let has_won = still.outcome.is_some_and(|outcome| outcome.winner == Some(side));
        let lit = if has_won { Some(GOLD) } else { (still.to_move == Some(side)).then_some(CREAM) };
        if let Some(colour) = lit {
            frame.fill(0..BOARD as i32, top..top + STRIP as i32, colour);
        }
        let (ink, top) = (if lit.is_some() { INK } else { CREAM }, top as f32);
        if has_won {
            kit.stamp(frame, Part::Mark(Mark::Rosette), (48.0, top + 46.0));
        }
        kit.stamp(frame, Part::Icon(side), (48.0, top + 46.0));

        let mut right = BOARD as f32 - MARGIN;
        if let Some(clock) = still.clocks[side.index()] {
            right -= draw_clock(frame, clock, lit.is_some(), right, top) + 16.0;
        }
        for count in counts(still, side).iter().rev() {
            right -= count.draw(frame, kit, ink, right, top) + 22.0;
        }
        let (heading, detail) = lines(still, side, right - TEXT_LEFT);
        let rows = if detail.is_empty() { [46.0; 2] } else { ROWS };
        for (text, row, size, smallest) in [(heading, rows[0], 38, 30), (detail, rows[1], DETAIL_SIZE, 24)] {
            let (at, room) = ((TEXT_LEFT, top + row), right - TEXT_LEFT);
            Pen::new(size, ink).write_within(frame, &text, at, Align::Left, room, smallest);
        }
    }
}

/// Draws a clock that ends at `right`, and gives its width. It is lettering alone, so no time needs a new sprite.
fn draw_clock(frame: &mut Frame, clock: &ClockFace, is_lit: bool, right: f32, top: f32) -> f32 {
    let (plate, ink) = match (clock.is_low, is_lit) {
        (true, _) => (Some(GOLD), INK),
        (false, true) => (Some(INK), CREAM),
        (false, false) => (None, CREAM),
    };
    let pen = Pen::new(48, ink).shrunk(&clock.time, CLOCK_ROOM, 36);
    let width = pen.width(&clock.time) + 24.0;
    if let Some(colour) = plate {
        frame.fill((right - width) as i32..right as i32, top as i32 + 14..(top as i32 + STRIP as i32 - 14), colour);
    }
    pen.write(frame, &clock.time, (right - width / 2.0, top + 46.0), Align::Centre);
    width
}

/// The strip's large line and its small one, which drops the side's name if `room` is short.
fn lines(still: &Still, side: Side, room: f32) -> (String, String) {
    let (captions, side_name) = (still.captions, &still.captions.sides[side.index()]);
    let state = match (still.outcome, &still.position) {
        (Some(outcome), _) => ending(captions, outcome, side),
        _ if still.to_move != Some(side) => "",
        (_, Position::Checkers(position)) if position.jumpers() != 0 => &captions.must_jump,
        _ if !still.takeable.is_empty() => &captions.to_take,
        (_, Position::Hinkey(position)) if position.in_hand(side) > 0 => &captions.to_place,
        (_, Position::Hinkey(position)) if position.is_flying(side) => &captions.to_fly,
        _ => &captions.to_move,
    };
    let both = format!("{side_name} · {state}");
    match &still.names[side.index()] {
        Some(name) if state.is_empty() => (name.clone(), side_name.to_owned()),
        Some(name) if Pen::new(DETAIL_SIZE, INK).width(&both) <= room => (name.clone(), both),
        Some(name) => (name.clone(), state.to_owned()),
        None => (side_name.to_owned(), state.to_owned()),
    }
}

fn ending(captions: &Captions, outcome: Outcome, side: Side) -> &str {
    let has_won = outcome.winner == Some(side);
    match outcome.reason {
        Reason::Aborted => &captions.aborted,
        _ if has_won => &captions.won,
        Reason::Captured => &captions.lost,
        Reason::Blocked => &captions.blocked,
        Reason::Resigned => &captions.resigned,
        Reason::Timeout => &captions.timed_out,
        Reason::Agreed | Reason::Repetition | Reason::NoProgress => &captions.drew,
    }
}

fn counts<'a>(still: &Still<'a>, side: Side) -> Vec<Count<'a>> {
    let (captions, other) = (still.captions, side.other());
    let position = match &still.position {
        Position::Hinkey(position) => position,
        Position::Checkers(position) => {
            let left = position.pieces(side).count_ones() as u8;
            let first = left.min(6);
            return vec![Count { label: &captions.left, stacks: vec![(side, left - first), (side, first)] }];
        }
    };
    let tally = Tally::of(position);
    let keeps = still.outcome.map_or(tally.keeps(side), |outcome| tally.settle(outcome)[side.index()]);
    // Settling can hand coins back or hand more over, so split what is kept by whose coins they must be.
    let own = match still.outcome.map(|outcome| (outcome.reason, outcome.winner)) {
        Some((Reason::Aborted, _)) => keeps,
        Some((_, Some(winner))) if winner == other => keeps.saturating_sub(tally.taken(side)),
        _ => tally.left(side).min(keeps),
    };
    let in_hand = if still.outcome.is_some() { 0 } else { position.in_hand(side) };
    let hand = (in_hand > 0).then(|| Count { label: &captions.in_hand, stacks: vec![(side, in_hand)] });
    let left = Count { label: &captions.left, stacks: vec![(side, tally.left(side))] };
    hand.into_iter()
        .chain([left, Count { label: &captions.keeps, stacks: vec![(side, own), (other, keeps - own)] }])
        .collect()
}

impl Count<'_> {
    /// Draws the stacks and their total below the label, ending at `right`, and gives the width used.
    fn draw(&self, frame: &mut Frame, kit: &Kit, ink: Colour, right: f32, top: f32) -> f32 {
        const STACK_WIDTH: f32 = 33.0;
        let (number, label) = (Pen::new(44, ink), Pen::new(26, ink).shrunk(self.label, LABEL_ROOM, 22));
        let caption = label.cut(self.label, LABEL_ROOM);
        // Fixed widths, so that nothing shifts as the numbers change.
        let digits = if self.stacks.len() > 1 { "18" } else { "9" };
        let stacks = STACK_WIDTH * self.stacks.len() as f32;
        let width = (stacks + 5.0 + number.width(digits)).max(label.width(&caption));
        let total: u8 = self.stacks.iter().map(|(_, coins)| coins).sum();
        number.write(frame, &total.to_string(), (right, top + 63.0), Align::Right);
        label.write(frame, &caption, (right, top + 19.0), Align::Right);
        let mut x = right - number.width(&total.to_string()) - 5.0 - STACK_WIDTH / 2.0;
        for &(side, coins) in self.stacks.iter().rev().filter(|(_, coins)| *coins > 0) {
            for coin in 0..coins {
                kit.stamp(frame, Part::Chip(side), (x, top + 74.0 - 3.75 * f32::from(coin)));
            }
            x -= STACK_WIDTH;
        }
        width
    }
}
