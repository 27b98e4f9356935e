//! How a game answers each command.

use std::time::Duration;

use super::{
    command::{GameCommand, GameEvent, GameRefusal},
    saved::{Abort, Ending, Notes, Posted, SavedGame},
    state::{BEFORE_FORCED_MOVE, ClubGame, NO_GAME},
};
use crate::{
    model::{
        ids::{Stamp, Stamped},
        offer::{Fate, OfferKind},
        outage::OutageScope,
        seating::Seating,
        time::{MINUTE, Time},
    },
    rules::{Move, Outcome, Reason, Side, hinkey::Point},
};

/// A board is redrawn when the deadline that it shows is out by more than this share of a move's time.
const DEADLINE_TOLERANCE: u32 = 10;

type Result<T = ()> = std::result::Result<T, GameRefusal>;

fn ensure(allowed: bool, refusal: GameRefusal) -> Result {
    if allowed { Ok(()) } else { Err(refusal) }
}

impl ClubGame {
    pub fn start(seating: Seating, now: Time, nudge_after: Duration) -> (Self, Vec<GameEvent>) {
        let Seating { id, place, terms, players, challenge, in_match, fixture } = seating;
        let (challenger, mut acted) = (challenge.map(|(side, _)| side), [now; 2]);
        if let Some((side, made_at)) = challenge {
            acted[side.index()] = made_at;
        }
        let saved = SavedGame {
            id,
            place,
            terms,
            players,
            state: terms.new_game(),
            turn: 0,
            version: 0,
            notes: Notes { stamp: Some(Stamp::at(now)), acted, in_match, fixture, ..Notes::default() },
            started_at: now,
            turn_began_at: now,
            deadline: now,
            ending: None,
        };
        let mut game = Self { saved, posted: Posted::default(), outages: Vec::new(), as_of: now };
        Step { game: &mut game, now, nudge_after, events: Vec::new() }.begin_turn();
        if game.terms().level.is_none() && challenger.is_none_or(|side| side == game.state().turn()) {
            // The news of the start is this turn's one ping.
            game.saved.notes.nudge_at = None;
        }
        (game, vec![GameEvent::Started { challenger }])
    }

    /// Obeys a command, or refuses it and changes nothing. A silent player is pinged after `nudge_after`.
    pub fn apply(&mut self, command: GameCommand, now: Time, nudge_after: Duration) -> Result<Vec<GameEvent>> {
        let mut step = Step { game: self, now, nudge_after, events: Vec::new() };
        match command {
            GameCommand::BringBoard { by } => step.bring_board(by)?,
            GameCommand::Ping | GameCommand::PlayForced | GameCommand::CheckClock { .. } if !step.game.is_live() => {}
            _ if !step.game.is_live() => return Err(GameRefusal::Over),
            GameCommand::Play { by, mv } => step.play(by, mv)?,
            GameCommand::Choose { by, stem } => step.choose(by, stem)?,
            GameCommand::Lift { by, from } => step.lift(by, from)?,
            GameCommand::PlayForced if step.game.forced_at().is_some_and(|due| due <= now) => step.play_forced(),
            GameCommand::PlayForced => {}
            GameCommand::Offer { by, kind } => step.offer(by, kind)?,
            GameCommand::Answer { by, offer, accept } => step.answer(by, offer, accept)?,
            GameCommand::Resign { by } => step.resign(by),
            GameCommand::Claim { by } => step.claim(by)?,
            GameCommand::Visit { by } => step.note_activity(by),
            GameCommand::Abort(why) => step.abort(why),
            GameCommand::Ping => step.ping(),
            GameCommand::CheckClock { as_of } => step.check_clock(as_of),
        }
        Ok(step.events)
    }
}

/// One command being applied. Each method makes its checks before it changes anything.
struct Step<'a> {
    game: &'a mut ClubGame,
    now: Time,
    nudge_after: Duration,
    events: Vec<GameEvent>,
}

