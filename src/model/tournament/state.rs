//! A tournament, and the questions that can be asked of it.

use std::time::Duration;

use strum::{Display, EnumString, VariantArray};

use super::{
    fixtures,
    pairing::{Pairing, Seed, Verdict},
};
use crate::{
    chat::{Place, UserId},
    model::{
        coins::Coins,
        fixture::Fixture,
        ids::{GameId, GameRef, Stamp},
        job::{Job, JobKind},
        opening::Opening,
        pace::Pace,
        player::{Player, PlayerId},
        points::Points,
        terms::Terms,
        time::{DAY, Time},
    },
    picture::Look,
    rules::Variant,
    text::Locale,
};

pub const FEWEST_ENTRANTS: usize = 3;
/// How many unfinished tournaments one person may have joined or created.
pub const MOST_AT_ONCE: usize = 5;
/// The most rounds that a Swiss can be asked for.
pub const MOST_ROUNDS: usize = 20;
/// A knockout's pairing that is still level after this many games goes to the higher seed.
const MOST_KNOCKOUT_GAMES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    RoundRobin,
    Swiss,
    Knockout,
}

impl Format {
    pub fn most_entrants(self) -> usize {
        if self == Self::RoundRobin { 12 } else { 64 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    /// People may join.
    Open,
    Running,
    Finished,
    Cancelled,
    /// Nobody started it in time.
    Lapsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Presence {
    In,
    /// They withdrew, and may come back.
    Left,
    /// They were withdrawn for not turning up, or were forgotten.
    Removed,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub player: Player,
    pub presence: Presence,
    /// What they were paid at the end.
    pub prize: Coins,
}

#[derive(Clone, Debug)]
pub struct Tournament {
    /// Tournaments, challenges and games are numbered in one series, so its pot, jobs and posts have this number too.
    pub id: GameId,
    pub stamp: Stamp,
    pub place: Place,
    pub variant: Variant,
    pub pace: Pace,
    pub look: Look,
    /// The language of its public messages, and of its games'.
    pub language: Locale,
    /// Each pairing plays it from both sides.
    pub opening: Option<Opening>,
    pub format: Format,
    pub entry: Coins,
    /// For a Swiss, if its creator chose.
    pub rounds_wanted: Option<usize>,
    pub creator: Player,
    pub stage: Stage,
    /// In the order of joining, and from the start in the order of the seeds.
    pub entrants: Vec<Entrant>,
    /// The rounds that have been paired.
    pub rounds: Vec<Vec<Pairing>>,
    pub made_at: Time,
    pub ended_at: Option<Time>,
}

impl Tournament {
    /// How long it waits to be started.
    pub const LIFE: Duration = DAY.saturating_mul(7);

    /// A free tournament that nobody has joined yet.
    pub fn new(id: GameId, place: Place, variant: Variant, format: Format, creator: Player, now: Time) -> Self {
        Self {
            id,
            stamp: Stamp::at(now),
            place,
            variant,
            pace: Pace::DEFAULT,
            look: Look::default_for(variant),
            language: Locale::default(),
            opening: None,
            format,
            entry: Coins::ZERO,
            rounds_wanted: None,
            creator,
            stage: Stage::Open,
            entrants: Vec::new(),
            rounds: Vec::new(),
            made_at: now,
            ended_at: None,
        }
    }

    /// The tournament as its buttons name it.
    pub fn reference(&self) -> GameRef {
        self.fixture().reference()
    }

    /// For a game of the latest round.
    pub fn fixture(&self) -> Fixture {
        Fixture { tournament: self.id, stamp: self.stamp, round: self.rounds.len() }
    }

    /// Its games are rated, and have no stake of their own.
    pub fn terms(&self) -> Terms {
        Terms {
            pace: self.pace,
            look: self.look,
            language: self.language,
            opening: self.opening,
            first_move_minute: true,
            ..Terms::new(self.variant)
        }
    }

    /// A job for itself or for one of its games.
    pub fn job(&self, kind: JobKind, subject: GameId, due_at: Time) -> Job {
        Job::new(kind, subject, &self.place, due_at)
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.stage, Stage::Open | Stage::Running)
    }

    pub fn lapses_at(&self) -> Time {
        self.made_at + Self::LIFE
    }

    pub fn pot(&self) -> Coins {
        self.entry * self.entrants.len() as i64
    }

    pub fn seed_of(&self, player: PlayerId) -> Option<Seed> {
        self.entrants.iter().position(|entrant| entrant.player.id == player)
    }

    pub fn seed_of_user(&self, user: UserId) -> Option<Seed> {
        self.entrants.iter().position(|entrant| entrant.player.is(user))
    }

    pub fn player(&self, seed: Seed) -> &Player {
        &self.entrants[seed].player
    }

    pub fn is_in(&self, seed: Seed) -> bool {
        self.entrants[seed].presence == Presence::In
    }

    /// How many games each pairing plays at least.
    pub fn legs(&self) -> usize {
        if self.opening.is_some() { 2 } else { 1 }
    }

    /// How many rounds it has with its present entrants.
    pub fn planned_rounds(&self) -> usize {
        let entrants = self.entrants.len();
        match (self.format, self.rounds_wanted) {
            (Format::RoundRobin, _) => fixtures::all_play_all(entrants),
            (Format::Swiss, Some(wanted)) => wanted.min(fixtures::all_play_all(entrants)),
            (Format::Swiss | Format::Knockout, _) => fixtures::halvings(entrants),
        }
    }

    /// The latest round's pairings.
    pub fn round(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub fn games(&self) -> Vec<GameId> {
        self.rounds.iter().flatten().flat_map(|pairing| &pairing.legs).filter_map(|leg| leg.game).collect()
    }

    /// The games that have started, and have not been counted.
    pub fn live_games(&self) -> Vec<GameId> {
        self.round().iter().filter_map(Pairing::live_game).collect()
    }

    pub fn pairings_of(&self, seed: Seed) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flatten().filter(move |pairing| pairing.has(seed))
    }

    /// Whether a pairing has had all its games.
    pub fn is_decided(&self, pairing: &Pairing) -> bool {
        let needs_winner = self.format == Format::Knockout && pairing.is_level();
        let games = if needs_winner { MOST_KNOCKOUT_GAMES } else { self.legs() };
        pairing.is_bye() || (pairing.legs.len() >= games && pairing.live_game().is_none())
    }

    /// A bye in a Swiss is worth as much as winning a pairing's games.
    pub fn points(&self, seed: Seed) -> Points {
        let bye = Points(if self.format == Format::Swiss { Points::WIN.0 * self.legs() } else { 0 });
        self.pairings_of(seed).map(|pairing| if pairing.is_bye() { bye } else { pairing.points(seed) }).sum()
    }

    /// The index of the round in which an entrant lost in a knockout.
    pub fn knocked_out_in(&self, seed: Seed) -> Option<usize> {
        let lost = |pairing: &Pairing| pairing.has(seed) && self.is_decided(pairing) && pairing.leader() != seed;
        self.rounds.iter().position(|round| self.format == Format::Knockout && round.iter().any(lost))
    }

    /// How often an entrant has let the time for their first move run out.
    pub fn no_shows(&self, seed: Seed) -> usize {
        let verdicts = self.pairings_of(seed).flat_map(Pairing::verdicts);
        verdicts.filter(|&verdict| matches!(verdict, Verdict::WonByNoShow(winner) if winner != seed)).count()
    }

    /// Whether every seed in its rounds is an entrant's. Stored rounds must pass this before they are used.
    pub fn is_sound(&self) -> bool {
        let is_sound = |pairing: &Pairing| {
            let winners_fit = pairing.verdicts().filter_map(Verdict::winner).all(|winner| pairing.has(winner));
            winners_fit && pairing.second != Some(pairing.first) && pairing.seeds().all(|it| it < self.entrants.len())
        };
        self.entrants.len() <= self.format.most_entrants()
            && self.rounds.len() <= self.planned_rounds()
            && self.rounds.iter().flatten().all(is_sound)
    }
}
