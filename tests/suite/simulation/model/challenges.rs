//! Who may challenge whom, and how a game starts.

use std::rc::Rc;

use hinkey::{
    chat::{Place, UserId},
    command::{LevelChoice, Proposal},
    model::Family,
    rules::{Position, Side, Variant},
};

use super::{
    game::{Challenge, Game, Seat, Terms},
    operation::{Act, Operation},
    state::{Model, only_if},
    units::{DAY, MINUTE},
};
use crate::club::bot::BOT;

pub const OPEN_CHALLENGES: usize = 3;
pub const LIVE_GAMES: usize = 3;
/// With fewer unaccepted challenges than this in a day, nobody is pestering.
const FEW: usize = 6;

/// Whether `there` is this channel or one of its public threads.
pub fn sees(here: Place, there: Place) -> bool {
    there == here || there == here.thread(there.channel())
}

impl Model {
    pub(super) fn challenge(
        &mut self,
        operation: &Operation,
        asked: &Proposal,
        from: Option<Position>,
        toss: Side,
    ) -> Option<()> {
        let (place, settings) = (operation.place, self.settings(operation.place.server()));
        only_if(self.is_at_home(place))?;
        let opponent = asked.opponent.filter(|&user| user != BOT.id);
        let computer = asked.level.is_some() || asked.opponent == Some(BOT.id) || place.server().is_none();
        only_if(opponent != Some(operation.by) && !(computer && opponent.is_some()))?;

        let hinkey = asked.family == Family::Hinkey;
        let variant = if hinkey { asked.rules.unwrap_or(settings.rules) } else { Variant::Checkers };
        let for_coins = hinkey && from.is_none() && !computer;
        let usual_pace = match settings.paces[usize::from(hinkey)] {
            (time, None) if computer => (time.max(3 * DAY / 1000), None),
            _ if computer => (3 * DAY / 1000, None),
            usual => usual,
        };
        let (pace, increment) = asked.pace.map_or(usual_pace, |pace| pace.stored());
        only_if(from.is_none() || asked.opening.is_none())?;
        let terms = Terms {
            variant,
            from: from.map(|from| Position::parse(variant, &from.to_string()).unwrap()),
            stake: if for_coins { asked.stake.map_or(settings.stake_limit().min(1), |stake| stake.0) } else { 0 },
            pace,
            increment,
            best_of: asked.best_of.into(),
            opening: asked.opening,
            unrated: asked.unrated,
        };
        let (side, lapses_at) = (asked.side.side(), self.now + if terms.is_quick() { 10 * MINUTE } else { DAY });
        let challenge = Challenge {
            place,
            challenger: operation.by,
            opponent,
            open: true,
            made_at: self.now,
            lapses_at,
            terms,
            side,
            is_shown: false,
        };
        let theirs = self.waiting_like(&challenge).next().filter(|_| !computer);
        if let (Act::Rematch(..), Some(theirs)) = (&operation.act, theirs) {
            return self.accept(operation, theirs, toss);
        }
        let can_take = |id: i64| self.may_sit(&self.challenges[&id], Some(Seat::Person(operation.by))).is_some();
        let is_offered_another = !computer && opponent.is_none() && self.waiting_like(&challenge).any(can_take);
        only_if(!is_offered_another || matches!(operation.act, Act::Insist(..)))?;
        self.last_id += 1;
        if computer {
            self.start(self.last_id, &challenge, Seat::Computer, toss)?;
            self.set_level(operation, asked);
            return Some(());
        }

        self.may_sit(&challenge, opponent.map(Seat::Person))?;
        let open = self.challenges.values().filter(|other| other.open && other.challenger == operation.by).count();
        only_if(open < OPEN_CHALLENGES)?;
        // It cannot repeat the asker's earlier one, unless that card was never shown. It declines the opponent's.
        for other in
            self.challenges.values_mut().filter(|other| other.is_open_between(place, hinkey, operation.by, opponent))
        {
            only_if(other.challenger != operation.by || !other.is_shown)?;
            other.open = other.challenger == operation.by;
        }
        self.challenges.insert(self.last_id, challenge);
        Some(())
    }

    /// Gives the newest game, which is against the computer, its level.
    fn set_level(&mut self, operation: &Operation, asked: &Proposal) {
        let (id, Terms { variant, from, .. }) = (self.last_id, self.games[&self.last_id].terms);
        let chosen = if let Some(LevelChoice::Fixed(level)) = asked.level { Some(level) } else { None };
        let step = if let Act::Step(.., level) = operation.act { Some(level) } else { None };
        if let (Some(level), None) = (step, chosen) {
            self.step_to(operation.by, variant, level);
        }
        let level = step.or(chosen).unwrap_or(self.ladder(operation.by, variant).level);
        let game = self.game_mut(id);
        (game.level, game.fitted) = (Some(level), chosen.is_none() && from.is_none());
    }

