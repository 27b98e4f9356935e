//! Why the rules refused a move, a position or a game file.

use super::words::side_key;
use crate::{
    rules::{
        cause::{BadFile, BadMove, BadPosition, Choices, NoPlace},
        pdn::PdnError,
    },
    text::{Text, text},
};

pub(super) fn bad_move(cause: &BadMove) -> Text {
    match cause {
        BadMove::Place(cause) => no_place(cause),
        BadMove::TooLong { most } => text!("move-too-long", most = *most),
        BadMove::NotCheckers => text!("move-not-checkers"),
        BadMove::NotHinkey => text!("move-not-hinkey"),
        BadMove::OtherGame { mv } => text!("move-other-game", mv = Text::verbatim(mv)),
        BadMove::NotWhole { mv, moves } => text!("move-not-whole", mv = Text::verbatim(mv), moves = choices(moves)),
        BadMove::Occupied { at } => text!("move-occupied", at = Text::verbatim(at)),
        BadMove::OverByRepetition => text!("move-over-by-repetition"),
        BadMove::OverByNoProgress => text!("move-over-by-no-progress"),
        BadMove::OverByBlock => text!("move-over-by-block"),
        BadMove::OverByCapture => text!("move-over-by-capture"),
        BadMove::NoPiece { at } | BadMove::NoCoin { at } => text!("move-no-piece", at = Text::verbatim(at)),
        BadMove::NotYourPiece { at } | BadMove::NotYourCoin { at } => {
            text!("move-not-your-piece", at = Text::verbatim(at))
        }
        BadMove::PieceStays { at } | BadMove::CoinStays { at } => text!("move-piece-stays", at = Text::verbatim(at)),
        BadMove::PieceStuck { at } => text!("move-piece-stuck", at = Text::verbatim(at)),
        BadMove::WhereTo { at, moves } => text!("move-where-to", at = Text::verbatim(at), moves = choices(moves)),
        BadMove::WhichJump { moves } => text!("move-which-jump", moves = choices(moves)),
        BadMove::MustJump { moves } => text!("move-must-jump", moves = choices(moves)),
        BadMove::JumpUnfinished { moves } => text!("move-jump-unfinished", moves = choices(moves)),
        BadMove::JumpEnds { at, mv } => text!("move-jump-ends", at = Text::verbatim(at), mv = Text::verbatim(mv)),
        BadMove::CrowningEnds { at, mv } => {
            text!("move-crowning-ends", at = Text::verbatim(at), mv = Text::verbatim(mv))
        }
        BadMove::StepEnds { mv } => text!("move-step-ends", mv = Text::verbatim(mv)),
        BadMove::StepTooFar { from, to } => {
            text!("move-step-too-far", from = Text::verbatim(from), to = Text::verbatim(to))
        }
        BadMove::StepBackward => text!("move-step-backward"),
        BadMove::JumpBackward => text!("move-jump-backward"),
        BadMove::JumpOwn { at } => text!("move-jump-own", at = Text::verbatim(at)),
        BadMove::JumpNothing { at } => text!("move-jump-nothing", at = Text::verbatim(at)),
        BadMove::WhichCapture { moves } => text!("move-which-capture", moves = choices(moves)),
        BadMove::CaptureFirst => text!("move-capture-first"),
        BadMove::TwoCaptures => text!("move-two-captures"),
        BadMove::TwoSlides => text!("move-two-slides"),
        BadMove::StillPlacing { left } => text!("move-still-placing", left = *left),
        BadMove::EmptyHand => text!("move-empty-hand"),
        BadMove::EmptyHandNear { moves } => text!("move-empty-hand-near", moves = choices(moves)),
        BadMove::SlideTooFar { from, to } => {
            text!("move-slide-too-far", from = Text::verbatim(from), to = Text::verbatim(to))
        }
        BadMove::NoFormation { mv } => text!("move-no-formation", mv = Text::verbatim(mv)),
        BadMove::InFormation { at } => text!("move-in-formation", at = Text::verbatim(at)),
        BadMove::AllInFormation { at, mv } => {
            text!("move-all-in-formation", at = Text::verbatim(at), mv = Text::verbatim(mv))
        }
        BadMove::TakeNothing { at } => text!("move-take-nothing", at = Text::verbatim(at)),
        BadMove::TakeOwn { at } => text!("move-take-own", at = Text::verbatim(at)),
    }
}

