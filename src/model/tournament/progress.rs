//! How a tournament moves on: entries, results, and each round after the last.

use std::{cmp::Reverse, collections::HashSet};

use super::{
    fixtures,
    pairing::{Leg, Pairing, Seed, Verdict},
    state::{Entrant, Format, Presence, Stage, Tournament},
    swiss::{self, Contender, Sides},
};
use crate::model::{
    coins::Coins,
    game::ClubGame,
    ids::GameId,
    player::{Player, PlayerId},
    time::Time,
};

/// Someone who fails to make a first move this often is withdrawn.
const MOST_NO_SHOWS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joined {
    /// They owe the entry fee.
    New,
    /// They had withdrawn.
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotJoined {
    AlreadyIn,
    Full,
    Started,
    /// They were knocked out, or withdrawn for not turning up.
    Out,
}

/// A game of the latest round that should be started now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DueGame {
    /// The index of its pairing.
    pub board: usize,
    /// In the order of play.
    pub sides: [Seed; 2],
    /// The pairing's game before it.
    pub follows: Option<GameId>,
}

impl Tournament {
    pub fn join(&mut self, player: Player) -> Result<Joined, NotJoined> {
        let Some(seed) = self.seed_of(player.id) else {
            if self.stage != Stage::Open {
                return Err(NotJoined::Started);
            }
            if self.entrants.len() >= self.format.most_entrants() {
                return Err(NotJoined::Full);
            }
            self.entrants.push(Entrant { player, presence: Presence::In, prize: Coins::ZERO });
            return Ok(Joined::New);
        };
        match self.entrants[seed].presence {
            _ if self.knocked_out_in(seed).is_some() => Err(NotJoined::Out),
            Presence::Removed => Err(NotJoined::Out),
            Presence::In => Err(NotJoined::AlreadyIn),
            Presence::Left => {
                self.entrants[seed].presence = Presence::In;
                Ok(Joined::Back)
            }
        }
    }

    /// Seeds the entrants by rating, and among equals by who joined first. [`Self::advance`] then pairs them.
    pub fn start(&mut self, rating: impl Fn(PlayerId) -> i64) {
        self.entrants.sort_by_key(|entrant| Reverse(rating(entrant.player.id)));
        self.stage = Stage::Running;
    }

    pub fn end(&mut self, stage: Stage, now: Time) {
        (self.stage, self.ended_at) = (stage, Some(now));
    }

    pub fn due_games(&self) -> Vec<DueGame> {
        let due = |(board, pairing): (usize, &Pairing)| {
            let is_due = self.stage == Stage::Running && !self.is_decided(pairing) && pairing.live_game().is_none();
            let sides = pairing.sides(pairing.legs.len()).filter(|_| is_due)?;
            Some(DueGame { board, sides, follows: pairing.legs.last().and_then(|leg| leg.game) })
        };
        self.round().iter().enumerate().filter_map(due).collect()
    }

    /// Notes that a game which was due has started.
    pub fn begin(&mut self, due: DueGame, game: GameId) {
        self.add_leg(due, Leg { game: Some(game), verdict: None });
    }

    fn add_leg(&mut self, due: DueGame, leg: Leg) {
        if let Some(round) = self.rounds.last_mut() {
            round[due.board].legs.push(leg);
        }
    }

    /// Counts one of its games, if that has ended.
    pub fn count_game(&mut self, game: &ClubGame) {
        if let [Some(first), Some(second)] = game.player_ids().map(|player| self.seed_of(player))
            && let Some(verdict) = Verdict::of(game, [first, second])
        {
            self.count(game.id(), verdict);
        }
    }

    /// Counts a game, or counts it again because it was voided. A knockout's earlier rounds stand, as the next is
    /// paired.
    pub fn count(&mut self, game: GameId, verdict: Verdict) {
        let fixed = if self.format == Format::Knockout { self.rounds.len().saturating_sub(1) } else { 0 };
        let legs = self.rounds.iter_mut().skip(fixed).flatten().flat_map(|pairing| &mut pairing.legs);
        legs.filter(|leg| leg.game == Some(game)).for_each(|leg| leg.verdict = Some(verdict));
        for seed in 0..self.entrants.len() {
            if self.no_shows(seed) >= MOST_NO_SHOWS {
                self.entrants[seed].presence = Presence::Removed;
            }
        }
    }

