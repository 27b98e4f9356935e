//! What players often do in several steps: starting, playing and ending a game, and moderating.

use std::{sync::Arc, time::Duration};

use hinkey::{chat::Options, demo::room::Posted};

use super::*;

impl TestBot {
    /// A challenge by the side that moves first, accepted. Returns the first board.
    pub async fn start(&self, game: &str, [first, second]: [User; 2], mut options: Options) -> Arc<Posted> {
        options.0.extend(with!("opponent": second, "side": "first").0);
        let card = self.slash(first, &format!("challenge {game}"), options).await.public();
        self.press(second, &card, "Accept").await.public()
    }

    /// Types moves for two players in turn.
    pub async fn play(&self, players: [User; 2], moves: &str) {
        for (player, mv) in players.into_iter().cycle().zip(moves.split_whitespace()) {
            self.slash(player, "move", with!("move": mv)).await.public();
        }
    }

    pub async fn resign(&self, user: User) -> Outcome {
        let question = self.slash(user, "resign", with!()).await.private();
        self.press(user, &question, "Resign").await
    }

    /// A rated game of Hinkey in which the first player wins 7 × the stake. Returns its end card.
    pub async fn beat(&self, [winner, loser]: [User; 2], stake: i64) -> Arc<Posted> {
        // Nobody may act many times in a few seconds.
        self.set_time(self.now() + Duration::from_secs(10));
        self.start("hinkey", [winner, loser], with!("stake": stake)).await;
        self.play([winner, loser], FIVE_EACH).await;
        self.resign(loser).await.public()
    }

    pub async fn forget(&self, user: User) {
        let question = self.slash(user, "forget", with!()).await.private();
        self.press(user, &question, "Forget").await.told("no longer knows you");
    }

    /// The moderator voids a finished game. Returns what the channel is told.
    pub async fn void(&self, game: i64) -> Arc<Posted> {
        let question = self.slash(MOD, "void", with!("game": game.to_string().as_str())).await.private();
        self.press(MOD, &question, "Void").await.told("is void");
        self.public_messages().into_iter().rfind(|posted| posted.text().contains("voided game")).unwrap()
    }

    /// The moderator ends the season. Returns its final table.
    pub async fn end_season(&self) -> Arc<Posted> {
        let question = self.slash(MOD, "season end", with!()).await.private();
        self.press(MOD, &question, "End").await.public()
    }
}
