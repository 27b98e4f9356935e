//! Taking one step, and holding the database and the room against the model.

use std::{hash::Hash, time::Duration};

use hinkey::{
    chat::{Failure, InteractionToken, Reach},
    command::Action,
    view::{Draft, ServiceError},
};

use super::{
    books::{check_coins, differences},
    model::{Act, Facts, Model, Outage, SECOND, Sighting},
    run::Run,
    screen::{actions, drawn_for},
    step::Step,
    study::depends_on_search,
    wire::{Call, Conditions, Fault},
};

/// Only a deadlock takes this long.
const PATIENCE: Duration = Duration::from_secs(120);
/// The computer moves within this time, unless something has gone wrong meanwhile.
const THINKING_TIME: i64 = 3 * SECOND;

#[derive(Default)]
pub struct Taken {
    pub has_changed: bool,
    pub has_crashed: bool,
    /// How many jobs and posts the scheduler started.
    pub started: usize,
}

/// A message or a channel that is gone, or that the bot may not see, is no reason to leave anything undone.
fn is_trouble(call: &Call) -> bool {
    !matches!(call.failure, None | Some(Failure::MessageGone | Failure::ChannelGone | Failure::NoAccess))
}

/// What a call told the bot about what people can see.
fn sighting(call: &Call) -> Option<Sighting> {
    let message = call.message.as_ref()?;
    let card = actions(message).find_map(|action| if let Action::Accept(id) = action { Some(id) } else { None });
    match (call.failure, drawn_for(message), card.filter(|_| !message.private)) {
        (None, Some((game, turn)), _) => Some(Sighting::Board { game, turn }),
        (None, _, Some(id)) => Some(Sighting::Card(id.number.0)),
        (None, ..) => Some(Sighting::Other),
        (Some(Failure::MessageGone), Some((game, turn)), _) => Some(Sighting::BoardGone { game, turn }),
        _ => None,
    }
}

fn describe(call: &Call) -> String {
    let text = call
        .message
        .as_ref()
        .map(|message| (drawn_for(message), message.text().replace("@\u{200b}everyone \\*\\*", "")));
    let written = call.written.as_ref().map(|posted| posted.id);
    format!("In {}: {:?}, wrote {written:?}, {text:?}", call.channel, call.failure)
}

impl Run {
    pub async fn take(&mut self, step: Step) -> Taken {
        self.doing = step;
        self.set_clock();
        let started = tokio::time::timeout(PATIENCE, self.let_it_happen()).await.expect("the step never ended");
        let (calls, has_crashed) = self.wire.disarm();
        let Step { fault, two_processes, after_news, .. } = self.doing;
        if self.doing.requests.is_empty() && started == 0 && !after_news && !has_crashed {
            return Taken::default();
        }
        self.sent = calls.iter().map(describe).collect();

        let (now, before) = (self.model.now, self.model.clone());
        let stored = self.books.facts(now, now).await;
        check_coins(&stored);
        self.agree(&stored, &calls, has_crashed);
        self.check_threads(&before, &calls);
        stored.hash(&mut self.fingerprint);
        let mut shown = Vec::new();
        for posted in calls.iter().filter_map(|call| call.written.as_ref()) {
            self.screen.see(posted, &self.model);
            shown.extend(
                actions(&posted.message).filter(|action| !depends_on_search(action)).map(|action| action.to_string()),
            );
        }
        // Posts to different channels are sent side by side, in no fixed order.
        shown.sort();
        shown.hash(&mut self.fingerprint);
        for call in calls.iter().filter(|call| call.failure.is_some() || self.doing.requests.len() > 1) {
            self.screen.note_unconfirmed(call);
        }
        let mut rejections = self.wire.room.rejections();
        rejections.retain(|reason| !self.screen.explains(reason));
        assert_eq!(rejections, [""; 0], "Discord would refuse a message");
        assert_eq!(self.wire.stale_tokens(), [], "these tokens were too old, or from before a restart");

        let has_changed = before.differs_from(&self.model);
        if let ([operation], true) = (&self.doing.operations[..], has_changed) {
            self.report.count(operation.act.name());
        }
        let has_trouble = calls.iter().any(is_trouble);
        if has_trouble || two_processes || fault == Fault::Commit {
            self.troubled_at = now;
        }
        // Nothing orders the boards of two processes.
        for call in calls.iter().filter(|call| is_trouble(call) || two_processes) {
            self.screen.note_trouble(call, two_processes, now);
        }
        for call in calls.iter().filter(|call| call.written.is_none()) {
            self.screen.note_loss(call, has_crashed);
        }
        match fault {
            Fault::Commit => self.check_apology(&stored, &calls),
            Fault::Replies { .. } if has_trouble => self.report.count("failed reply"),
            _ if has_trouble => {}
            _ => self.check_answers(&before).await,
        }
        Taken { has_changed, has_crashed, started }
    }

