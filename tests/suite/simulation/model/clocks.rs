//! A player's time runs only while that player could move.
//!
//! The bot works a deadline out from a record of outages. The model instead moves it on whenever time passes while the
//! clock stands still.

use std::rc::Rc;

use hinkey::chat::{Place, UserId};

use super::{
    game::{Game, Seat},
    operation::{Act, Operation},
    state::{Facts, Model, Outage},
    units::{DAY, SECOND},
};

/// A board that is shown this soon after its turn began may count as shown at once.
const IN_GOOD_TIME: i64 = 2 * SECOND;
/// A crash is dated by the last pulse, which may be this much earlier.
const PULSE: i64 = 32 * SECOND;
/// Discord, found to be out of reach at a deadline, may be taken to have been so for this long.
const UNNOTICED_FOR: i64 = 10 * SECOND;

/// What a call told the bot about what people can see.
#[derive(Clone, Copy, PartialEq)]
pub enum Sighting {
    Board {
        game: i64,
        turn: u32,
    },
    BoardGone {
        game: i64,
        turn: u32,
    },
    Card(i64),
    /// Some other message got through.
    Other,
}

impl Model {
    pub fn outage_of(&self, place: Place) -> Option<Outage> {
        let possible = place.server().map(Outage::Server).into_iter().chain([Outage::Thread(place.channel())]);
        possible.into_iter().find(|outage| self.outages.contains(outage))
    }

    /// Whether no command or tap can come from there.
    pub fn is_silent(&self, place: Place) -> bool {
        self.outage_of(place).is_some()
    }

    /// Whether the bot cannot post there by itself.
    pub fn needs_claim(&self, place: Place) -> bool {
        self.closed_to_bot.contains(&place.channel())
    }

    pub(super) fn is_stopped(&self, game: &Game) -> bool {
        game.hidden_since.is_some() || self.is_silent(game.place)
    }