    /// Goes on until there is a game to wait for, or else finishes and works out the prizes.
    pub fn advance(&mut self, now: Time) {
        while self.stage == Stage::Running {
            let is_forfeit = |due: &DueGame| !due.sides.into_iter().all(|seed| self.is_in(seed));
            if let Some(due) = self.due_games().into_iter().find(is_forfeit) {
                let verdict = due.sides.into_iter().find(|&seed| self.is_in(seed)).map_or(Verdict::Void, Verdict::Won);
                self.add_leg(due, Leg { game: None, verdict: Some(verdict) });
            } else if !self.is_round_over() {
                return;
            } else if let Some(round) = self.next_round() {
                self.rounds.push(round);
            } else {
                for (seed, prize) in self.prizes() {
                    self.entrants[seed].prize = prize;
                }
                self.end(Stage::Finished, now);
            }
        }
    }

    fn is_round_over(&self) -> bool {
        self.round().iter().all(|pairing| self.is_decided(pairing))
    }

    fn next_round(&self) -> Option<Vec<Pairing>> {
        let (entrants, played) = (self.entrants.len(), self.rounds.len());
        let later = self.planned_rounds().checked_sub(played + 1)?;
        let round = match self.format {
            Format::RoundRobin => fixtures::round_robin(entrants, played),
            Format::Swiss => swiss::pair(&self.contenders(), later),
            Format::Knockout if played == 0 => fixtures::bracket(entrants),
            Format::Knockout => self.round().as_chunks().0.iter().map(|feeders| self.winners_of(feeders)).collect(),
        };
        // After withdrawals, those who are left in a Swiss may all have met.
        round.iter().any(|pairing| !pairing.is_bye()).then_some(round)
    }

    /// Whether its rounds are ones that [`Self::advance`] could have paired. A Swiss's depend on who was still in at
    /// the time, so there it is enough that nobody plays twice in a round, meets anyone again or has a second bye.
    pub fn follows_its_format(&self) -> bool {
        let seats = |pairing: &Pairing| (pairing.first, pairing.second);
        let (mut so_far, mut met) = (Self { rounds: Vec::new(), ..self.clone() }, HashSet::new());
        for round in &self.rounds {
            let mut seated = HashSet::new();
            let follows = so_far.is_round_over()
                && if self.format == Format::Swiss {
                    round.iter().flat_map(Pairing::seeds).all(|seed| seated.insert(seed))
                        && round.iter().all(|pairing| met.insert((pairing.seeds().min(), pairing.seeds().max())))
                } else {
                    so_far.next_round().is_some_and(|due| due.iter().map(seats).eq(round.iter().map(seats)))
                };
            if !follows {
                return false;
            }
            so_far.rounds.push(round.clone());
        }
        true
    }

    /// Whether it has no round before its start, and none left to play once it has finished.
    pub fn has_reached_its_stage(&self) -> bool {
        match self.stage {
            Stage::Open | Stage::Lapsed => self.rounds.is_empty(),
            Stage::Finished => self.is_round_over() && self.next_round().is_none(),
            Stage::Running | Stage::Cancelled => true,
        }
    }

    fn winners_of(&self, feeders: &[Pairing; 2]) -> Pairing {
        let mut winners = feeders.each_ref().map(Pairing::leader);
        winners.sort_by_key(|&seed| (self.sides_of(seed), seed));
        Pairing::of(winners)
    }

    fn sides_of(&self, seed: Seed) -> Sides {
        let played = self.pairings_of(seed).filter(|pairing| !pairing.is_bye());
        played.fold(Sides::default(), |sides, pairing| sides.after(pairing.first == seed))
    }

    fn contenders(&self) -> Vec<Contender> {
        let contender = |seed| Contender {
            seed,
            points: self.points(seed),
            met: self.pairings_of(seed).flat_map(Pairing::seeds).filter(|&other| other != seed).collect(),
            had_bye: self.pairings_of(seed).any(Pairing::is_bye),
            sides: self.sides_of(seed),
        };
        (0..self.entrants.len()).filter(|&seed| self.is_in(seed)).map(contender).collect()
    }
}