    /// Other people's challenges that would give the maker of a new one just what they ask for.
    fn waiting_like(&self, new: &Challenge) -> impl Iterator<Item = i64> {
        let is_meant = move |it: &Challenge| match new.opponent {
            Some(rival) => (it.place, it.challenger, it.opponent) == (new.place, rival, Some(new.challenger)),
            None => sees(new.place, it.place) && it.opponent.is_none() && it.challenger != new.challenger,
        };
        let fits =
            move |it: &Challenge| it.terms == new.terms && new.side.is_none_or(|side| it.side == Some(side.other()));
        let waiting = self.challenges.iter().filter(|(_, it)| it.open && self.now < it.lapses_at);
        waiting.filter(move |(_, it)| is_meant(it) && fits(it)).map(|(&id, _)| id)
    }

    /// It may be one too many, or be asking the computer about a live game.
    pub(super) fn may_be_unwelcome(&self, operation: &Operation, asked: &Proposal, from: Option<Position>) -> bool {
        // The model does not judge how near two positions are.
        let in_play = |from: Position| {
            self.live()
                .any(|(_, game)| !game.has_computer() && game.terms.variant.is_hinkey() == from.variant().is_hinkey())
        };
        self.challenges.values().any(|other| {
            other.is_open_between(operation.place, asked.family == Family::Hinkey, operation.by, asked.opponent)
        }) || self.challenges.values().filter(|other| other.challenger == operation.by).count() >= FEW
            || from.or(asked.opening.map(|opening| opening.game().position())).is_some_and(in_play)
    }

    /// A move against the computer, past the first three, may come near a live game of the same player's.
    pub(super) fn may_be_relayed(&self, operation: &Operation, id: i64) -> bool {
        let is_past_opening =
            |game: &Game| game.line.plies() >= 5 || game.line.at(0) != Position::start(game.terms.variant);
        let Some(copy) = self.games.get(&id).filter(|game| game.has_computer() && is_past_opening(game)) else {
            return false;
        };
        self.live().any(|(_, live)| {
            let is_alike = live.terms.variant.is_hinkey() == copy.terms.variant.is_hinkey();
            is_alike && !live.has_computer() && live.side_of(operation.by).is_some()
        })
    }

    fn open_challenge(&self, operation: &Operation, id: i64) -> Option<Challenge> {
        self.challenges
            .get(&id)
            .copied()
            .filter(|it| it.open && sees(operation.place, it.place) && self.now < it.lapses_at)
    }

    pub(super) fn accept(&mut self, operation: &Operation, id: i64, toss: Side) -> Option<()> {
        let challenge = self.open_challenge(operation, id)?;
        only_if(challenge.challenger != operation.by && challenge.opponent.is_none_or(|user| user == operation.by))?;
        self.challenges.remove(&id);
        self.start(id, &challenge, Seat::Person(operation.by), toss)
    }

    pub(super) fn withdraw(
        &mut self,
        operation: &Operation,
        id: i64,
        who: fn(&Challenge) -> Option<UserId>,
    ) -> Option<()> {
        only_if(who(&self.open_challenge(operation, id)?) == Some(operation.by))?;
        self.challenges.get_mut(&id).map(|challenge| challenge.open = false)
    }

    pub(super) fn overrule(&mut self, operation: &Operation, id: i64) -> Option<()> {
        self.open_challenge(operation, id)?;
        self.challenges.get_mut(&id).map(|challenge| challenge.open = false)
    }

    fn may_sit(&self, challenge: &Challenge, opponent: Option<Seat>) -> Option<()> {
        let (place, stake) = (challenge.place, challenge.terms.stake);
        let seats: Vec<_> = opponent.into_iter().chain([Seat::Person(challenge.challenger)]).collect();
        let same_pair = |game: &Game| {
            game.place == place
                && game.terms.variant.is_hinkey() == challenge.terms.variant.is_hinkey()
                && game.seats.iter().all(|seat| seats.contains(seat))
        };
        only_if(!self.live().any(|(_, game)| same_pair(game)) && stake <= self.settings(place.server()).stake_limit())?;
        only_if(seats.iter().filter_map(|seat| seat.user()).all(|user| {
            self.live().filter(|(_, game)| game.side_of(user).is_some()).count() < LIVE_GAMES
                && place.server().is_none_or(|server| self.can_put_up(server, user, stake))
        }))
    }

    fn start(&mut self, id: i64, challenge: &Challenge, opponent: Seat, toss: Side) -> Option<()> {
        self.may_sit(challenge, Some(opponent))?;
        let mut seats = [opponent; 2];
        seats[challenge.side.unwrap_or(toss).index()] = Seat::Person(challenge.challenger);
        self.seat_game(id, Game::new(challenge.place, challenge.terms, seats, self.now));
        Some(())
    }

    /// Takes the stakes of a new game.
    pub(super) fn seat_game(&mut self, id: i64, game: Game) {
        let game = Game { awaits_thread: self.makes_threads(game.place), ..game };
        if let Some(server) = game.contest_in() {
            for user in game.seats.map(|seat| seat.user().unwrap()) {
                self.ready_purse(server, user);
                if game.terms.stake > 0 {
                    Rc::make_mut(&mut self.bank).pay(server, user, -9 * game.terms.stake);
                }
            }
        }
        let is_seated = |other: &Challenge| game.seats.contains(&Seat::Person(other.challenger));
        for other in self.challenges.values_mut().filter(|other| game.terms.is_quick() && other.terms.is_quick()) {
            other.open &= !is_seated(other);
        }
        self.games.insert(id, game.into());
    }
}
