//! A game, and the questions that can be asked of it.

use std::time::Duration;

use super::{
    deadline::deadline,
    saved::{Abort, Ending, Posted, SavedGame},
};
use crate::{
    chat::{MessageId, Place, Reach, UserId},
    model::{
        coins::Coins,
        fixture::Fixture,
        ids::{GameId, GameRef, Stamped},
        job::JobKind,
        matches::{MatchEnd, MatchGame},
        offer::Offer,
        outage::{Outage, OutageScope},
        pace::AWAY,
        player::{Player, PlayerId},
        terms::{PIECES, Terms},
        time::{DAY, SECOND, Time, backoff},
    },
    rules::{Game, Move, Outcome, Reason, Side, hinkey::Point},
};

/// A game whose clock stands still for this long, or that both players leave where no clock can end it, is no game.
pub const STALLED_AFTER: Duration = DAY.saturating_mul(30);
pub(super) const NO_GAME: Outcome = Outcome { winner: None, reason: Reason::Aborted };
const ASK_COMPUTER_AGAIN: Duration = SECOND.saturating_mul(2);
/// A forced move waits this long, so that the move before it is seen and a double tap on that finds nothing to play.
pub(super) const BEFORE_FORCED_MOVE: Duration = SECOND.saturating_mul(2);
/// A turn that began further ahead than this shows that the machine's clock was set back.
const CLOCK_SKEW: Duration = SECOND.saturating_mul(5);

/// A game played through the bot: the moves, with their players, terms, clock and offers. Only `apply` plays it.
#[derive(Clone, Debug)]
pub struct ClubGame {
    pub(super) saved: SavedGame,
    pub(super) posted: Posted,
    /// The outages that touch the present turn.
    pub(super) outages: Vec<Outage>,
    /// When the game was read, which is the moment that its picture's clocks show.
    pub(super) as_of: Time,
}

impl ClubGame {
    /// A stored game as it stands at `now`, with the time lost to `outages` given back.
    pub fn restore(saved: SavedGame, posted: Posted, outages: Vec<Outage>, now: Time) -> Self {
        let mut game = Self { saved, posted, outages, as_of: now };
        if game.is_live() {
            game.saved.notes.spectated.take_if(|spectated| spectated.until <= now);
            game.saved.notes.shown_deadline.get_or_insert(game.saved.deadline);
            if game.saved.turn_began_at > now + CLOCK_SKEW {
                game.saved.turn_began_at = now;
            }
            game.set_deadline(now);
        }
        game
    }

    pub(super) fn set_deadline(&mut self, now: Time) {
        self.saved.deadline = deadline(self.saved.turn_began_at, self.time_allowed(), &self.outages, now);
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn posted(&self) -> &Posted {
        &self.posted
    }

    /// Notes that the store has saved this version.
    pub fn mark_saved(&mut self) {
        self.saved.version += 1;
    }

    /// Notes which message turned out to be the live board.
    pub fn set_board(&mut self, message: MessageId, v2: bool) {
        self.posted.board = Some(message);
        self.posted.board_is_v2 = v2;
    }

    /// Holds back the first board of a game that has just started, until it has a thread.
    pub fn await_thread(&mut self) {
        self.posted.awaits_thread = true;
    }

    pub fn awaits_thread(&self) -> bool {
        self.posted.awaits_thread
    }

    pub fn set_offer_message(&mut self, message: MessageId) {
        self.posted.offer = Some(message);
    }

    pub fn set_moderator(&mut self, moderator: Player) {
        self.posted.moderator = Some(moderator);
    }

    /// Replaces what is known of one of the players, such as their name.
    pub fn update_player(&mut self, player: &Player) {
        for seated in self.saved.players.iter_mut().filter(|seated| seated.id == player.id) {
            seated.clone_from(player);
        }
    }

    pub fn id(&self) -> GameId {
        self.saved.id
    }

    /// The game as its buttons name it.
    pub fn reference(&self) -> GameRef {
        Stamped { number: self.saved.id, stamp: self.saved.notes.stamp }
    }

    /// The present turn as its buttons name it.
    pub fn turn(&self) -> Stamped<u32> {
        Stamped { number: self.saved.turn, stamp: self.saved.notes.turn_stamp }
    }

    pub fn place(&self) -> &Place {
        &self.saved.place
    }

    pub fn terms(&self) -> &Terms {
        &self.saved.terms
    }

    /// The position and the moves that led to it.
    pub fn state(&self) -> &Game {
        &self.saved.state
    }

    /// The moves that the players made themselves, after any opening that the terms set.
    pub fn own_moves(&self) -> &[Move] {
        self.state().moves().get(self.terms().opening_plies()..).unwrap_or_default()
    }

    /// `None` unless the game is part of a match.
    pub fn in_match(&self) -> Option<MatchGame> {
        (self.terms().best_of > 1).then(|| self.saved.notes.in_match.unwrap_or(MatchGame::FIRST))
    }

    /// Notes why no game follows this one in its match, or with `None` that one does.
    pub fn set_match_end(&mut self, end: Option<MatchEnd>) {
        self.saved.notes.in_match = self.in_match().map(|place| MatchGame { end, ..place });
    }

    /// In the order of play.
    pub fn players(&self) -> &[Player; 2] {
        &self.saved.players
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.saved.players[side.index()]
    }

    pub fn player_ids(&self) -> [PlayerId; 2] {
        self.saved.players.each_ref().map(|player| player.id)
    }

    pub fn mover(&self) -> &Player {
        self.player(self.state().turn())
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.player(side).is(user))
    }

