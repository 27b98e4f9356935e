//! A pace in words, a clock's face, the paces that autocomplete offers, and why one is refused.

use std::time::Duration;

use super::{button::cut, words::facts};
use crate::{
    chat::{Choice, limit},
    duration,
    model::{BadPace, LONGEST_INCREMENT, LONGEST_PACE, Pace, SHORTEST_PACE},
    picture::ClockFace,
    text::{Locale, Text, text},
};

/// A clock with no more than this on it stands out.
const LOW_TIME: Duration = Duration::from_secs(20);
const USUAL: [&str; 14] =
    ["2+1", "3+2", "5+3", "10+5", "15+10", "30+20", "30s", "1min", "5min", "10min", "1h", "1d", "3d", "7d"];

/// "30 seconds for each move", or "5 minutes for each side, plus 3 seconds a move".
pub fn words(pace: Pace) -> Text {
    let time = duration::words(pace.time());
    match pace.increment() {
        None => text!("pace-per-move", time),
        Some(increment) if increment.is_zero() => text!("pace-whole-game", time),
        Some(increment) => text!("pace-with-increment", time, increment = duration::words(increment)),
    }
}

/// `5+3`, which needs no translating, or else the pace in words.
pub(super) fn briefly(pace: Pace) -> Text {
    if pace.increment().is_some() { Text::verbatim(pace) } else { words(pace) }
}

/// `4:57`, `1:30:00` or `2d 5h`. Seconds are rounded up, so that only a clock which has run out shows `0:00`.
pub(super) fn clock(left: Duration) -> Text {
    let seconds = u64::try_from(left.as_millis().div_ceil(1000)).unwrap_or(u64::MAX);
    match (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60) {
        (0, 0, minutes, seconds) => Text::verbatim(format_args!("{minutes}:{seconds:02}")),
        (0, hours @ ..10, minutes, seconds) => Text::verbatim(format_args!("{hours}:{minutes:02}:{seconds:02}")),
        (0, hours, minutes, _) => text!("caption-hours", hours, minutes),
        (days, hours, ..) => text!("caption-days", days, hours),
    }
}

pub(super) fn clock_face(left: Duration, locale: Locale) -> ClockFace {
    ClockFace { time: clock(left).plain(locale), is_low: left <= LOW_TIME }
}

/// What is typed so far if it is a whole pace, then the usual paces that start the same way.
pub fn choices(typed: &str, locale: Locale) -> Vec<Choice> {
    let whole = typed.parse().ok();
    let typed = typed.to_lowercase().replace('|', "+").replace(' ', "");
    let fits = |&pace: &Pace| {
        let name = Pace::NAMED.iter().find(|(_, named)| *named == pace).map_or("", |(name, _)| name);
        let in_words = pace.increment().is_none().then(|| duration::words(pace.time()).plain(locale).to_lowercase());
        let mut spellings = [value(pace), name.into()].into_iter().chain(in_words);
        Some(pace) != whole && spellings.any(|spelling| spelling.replace(char::is_whitespace, "").starts_with(&typed))
    };
    let usual = USUAL.iter().filter_map(|text| text.parse().ok()).filter(fits);
    let choice = |pace: Pace| {
        let name = facts([Text::verbatim(pace), words(pace)]);
        Choice { name: cut(name.plain(locale), limit::SHORT_TEXT), value: value(pace) }
    };
    whole.into_iter().chain(usual).map(choice).collect()
}

/// A value is always in English, so that it reads back whatever a catalogue says.
fn value(pace: Pace) -> String {
    match pace {
        Pace::PerMove(time) => duration::words(time).plain(Locale::default()),
        Pace::WholeGame { .. } => pace.to_string(),
    }
}

pub(super) fn refusal(fault: BadPace) -> Text {
    let (shortest, longest) = (duration::words(SHORTEST_PACE), duration::words(LONGEST_PACE));
    let cause = match fault {
        BadPace::Unreadable => text!("no-pace-unreadable"),
        BadPace::NoUnit => text!("no-pace-unit"),
        BadPace::NoClock => text!("no-pace-clockless", longest),
        BadPace::OutOfRange => text!("no-pace-range", shortest, longest),
        BadPace::LongIncrement => text!("no-pace-increment", longest = duration::words(LONGEST_INCREMENT)),
        BadPace::PartOfASecond => text!("no-pace-fraction"),
    };
    Text::sentences([cause, text!("no-pace-advice")])
}
