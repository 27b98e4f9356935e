//! The end of a run, at which every live game must still be playable, and after which nothing may be left over.

use hinkey::{chat::Request, command::Action};

use super::{
    meaning::meaning,
    model::{DAY, Game, SECOND},
    run::Run,
    step::Step,
};
use crate::club::bot::with;

impl Run {
    pub async fn finish(&mut self) {
        for outage in self.model.outages.clone() {
            self.end_outage(outage).await;
        }
        // One game that no clock can end is left alone.
        let unclaimed = self.model.live().filter(|(_, game)| self.model.needs_claim(game.place));
        let left = self.crowd.one_of(unclaimed.map(|(id, _)| id));
        // Finishing a game of a match may start another.
        let unfinished = |run: &Self| run.model.live().map(|(id, _)| id).find(|&id| Some(id) != left);
        while let Some(id) = unfinished(self) {
            self.finish_game(id).await;
        }
        if left.is_some_and(|id| self.model.games[&id].ending.is_none()) {
            self.pass(31 * DAY).await;
            self.report.count("abandoned game");
        }
        assert_eq!(self.model.live().count(), 0);
        self.pass(2 * DAY).await;
        assert_eq!(self.books.leftovers().await, [""; 0]);

        self.check_everything().await;
        let audit = self.books.store.audit(|_| {}).await.unwrap();
        assert_eq!(audit.mismatches.summary(), None);
        assert_eq!((audit.games, audit.staked.0), (self.model.games.len() as u64, 0));
        for bot in self.twin.iter().chain([&self.bot]) {
            bot.stop().await;
        }
        self.books.store.close().await;
    }

    pub async fn calmly(&mut self, request: Request) {
        self.pass(1).await;
        self.report.count("calm step");
        let operations = vec![meaning(&request, &self.model)];
        self.serve(Step { requests: vec![request], operations, ..Step::default() }).await;
    }

    async fn wait_for_turn(&mut self, id: i64) {
        let waits = |game: &Game| game.waits_on_computer() || (game.awaits_thread && game.ending.is_none());
        while waits(&self.model.games[&id]) {
            self.pass(SECOND).await;
        }
    }

    /// Whatever a game has been through, `/board` gives buttons that play it. Some are played out, and the rest resigned.
    async fn finish_game(&mut self, id: i64) {
        self.wait_for_turn(id).await;
        let game = self.model.games[&id].clone();
        let Some(user) = game.mover().user().filter(|_| game.ending.is_none()) else { return };
        let options = with!("game": id.to_string().as_str());
        let request = self.crowd.command(user, game.place, "board", options.clone());
        self.calmly(request).await;

        let (turn, play_out) = (game.turn, self.crowd.chance(15));
        for taps in 0.. {
            self.wait_for_turn(id).await;
            let game = &self.model.games[&id];
            if game.ending.is_some() || (game.turn > turn && !play_out) {
                break;
            }
            // The computer plays no position that is near its opponent's live game with a person.
            let is_guarded = |other: &Game| !other.has_computer() && other.side_of(user).is_some();
            if taps > 500 && game.has_computer() && self.model.live().any(|(_, other)| is_guarded(other)) {
                break;
            }
            assert!(taps < 5000, "game {id} cannot be played on");
            // Some people are asked before a move is played.
            let (mover, question) = (game.mover().user().unwrap(), self.screen.question.take().filter(|_| taps > 0));
            let answer = question.and_then(|question| self.crowd.tap_move(question.only_for?, &question));
            let tap = answer.or_else(|| self.crowd.tap_move(mover, &self.screen.latest[&id]));
            self.calmly(tap.expect("the board offers no move")).await;
        }
        if self.model.games[&id].ending.is_none() {
            let request = self.crowd.command(user, game.place, "resign", options);
            self.calmly(request).await;
            let question = self.screen.question.take().filter(|_| self.model.games[&id].ending.is_none());
            if let Some(question) = question {
                let confirmed = self.crowd.press(user, &question, |action| matches!(action, Action::Resign { .. }));
                self.calmly(confirmed.unwrap()).await;
            }
        }
    }
}
