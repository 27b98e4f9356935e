//! Writes a game as a file.

use crate::rules::{Game, Outcome, Position, Reason, Side, Variant};

const LINE_WIDTH: usize = 79;
const MAX_VALUE_CHARS: usize = 255;

/// What a file says about a game besides its moves. What is left empty is written as unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    /// The names of the first and second side.
    pub players: [String; 2],
    /// The day of the game, as `2026.12.25`.
    pub date: String,
    /// The occasion.
    pub event: String,
    /// How it ended. Left out, it is what the board shows.
    pub outcome: Option<Outcome>,
}

/// Writes one game, with every jump's full path. Names are escaped and cut at 255 characters, so they stay text.
pub fn write(game: &Game, tags: &Tags) -> String {
    let outcome = tags.outcome.or_else(|| game.outcome());
    let result = match outcome {
        None | Some(Outcome { reason: Reason::Aborted, .. }) => "*",
        Some(Outcome { winner: Some(Side::First), .. }) => "1-0",
        Some(Outcome { winner: Some(Side::Second), .. }) => "0-1",
        Some(Outcome { winner: None, .. }) => "1/2-1/2",
    };
    let variant = game.variant();
    let [first, second] = if variant.is_hinkey() { ["Heads", "Tails"] } else { ["Black", "White"] };

    let mut file = String::new();
    let mut tag = |name: &str, value: &str| file.push_str(&format!("[{name} \"{}\"]\n", escape(value)));
    tag("Event", &tags.event);
    tag("Date", if tags.date.is_empty() { "????.??.??" } else { &tags.date });
    tag(first, &tags.players[0]);
    tag(second, &tags.players[1]);
    tag("Result", result);
    match variant {
        Variant::Checkers => tag("GameType", "21"),
        _ => tag("Variant", variant.name()),
    }
    if game.start() != Position::start(variant) {
        tag("SetUp", "1");
        tag("FEN", &game.start().to_string());
    }
    if let Some(outcome) = outcome {
        tag("Termination", outcome.reason.name());
    }
    file.push('\n');
    wrap(&mut file, numbered_moves(game).chain([result.to_owned()]));
    file
}

fn escape(value: &str) -> String {
    let on_one_line = |c: char| if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') { ' ' } else { c };
    let value: String = value.chars().take(MAX_VALUE_CHARS).map(on_one_line).collect();
    if value.trim().is_empty() { "?".to_owned() } else { value.replace('\\', "\\\\").replace('"', "\\\"") }
}

fn numbered_moves(game: &Game) -> impl Iterator<Item = String> {
    let first_ply = game.start().turn().index();
    (first_ply..).zip(game.moves()).map(move |(ply, mv)| match ply % 2 {
        0 => format!("{}. {mv}", ply / 2 + 1),
        _ if ply == first_ply => format!("1... {mv}"),
        _ => mv.to_string(),
    })
}

fn wrap(file: &mut String, words: impl Iterator<Item = String>) {
    let mut line_start = file.len();
    for word in words {
        let width = file.len() - line_start;
        if width + 1 + word.len() > LINE_WIDTH {
            file.push('\n');
            line_start = file.len();
        } else if width > 0 {
            file.push(' ');
        }
        file.push_str(&word);
    }
    file.push('\n');
}