    fn conditions(&self) -> Conditions {
        let mut conditions = Conditions {
            now: self.model.now,
            fault: self.doing.fault,
            is_down: self.model.outages.contains(&Outage::Discord),
            store: Some(self.bot.0.services().store.clone()),
            ..Conditions::default()
        };
        // Where the bot has only tokens, its own must get through to the room, which counts it as a bug.
        for &place in self.crowd.places.iter().chain(&self.crowd.threads).filter(|place| place.reach == Reach::Bot) {
            let failure = match self.model.outage_of(place) {
                Some(Outage::Thread(_)) => Some(Failure::Locked),
                Some(_) => Some(Failure::Unavailable),
                None => self.model.needs_claim(place).then_some(Failure::NoAccess),
            };
            conditions.barred.extend(failure.map(|failure| (place.channel(), failure)));
        }
        conditions
    }

    /// Returns once all the work is done or has died with its process, with the number of jobs and posts started.
    async fn let_it_happen(&mut self) -> usize {
        let Step { fault, round, late, two_processes, .. } = self.doing;
        self.wire.arm(self.conditions());
        if fault == Fault::Commit {
            self.books.fail_commits(true).await;
        }
        let bots = [&self.bot, self.twin.as_ref().filter(|_| two_processes).unwrap_or(&self.bot)];
        for (request, bot) in self.doing.requests.iter().zip(bots.iter().cycle()) {
            let (token, waited) = (self.wire.open(request), Duration::from_secs(if late { 2 } else { 0 }));
            bot.0.serve(request.clone(), InteractionToken { received: token.received - waited, ..token });
        }
        let mut started = 0;
        if round {
            match self.bot.round().await {
                Some((round, is_woken)) => {
                    // One process does not wake another.
                    assert!(is_woken || round.started == 0 || self.twin.is_some(), "nothing woke the scheduler");
                    (started, self.next_due) = (round.started, round.next_due.map(|due| due.0));
                }
                None => assert!(matches!(fault, Fault::Crash { .. }), "a round failed"),
            }
        }
        for bot in bots {
            bot.0.idle().await;
        }
        if fault == Fault::Commit {
            self.books.fail_commits(false).await;
        }
        started
    }

    /// Moves the model on to the outcome that is stored, which must be one that it allows.
    fn agree(&mut self, stored: &Facts, calls: &[Call], has_crashed: bool) {
        let (now, commits) = (self.model.now, self.doing.fault != Fault::Commit);
        let mut operations = self.doing.operations.clone();
        let sightings: Vec<_> = calls.iter().filter_map(sighting).collect();
        if self.doing.round {
            operations.extend(self.model.jobs(&sightings));
        }
        let mut nearest: Option<String> = None;
        for mut outcome in self.model.outcomes(if commits { &operations } else { &[] }) {
            if self.doing.round && commits {
                outcome.let_scheduler_tidy(stored);
            }
            outcome.follow_threads(stored);
            outcome.let_computer_move(stored);
            outcome.follow_activity(if commits { &operations } else { &[] }, stored);
            outcome.follow_clocks(&sightings, stored, has_crashed, self.doing.two_processes);
            let expected = outcome.facts(now);
            if expected == *stored {
                for (id, was) in self.model.live().filter(|_| self.doing.round) {
                    if outcome.games[&id].forced.len() > was.forced.len() {
                        self.report.count("forced move");
                    } else if was.is_late(now) && outcome.games[&id].ending.is_some() {
                        self.report.count("time-out");
                    }
                }
                for (id, game) in outcome.live() {
                    let was = self.model.games.get(&id);
                    if was.is_none() && game.earlier.games > 0 {
                        self.report.count("next game of a match");
                    } else if game.terms.increment.is_some()
                        && was.is_some_and(|was| was.clocks.len() < game.clocks.len())
                    {
                        self.report.count("move on a whole-game clock");
                    }
                }
                self.model = outcome;
                return;
            }
            nearest = nearest.into_iter().chain([differences(stored, &expected)]).min_by_key(String::len);
        }
        panic!("the database and the model disagree:{}", nearest.unwrap_or_default());
    }

