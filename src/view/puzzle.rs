//! A puzzle's private board: its task, what came of a move, and the reason for the answer.

use super::{
    button::Button,
    diagram::Diagram,
    draft::Draft,
    pad::Pad,
    reasons, story,
    words::{facts, game_name, piece, relative, seat, side_name, side_names},
};
use crate::{
    chat::Style,
    command::{Action, PuzzleAction, PuzzleRef},
    engine::{Merit, threats},
    model::{DailyResult, Family, PadKey, PuzzleRecord},
    picture::Look,
    puzzle::{self, Goal, Grade, Puzzle},
    rules::{Game, Move, Variant},
    text::{Text, text},
};

/// One person at one puzzle.
pub struct Sitting {
    pub puzzle: &'static Puzzle,
    /// As it stands today.
    pub record: PuzzleRecord,
    pub look: Look,
    pub text_board: bool,
    /// The button that led here was drawn for a puzzle of the day.
    pub was_daily: bool,
}

/// `ply` counts the moves of the solution that are on the board.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Asking {
        ply: usize,
        held: Option<PadKey>,
    },
    Wrong {
        ply: usize,
        mv: Move,
    },
    /// With the last move, if it has just been played.
    Solved(Option<Move>),
    Revealed,
}

impl Sitting {
    pub fn variant(&self) -> Variant {
        self.puzzle.solved.variant()
    }

    fn is_daily(&self) -> bool {
        self.puzzle.number == puzzle::daily(self.variant(), self.record.day).number
    }

    /// Whether this is the first try at the puzzle of the day.
    pub fn counts(&self) -> bool {
        self.is_daily() && self.record.result == DailyResult::Open
    }

    fn reference(&self) -> PuzzleRef {
        PuzzleRef { number: self.puzzle.number, was_daily: self.is_daily() }
    }

    fn action(&self, action: PuzzleAction) -> Action {
        Action::Puzzle { family: self.variant().into(), action }
    }

    fn diagram(&self, game: Game) -> Diagram {
        Diagram::new(game, self.look).seen_from(self.puzzle.solver(), false)
    }
}

pub fn page(sitting: &Sitting, stage: Stage) -> Draft {
    let Puzzle { number, entry, solved } = sitting.puzzle;
    let (game, grade) = (game_name(sitting.variant()), grade_name(entry.grade));
    let name = text!("puzzle-name", daily = sitting.is_daily(), number = Text::verbatim(number));
    let heading = Draft::private(facts([name, game, grade]));
    let mut draft = match stage {
        Stage::Asking { ply, held } => ask(heading, sitting, ply, held, None),
        Stage::Wrong { ply, mv } => ask(heading, sitting, ply, None, Some(mv)),
        Stage::Solved(last) => {
            let other = last.filter(|last| solved.moves().last() != Some(last));
            let mut played = solved.until(solved.moves().len() - 1);
            let played = if other.is_some_and(|mv| played.play(mv).is_ok()) { played } else { solved.clone() };
            let also = other.map(|mv| text!("puzzle-also", mv = Text::verbatim(mv)));
            let heading = heading.line(Text::sentences([text!("puzzle-solved")].into_iter().chain(also)));
            explain(heading, sitting).picture(sitting.diagram(played).board())
        }
        Stage::Revealed => {
            explain(heading, sitting).picture(sitting.diagram(solved.until(0)).suggesting(solved.moves()[0]).board())
        }
    };
    if sitting.is_daily() {
        draft = with_streak(draft, &sitting.record);
    } else if sitting.was_daily {
        draft = draft.notice(text!("puzzle-day-over"));
    }
    draft.with_text_board(sitting.text_board)
}

fn ask(heading: Draft, sitting: &Sitting, ply: usize, held: Option<PadKey>, wrong: Option<Move>) -> Draft {
    let (puzzle, look) = (sitting.puzzle, sitting.look);
    let (state, solver) = (puzzle.solved.until(ply), puzzle.solver());
    let action = |key| sitting.action(PuzzleAction::Tap { puzzle: sitting.reference(), ply, key });
    let pad = Pad { state: &state, bottom: solver, held, action: &action };

    let you = text!("puzzle-you", side = seat(look, solver, side_name(look, solver)));
    let so_far = ply.checked_sub(2).map(|own| {
        let reply = story::last_move(&state, &side_names(look));
        let right = text!("puzzle-right", mv = Text::verbatim(state.moves()[own]));
        Text::sentences([right].into_iter().chain(reply).chain([text!("puzzle-go-on")]))
    });
    let news = wrong.map(|mv| why_not(puzzle, &state, mv)).or(pad.task()).or(so_far);
    let mut diagram = sitting.diagram(state.clone()).choosing(held.and_then(PadKey::choosing));
    diagram.scene.advice.bad = wrong;

    let reveal = Button::new(text!("button-show-answer"), sitting.action(PuzzleAction::Reveal(sitting.reference())));
    let is_untouched = sitting.is_daily() && ply == 0 && held.is_none();
    let draft = heading.line(Text::sentences([you, task(puzzle)])).lines(news).picture(diagram.board());
    pad.under(draft, [reveal].into_iter().chain(is_untouched.then(|| other_game(sitting))))
}

fn task(puzzle: &Puzzle) -> Text {
    let (moves, piece) = (puzzle.solved.moves().len().div_ceil(2), piece(puzzle.solved.variant()));
    match puzzle.entry.goal {
        Goal::Win => text!("puzzle-task-win", moves),
        Goal::Gain { pieces } => text!("puzzle-task-gain", piece, pieces, moves),
        Goal::Hold { .. } => text!("puzzle-task-hold"),
        Goal::Save { .. } => text!("puzzle-task-save"),
    }
}

