//! Who is ahead: the leaderboards, and the tally between pairs.

use strum::{Display, EnumString, VariantArray};

use super::{coins::Coins, player::Player, season::Season};

/// The lines on a page of a leaderboard or a tally.
const PAGE_LINES: usize = 10;

/// What a leaderboard is ordered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ranking {
    Coins,
    Checkers,
    Hinkey,
    OptimalLosses,
}

/// One of a server's leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub ranking: Ranking,
    /// `None` is all time. Only coins are counted by the season.
    pub season: Option<Season>,
}

impl Leaderboard {
    pub fn new(ranking: Ranking, season: Option<Season>) -> Self {
        Self { ranking, season: season.filter(|_| ranking == Ranking::Coins) }
    }

    pub fn of_season(season: Season) -> Self {
        Self::new(Ranking::Coins, Some(season))
    }
}

/// A line of a leaderboard. Equals share a rank.
#[derive(Clone, Debug)]
pub struct Ranked {
    pub rank: i64,
    pub player: Player,
    /// The coins, the rating or the optimal losses.
    pub figure: i64,
    pub games: i64,
    /// It is a rating from too few games.
    pub provisional: bool,
}

impl Ranked {
    /// Whether it is a result to honour: a gain, or a rating that is settled.
    pub fn has_merit(&self) -> bool {
        self.figure > 0 && !self.provisional
    }
}

/// A line of a tally.
#[derive(Clone, Debug)]
pub struct Lead {
    pub leader: Player,
    pub other: Player,
    /// Zero if they are level.
    pub coins: Coins,
}

/// Some lines of a longer list.
#[derive(Clone, Debug)]
pub struct Page<T> {
    /// From 0.
    pub number: u32,
    pub lines: Vec<T>,
    pub has_next: bool,
}

impl<T> Page<T> {
    /// One line more than a page holds, which shows whether there is another page.
    pub const FETCHED: i64 = PAGE_LINES as i64 + 1;

    pub fn new(number: u32, mut fetched: Vec<T>) -> Self {
        let has_next = fetched.len() > PAGE_LINES;
        fetched.truncate(PAGE_LINES);
        Self { number, lines: fetched, has_next }
    }

    /// How many lines come before the page with this number.
    pub fn offset(number: u32) -> i64 {
        i64::from(number) * PAGE_LINES as i64
    }
}
