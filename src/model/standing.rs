//! Running totals of a player's rated games in one server.

use std::cmp::Ordering;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use strum::{Display, EnumString, VariantArray};

use super::{coins::Coins, ids::GameId, time::Time};
use crate::rules::Variant;

/// A rating from fewer games than this is provisional. The index `standings_by_rating` holds the number too.
pub const GAMES_TO_SETTLE: i64 = 5;

/// What has a rating of its own: Hinkey's two rule sets share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Family {
    Checkers,
    Hinkey,
}

impl Family {
    /// The game under its default rules.
    pub fn variant(self) -> Variant {
        if self == Self::Hinkey { Variant::Hinkey } else { Variant::Checkers }
    }

    pub fn other(self) -> Self {
        if self == Self::Hinkey { Self::Checkers } else { Self::Hinkey }
    }
}

impl From<Variant> for Family {
    fn from(variant: Variant) -> Self {
        if variant.is_hinkey() { Self::Hinkey } else { Self::Checkers }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Score {
    pub fn games(&self) -> i64 {
        self.wins + self.draws + self.losses
    }

    /// `Greater` is a win.
    pub fn count(&mut self, result: Ordering) {
        *self.of(result) += 1;
    }

    pub fn take_back(&mut self, result: Ordering) {
        *self.of(result) -= 1;
    }

    fn of(&mut self, result: Ordering) -> &mut i64 {
        match result {
            Ordering::Greater => &mut self.wins,
            Ordering::Equal => &mut self.draws,
            Ordering::Less => &mut self.losses,
        }
    }
}

/// A streak after one more game.
pub fn streak_after(streak: i64, result: Ordering) -> i64 {
    match result {
        Ordering::Greater => streak.max(0) + 1,
        Ordering::Equal => 0,
        Ordering::Less => streak.min(0) - 1,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub score: Score,
    /// Wins in a row, or losses if negative.
    pub streak: i64,
    pub net: Coins,
    pub optimal_losses: i64,
    pub rating: Glicko2Rating,
}

impl Standing {
    /// Counts a game against someone whose rating before it was `rival`.
    pub fn count(&mut self, result: Ordering, rival: &Glicko2Rating, net: Coins, optimal_loss: bool) {
        let outcome = match result {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        self.score.count(result);
        self.streak = streak_after(self.streak, result);
        self.net += net;
        self.optimal_losses += i64::from(optimal_loss);
        self.rating = glicko2(&self.rating, rival, &outcome, &Glicko2Config::new()).0;
    }

    /// Takes a game out again. The streak depends on the order of those that are left, so the caller sets it.
    pub fn take_back(&mut self, result: Ordering, change: RatingChange, net: Coins, optimal_loss: bool) {
        self.score.take_back(result);
        self.net = self.net - net;
        self.optimal_losses -= i64::from(optimal_loss);
        self.rating = if self.score.games() > 0 { change.taken_from(self.rating) } else { Glicko2Rating::default() };
    }

    pub fn is_provisional(&self) -> bool {
        self.score.games() < GAMES_TO_SETTLE
    }

    /// The rating as it is shown.
    pub fn points(&self) -> i64 {
        self.rating.rating.round() as i64
    }
}

/// One player's games of one kind against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    pub score: Score,
    pub net: Coins,
}

/// A game's effect on one player's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: Glicko2Rating,
    pub after: Glicko2Rating,
}

impl RatingChange {
    /// The change of a game from the first release, which stored no deviations.
    pub fn points_only(self) -> Self {
        Self { before: Glicko2Rating { rating: self.before.rating, ..self.after }, ..self }
    }

    /// A later rating, less the points and the certainty that this change added. Later games are not rated again.
    fn taken_from(self, later: Glicko2Rating) -> Glicko2Rating {
        let certainty = |rating: Glicko2Rating| 1.0 / (rating.deviation * rating.deviation);
        let left = certainty(later) - certainty(self.after) + certainty(self.before);
        Glicko2Rating {
            rating: later.rating - self.after.rating + self.before.rating,
            deviation: 1.0 / left.max(certainty(Glicko2Rating::default())).sqrt(),
            volatility: later.volatility,
        }
    }
}

/// A line in the record of one player's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingEntry {
    pub game: GameId,
    pub at: Time,
    /// The player's, afterwards.
    pub rating: Glicko2Rating,
    /// The opponent's before the game. `None` if the entry takes back a game that was voided.
    pub rival: Option<Glicko2Rating>,
}

/// A point of the `/stats` chart. It counts coins won rather than the purse, which a top-up would raise after a loss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartPoint {
    /// In all games up to this one, less those lost.
    pub won: Coins,
    pub checkers_rating: f64,
    pub hinkey_rating: f64,
}

impl Default for ChartPoint {
    /// Where a player stands before their first game.
    fn default() -> Self {
        let rating = Standing::default().rating.rating;
        Self { won: Coins::ZERO, checkers_rating: rating, hinkey_rating: rating }
    }
}
