//! One game, and one challenge.

use std::fmt;

use hinkey::{
    chat::{Place, ServerId, UserId},
    engine::Level,
    model::{OfferKind, Opening},
    rules::{Position, Side, Variant},
};

use super::{
    line::{Ending, Line},
    matches::Earlier,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub variant: Variant,
    pub from: Option<Position>,
    pub stake: i64,
    /// In seconds.
    pub pace: i64,
    /// With this, the pace is for the whole game.
    pub increment: Option<i64>,
    pub best_of: i64,
    /// The model cannot tell which ballot would be drawn, so the crowd asks for none.
    pub opening: Option<Opening>,
    pub unrated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    Person(UserId),
    Computer,
    /// Forgotten.
    Gone,
}

impl Seat {
    pub fn user(self) -> Option<UserId> {
        if let Self::Person(user) = self { Some(user) } else { None }
    }
}

impl Terms {
    pub fn is_quick(&self) -> bool {
        self.increment.map_or(self.pace, |increment| self.pace / 30 + increment) < 300
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { variant, stake, pace, best_of, .. } = self;
        let (increment, opening) = (self.increment.unwrap_or(-1), self.opening.map(Opening::moves).unwrap_or_default());
        write!(f, "{variant} {stake} {pace}+{increment} of {best_of} ({opening})")
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(user) => user.fmt(f),
            Self::Computer => f.write_str("computer"),
            Self::Gone => f.write_str("gone"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Challenge {
    pub place: Place,
    pub challenger: UserId,
    pub opponent: Option<UserId>,
    pub open: bool,
    pub made_at: i64,
    pub lapses_at: i64,
    pub terms: Terms,
    pub side: Option<Side>,
    /// The bot knows that its card was posted.
    pub is_shown: bool,
}

impl Challenge {
    pub(super) fn is_open_between(&self, place: Place, hinkey: bool, one: UserId, other: Option<UserId>) -> bool {
        let pair = (Some(self.challenger), self.opponent);
        self.open
            && self.terms.variant.is_hinkey() == hinkey
            && self.place == place
            && other.is_some()
            && (pair == (Some(one), other) || pair == (other, Some(one)))
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { place, terms, challenger, opponent, side, .. } = self;
        let side = side.map_or("random", |side| ["first", "second"][side.index()]);
        let from = terms.from.map_or("start".into(), |from| from.to_string());
        write!(f, "{} {terms} {challenger} {} {side} {from}", place.channel(), opponent.map_or(0, |user| user.0))
    }
}

#[derive(Clone)]
pub struct Game {
    pub place: Place,
    /// It is still in its channel, and has shown no board.
    pub awaits_thread: bool,
    pub terms: Terms,
    pub seats: [Seat; 2],
    pub level: Option<Level>,
    /// That level came from its player's ladder.
    pub fitted: bool,
    /// Where a fitted game left that ladder.
    pub next_level: Option<Level>,
    pub hinted: bool,
    pub had_takeback: bool,
    pub line: Line,
    /// How many of the line's moves are the opening's.
    pub given: usize,
    pub earlier: Earlier,
    /// What each clock held at the start and after each of the players' own moves.
    pub clocks: Vec<[i64; 2]>,
    /// Goes up with every move and takeback, and at the end.
    pub turn: u32,
    pub started_at: i64,
    pub turn_began_at: i64,
    /// When the turn began, or a player last touched the game.
    pub active_at: i64,
    /// When each side last moved.
    pub moved_at: [Option<i64>; 2],
    /// The indexes of the moves that were played for their players.
    pub forced: Vec<usize>,
    pub was_taken_back: bool,
    pub deadline: i64,
    /// How much later the deadline may turn out to be when the bot starts again.
    pub may_gain: i64,
    /// Since then, the bot has not known of a board that shows this turn.
    pub hidden_since: Option<i64>,
    /// Its channel was deleted, or the bot was removed from its server.
    pub is_lost: bool,
    /// A player is being forgotten, so no game follows it.
    pub is_forsaken: bool,
    /// Both have moved.
    pub begun: bool,
    pub offers_made: u32,
    pub offer: Option<(OfferKind, Side)>,
    pub ending: Option<Ending>,
    pub ended_at: i64,
    /// The season that it ended in.
    pub season: i64,
    /// It was voided after it had ended.
    pub is_void: bool,
    /// How many transfers that took.
    pub paid_back: i64,
}

impl Game {
    pub(super) fn new(place: Place, terms: Terms, seats: [Seat; 2], now: i64) -> Self {
        let mut game = Self {
            place,
            awaits_thread: false,
            terms,
            seats,
            level: None,
            fitted: false,
            next_level: None,
            hinted: false,
            had_takeback: false,
            line: Line::new(terms.from.unwrap_or(Position::start(terms.variant))),
            given: 0,
            earlier: Earlier::default(),
            clocks: vec![[1000 * terms.pace; 2]],
            turn: 0,
            started_at: now,
            turn_began_at: now,
            active_at: now,
            moved_at: [None; 2],
            forced: Vec::new(),
            was_taken_back: false,
            deadline: now,
            may_gain: 0,
            hidden_since: None,
            is_lost: false,
            is_forsaken: false,
            begun: false,
            offers_made: 0,
            offer: None,
            ending: None,
            ended_at: 0,
            season: 0,
            is_void: false,
            paid_back: 0,
        };
        for mv in terms.opening.map(Opening::moves).unwrap_or_default().split_whitespace() {
            game.line.push(game.line.find(mv).unwrap());
            game.given += 1;
        }
        game.next_turn(now);
        game
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::ALL.into_iter().find(|side| self.seats[side.index()] == Seat::Person(user))
    }

    pub fn mover(&self) -> Seat {
        self.seats[self.line.now().turn().index()]
    }

    pub fn has_computer(&self) -> bool {
        self.seats.contains(&Seat::Computer)
    }

    pub fn waits_on_computer(&self) -> bool {
        self.ending.is_none() && self.mover() == Seat::Computer
    }

    pub(super) fn contest_in(&self) -> Option<ServerId> {
        self.place.server().filter(|_| self.terms.from.is_none() && !self.has_computer())
    }

    /// Whether it was paid as a game, with a stake.
    pub(super) fn is_tallied(&self) -> bool {
        self.terms.stake > 0 && !self.is_void && self.ending.is_some_and(|(_, reason)| reason != "aborted")
    }

    /// Whether it is in the ratings and on the leaderboards.
    pub(super) fn counts(&self) -> bool {
        let is_long_enough = |reason| !matches!(reason, "resigned" | "timeout") || self.line.plies() - self.given >= 10;
        let is_rated = self.contest_in().is_some() && !self.terms.unrated && !self.is_void;
        is_rated && self.ending.is_some_and(|(_, reason)| reason != "aborted" && is_long_enough(reason))
    }

    pub fn is_late(&self, now: i64) -> bool {
        self.ending.is_none() && self.mover() != Seat::Computer && self.deadline <= now
    }

    /// The computer need not want a draw, and only a game's first offer is sure not to be spam.
    pub(super) fn may_ignore_offer(&self, kind: OfferKind) -> bool {
        if self.has_computer() { kind == OfferKind::Draw } else { self.offers_made > 0 }
    }

    pub(super) fn next_turn(&mut self, now: i64) {
        self.turn += 1;
        (self.turn_began_at, self.active_at) = (now, now);
        self.hidden_since = (self.mover() != Seat::Computer).then_some(now);
        self.deadline = now + self.allowed();
    }

    /// The time that the mover had for this turn.
    pub fn allowed(&self) -> i64 {
        self.clocks.last().unwrap()[self.line.now().turn().index()]
    }

    /// Stops the mover's clock. The bot itself took `waited` of the turn.
    pub(super) fn punch_clock(&mut self, now: i64, waited: i64) {
        let mut clocks = *self.clocks.last().unwrap();
        if let Some(increment) = self.terms.increment {
            // The computer is charged no time.
            let left = if self.mover() == Seat::Computer { i64::MAX } else { (self.deadline - now).max(0) + waited };
            let left = left.min(self.allowed());
            clocks[self.line.now().turn().index()] = (left + 1000 * increment).max(1);
        }
        self.clocks.push(clocks);
    }

    /// The last move that the asker played by hand, and all since.
    pub(super) fn plies_to_undo(&self, asker: Side) -> Option<usize> {
        let is_own = |undone: &usize| undone.is_multiple_of(2) == (self.line.now().turn() == asker);
        (1..=self.line.plies() - self.given)
            .filter(is_own)
            .find(|undone| !self.forced.contains(&(self.line.plies() - undone)))
    }

    pub(super) fn facts(&self) -> Vec<(&'static str, String)> {
        let Self { terms, seats: [first, second], turn, offers_made, .. } = self;
        let word = |side: Side| ["first", "second"][side.index()];
        let state = match self.ending {
            Some((winner, reason)) => format!("turn {turn} {} {reason}", winner.map_or("nobody", word)),
            None => format!("turn {turn}"),
        };
        let server = self.place.server().map_or(0, |server| server.0);
        let game = format!("{server} {terms} {first} {second}");
        let mut facts = vec![("game", game), ("moves", self.line.moves.clone()), ("state", state)];
        if self.ending.is_none() {
            facts.push(("active", self.active_at.to_string()));
            facts.push(("deadline", self.deadline.to_string()));
            facts.extend(self.hidden_since.map(|_| ("hidden", "yes".into())));
            for side in Side::ALL.into_iter().filter(|_| terms.stake > 0) {
                facts.push((["first-stake", "second-stake"][side.index()], (9 * terms.stake).to_string()));
            }
        }
        if let Some(level) = self.level {
            facts.push(("level", format!("{} {} {}", level.tenths(), u8::from(self.fitted), u8::from(self.hinted))));
        } else {
            let standing = self.offer.map_or_else(String::new, |(kind, by)| format!(" {kind} {}", word(by)));
            let Earlier { games, halves: [first, second] } = self.earlier;
            facts.extend((games > 0).then(|| ("match", format!("{} [{first},{second}]", games + 1))));
            facts.push(("offers", format!("{offers_made}{standing}")));
        }
        if terms.stake > 0 {
            // Two stakes go in, and then two payouts come out. A void may pass coins back through it.
            let (coins, transfers) =
                if self.ending.is_none() { (18 * terms.stake, 2) } else { (0, 4 + self.paid_back) };
            facts.push(("pot", format!("{coins} after {transfers}")));
        }
        facts
    }

    /// The pieces that a side would keep if it quit: two, and those it took.
    pub fn keeps_on_quitting(&self, side: Side) -> i64 {
        if self.begun { 2 + self.line.taken_by(side) } else { 9 }
    }

    /// The pieces that a side keeps, as the game stands or as it ended.
    pub fn keeps(&self, side: Side) -> i64 {
        match self.ending {
            Some((_, "aborted")) => 9,
            Some((Some(winner), "resigned" | "timeout")) if winner == side => 18 - self.keeps_on_quitting(side.other()),
            Some((_, "resigned" | "timeout")) => self.keeps_on_quitting(side),
            _ => self.line.pieces(side) + self.line.taken_by(side),
        }
    }

    pub fn net(&self, side: Side) -> i64 {
        (self.keeps(side) - 9) * self.terms.stake
    }
}
