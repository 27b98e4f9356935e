//! A game's public board.

use super::{
    button::Button,
    controls,
    diagram::Diagram,
    draft::{Draft, Line, Prose},
    end_card, hint, matches,
    move_buttons::{self, MILL_MARK, MoveButtons},
    opening,
    panel::cancel,
    story,
    words::{self, WHOLE_NAME, coins, facts, mention, relative, who, who_within},
};
use crate::{
    chat::{Style, limit},
    command::Action,
    model::{ClubGame, Occasion},
    rules::{Move, Side},
    text::{Text, text},
};

/// A live board's text is four lines with at most this many characters, markdown included.
const MOST_CHARACTERS: usize = 200;

/// How much a board says. It says as much as fits.
#[derive(Clone, Copy)]
struct Detail {
    /// What to do next, what the star means, and who has begun to fly.
    hints: bool,
    /// What missing the deadline costs, or the draw that is near.
    warning: bool,
    /// The most characters of a name: in the line that has both, and in a sentence.
    seat_name: usize,
    name: usize,
}

const DETAILS: [Detail; 5] = [
    Detail { hints: true, warning: true, seat_name: WHOLE_NAME, name: WHOLE_NAME },
    Detail { hints: true, warning: true, seat_name: WHOLE_NAME, name: 12 },
    Detail { hints: false, warning: true, seat_name: WHOLE_NAME, name: 12 },
    Detail { hints: false, warning: true, seat_name: 10, name: 10 },
    Detail { hints: false, warning: false, seat_name: 10, name: 10 },
];

pub fn board(game: &ClubGame, occasion: &Occasion) -> Draft {
    let draft = match game.outcome() {
        Some(outcome) => end_card::card(game, outcome),
        None => live(game, occasion),
    };
    let text_board = game.players().iter().any(|player| player.preferences.text_board);
    draft.picture(Diagram::of(game).choosing(game.choosing()).board()).with_text_board(text_board)
}

fn live(game: &ClubGame, occasion: &Occasion) -> Draft {
    let (controls, all_offered) = controls::under_board(game);
    let (hints, threat) = (hints(game), hint::warning(game));
    let (time, warning) = clock_line(game, occasion);
    let version = |detail: Detail| {
        let hints = hints.iter().filter(|_| detail.hints).cloned();
        let task = game.choosing().map(|stem| text!("task-take", mv = Text::verbatim(stem)));
        let task = task.or(game.lifted().map(|from| text!("task-land", from = Text::verbatim(from))));
        let overflow = (!all_offered).then(|| text!("task-type"));
        let score = matches::progress(game, &game.players().each_ref().map(|player| who_within(player, detail.name)));
        let watching = (game.spectators() > 0).then(|| text!("board-watching", count = game.spectators()));
        let clock = Text::sentences(
            time.iter().chain(warning.iter().filter(|_| detail.warning)).cloned().chain(score).chain(watching),
        );
        let task = Text::sentences(threat.iter().cloned().chain(task).chain(overflow).chain(hints));
        lines(game, occasion, detail, task, clock)
    };
    let text = Prose::Fitted { most: MOST_CHARACTERS, versions: DETAILS.map(version).into() };
    Draft { may_use_v2: true, ..Draft::default() }.prose([text]).controls(controls)
}

/// Who plays, what was played, whose move it is, and the clock. A ping puts "Your move" first, for its notification.
fn lines(game: &ClubGame, occasion: &Occasion, detail: Detail, task: Text, clock: Text) -> Vec<Line> {
    let names = game.players().each_ref().map(|player| who_within(player, detail.name));
    let seats = words::seats(game, detail.seat_name);
    let standing = match game.state().tally() {
        Some(tally) => words::keeps(game.terms(), seats, Side::ALL.map(|side| tally.keeps(side))),
        None => facts([words::versus(seats)].into_iter().chain(words::opening(game.state()))),
    };
    let (turn, news) = (game.state().turn(), news(game, &names, detail));
    let to_move = Text::sentences([text!("board-turn", name = names[turn.index()].clone()), task.clone()]);

    let mut lines = Vec::new();
    if let Some(mover) = game.mover().user {
        lines.push(Line::IfPinged(mover, Text::sentences([text!("board-your-move", you = mention(mover)), task])));
    }
    if let (Occasion::Accepted, Some(waiting)) = (occasion, game.player(turn.other()).user) {
        lines.push(Line::IfPinged(waiting, text!("board-accepted", you = mention(waiting))));
    }
    lines.extend([Line::Always(standing), Line::Always(news)]);
    lines.push(match game.mover().user {
        Some(_) if game.forced_at().is_some() => {
            Line::Always(text!("board-forced", name = names[turn.index()].clone()))
        }
        Some(mover) => Line::UnlessPinged(mover, to_move),
        None if game.waits_on_computer() => Line::Always(text!("board-thinking")),
        None => Line::Always(to_move),
    });
    lines.push(Line::Always(clock));
    lines
}

