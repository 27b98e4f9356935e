//! The states that operations may lead to.

use std::rc::Rc;

use hinkey::{chat::UserId, rules::Side};

use super::{
    game::Seat,
    operation::{Act, Operation, Preference},
    state::{Model, only_if},
};

impl Model {
    /// Every state that these operations may leave, done in any order.
    pub fn outcomes(&self, operations: &[Operation]) -> Vec<Self> {
        if operations.is_empty() {
            return vec![self.clone()];
        }
        let starting_with = |first: usize| {
            let mut rest = operations.to_vec();
            let states = self.after(&rest.remove(first));
            states.into_iter().flat_map(move |state| state.outcomes(&rest))
        };
        (0..operations.len()).flat_map(starting_with).collect()
    }

    fn after(&self, operation: &Operation) -> Vec<Self> {
        let tosses =
            if matches!(operation.act, Act::Challenge(..) | Act::Rematch(..) | Act::Accept(_)) { 2 } else { 1 };
        let attempt = |&toss: &Side| {
            let mut next = self.clone();
            next.apply(operation, toss).map(|()| next)
        };
        let mut states: Vec<_> = Side::ALL[..tosses].iter().filter_map(attempt).collect();
        if states.is_empty() || operation.doubtful || self.may_be_turned_down(operation) {
            states.push(self.clone());
        }
        states
    }

    fn may_be_turned_down(&self, operation: &Operation) -> bool {
        match operation.act {
            Act::Challenge(ref proposal, from)
            | Act::Rematch(ref proposal, from)
            | Act::Step(ref proposal, from, _) => self.may_be_unwelcome(operation, proposal, from),
            // The other challenge may have been deleted since, or this may be a double tap.
            Act::Insist(..) => true,
            // The position may be near a live game's, or it may be the computer's turn.
            Act::Hint(_) => true,
            Act::Tap { game, .. } | Act::Type(game, _) => self.may_be_relayed(operation, game),
            Act::Offer(game, kind) => self.games[&game].may_ignore_offer(kind),
            _ => false,
        }
    }

    fn apply(&mut self, operation: &Operation, toss: Side) -> Option<()> {
        match operation.act {
            Act::Nothing | Act::Replay(_) | Act::Review(_) | Act::History => None,
            Act::Challenge(ref proposal, from)
            | Act::Rematch(ref proposal, from)
            | Act::Insist(ref proposal, from)
            | Act::Step(ref proposal, from, _) => self.challenge(operation, proposal, from, toss),
            Act::Accept(id) => self.accept(operation, id, toss),
            Act::Decline(id) => self.withdraw(operation, id, |challenge| challenge.opponent),
            Act::Cancel(id) => self.withdraw(operation, id, |challenge| Some(challenge.challenger)),
            Act::Overrule(id) => self.overrule(operation, id),
            Act::Tap { is_private: false, .. } if self.preferences.contains(&(operation.by, Preference::AskFirst)) => {
                None
            }
            Act::Tap { game, turn, ref mv, .. } => self.tap(operation, game, turn, mv),
            Act::Type(game, ref text) => self.type_move(operation, game, text),
            Act::Resign { game, cost } => self.resign(operation, game, cost),
            Act::Offer(game, kind) => self.offer(operation, game, kind),
            Act::Answer { game, offer, accept } => self.answer(operation, game, offer, accept),
            Act::Void(game) => self.void(operation, game),
            Act::VoidResult(game) => self.void_result(operation.place.server()?, operation.by, game),
            Act::EndSeason(season) => self.end_season(operation.place.server()?, season),
            Act::Claim(game) => self.claim(operation, game),
            Act::Hint(game) => self.hint(operation, game),
            Act::Forget(mentioned) => self.forget(operation.by, mentioned),
            Act::CountCoins => operation.place.server().map(|server| self.ready_purse(server, operation.by)),
            Act::Settings(ref options) => operation
                .place
                .server()
                .map(|server| self.settings.entry(server).or_default().change(options, operation.place)),
            Act::Prefer(preference, true) => only_if(self.preferences.insert((operation.by, preference))),
            Act::Prefer(preference, false) => only_if(self.preferences.remove(&(operation.by, preference))),
            Act::Puzzle { variant, number, ref mv } => self.try_puzzle(operation.by, variant, number, mv.as_ref()),
            Act::PlayForced(game) => self.play_forced(game),
            Act::TimeOut(game) => self.time_out(game),
            Act::ShowAtOnce(game) => self.shown_at_once(game).map(|shown| *self.game_mut(game) = shown),
        }
    }

    fn forget(&mut self, user: UserId, mentioned: i64) -> Option<()> {
        let quitting: Vec<_> = self.live().filter_map(|(id, game)| Some((id, game.side_of(user)?))).collect();
        only_if(quitting.iter().all(|(id, _)| self.games[id].started_at <= mentioned))?;
        for (id, side) in quitting {
            self.game_mut(id).is_forsaken = true;
            self.end_early(id, (Some(side.other()), "resigned"));
        }
        for game in self.games.values_mut() {
            if let Some(side) = game.side_of(user) {
                Rc::make_mut(game).seats[side.index()] = Seat::Gone;
            }
        }
        self.challenges.retain(|_, challenge| challenge.challenger != user && challenge.opponent != Some(user));
        self.dailies.retain(|&(owner, _), _| owner != user);
        self.ladders.retain(|&(owner, _), _| owner != user);
        self.preferences.retain(|&(owner, _)| owner != user);
        Rc::make_mut(&mut self.bank).close(user, self.now);
        Some(())
    }
}
