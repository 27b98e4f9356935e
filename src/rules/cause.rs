//! Why a move, a position or a file was not accepted, as data that a caller can put into its own words.
//!
//! Each `Display` is one lower-case sentence with no full stop. None repeats what was typed, beyond the name of a
//! square or point, or a few plain characters of a file.

use std::fmt::{self, Display};

use super::variant::{Side, Variant};

/// A square, a point or a move as it is written, which is the same in every language.
pub(crate) type Notation = String;

/// The moves or names that would have done. Of more than nine, the last are only counted, to keep a message short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choices {
    pub shown: Vec<Notation>,
    pub others: usize,
}

impl Choices {
    pub(super) fn of(choices: impl IntoIterator<Item = impl Display>) -> Self {
        const MOST_SHOWN: usize = 9;
        let mut shown: Vec<_> = choices.into_iter().map(|choice| choice.to_string()).collect();
        let others = if shown.len() > MOST_SHOWN { shown.split_off(MOST_SHOWN - 1).len() } else { 0 };
        Self { shown, others }
    }
}

impl Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.shown[..] {
            shown if self.others > 0 => write!(f, "{} or {} others", shown.join(", "), self.others),
            [] => Ok(()),
            [only] => f.write_str(only),
            [earlier @ .., last] => write!(f, "{} or {last}", earlier.join(", ")),
        }
    }
}

/// Why a name stands for no square or point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoPlace {
    #[error("there is no square {name}: they run from 1 to 32")]
    SquareNumber { name: Notation },
    #[error("there is no square {name}: they run from a1 to h8")]
    SquareName { name: Notation },
    #[error("{name} is not a playing square")]
    LightSquare { name: Notation },
    #[error("there is no point {name}: points have names like d2")]
    PointNumber { name: Notation },
    #[error("there is no point {name} on the board")]
    PointName { name: Notation },
}

/// Why a move was not played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadMove {
    #[error("{0}")]
    Place(NoPlace),
    #[error("a move has at most {most} characters")]
    TooLong { most: usize },
    #[error("that is not a move: write one like 11-15 or 9x18x27")]
    NotCheckers,
    #[error("that is not a move: write one like d2, d2-d3 or d2-d3xa1")]
    NotHinkey,
    #[error("{mv} is a move of another game")]
    OtherGame { mv: Notation },
    #[error("{mv} is not a whole move here: play {moves}")]
    NotWhole { mv: Notation, moves: Choices },
    #[error("{at} is occupied")]
    Occupied { at: Notation },
    #[error("the game is over: it was drawn by repetition")]
    OverByRepetition,
    #[error("the game is over: it was drawn for lack of progress")]
    OverByNoProgress,
    #[error("the game is over: the side to move is blocked")]
    OverByBlock,
    #[error("the game is over: one side has too few pieces left")]
    OverByCapture,

    // Checkers
    #[error("there is no piece on {at}")]
    NoPiece { at: Notation },
    #[error("the piece on {at} is not yours")]
    NotYourPiece { at: Notation },
    #[error("the piece must leave {at}")]
    PieceStays { at: Notation },
    #[error("the piece on {at} cannot move")]
    PieceStuck { at: Notation },
    #[error("say where the piece on {at} goes: {moves}")]
    WhereTo { at: Notation, moves: Choices },
    #[error("say which way to jump: {moves}")]
    WhichJump { moves: Choices },
    #[error("you must jump: {moves}")]
    MustJump { moves: Choices },
    #[error("you must finish the jump: {moves}")]
    JumpUnfinished { moves: Choices },
    #[error("the jump ends on {at}: {mv}")]
    JumpEnds { at: Notation, mv: Notation },
    #[error("a man is crowned on {at}, and that ends the turn: {mv}")]
    CrowningEnds { at: Notation, mv: Notation },
    #[error("a step ends the turn: {mv}")]
    StepEnds { mv: Notation },
    #[error("{to} is not next to {from}: a piece steps one square diagonally")]
    StepTooFar { from: Notation, to: Notation },
    #[error("only a king may move backward")]
    StepBackward,
    #[error("only a king may jump backward")]
    JumpBackward,
    #[error("you cannot jump your own piece on {at}")]
    JumpOwn { at: Notation },
    #[error("there is nothing to jump on {at}")]
    JumpNothing { at: Notation },

    // Hinkey
    #[error("there is no coin on {at}")]
    NoCoin { at: Notation },
    #[error("the coin on {at} is not yours")]
    NotYourCoin { at: Notation },
    #[error("the coin must leave {at}")]
    CoinStays { at: Notation },
    #[error("say which coin to take: {moves}")]
    WhichCapture { moves: Choices },
    #[error("name your own move before the coin that it takes, like d2-d3xa1")]
    CaptureFirst,
    #[error("a move takes one coin at most, even with two formations")]
    TwoCaptures,
    #[error("a coin moves once in a turn: write a move like d2-d3 or d2-d3xa1")]
    TwoSlides,
    #[error("nothing slides until every coin is placed: you have {left} in hand")]
    StillPlacing { left: u8 },
    #[error("you have no coin left to place: say which coin moves and where, like d2-d3")]
    EmptyHand,
    #[error("you have no coin left to place: say which coin moves and where, as in {moves}")]
    EmptyHandNear { moves: Choices },
    #[error("{to} is not next to {from}, and only a side with three coins may fly")]
    SlideTooFar { from: Notation, to: Notation },
    #[error("{mv} makes no formation, so it takes nothing")]
    NoFormation { mv: Notation },
    #[error("{at} is in a formation")]
    InFormation { at: Notation },
    #[error("{at} is in a formation, as are all the others, so {mv} takes nothing")]
    AllInFormation { at: Notation, mv: Notation },
    #[error("there is no coin on {at} to take")]
    TakeNothing { at: Notation },
    #[error("you cannot take your own coin on {at}")]
    TakeOwn { at: Notation },
}