    /// Why each clock that stands still does so.
    pub fn stopped_clocks(&self) -> impl Iterator<Item = &'static str> {
        self.live().filter_map(|(_, game)| match self.outage_of(game.place) {
            Some(Outage::Thread(_)) => Some("clock stopped by a locked thread"),
            Some(_) => Some("clock stopped by a server outage"),
            None => game.hidden_since.map(|_| "clock stopped by a hidden board"),
        })
    }

    /// What is left on a clock that is running.
    pub fn time_left(&self, game: &Game) -> Option<i64> {
        let runs = game.ending.is_none() && game.mover() != Seat::Computer && !self.is_stopped(game);
        Some(game.deadline - self.now).filter(|&left| runs && left > 0)
    }

    pub fn pass(&mut self, time: i64) {
        let stopped = self.live().filter(|(_, game)| self.is_stopped(game)).map(|(id, _)| id).collect();
        self.hold(stopped, time);
    }

    /// Time passes while the bot is down or cut off.
    pub fn stand_still(&mut self, time: i64) {
        self.hold(self.live().map(|(id, _)| id).collect(), time);
    }

    fn hold(&mut self, games: Vec<i64>, time: i64) {
        for id in games {
            if self.games[&id].deadline > self.now {
                self.game_mut(id).deadline += time;
            }
        }
        self.now += time;
        self.challenges.retain(|_, challenge| challenge.open || challenge.made_at + DAY > self.now);
    }

    /// The bot cannot know just when it crashed, so it may give back a pulse too much.
    pub fn allow_for_crash(&mut self, downtime: i64) {
        let crashed_at = self.now - downtime;
        for game in self.games.values_mut().filter(|game| game.ending.is_none() && game.deadline > crashed_at - PULSE) {
            let had_run_out = game.deadline <= crashed_at;
            Rc::make_mut(game).may_gain += PULSE + if had_run_out { downtime } else { 0 };
        }
    }

    /// Where no clock can end a game, it is no game 30 days after it was last touched.
    fn abandoned_at(&self, game: &Game) -> Option<i64> {
        self.needs_claim(game.place).then_some(game.active_at + 30 * DAY)
    }

    /// Whether the scheduler is to end it as no game.
    pub(super) fn is_given_up(&self, game: &Game) -> bool {
        game.is_lost || self.abandoned_at(game).is_some_and(|at| at <= self.now)
    }

    /// A move or an offer touches a game. The bot may count whatever else a player does in the game's server or chat.
    pub fn follow_activity(&mut self, operations: &[Operation], stored: &Facts) {
        let is_touched = |&(id, game): &(i64, &Game)| {
            operations.iter().any(|it| it.place.server() == game.place.server() && game.side_of(it.by).is_some())
                && stored.get(&format!("active {id}")) == Some(&self.now.to_string())
        };
        for id in self.live().filter(is_touched).map(|(id, _)| id).collect::<Vec<_>>() {
            self.game_mut(id).active_at = self.now;
        }
    }

    /// When a running clock, an untouched game or a challenge next runs out.
    pub fn next_due(&self) -> Option<i64> {
        let deadlines = self.live().filter_map(|(_, game)| Some(self.now + self.time_left(game)?));
        let abandoned = self.live().filter_map(|(_, game)| self.abandoned_at(game));
        deadlines.chain(abandoned).chain(self.challenges.values().filter(|it| it.open).map(|it| it.lapses_at)).min()
    }

    /// A game or a challenge that the bot should have ended by itself.
    pub fn overdue(&self) -> Option<i64> {
        let is_late = |game: &Game| game.is_late(self.now) && !self.is_stopped(game) && !self.needs_claim(game.place);
        let game = self.live().find(|(_, game)| self.is_given_up(game) || is_late(game)).map(|(id, _)| id);
        game.or(self.challenges.iter().find(|(_, it)| it.open && it.lapses_at <= self.now).map(|(&id, _)| id))
    }

    /// What one round of the scheduler may do. That it does so in the end is for [`Self::overdue`] to check.
    /// A round's posts race its jobs, so a board that it shows may start a clock before that game's job looks at it.
    pub fn jobs(&self, sightings: &[Sighting]) -> Vec<Operation> {
        let mut jobs = Vec::new();
        for (id, game) in self.live() {
            let is_sighted = sightings.contains(&Sighting::Board { game: id, turn: game.turn });
            let shown = self.shown_at_once(id).filter(|_| is_sighted);
            let forced = self.forced_move(game).map(|_| Act::PlayForced(id));
            let is_late = shown.as_ref().unwrap_or(game).is_late(self.now);
            let Some(job) = forced.or(is_late.then_some(Act::TimeOut(id))) else { continue };
            let acts = shown.map(|_| Act::ShowAtOnce(id)).into_iter().chain([job]);
            jobs.extend(acts.map(|act| Operation { by: UserId(0), place: game.place, act, doubtful: true }));
        }
        jobs
    }

    /// The game as if its board had never been hidden, if that was short enough.
    pub(super) fn shown_at_once(&self, id: i64) -> Option<Game> {
        let mut game = (*self.games[&id]).clone();
        let hidden_for = self.now - game.hidden_since.take()?;
        game.deadline -= hidden_for;
        (hidden_for <= IN_GOOD_TIME).then_some(game)
    }

    /// Notes which boards were shown, and takes over a stored clock where the rules leave the bot some room.
    pub fn follow_clocks(&mut self, sightings: &[Sighting], stored: &Facts, has_crashed: bool, two_processes: bool) {
        let (now, is_down) = (self.now, self.outages.contains(&Outage::Discord));
        let unheard_for = (now - self.answered_at).max(UNNOTICED_FOR);
        for id in self.live().map(|(id, _)| id).collect::<Vec<_>>() {
            let Some(deadline) = stored.get(&format!("deadline {id}")).map(|time| time.parse().unwrap()) else {
                continue;
            };
            let is_hidden = stored.contains_key(&format!("hidden {id}"));
            let mut game = (*self.games[&id]).clone();
            let (mut earliest, mut latest) = (game.deadline, game.deadline + std::mem::take(&mut game.may_gain));
            for &sighting in sightings {
                match sighting {
                    Sighting::Board { game: shown, turn }
                        if (shown, turn) == (id, game.turn) && !game.awaits_thread =>
                    {
                        let hidden_for = game.hidden_since.take().map_or(0, |since| now - since);
                        earliest -= if hidden_for <= IN_GOOD_TIME { hidden_for } else { 0 };
                    }
                    Sighting::BoardGone { game: gone, turn } if (gone, turn) == (id, game.turn) => {
                        game.hidden_since.get_or_insert(now);
                    }
                    _ => {}
                }
            }
            if is_down && is_hidden && game.is_late(now) && game.hidden_since.is_none() {
                // Nobody loses on time while Discord is out of reach, and the bot can only guess when that began.
                latest = now + unheard_for + (now - game.deadline);
                game.hidden_since = Some(now - (deadline - game.deadline));
            }
            if has_crashed || two_processes {
                // The process may have died before it recorded what it had found out, or the other may owe a redraw.
                let was_hidden = self.games[&id].hidden_since.or(game.hidden_since);
                game.hidden_since = was_hidden.filter(|_| is_hidden);
            }
            if (earliest..=latest.min(now + game.allowed())).contains(&deadline) {
                game.deadline = deadline;
            }
            self.games.insert(id, game.into());
        }
        for sighting in sightings {
            if let Sighting::Card(id) = sighting {
                self.challenges.entry(*id).and_modify(|challenge| challenge.is_shown |= !has_crashed);
            }
            if !matches!(sighting, Sighting::BoardGone { .. }) {
                self.answered_at = now;
            }
        }
    }
}