    /// The one rule for who may list, watch or replay a game: its players anywhere, anyone in its channel or thread,
    /// and anyone in the channel of its public thread.
    pub fn is_visible_to(&self, user: UserId, from: &Place) -> bool {
        from.includes(self.place()) || self.side_of(user).is_some()
    }

    pub fn started_at(&self) -> Time {
        self.saved.started_at
    }

    pub fn ending(&self) -> Option<Ending> {
        self.saved.ending
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.saved.ending.map(|ending| ending.outcome)
    }

    pub fn is_live(&self) -> bool {
        self.saved.ending.is_none()
    }

    /// Whether both have moved.
    pub fn has_begun(&self) -> bool {
        self.saved.notes.begun
    }

    /// Whether quitting is a loss. In a tournament it is one from the start.
    pub fn is_binding(&self) -> bool {
        self.has_begun() || self.fixture().is_some()
    }

    /// Its place in a tournament.
    pub fn fixture(&self) -> Option<Fixture> {
        self.saved.notes.fixture
    }

    pub fn was_taken_back(&self) -> bool {
        self.saved.notes.taken_back
    }

    pub fn abort(&self) -> Option<Abort> {
        self.saved.notes.abort
    }

    pub fn moderator(&self) -> Option<&Player> {
        self.posted.moderator.as_ref()
    }

    pub fn board(&self) -> Option<MessageId> {
        self.posted.board
    }

    /// The offer that is waiting for an answer.
    pub fn offer(&self) -> Option<Offer> {
        self.saved.notes.offers.standing
    }

    pub fn offer_message(&self) -> Option<MessageId> {
        self.posted.offer.or_else(|| self.saved.notes.offer_message.as_deref()?.parse().ok())
    }

    pub fn waits_on(&self, user: UserId) -> bool {
        self.is_live() && self.mover().is(user)
    }

    pub fn waits_on_computer(&self) -> bool {
        self.is_live() && self.mover().is_computer()
    }

    /// The half-made move, without its capture.
    pub fn choosing(&self) -> Option<Move> {
        let stem = self.saved.notes.choosing.as_deref().filter(|_| self.is_live())?;
        self.state().legal_moves().iter().map(|mv| mv.stem()).find(|mv| mv.to_string() == stem)
    }

    /// The piece that the player to move has picked up to fly.
    pub fn lifted(&self) -> Option<Point> {
        let name = self.saved.notes.lifted.as_deref().filter(|_| self.is_live())?;
        Point::all().find(|point| point.to_string() == name)
    }

    /// The only legal move, if the player to move has such moves played for them and the bot could show it by itself.
    pub(super) fn forced_move(&self) -> Option<Move> {
        let is_wanted = self.is_live() && self.mover().preferences.forced_moves && !self.needs_claim();
        let [only] = is_wanted.then(|| self.state().legal_moves())?[..] else { return None };
        Some(only)
    }

    /// When the forced move is played. It would close an offer or undo a takeback, so then it waits for the deadline.
    pub fn forced_at(&self) -> Option<Time> {
        let may_play = self.offer().is_none() && !self.was_taken_back() && self.stopped_since().is_none();
        (may_play && self.forced_move().is_some()).then(|| self.running_since() + BEFORE_FORCED_MOVE)
    }

    /// Whether the move with this index was played for its player.
    pub fn was_forced(&self, ply: usize) -> bool {
        self.saved.notes.forced.contains(&ply)
    }

    /// How many moves a takeback for `side` would undo: the last that they played themselves, and all since.
    pub fn takeback_plies(&self, side: Side) -> Option<usize> {
        let (fewest, played) = (if self.state().turn() == side { 2 } else { 1 }, self.state().moves().len());
        (fewest..=self.own_moves().len()).step_by(2).find(|plies| !self.was_forced(played - plies))
    }

    /// When `side` last moved, if they have.
    pub fn moved_at(&self, side: Side) -> Option<Time> {
        Some(self.saved.notes.moved[side.index()]).filter(|&time| time > Time(0))
    }