impl Step<'_> {
    fn notes(&mut self) -> &mut Notes {
        &mut self.game.saved.notes
    }

    fn play(&mut self, by: Side, mv: Move) -> Result {
        ensure(by == self.game.state().turn(), GameRefusal::NotYourTurn)?;
        let clock = self.game.clock_after_move(self.now, Duration::ZERO);
        self.game.saved.state.play(mv).map_err(GameRefusal::Illegal)?;
        self.notes().clocks[by.index()].extend(clock);
        self.note_activity(by);
        self.notes().moved[by.index()] = self.now;
        self.after_move(by, mv);
        Ok(())
    }

    /// The player has not acted, so they still count as away. The bot's pause costs them no time.
    fn play_forced(&mut self) {
        let (by, ply) = (self.game.state().turn(), self.game.state().moves().len());
        let clock = self.game.clock_after_move(self.now, BEFORE_FORCED_MOVE);
        if let Some(mv) = self.game.forced_move()
            && self.game.saved.state.play(mv).is_ok()
        {
            self.notes().forced.push(ply);
            self.notes().clocks[by.index()].extend(clock);
            self.after_move(by, mv);
        }
    }

    fn after_move(&mut self, by: Side, mv: Move) {
        self.notes().taken_back = false;
        let had_begun = self.game.has_begun();
        self.notes().begun = had_begun || self.game.own_moves().len() >= 2;
        if let Some(outcome) = self.game.state().outcome() {
            return self.end(outcome);
        }

        // A draw offer outlives its maker's own move, unless that move changes what the draw would pay.
        let changes_tally = self.game.terms().variant.is_hinkey() && mv.captures() > 0;
        let pays_the_same = had_begun == self.game.has_begun() && !changes_tally;
        let is_own_draw = self.game.offer().is_some_and(|offer| offer.by() == by && offer.kind == OfferKind::Draw);
        if !(is_own_draw && pays_the_same) {
            self.close_offer(Fate::Lapsed);
        }
        self.begin_turn();
    }

    fn lift(&mut self, by: Side, from: Point) -> Result {
        ensure(by == self.game.state().turn(), GameRefusal::NotYourTurn)?;
        self.notes().lifted = Some(from.to_string());
        self.choose(by, None)
    }

    fn choose(&mut self, by: Side, stem: Option<Move>) -> Result {
        ensure(by == self.game.state().turn(), GameRefusal::NotYourTurn)?;
        self.note_activity(by);
        self.notes().choosing = stem.map(|stem| stem.to_string());
        self.events.push(GameEvent::ChoiceChanged);
        Ok(())
    }

    fn offer(&mut self, by: Side, kind: OfferKind) -> Result {
        ensure(kind == OfferKind::Draw || self.game.fixture().is_none(), GameRefusal::TournamentTakeback)?;
        ensure(kind == OfferKind::Draw || self.game.takeback_plies(by).is_some(), GameRefusal::NothingToTakeBack)?;
        ensure(self.game.offer().is_none(), GameRefusal::OfferStanding(by))?;
        let (turn, now) = (self.game.saved.turn, self.now);
        let wait = self.notes().offers.wait(by, kind, turn);
        ensure(wait == 0, GameRefusal::OfferTooSoon(kind, wait))?;
        self.note_activity(by);
        self.notes().offer_message = None;
        self.game.posted.offer = None;
        let offer = self.notes().offers.make(by, kind, turn, now);
        self.events.push(GameEvent::OfferMade(offer));
        Ok(())
    }

    fn answer(&mut self, by: Side, answered: Option<Stamped<u32>>, accept: bool) -> Result {
        let offer = self
            .game
            .offer()
            .filter(|offer| answered.is_none_or(|meant| meant == offer.reference()))
            .ok_or(GameRefusal::OfferClosed)?;
        ensure(offer.by() != by, GameRefusal::OwnOffer)?;
        let plies = self.game.takeback_plies(offer.by());
        ensure(offer.kind == OfferKind::Draw || plies.is_some(), GameRefusal::NothingToTakeBack)?;
        self.note_activity(by);
        self.close_offer(if accept { Fate::Accepted } else { Fate::Declined });
        match offer.kind {
            _ if !accept => {}
            OfferKind::Draw => self.end(self.game.if_ended(None, Reason::Agreed)),
            OfferKind::Takeback => self.take_back(plies.unwrap_or(0)),
        }
        Ok(())
    }

    /// Both clocks go back to what they showed in that position.
    fn take_back(&mut self, plies: usize) {
        let mut side = self.game.state().turn();
        for _ in 0..plies {
            side = side.other();
            self.notes().clocks[side.index()].pop();
        }
        let kept = self.game.state().moves().len() - plies;
        self.game.saved.state = self.game.state().until(kept);
        self.notes().forced.retain(|&ply| ply < kept);
        self.notes().taken_back = true;
        self.begin_turn();
    }

    fn resign(&mut self, by: Side) {
        self.note_activity(by);
        self.end(self.game.if_quit(by));
    }

    fn claim(&mut self, by: Side) -> Result {
        ensure(self.game.may_claim(by, self.now), GameRefusal::NothingToClaim)?;
        self.note_activity(by);
        self.end_on_time();
        Ok(())
    }

    fn bring_board(&mut self, by: Option<Side>) -> Result {
        let game = &*self.game;
        let waits_on_person = game.is_live() && !game.waits_on_computer();
        let is_mover = waits_on_person && by == Some(game.state().turn());
        let in_use = waits_on_person && (game.terms().pace.is_quick() || game.choosing().is_some());
        if in_use && !is_mover {
            // A redraw in place finds out whether the board was deleted, and then posts it again.
            let turn = Some(game.saved.turn);
            ensure(by.is_some() && game.saved.notes.fetched != turn, GameRefusal::BoardInUse)?;
            self.notes().fetched = turn;
            self.events.push(GameEvent::RedrawWanted);
        } else {
            if !is_mover {
                let [earlier, latest] = game.saved.notes.reposted;
                ensure(self.now.since(earlier) >= MINUTE || game.board().is_none(), GameRefusal::BoardJustMoved)?;
                self.notes().reposted = [latest, self.now];
            }
            self.events.push(GameEvent::BoardWanted);
        }
        self.notes().shown_deadline = Some(self.game.deadline());
        if let Some(side) = by {
            self.note_activity(side);
        }
        Ok(())
    }

    fn ping(&mut self) {
        let is_due = |time: Option<Time>| time.is_some_and(|time| time <= self.now);
        let (reminding, nudging) = (is_due(self.game.remind_at()), is_due(self.game.nudge_at()));
        if self.game.waits_on_computer() || self.game.stopped_since().is_some() || !(reminding || nudging) {
            return;
        }
        self.notes().nudge_at = None;
        self.notes().reminded |= reminding;
        if self.game.mover().takes_reminders() && self.now < self.game.deadline() {
            self.events.push(if reminding { GameEvent::ReminderDue } else { GameEvent::NudgeDue });
        }
    }

    fn check_clock(&mut self, as_of: Time) {
        let game = &*self.game;
        let is_late = game.is_out_of_time(as_of);
        let idle_since = game.stopped_since().or(is_late.then(|| game.deadline()));
        let shown = game.saved.notes.shown_deadline.unwrap_or(game.deadline());
        let shown_is_out_by = game.deadline().since(shown).max(shown.since(game.deadline()));
        if is_late && game.forced_move().is_some() {
            self.play_forced();
        } else if is_late && !game.needs_claim() {
            self.end_on_time();
        } else if game.given_up_at().is_some_and(|at| at <= self.now) {
            self.abort(Abort::Stalled);
        } else if idle_since.is_none() && shown_is_out_by > game.terms().pace.per_move() / DEADLINE_TOLERANCE {
            self.notes().shown_deadline = Some(self.game.deadline());
            self.events.push(GameEvent::RedrawWanted);
        }
    }

    fn note_activity(&mut self, side: Side) {
        self.notes().acted[side.index()] = self.now;
        if side == self.game.state().turn() && self.notes().nudge_at.is_some() {
            self.notes().nudge_at = Some(self.now + self.nudge_after);
        }
    }

    fn next_turn(&mut self) {
        self.game.saved.turn += 1;
        self.notes().turn_stamp = Some(Stamp::at(self.now));
        self.notes().choosing = None;
        self.notes().lifted = None;
        self.notes().nudge_at = None;
    }

    /// Starts the clock of the side to move, and decides when that player is pinged.
    fn begin_turn(&mut self) {
        self.next_turn();
        self.game.saved.turn_began_at = self.now;
        self.game.outages.retain(|outage| outage.scope != OutageScope::Board);
        self.game.set_deadline(self.now);
        self.notes().shown_deadline = Some(self.game.deadline());
        self.notes().reminded = false;

        let takes_pings = self.game.mover().takes_reminders() && !self.game.terms().pace.is_quick();
        let ping =
            takes_pings && self.game.is_away(self.game.state().turn(), self.now) && self.game.forced_at().is_none();
        if takes_pings && !ping {
            self.notes().nudge_at = Some(self.now + self.nudge_after);
        }
        self.events.push(GameEvent::TurnBegan { ping });
    }

    fn close_offer(&mut self, fate: Fate) {
        if let Some(offer) = self.notes().offers.close(fate) {
            self.events.push(GameEvent::OfferClosed(offer, fate));
        }
    }

    fn end_on_time(&mut self) {
        if self.game.is_binding() {
            self.end(Outcome { winner: Some(self.game.state().turn().other()), reason: Reason::Timeout });
        } else {
            self.abort(Abort::Unplayed);
        }
    }

    fn abort(&mut self, why: Abort) {
        self.notes().abort = Some(why);
        self.end(NO_GAME);
    }

    fn end(&mut self, outcome: Outcome) {
        self.close_offer(Fate::Lapsed);
        self.next_turn();
        if outcome == NO_GAME {
            self.notes().abort.get_or_insert(Abort::CalledOff);
        }
        self.game.saved.ending = Some(Ending { outcome, at: self.now });
        self.events.push(GameEvent::Ended(outcome));
    }
}