pub(super) fn bad_position(cause: &BadPosition) -> Text {
    match cause {
        BadPosition::Place(cause) => no_place(cause),
        BadPosition::TooLong { most } => text!("position-too-long", most = *most),
        BadPosition::CheckersParts => text!("position-checkers-parts"),
        BadPosition::CheckersTurn => text!("position-checkers-turn"),
        BadPosition::CheckersSides => text!("position-checkers-sides"),
        BadPosition::CheckersList => text!("position-checkers-list"),
        BadPosition::BackwardRange { range } => text!("position-backward-range", range = Text::verbatim(range)),
        BadPosition::SquareTwice { at } => text!("position-square-twice", at = Text::verbatim(at)),
        BadPosition::TooManyPieces { side, count, most } => {
            text!("position-too-many-pieces", side = side_key(*side), count = *count, most = *most)
        }
        BadPosition::Uncrowned { side, at } => {
            text!("position-uncrowned", side = side_key(*side), at = Text::verbatim(at))
        }
        BadPosition::EmptyBoard => text!("position-empty-board"),
        BadPosition::HinkeyParts => text!("position-hinkey-parts"),
        BadPosition::HinkeyTurn => text!("position-hinkey-turn"),
        BadPosition::HinkeySides => text!("position-hinkey-sides"),
        BadPosition::HinkeyList => text!("position-hinkey-list"),
        BadPosition::PointTwice { at } => text!("position-point-twice", at = Text::verbatim(at)),
        BadPosition::Hand { most } => text!("position-hand", most = *most),
        BadPosition::TooManyCoins { side, count, most } => {
            text!("position-too-many-coins", side = side_key(*side), count = *count, most = *most)
        }
        BadPosition::Rings => text!("position-rings"),
        BadPosition::RingCounts => text!("position-ring-counts"),
        BadPosition::CapturePending => text!("position-capture-pending"),
        BadPosition::TooFewCoins => text!("position-too-few-coins"),
        BadPosition::UnevenHands { side } => text!("position-uneven-hands", side = side_key(*side)),
    }
}

fn no_place(cause: &NoPlace) -> Text {
    match cause {
        NoPlace::SquareNumber { name } => text!("place-square-number", name = Text::verbatim(name)),
        NoPlace::SquareName { name } => text!("place-square-name", name = Text::verbatim(name)),
        NoPlace::LightSquare { name } => text!("place-light-square", name = Text::verbatim(name)),
        NoPlace::PointNumber { name } => text!("place-point-number", name = Text::verbatim(name)),
        NoPlace::PointName { name } => text!("place-point-name", name = Text::verbatim(name)),
    }
}

fn bad_file(cause: &BadFile) -> Text {
    match cause {
        BadFile::Move(cause) => bad_move(cause),
        BadFile::Position(cause) => text!("file-position", cause = bad_position(cause)),
        BadFile::TooLarge { mebibytes } => text!("file-too-large", mebibytes = *mebibytes),
        BadFile::NotText => text!("file-not-text"),
        BadFile::NoGame => text!("file-no-game"),
        BadFile::TooManyTags { most } => text!("file-too-many-tags", most = *most),
        BadFile::TooManyMoves { most } => text!("file-too-many-moves", most = *most),
        BadFile::TagTooLong { most } => text!("file-tag-too-long", most = *most),
        BadFile::TooDeep { most } => text!("file-too-deep", most = *most),
        BadFile::OpenTag => text!("file-open-tag"),
        BadFile::OpenComment => text!("file-open-comment"),
        BadFile::OpenVariation => text!("file-open-variation"),
        BadFile::NotAMove { written } => text!("file-not-a-move", written = Text::quote(written)),
        BadFile::Ambiguous { moves } => text!("file-ambiguous", moves = choices(moves)),
        BadFile::MoveOrNote => text!("file-move-or-note"),
        BadFile::Miscounted { number } => text!("file-miscounted", number = *number),
        BadFile::PointsOrNumbers => text!("file-points-or-numbers"),
        BadFile::OtherMorris => text!("file-other-morris"),
        BadFile::TooManyReadings { most } => text!("file-too-many-readings", most = *most),
        BadFile::OtherKind { kind } => {
            text!("file-other-kind", kind = text!("draughts-name", kind = Text::verbatim(kind.to_lowercase())))
        }
        BadFile::OtherGameType { number } => text!("file-other-game-type", number = *number),
        BadFile::HighSquares => text!("file-high-squares"),
        BadFile::LargeBoardOpening => text!("file-large-board-opening"),
        BadFile::WhiteFirst => text!("file-white-first"),
    }
}

pub(super) fn unreadable(error: &PdnError) -> Text {
    let cause = bad_file(error.cause());
    let Some(location) = error.location() else { return cause };
    let line = location.line;
    match &location.at_move {
        Some(at) => text!("file-at-move", line, number = at.number, written = Text::quote(&at.written), cause),
        None => text!("file-at-line", line, cause),
    }
}

fn choices(choices: &Choices) -> Text {
    let shown = choices.shown.iter().map(Text::verbatim);
    match choices.others {
        0 => Text::one_of(shown),
        others => text!("list-or-others", earlier = Text::joined(", ", shown), others),
    }
}