/// The last move. The computer's move and a forced one come within moments, so each is told with the one before it.
fn news(game: &ClubGame, names: &[Text; 2], detail: Detail) -> Text {
    let state = game.state();
    if game.was_taken_back() {
        return text!("board-taken-back");
    }
    if game.own_moves().is_empty() {
        // The card has shown any opening but a ballot.
        let opening = game.terms().opening.filter(|opening| opening.is_ballot() || detail.hints).map(opening::played);
        let round = game.fixture().map(|fixture| text!("board-fixture", round = fixture.round));
        return Text::sentences(matches::last_result(game, names).into_iter().chain(round).chain(opening));
    }
    let was_forced = state.moves().len().checked_sub(1).is_some_and(|last| game.was_forced(last));
    let told = if was_forced || game.player(state.turn().other()).is_computer() { 2 } else { 1 };
    let plies = state.moves().len().saturating_sub(told.min(game.own_moves().len()))..state.moves().len();
    let take_off = story::take_off(state, game.terms().look).filter(|_| detail.hints);
    Text::sentences(plies.filter_map(|ply| story::move_at(state, ply, names)).chain(take_off))
}

fn hints(game: &ClubGame) -> Vec<Text> {
    if game.choosing().is_some() || game.lifted().is_some() {
        return Vec::new();
    }
    let has_mill = game.state().legal_moves().into_iter().any(|mv| MoveButtons::of(game).is_starred(mv));
    let star = has_mill.then(|| text!("task-star", star = Text::verbatim(MILL_MARK)));
    story::task(game.state(), game.terms().look).into_iter().chain(star).collect()
}

/// The deadline, and then what missing it costs or else the draw that is near. The computer has no clock.
fn clock_line(game: &ClubGame, occasion: &Occasion) -> (Option<Text>, Option<Text>) {
    let due = relative(game.deadline());
    let time = match occasion {
        _ if game.waits_on_computer() => return (None, None),
        Occasion::Reminder => text!("clock-last-call", due),
        _ => text!("clock-due", due),
    };
    let price = price_of_time(game).filter(|_| matches!(occasion, Occasion::Nudge | Occasion::Reminder));
    (Some(time), price.or_else(|| story::draw_warning(game.state())))
}

/// `None` unless running out of time now would cost coins.
fn price_of_time(game: &ClubGame) -> Option<Text> {
    let mover = game.state().turn();
    let cost = -coins(game.net(mover, game.if_quit(mover)));
    (cost > 0).then(|| text!("clock-price", cost))
}

/// For [`Draft::notice`], on a board in a private thread that the bot was never added to.
pub fn not_in_thread() -> Text {
    text!("board-not-in-thread")
}

/// A reminder for the DM of the player to move, with a link to the game.
pub fn direct_reminder(game: &ClubGame, occasion: &Occasion) -> Draft {
    let rival = who(game.player(game.state().turn().other()));
    let (time, warning) = clock_line(game, occasion);
    Draft::public(text!("dm-your-move", rival, title = words::title(game), link = words::game_link(game)))
        .line(Text::sentences(time.into_iter().chain(warning)))
        .notice(text!("dm-footnote"))
}

/// The last reminder, for when the board itself must stay where it is.
pub fn reminder(game: &ClubGame) -> Draft {
    let rival = who(game.player(game.state().turn().other()));
    let call = game.mover().user.map(|user| Line::IfPinged(user, text!("board-your-move", you = mention(user))));
    let (time, warning) = clock_line(game, &Occasion::Reminder);
    Draft::default()
        .prose(call.map(Prose::Line))
        .line(text!("board-finish", rival))
        .line(Text::sentences(time.into_iter().chain(warning)))
        .buttons([Button::new(text!("button-bring-board"), Action::Board(game.reference()))])
}

/// What is left of a board that could not be deleted.
pub fn stub(game: &ClubGame) -> Draft {
    let players = words::versus(words::names(game));
    Draft::default().notice(text!("board-moved", players)).in_language(game.terms().language)
}

/// Asks privately which of several moves was meant.
pub fn which_move(game: &ClubGame, moves: &[Move]) -> Draft {
    match move_buttons::first_taps(moves)[..] {
        [stem] if moves.len() > 1 => Draft::private(text!("task-take", mv = Text::verbatim(stem)))
            .buttons(MoveButtons::of(game).takes(stem).into_iter().map(|(_, button)| button))
            .picture(Diagram::of(game).choosing(Some(stem)).board()),
        ref taps => {
            let buttons = taps.iter().map(|&mv| MoveButtons::of(game).button(mv));
            Draft::private(text!("board-which-move")).buttons(buttons.take(limit::BUTTONS))
        }
    }
}

/// Shows in private what a tapped move would do, for someone who is asked before each move.
pub fn ask_first(game: &ClubGame, mv: Move) -> Draft {
    let mut diagram = Diagram::of(game);
    let question = Draft::private(text!("board-ask-first", mv = Text::verbatim(mv)));
    let confirm = move_buttons::play(game, text!("button-confirm", mv = Text::verbatim(mv)), mv).style(Style::Success);
    let draft = question.buttons([confirm, cancel()]);
    if diagram.scene.game.play(mv).is_ok() { draft.picture(diagram.board()) } else { draft }
}

pub fn played(mv: Move) -> Draft {
    Draft::private(text!("board-you-played", mv = Text::verbatim(mv)))
}

pub fn brought_down() -> Draft {
    Draft::private(text!("board-below"))
}