/// What a wrong move costs, and the capture that it lets in if the right move lets in none.
fn why_not(puzzle: &Puzzle, state: &Game, mv: Move) -> Text {
    let right = puzzle.solved.moves()[state.moves().len()];
    let reply = best_capture(state, mv).filter(|_| best_capture(state, right).is_none());
    let allows = reply.map(|reply| {
        text!("puzzle-allows", hinkey = state.variant().is_hinkey(), reply = Text::verbatim(reply.stem()))
    });
    let wrong = text!("puzzle-wrong", goal = Text::verbatim(puzzle.entry.goal.name()), mv = Text::verbatim(mv));
    Text::sentences([wrong].into_iter().chain(allows).chain([text!("puzzle-try-again")]))
}

/// The reply to a move that takes the most, if any takes something.
fn best_capture(state: &Game, mv: Move) -> Option<Move> {
    let mut after = state.clone();
    after.play(mv).ok()?;
    after.legal_moves().into_iter().filter(|reply| reply.captures() > 0).max_by_key(|reply| reply.captures())
}

/// The answer with its reason, and the ways on.
fn explain(draft: Draft, sitting: &Sitting) -> Draft {
    let (Puzzle { entry, solved, .. }, variant) = (sitting.puzzle, sitting.variant());
    let (line, later) = (solved.moves(), solved.moves().len() / 2);
    // Where the key move has no idea to show, its result says a little more.
    let idea = idea(solved);
    let with_more = |merit, more: Option<Text>| {
        Text::sentences([reasons::merit(merit, variant)].into_iter().chain(more.filter(|_| idea.is_none())))
    };
    let result = match &entry.goal {
        Goal::Win => {
            let sides = side_names(sitting.look);
            let ending = solved.outcome().map(|outcome| story::ending(outcome, variant.is_hinkey(), &sides));
            with_more(Merit::Wins { moves: Some(later) }, ending)
        }
        &Goal::Gain { pieces } => {
            with_more(Merit::Gains { pieces: pieces.into(), moves: later }, Some(text!("puzzle-why-gain")))
        }
        Goal::Hold { otherwise } => {
            text!("puzzle-why-hold", piece = piece(variant), line = Text::verbatim(otherwise.join(", ")))
        }
        &Goal::Save { keeps, others_keep } => text!("puzzle-why-save", keeps, others_keep),
    };
    let answer = text!("puzzle-answer", mv = Text::verbatim(line[0]));
    let deal = |grade| {
        let is_same = grade == entry.grade;
        let label = if is_same { text!("button-next-puzzle") } else { grade_name(grade) };
        Button::new(label, sitting.action(PuzzleAction::Deal(grade))).style(if is_same {
            Style::Success
        } else {
            Style::Plain
        })
    };
    let other_grades = Grade::ALL.into_iter().filter(|&grade| grade != entry.grade);
    let today = sitting.was_daily && !sitting.is_daily();
    draft
        .line(Text::sentences([answer].into_iter().chain(idea).chain([result])))
        .lines((line.len() > 1).then(|| text!("puzzle-line", line = reasons::line(line))))
        .buttons([deal(entry.grade)])
        .buttons(other_grades.map(deal))
        .buttons([if today { today_button(variant.into()) } else { other_game(sitting) }])
}

/// How the first move works, where that can be seen on the board.
fn idea(solved: &Game) -> Option<Text> {
    let (start, line) = (solved.until(0), solved.moves());
    let is_sacrifice =
        matches!(line, [Move::Checkers(mv), Move::Checkers(reply), ..] if !mv.is_jump() && reply.is_jump());
    let merit = match Merit::of(&start, &line[..1], None, 0) {
        _ if is_sacrifice => return Some(text!("puzzle-gives-up")),
        _ if line[0].captures() > 0 => {
            let threat = threats(start.position()).first().copied();
            Merit::Parries(threat.filter(|_| best_capture(&start, line[0]).is_none())?.stem())
        }
        merit @ (Merit::TwoThreats(_)
        | Merit::Blocks(_)
        | Merit::Parries(_)
        | Merit::Opens(_)
        | Merit::Threatens(_)
        | Merit::Traps { .. }) => merit,
        _ => return None,
    };
    Some(reasons::merit(merit, solved.variant()))
}

fn with_streak(draft: Draft, record: &PuzzleRecord) -> Draft {
    let (streak, best) = (record.streak, record.best_streak);
    let next = text!("puzzle-next-day", at = relative(record.day_ends()));
    match record.result {
        DailyResult::Open if record.plies_found > 0 => draft,
        DailyResult::Open => draft.notice(Text::sentences([text!("puzzle-streak-open", streak), next])),
        DailyResult::Solved => draft.line(text!("puzzle-streak", streak, best)).notice(next),
        DailyResult::Missed => draft.notice(Text::sentences([text!("puzzle-streak-missed", best), next])),
    }
}

fn grade_name(grade: Grade) -> Text {
    text!("puzzle-grade", grade = Text::verbatim(grade.name()))
}

fn other_game(sitting: &Sitting) -> Button {
    today_button(Family::from(sitting.variant()).other())
}

/// Opens a game's puzzle of the day.
pub(super) fn today_button(family: Family) -> Button {
    let label = text!("button-daily-puzzle", hinkey = family == Family::Hinkey);
    Button::new(label, Action::Puzzle { family, action: PuzzleAction::Today })
}