/// Why text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadPosition {
    #[error("{0}")]
    Place(NoPlace),
    #[error("a position has at most {most} characters")]
    TooLong { most: usize },

    // Checkers
    #[error("a checkers position has three parts, like B:W21,22,K30:B1,2,K9")]
    CheckersParts,
    #[error("a checkers position starts with the side to move, B or W")]
    CheckersTurn,
    #[error("one list of pieces must start with W and the other with B")]
    CheckersSides,
    #[error("list each side's pieces by square, like W21,22,K30 or B1-12")]
    CheckersList,
    #[error("the range {range} runs backward")]
    BackwardRange { range: Notation },
    #[error("square {at} is named twice")]
    SquareTwice { at: Notation },
    #[error("{} has {count} pieces, and a side has at most {most}", Variant::Checkers.side_name(*side))]
    TooManyPieces { side: Side, count: u32, most: u32 },
    #[error("a {} man on {at} would have been crowned: write K{at}", Variant::Checkers.side_name(*side))]
    Uncrowned { side: Side, at: Notation },
    #[error("the board is empty")]
    EmptyBoard,

    // Hinkey
    #[error("a Hinkey position has five parts, like H:Ha1,d2:Tb4,g7:7:7")]
    HinkeyParts,
    #[error("a Hinkey position starts with the side to move, H or T")]
    HinkeyTurn,
    #[error("the first list of points must start with H and the second with T")]
    HinkeySides,
    #[error("list each side's coins by point, like Ha1,d2")]
    HinkeyList,
    #[error("point {at} is named twice")]
    PointTwice { at: Notation },
    #[error("coins in hand must be a number from 0 to {most}")]
    Hand { most: u8 },
    #[error("{} has {count} coins, and a side has at most {most}", Variant::Hinkey.side_name(*side))]
    TooManyCoins { side: Side, count: u8, most: u8 },
    #[error("neither side has the three coins that it takes to play")]
    TooFewCoins,
    #[error(
        "coins are placed in turn, so {}, to move, must have as many in hand as the other side or one more",
        Variant::Hinkey.side_name(*side)
    )]
    UnevenHands { side: Side },
    #[error("a position in rings has three of eight points, then the side to move, phase, action and four counts")]
    Rings,
    #[error("the counts of coins on the board do not match the rings")]
    RingCounts,
    #[error("the position is halfway through a turn, with a coin still to be taken")]
    CapturePending,
}

/// Why a file, or one of its games, was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadFile {
    #[error("{0}")]
    Move(BadMove),
    #[error("bad FEN: {0}")]
    Position(BadPosition),
    #[error("a game file may have at most {mebibytes} MiB")]
    TooLarge { mebibytes: usize },
    #[error("the file holds NUL characters, so it is not text in UTF-8, UTF-16 or Latin-1")]
    NotText,
    #[error("no game found: expected PDN, or moves like 11-15 23-19 or d2 f4")]
    NoGame,
    #[error("a game has at most {most} tags")]
    TooManyTags { most: usize },
    #[error("a game has at most {most} moves")]
    TooManyMoves { most: usize },
    #[error("a tag has more than {most} bytes")]
    TagTooLong { most: usize },
    #[error("variations nest more than {most} deep")]
    TooDeep { most: usize },
    #[error("a tag opened with [ is never closed")]
    OpenTag,
    #[error("a comment opened with {{ is never closed")]
    OpenComment,
    #[error("a variation opened with ( is never closed")]
    OpenVariation,
    #[error("{written} is not a move")]
    NotAMove { written: String },
    #[error("it could be {moves}, and the rest of the game does not say which")]
    Ambiguous { moves: Choices },
    #[error("it could be a move or part of a note: give it its move number, or put the note in braces")]
    MoveOrNote,
    #[error("move {number} does not have one move for each side")]
    Miscounted { number: u16 },
    #[error("move numbers cannot be told from numbered points: put a dot after each move number")]
    PointsOrNumbers,
    #[error("this is another kind of morris, not the game with nine men")]
    OtherMorris,
    #[error("more than {most} readings would have to be tried: write the moves in full")]
    TooManyReadings { most: usize },
    #[error("this is {kind} draughts, not English checkers")]
    OtherKind { kind: &'static str },
    #[error("GameType {number} is not English checkers, which is 21")]
    OtherGameType { number: u16 },
    #[error("this is another kind of draughts, not English checkers: it has squares above 32")]
    HighSquares,
    #[error("this is another kind of draughts, not English checkers: it opens as on a 10x10 board")]
    LargeBoardOpening,
    #[error("this is another kind of draughts, not English checkers: White moves first")]
    WhiteFirst,
}
