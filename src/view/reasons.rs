//! Why a move is good, and what a bad one costs, in words.

use super::words;
use crate::{
    engine::{Merit, Mistake},
    rules::{Move, Variant},
    text::{Text, text},
};

/// A line with more plies than this is too long to follow, and only so many of its first are shown.
const LONGEST_LINE: usize = 9;
const START_OF_LINE: usize = 3;
/// How many plies show how a forced loss begins.
const START_OF_LOSS: usize = 5;

/// A sentence that starts with "It", to follow one that names the move.
pub fn merit(merit: Merit, variant: Variant) -> Text {
    let (hinkey, piece) = (variant.is_hinkey(), words::piece(variant));
    match merit {
        Merit::Wins { moves: Some(moves) } => text!("merit-wins", moves),
        Merit::Wins { moves: None } => text!("merit-forces-win"),
        Merit::OnlyMove => text!("merit-only-move"),
        Merit::TwoThreats(points) => {
            let [first, second] = points.map(Text::verbatim);
            text!("merit-two-threats", first, second)
        }
        Merit::Gains { pieces, moves } => text!("merit-gains", piece, pieces, moves),
        Merit::Takes { pieces } => text!("merit-takes", piece, pieces),
        Merit::MakesFormation => text!("merit-mill"),
        Merit::Blocks(point) => text!("merit-blocks", point = Text::verbatim(point)),
        Merit::Parries(mv) => text!("merit-parries", mv = Text::verbatim(mv)),
        Merit::Crowns { moves } => text!("merit-crowns", moves),
        Merit::Traps { room } => text!("merit-traps", room),
        Merit::Opens(point) => text!("merit-opens", point = Text::verbatim(point)),
        Merit::Threatens(mv) => text!("merit-threatens", hinkey, mv = Text::verbatim(mv)),
        Merit::Trades => text!("merit-trades"),
        Merit::Crossing(point) => text!("merit-crossing", point = Text::verbatim(point)),
        Merit::Centre(square) => text!("merit-centre", square = Text::verbatim(square)),
        Merit::HoldsOut => text!("merit-holds-out", hinkey),
        Merit::HoldsDraw => text!("merit-holds-draw"),
        Merit::Frees { room } => text!("merit-frees", room),
        Merit::Sound => text!("merit-sound"),
    }
}

/// The same, unless there is nothing to say but that the move is best.
pub fn notable_merit(found: Merit, variant: Variant) -> Option<Text> {
    (found != Merit::Sound).then(|| merit(found, variant))
}

/// A sentence that starts with "This". `rival` is who answers the move.
pub fn mistake(mistake: &Mistake, variant: Variant, rival: Text) -> Text {
    let piece = words::piece(variant);
    match mistake {
        &Mistake::Allows { reply, pieces } => text!("mistake-allows", reply = Text::verbatim(reply), piece, pieces),
        Mistake::TwoThreats { points, line: moves } => {
            let [first, second] = points.map(Text::verbatim);
            text!("mistake-two-threats", rival, first, second, line = line(moves))
        }
        Mistake::Loses { line: moves } => text!("mistake-loses", line = line(&moves[..moves.len().min(START_OF_LOSS)])),
        Mistake::MissedWin => text!("mistake-missed-win"),
        Mistake::LosesPieces { pieces, line: moves } => {
            text!("mistake-loses-pieces", piece, pieces = *pieces, moves = moves.len().div_ceil(2), line = line(moves))
        }
        &Mistake::MissedGain { pieces, .. } => text!("mistake-missed-gain", piece, pieces),
        Mistake::WrongPiece { line: moves } => text!("mistake-wrong-piece", rival, line = line(moves)),
        Mistake::King { line: moves } => {
            text!("mistake-king", rival, moves = moves.len().div_ceil(2), line = line(moves))
        }
        Mistake::MissedKing { .. } => text!("mistake-missed-king"),
        Mistake::Cramped { own, theirs, line: moves } => {
            text!("mistake-cramped", own = *own, theirs = *theirs, rival, line = line(moves))
        }
        Mistake::Crossing(point) => text!("mistake-crossing", rival, point = Text::verbatim(point)),
        Mistake::Threat { reply, threat } => {
            text!("mistake-threat", rival, line = Text::verbatim(reply), threat = Text::verbatim(threat))
        }
        Mistake::Answered { line: moves } if moves.is_empty() => text!("mistake-unexplained", rival),
        Mistake::Answered { line: moves } => text!("mistake-answered", rival, line = line(moves)),
        Mistake::Draws => text!("mistake-draws"),
    }
}

/// The moves with commas between them, cut short if they are many.
pub fn line(moves: &[Move]) -> Text {
    let listed = |moves: &[Move]| Text::joined(", ", moves.iter().map(Text::verbatim));
    if moves.len() > LONGEST_LINE { text!("line-cut", line = listed(&moves[..START_OF_LINE])) } else { listed(moves) }
}

/// An advantage from -100 to 100 as the percentage of the points that its side can expect. Only a proven result is 0
/// or 100.
pub fn chances(advantage: i16) -> i32 {
    50 + i32::from(advantage) / 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_has_its_own_word_for_a_piece() {
        let russian = |text: Text| text.plain("ru".parse().unwrap());
        let takes = |variant, pieces| russian(merit(Merit::Takes { pieces }, variant));
        assert_eq!(takes(Variant::Hinkey, 1), "Этот ход забирает фишку.");
        assert_eq!(takes(Variant::Checkers, 2), "Этот ход забирает 2 шашки.");
        assert_eq!(takes(Variant::Checkers, 5), "Этот ход забирает 5 шашек.");
        let missed = Mistake::MissedGain { pieces: 1, line: Vec::new() };
        assert_eq!(russian(mistake(&missed, Variant::Morris, Text::verbatim(""))), "Упущен выигрыш фишки.");
    }
}