    /// Where a change was due and its commit failed, people are told that and nothing else.
    fn check_apology(&mut self, stored: &Facts, calls: &[Call]) {
        if self.model.outcomes(&self.doing.operations).iter().any(|outcome| outcome.facts(self.model.now) == *stored) {
            return;
        }
        self.report.count("failed commit");
        let apology = Draft::from(ServiceError::Unsure).render(Default::default(), &[]);
        for message in calls.iter().filter_map(|call| call.message.as_ref()) {
            assert_eq!(*message, apology, "this was shown, but never committed");
        }
    }

    /// With no fault, everyone is answered, and each game that moved on in their channel shows its new board.
    async fn check_answers(&mut self, before: &Model) {
        let Step { requests, repeat, two_processes, .. } = &self.doing;
        for request in requests.iter().filter(|_| !repeat) {
            assert!(self.wire.room.produced(request.id).answered, "a request was not answered");
        }
        for (&id, game) in self.model.games.iter().filter(|_| !two_processes && !self.doing.round) {
            let moved_on = before.games.get(&id).is_none_or(|was| was.turn != game.turn);
            if moved_on && !game.awaits_thread && requests.iter().all(|request| request.place == game.place) {
                let is_showing = self.screen.turns_showing(id, &self.wire.room).contains(&game.turn);
                assert!(is_showing, "turn {} of game {id} is not showing", game.turn);
            }
        }
        match (&self.doing.operations.clone()[..], *repeat) {
            ([asked], false) if matches!(asked.act, Act::Replay(_) | Act::Review(_)) => self.check_sharing(asked).await,
            ([asked], false) if matches!(asked.act, Act::History) => self.check_history(asked),
            _ => {}
        }
    }

    /// When the scheduler has nothing left to do, nothing is overdue, and each board is showing or is owed for a reason.
    pub async fn check_at_rest(&mut self) {
        let now = self.model.now;
        assert_eq!(self.model.overdue(), None, "its time is up, or its channel is lost");
        let (faults, owed) = self.books.inspect(now, self.troubled_at, self.crowd.closed_to_bot).await;
        assert_eq!(faults, [""; 0]);
        let is_recent = |time: i64| now - time <= THINKING_TIME;
        for (&id, game) in self.model.games.iter().filter(|(_, game)| game.ending.is_none() || game.ended_at == now) {
            if game.waits_on_computer() {
                assert!(is_recent(game.turn_began_at) || is_recent(self.troubled_at), "the computer is idle in {id}");
                continue;
            }
            let showing = self.screen.turns_showing(id, &self.wire.room);
            let needs_board = match game.ending {
                None => !owed.contains(&id),
                Some(_) => self.troubled_at < now && self.model.can_show_result(game),
            };
            if needs_board && !self.screen.is_excused(id) {
                assert!(showing.contains(&game.turn), "game {id} shows {showing:?}, and not turn {}", game.turn);
            }
            let is_calm_since =
                |time| self.screen.is_calm_since(game.place, time) && !self.model.needs_claim(game.place);
            if is_calm_since(game.turn_began_at) && self.model.time_left(game).is_some() && !self.screen.is_excused(id)
            {
                // A board is redrawn once it is out by a tenth of the pace, and short outages are not looked into.
                let out_by = self.screen.deadline_showing(id).map(|shown| (game.deadline - shown).abs());
                assert!(out_by.is_some_and(|by| by <= SECOND + 150 * game.terms.pace), "{id} is out by {out_by:?}");
            }
            if is_calm_since(game.started_at) {
                assert!(showing.len() <= 1, "game {id} has boards for turns {showing:?}");
            }
        }
    }

    /// Every game, however old, and the standings.
    pub async fn check_everything(&mut self) {
        let differences = differences(&self.books.facts(0, self.model.now).await, &self.model.facts(0));
        assert!(differences.is_empty(), "the database and the model disagree:{differences}");
    }
}
