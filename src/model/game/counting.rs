//! What a game counts for once it has ended.

use super::{
    saved::{Abort, Receipt, Voiding},
    state::{ClubGame, NO_GAME},
};
use crate::{
    model::{
        coins::Coins,
        player::{Player, PlayerId},
        result::{GameResult, Pair, is_quit_early},
        season::{Period, Season},
    },
    rules::{Outcome, Reason, Side},
};

impl ClubGame {
    /// Whether this outcome would be a quit that comes too early to count.
    pub fn is_quit_early(&self, outcome: Outcome) -> bool {
        is_quit_early(outcome, self.own_moves().len())
    }

    /// Whether it has ended in a way that counts in the ratings and on the leaderboards, and was not voided since.
    pub fn counts(&self) -> bool {
        let was_played = |outcome: Outcome| outcome.reason != Reason::Aborted && !self.is_quit_early(outcome);
        self.terms().is_rated() && self.standing_outcome().is_some_and(was_played)
    }

    /// What a game that has just ended in this season counts for, if anything.
    pub fn result(&self, season: Season) -> Option<GameResult> {
        let ending = self.ending().filter(|ending| ending.outcome.reason != Reason::Aborted)?;
        let (staked, rated) = (self.terms().stake.is_positive(), self.counts());
        (staked || rated).then_some(GameResult {
            game: self.id(),
            server: self.place().server()?,
            family: self.terms().variant.into(),
            season,
            ended_at: ending.at,
            pair: Pair::new(self.player_ids(), self.net(Side::First, ending.outcome)),
            winner: ending.outcome.winner.map(|side| self.player(side).id),
            staked,
            rated,
            first_release: false,
            voided: false,
            recent: staked.then_some(Period::Tonight),
        })
    }

    pub fn is_optimal_loss_for(&self, side: Side) -> bool {
        let lost = self.outcome().filter(|outcome| outcome.winner == Some(side.other()));
        lost.zip(self.state().tally()).is_some_and(|(outcome, tally)| tally.is_optimal_loss(outcome))
    }

    /// The side that gained coins by the game, and how many. It need not be the winner.
    pub fn gain(&self) -> Option<(Side, Coins)> {
        let outcome = self.outcome()?;
        Side::ALL.map(|side| (side, self.net(side, outcome))).into_iter().find(|(_, net)| net.is_positive())
    }

    pub fn receipts(&self) -> Option<[Receipt; 2]> {
        self.saved.notes.receipts
    }

    /// What the first side had won from the second in the season, with this game.
    pub fn running_total(&self) -> Option<Coins> {
        self.saved.notes.running_total
    }

    /// Notes where the result left both players.
    pub fn set_receipts(&mut self, receipts: [Receipt; 2], running_total: Option<Coins>) {
        self.saved.notes.receipts = Some(receipts);
        self.saved.notes.running_total = running_total;
    }

    /// `None` unless it was voided after it had ended.
    pub fn voiding(&self) -> Option<Voiding> {
        self.saved.notes.voiding
    }

    /// The outcome that its board shows: no game, if it was voided afterwards.
    pub fn standing_outcome(&self) -> Option<Outcome> {
        self.voiding().map(|_| NO_GAME).or(self.outcome())
    }

    /// The moderator who voided it, while it was live or afterwards.
    pub fn voided_by(&self) -> Option<PlayerId> {
        match self.abort() {
            Some(Abort::Voided(moderator)) => Some(moderator),
            _ => self.voiding().map(|voiding| voiding.by),
        }
    }

    /// Notes that a moderator has voided its result, and that `returned` of its payout was taken back.
    pub fn void_result(&mut self, moderator: Player, returned: Coins) {
        self.saved.notes.voiding = Some(Voiding { by: moderator.id, returned });
        self.set_moderator(moderator);
    }
}