    pub fn is_away(&self, side: Side, now: Time) -> bool {
        now.since(self.saved.notes.acted[side.index()]) >= AWAY
    }

    /// How an ending off the board counts: as no game, until it is binding.
    pub fn if_ended(&self, winner: Option<Side>, reason: Reason) -> Outcome {
        if self.is_binding() { Outcome { winner, reason } } else { NO_GAME }
    }

    /// The outcome if `side` resigned now. Running out of time pays the same.
    pub fn if_quit(&self, side: Side) -> Outcome {
        self.if_ended(Some(side.other()), Reason::Resigned)
    }

    /// The coins that `side` would lose by resigning, or `None` if it would be no game, which is cheaper than any loss.
    pub fn cost_of_resigning(&self, side: Side) -> Option<Coins> {
        self.is_binding().then(|| -self.net(side, self.if_quit(side)))
    }

    /// The pieces that each side keeps with this outcome. `None` in checkers.
    pub fn kept(&self, outcome: Outcome) -> Option<[i64; 2]> {
        self.state().tally().map(|tally| tally.settle(outcome).map(i64::from))
    }

    /// The coins that `side` wins with this outcome, or loses if negative.
    pub fn net(&self, side: Side, outcome: Outcome) -> Coins {
        self.kept(outcome).map_or(Coins::ZERO, |kept| self.terms().stake * (kept[side.index()] - PIECES))
    }

    pub fn deadline(&self) -> Time {
        self.saved.deadline
    }

    /// Since when an outage that still lasts has stopped this turn's clock.
    pub fn stopped_since(&self) -> Option<Time> {
        let lasting = self.outages.iter().filter(|outage| outage.until.is_none());
        lasting.map(|outage| outage.from.max(self.saved.turn_began_at)).min()
    }

    /// Since when the clock has run with no outage that the bot knows of.
    pub fn running_since(&self) -> Time {
        self.outages.iter().filter_map(|outage| outage.until).fold(self.saved.turn_began_at, Time::max)
    }

    pub fn is_stopped_by(&self, scope: OutageScope) -> bool {
        self.outages.iter().any(|outage| outage.scope == scope && outage.until.is_none())
    }

    pub fn is_out_of_time(&self, now: Time) -> bool {
        self.is_live() && !self.waits_on_computer() && self.stopped_since().is_none() && self.deadline() <= now
    }

    /// Whether the bot could not show a time-out by itself, so that the waiting player must claim it.
    pub fn needs_claim(&self) -> bool {
        self.posted.no_access || self.place().reach == Reach::TokenOnly
    }

    /// When a game that cannot end by itself becomes no game, so that its stakes are not held for ever.
    pub(super) fn given_up_at(&self) -> Option<Time> {
        let [first, second] = self.saved.notes.acted;
        let untouched_since = self.needs_claim().then(|| self.saved.turn_began_at.max(first).max(second));
        untouched_since.or(self.stopped_since()).map(|since| since + STALLED_AFTER)
    }

    pub fn may_claim(&self, side: Side, now: Time) -> bool {
        self.needs_claim() && self.is_out_of_time(now) && side != self.state().turn()
    }

    /// When the player to move is pinged for their silence, unless they are in the middle of a move.
    pub fn nudge_at(&self) -> Option<Time> {
        self.saved.notes.nudge_at.filter(|_| self.saved.notes.choosing.is_none())
    }

    pub(super) fn remind_at(&self) -> Option<Time> {
        let allowed = self.time_allowed();
        (allowed >= DAY && !self.saved.notes.reminded).then(|| self.deadline() - (allowed / 4).min(DAY))
    }

    /// When the game next needs each kind of attention.
    pub fn jobs(&self, now: Time) -> Vec<(JobKind, Time)> {
        if !self.is_live() {
            return Vec::new();
        }
        if self.waits_on_computer() {
            return vec![(JobKind::ComputerMove, now + ASK_COMPUTER_AGAIN)];
        }
        // A game that cannot end by itself is looked at less and less often, in case that has changed unannounced.
        let unclaimed = (self.needs_claim() && self.deadline() <= now).then(|| self.deadline());
        if let Some(since) = self.stopped_since().or(unclaimed) {
            let look_again = now + backoff(now.since(since));
            return vec![(JobKind::TimeOut, self.given_up_at().map_or(look_again, |at| at.min(look_again)))];
        }
        let ping = self.nudge_at().into_iter().chain(self.remind_at()).min();
        [(JobKind::TimeOut, Some(self.deadline())), (JobKind::Ping, ping), (JobKind::ForcedMove, self.forced_at())]
            .into_iter()
            .filter_map(|(kind, time)| Some((kind, time?)))
            .collect()
    }
}
