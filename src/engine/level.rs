//! The strengths at which the computer plays: six levels, and in each game a ladder of steps between them.

use std::fmt;

use super::score::Score;
use super::search::Effort;
use crate::rules::Variant;

/// How well the computer plays, from 1 to 6 in tenths. Each is a fixed amount of work, so it is as strong on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How one step of a ladder plays.
pub(super) struct Style {
    level: Level,
    /// How many moves in a hundred are played without a look at the reply.
    pub haste: u8,
    pub effort: Effort,
}

const fn step(tenths: u8, haste: u8, depth: u8, nodes: u64, whim: Score) -> Style {
    let effort =
        Effort { depth, nodes, whim, urge: whim / 2, tables: tenths >= 50, recalls: tenths == 60, ..Effort::FULL };
    Style { level: Level(tenths), haste, effort }
}

const DEEP: u8 = Effort::FULL.depth;

// The columns are the level in tenths, the haste, the depth, the nodes and the whim. `selfplay ladder` measures them.
const CHECKERS: &[Style] = &[
    step(10, 80, 1, 1_000, 120),
    step(12, 61, 1, 1_000, 120),
    step(14, 43, 1, 1_000, 120),
    step(16, 29, 1, 1_000, 120),
    step(18, 18, 1, 1_000, 120),
    step(20, 10, 1, 1_000, 120),
    step(22, 4, 1, 1_000, 120),
    step(25, 0, 1, 1_000, 124),
    step(27, 0, 1, 1_000, 64),
    step(30, 0, 2, 2_000, 128),
    step(33, 0, 2, 2_000, 82),
    step(37, 0, 3, 3_000, 84),
    step(40, 0, 4, 5_000, 70),
    step(43, 0, 4, 5_000, 40),
    step(47, 0, 5, 7_000, 33),
    step(50, 0, 6, 10_000, 25),
    step(53, 0, DEEP, 6_000, 14),
    step(57, 0, DEEP, 32_000, 10),
    step(60, 0, DEEP, 500_000, 4),
];

const HINKEY: &[Style] = &[
    step(10, 92, 1, 1_000, 120),
    step(13, 68, 1, 1_000, 120),
    step(17, 48, 1, 1_000, 120),
    step(20, 28, 1, 1_000, 120),
    step(23, 10, 1, 1_000, 120),
    step(27, 0, 1, 1_000, 72),
    step(30, 0, 2, 2_000, 128),
    step(33, 0, 2, 2_000, 68),
    step(37, 0, 3, 3_000, 72),
    step(40, 0, 4, 5_000, 55),
    step(45, 0, 5, 7_000, 38),
    step(50, 0, 6, 10_000, 25),
    step(55, 0, DEEP, 10_000, 17),
    step(60, 0, DEEP, 500_000, 4),
];

fn styles(variant: Variant) -> &'static [Style] {
    if variant.is_hinkey() { HINKEY } else { CHECKERS }
}

impl Level {
    pub const EASIEST: Self = Self(10);
    /// The whole levels.
    pub const ALL: [Self; 6] = [Self(10), Self(20), Self(30), Self(40), Self(50), Self(60)];

    /// The level with this number, from 1 to 6.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// The level that is this many tenths, from 10 to 60.
    pub fn from_tenths(tenths: u8) -> Option<Self> {
        (10..=60).contains(&tenths).then_some(Self(tenths))
    }

    /// Its whole part.
    pub fn number(self) -> u8 {
        self.0 / 10
    }

    pub fn tenths(self) -> u8 {
        self.0
    }

    /// The steps of a game's ladder, the easiest first.
    pub fn ladder(variant: Variant) -> impl DoubleEndedIterator<Item = Self> {
        styles(variant).iter().map(|style| style.level)
    }

    /// The next step up a game's ladder, if there is one.
    pub fn harder(self, variant: Variant) -> Option<Self> {
        Self::ladder(variant).find(|&step| step > self)
    }

    /// The next step down.
    pub fn easier(self, variant: Variant) -> Option<Self> {
        Self::ladder(variant).rfind(|&step| step < self)
    }

    /// Whether it takes care to turn a plain lead into a win, with the endgame tables if it has them.
    pub fn finishes(self) -> bool {
        self.number() >= 3
    }

    /// A level that is not on this game's ladder plays as the step below it.
    pub(super) fn style(self, variant: Variant) -> &'static Style {
        let styles = styles(variant);
        styles.iter().rfind(|style| style.level <= self).unwrap_or(&styles[0])
    }
}

impl fmt::Display for Level {
    /// `2`, or `2.5`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", f32::from(self.0) / 10.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels run from 1 to 6 in tenths, such as 2 or 2.5")]
pub struct UnknownLevel;

impl std::str::FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number: f64 = text.parse().map_err(|_| UnknownLevel)?;
        let mut levels = (0..=u8::MAX).filter_map(Self::from_tenths);
        levels.find(|level| f64::from(level.tenths()) / 10.0 == number).ok_or(UnknownLevel)
    }
}
