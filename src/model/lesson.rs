//! The lessons: a position each, with a few answers and what is wrong with all but one. Tests hold each to the rules.

use strum::{Display, EnumString, VariantArray};

use super::standing::Family;
use crate::rules::{Game, Position};

/// One question, in the order of teaching. Its name is in the ids of buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    MakeThree,
    Block,
    Slide,
    Open,
    Close,
    Fly,
    Coins,

    Step,
    Jump,
    DoubleJump,
    Crown,
    King,
    GiveOne,
    TakeTwo,
}

/// What comes of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// It is right, and these moves are played.
    Right(&'static str),
    /// The rules refuse it, and say why.
    Illegal,
    NoMill,
    /// It joins three pieces that are not on one line.
    Bent,
    /// It lets the other side take with this reply, for nothing.
    Allows(&'static str),
    StaysShut,
    /// It opens the mill, and the other side fills the gap with this reply.
    Plugged(&'static str),
    TakesOne,
    /// It is a backward jump by a man.
    Backward,
    NoKing,
    NoOffer,
    /// It is a count of coins that leaves out the pieces that were taken, those that are left, or both.
    ForgetsTaken,
    ForgetsLeft,
    ForgetsBoth,
}

struct Exercise {
    position: &'static str,
    /// The moves that lead up to the question. The picture marks the last.
    before: &'static str,
    /// Moves, or for [`Lesson::Coins`] numbers of coins.
    answers: &'static [(&'static str, Feedback)],
}

impl Lesson {
    pub fn first(family: Family) -> Self {
        if family == Family::Hinkey { Self::MakeThree } else { Self::Step }
    }

    pub fn family(self) -> Family {
        if (self as usize) < Self::Step as usize { Family::Hinkey } else { Family::Checkers }
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied().filter(|next| next.family() == self.family())
    }

    /// Its number, and how many lessons its game has. A question that goes on from the one before shares its number.
    pub fn place(self) -> (usize, usize) {
        let is_counted =
            |other: &&Self| other.family() == self.family() && !matches!(other, Self::Close | Self::TakeTwo);
        let count = |lessons: &[Self]| lessons.iter().filter(is_counted).count();
        (count(&Self::VARIANTS[..=self as usize]), count(Self::VARIANTS))
    }

    pub fn answers(self) -> &'static [(&'static str, Feedback)] {
        self.exercise().answers
    }

    /// The game as the question finds it, and then after `moves`. The learner has the first side.
    pub fn game(self, moves: &str) -> Game {
        let Exercise { position, before, .. } = self.exercise();
        let variant = self.family().variant();
        let mut game = Game::from_position(Position::parse(variant, position).expect("a lesson's position is valid"));
        for mv in before.split_whitespace().chain(moves.split_whitespace()) {
            game.play_text(mv).expect("a lesson's moves are legal");
        }
        game
    }

    fn exercise(self) -> Exercise {
        use Feedback::*;
        const SHUT_MILL: &str = "H:Hf2,c3,b6,d6,f6:Ta1,d1,g1,e4,d7:0:0";
        const SHOT: &str = "B:W18,19:B1,6,10,11";
        let (position, before, answers): (_, _, &'static [_]) = match self {
            Self::MakeThree => {
                ("H:Ha7,d7:Td2,f4:7:7", "", &[("a4", Bent), ("d6", Bent), ("g7", Right("g7xf4")), ("g4", NoMill)])
            }
            Self::Block => (
                "T:He5,a7:Tb2:7:8",
                "d2",
                &[("b4", Allows("f2xe5")), ("f2", Right("f2")), ("d3", Allows("f2xe5")), ("d7", Allows("f2xd7"))],
            ),
            Self::Slide => (
                "H:Hb2,d3,g4,a7,d7:Td1,c3,f4,d5,b6:0:0",
                "",
                &[("d3-g7", Illegal), ("d7-g7", NoMill), ("g4-f4", Illegal), ("g4-g7", Right("g4-g7xf4"))],
            ),
            Self::Open => {
                (SHUT_MILL, "", &[("b6-b4", Right("b6-b4")), ("c3-c4", StaysShut), ("d6-d5", Plugged("d7-d6"))])
            }
            Self::Close => {
                (SHUT_MILL, "b6-b4 d7-a7", &[("b4-c4", NoMill), ("d6-b6", NoMill), ("b4-b6", Right("b4-b6xa7"))])
            }
            Self::Fly => (
                "H:Ha1,d1,c5:Te3,b4,f4,d6,a7:0:0",
                "",
                &[("c5-d2", Bent), ("c5-g1", Right("c5-g1xf4")), ("d1-g1", NoMill)],
            ),
            Self::Coins => (
                "T:Ha1,c3,g7:Td2,f4,b6,d6:0:0",
                "f4-f6xc3",
                &[("0", ForgetsBoth), ("2", ForgetsTaken), ("5", ForgetsLeft), ("7", Right(""))],
            ),

            Self::Step => {
                ("B:W26,27,31:B2,5,11", "", &[("11-8", Illegal), ("11-15", Right("11-15")), ("11-19", Illegal)])
            }
            Self::Jump => {
                ("W:W19,26,31:B2,5,11", "19-15", &[("5-9", Illegal), ("11-16", Illegal), ("11x18", Right("11x18"))])
            }
            Self::DoubleJump => (
                "B:W14,16,22,31,32:B1,9,12",
                "",
                &[("9x18", Illegal), ("9x18x25", Right("9x18x25")), ("12x19", TakesOne)],
            ),
            Self::Crown => ("B:W21,24:B3,10,26", "", &[("26-31", Right("26-31")), ("10-15", NoKing), ("3-7", NoKing)]),
            Self::King => {
                ("B:W14,19,29:B4,K18,23", "", &[("23x16", Backward), ("18x9", Right("18x9")), ("18-22", Illegal)])
            }
            Self::GiveOne => (
                SHOT,
                "",
                &[("1-5", NoOffer), ("10-14", Allows("18x9x2")), ("10-15", Right("10-15")), ("11-15", Allows("18x11"))],
            ),
            Self::TakeTwo => {
                (SHOT, "10-15 19x10", &[("6x15", Illegal), ("11-15", Illegal), ("6x15x22", Right("6x15x22"))])
            }
        };
        Exercise { position, before, answers }
    }
}
