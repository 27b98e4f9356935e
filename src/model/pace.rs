//! How much time the players have, and how people type that.

use std::{fmt, str::FromStr, time::Duration};

use super::{
    pace_words,
    time::{DAY, MINUTE},
};
use crate::{duration, text::Locale};

pub const SHORTEST_PACE: Duration = Duration::from_secs(10);
pub const LONGEST_PACE: Duration = DAY.saturating_mul(14);
pub const LONGEST_INCREMENT: Duration = DAY;
/// A player who has not acted for this long is taken to be away. On a quicker pace nobody is.
pub const AWAY: Duration = MINUTE.saturating_mul(5);
/// About how many moves each side makes in a game.
const USUAL_MOVES: u32 = 30;
const LONGEST_TEXT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    PerMove(Duration),
    /// Each side has `time` for all of its moves, and gains `increment` after each.
    WholeGame {
        time: Duration,
        increment: Duration,
    },
}

/// Why a text is no pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPace {
    Unreadable,
    /// A bare number, which could be for a move or for the game.
    NoUnit,
    /// It asks for a game with no clock.
    NoClock,
    OutOfRange,
    LongIncrement,
    PartOfASecond,
}

impl Pace {
    pub const DEFAULT: Self = Self::PerMove(DAY.saturating_mul(3));
    /// The names that chess sites have made familiar.
    pub const NAMED: [(&str, Self); 4] = [
        ("bullet", Self::from_seconds(120, Some(1))),
        ("blitz", Self::from_seconds(300, Some(3))),
        ("rapid", Self::from_seconds(600, Some(5))),
        ("classical", Self::from_seconds(1800, Some(20))),
    ];

    /// With no increment, the time is for each move.
    pub const fn from_seconds(time: u64, increment: Option<u64>) -> Self {
        let time = Duration::from_secs(time);
        match increment {
            Some(increment) => Self::WholeGame { time, increment: Duration::from_secs(increment) },
            None => Self::PerMove(time),
        }
    }

    /// Reads the columns `pace` and `increment`. `None` if they are damaged.
    pub fn from_stored(time: i64, increment: Option<i64>) -> Option<Self> {
        let seconds = |number: i64| u32::try_from(number).map(u64::from);
        let time = seconds(time).ok().filter(|&time| time > 0)?;
        Some(Self::from_seconds(time, increment.map(seconds).transpose().ok()?))
    }

    /// The columns `pace` and `increment`.
    pub fn stored(self) -> (i64, Option<i64>) {
        let seconds = |time: Duration| time.as_secs().cast_signed();
        (seconds(self.time()), self.increment().map(seconds))
    }

    /// The time on each clock at the start.
    pub fn time(self) -> Duration {
        let (Self::PerMove(time) | Self::WholeGame { time, .. }) = self;
        time
    }

    /// `None` if the time is for each move.
    pub fn increment(self) -> Option<Duration> {
        if let Self::WholeGame { increment, .. } = self { Some(increment) } else { None }
    }

    /// About how long a move may take.
    pub fn per_move(self) -> Duration {
        self.increment().map_or(self.time(), |increment| self.time() / USUAL_MOVES + increment)
    }

    /// Whether both players are taken to be watching the board throughout.
    pub fn is_quick(self) -> bool {
        self.per_move() < AWAY
    }

    /// The pace, if it is within the limits.
    pub fn checked(self) -> Result<Self, BadPace> {
        let increment = self.increment().unwrap_or_default();
        if !(SHORTEST_PACE..=LONGEST_PACE).contains(&self.time()) {
            Err(BadPace::OutOfRange)
        } else if increment > LONGEST_INCREMENT {
            Err(BadPace::LongIncrement)
        } else if self.time().subsec_nanos() + increment.subsec_nanos() > 0 {
            Err(BadPace::PartOfASecond)
        } else {
            Ok(self)
        }
    }
}

/// Reads `30s`, `2 days a move`, `5+3`, `5|3`, `12s+2s`, `10 min a game` and `blitz`, in any of the languages.
impl FromStr for Pace {
    type Err = BadPace;

    fn from_str(text: &str) -> Result<Self, BadPace> {
        if text.chars().count() > LONGEST_TEXT {
            return Err(BadPace::Unreadable);
        }
        // Discord sends a suggestion's whole label once it has been edited, and the label explains itself after a dot.
        let text = text.split('·').next().unwrap_or_default().trim().to_lowercase();
        let translations = Locale::all().map(|locale| Self::read_english(&pace_words::in_english(&text, locale)));
        let mut readings = std::iter::once(Self::read_english(&text)).chain(translations);
        readings.find(|reading| *reading != Err(BadPace::Unreadable)).unwrap_or(Err(BadPace::Unreadable))
    }
}

impl Pace {
    fn read_english(text: &str) -> Result<Self, BadPace> {
        if let Some(&(_, pace)) = Self::NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(pace);
        }
        let without = |endings: &[&str]| endings.iter().find_map(|ending| text.strip_suffix(ending));
        let pace = if let Some((time, increment)) = text.split_once(['+', '|']) {
            Self::WholeGame { time: length(time, "min")?, increment: length(increment, "s")? }
        } else if let Some(time) = without(&[" a game", " per game", "/game", " a side", " per side"]) {
            Self::WholeGame { time: with_unit(time)?, increment: Duration::ZERO }
        } else if ["none", "off", "no", "unlimited", "untimed", "no clock", "no limit"].contains(&text) {
            return Err(BadPace::NoClock);
        } else {
            let time = with_unit(without(&[" a move", " per move", "/move", " for each move"]).unwrap_or(text))?;
            // A time for each move is cut to whole seconds.
            Self::from_seconds(time.as_secs(), None)
        };
        pace.checked()
    }
}

fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && text.trim().chars().all(|c| c.is_ascii_digit() || c == '.')
}

fn with_unit(text: &str) -> Result<Duration, BadPace> {
    if is_number(text) { Err(BadPace::NoUnit) } else { duration::parse(text).map_err(|_| BadPace::Unreadable) }
}

/// A length of time, in `unit` if it names none.
fn length(text: &str, unit: &str) -> Result<Duration, BadPace> {
    if is_number(text) { with_unit(&format!("{}{unit}", text.trim())) } else { with_unit(text) }
}

/// The short form, which reads back: `30s`, `3d`, `5+3`, `12s+2s`.
impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let short = |seconds: u64| {
            let units = [(86_400, "d"), (3600, "h"), (60, "min")];
            let fitting = units.into_iter().find(|&(size, _)| seconds > 0 && seconds.is_multiple_of(size));
            let (size, unit) = fitting.unwrap_or((1, "s"));
            format!("{}{unit}", seconds / size)
        };
        match (self.time().as_secs(), self.increment().map(|increment| increment.as_secs())) {
            (time, None) => f.write_str(&short(time)),
            (time @ ..=10_800, Some(increment @ ..=180)) if time.is_multiple_of(60) => {
                write!(f, "{}+{increment}", time / 60)
            }
            (time, Some(increment)) => write!(f, "{}+{}", short(time), short(increment)),
        }
    }
}
