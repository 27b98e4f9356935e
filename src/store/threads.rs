//! Games' threads.

use super::{
    database::{Connection, Result, Transaction},
    rows::PlaceRow,
    values::{Id, update, values},
};
use crate::{
    chat::{ChannelId, Place},
    model::{GameId, Post, PostKind, Subject, Time},
};

impl Connection {
    /// The line in the channel, if this is a thread that the bot started for a game.
    pub async fn line_of(&mut self, thread: &Place) -> Result<Option<Post>> {
        if !thread.is_public_thread() {
            return Ok(None);
        }
        let query = sqlx::query_scalar("SELECT game FROM posts WHERE kind = 'line' AND message = $1");
        match query.bind(thread.channel().sql()).fetch_optional(self.db()).await? {
            Some(game) => self.post(Subject::new(PostKind::Line, GameId(game))).await,
            None => Ok(None),
        }
    }

    pub async fn awaits_thread(&mut self, game: GameId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM games WHERE id = $1 AND awaits_thread = 1");
        Ok(query.bind(game.0).fetch_optional(self.db()).await?.is_some())
    }

    /// Whether a message in this channel is waiting for an update.
    pub async fn owes_messages(&mut self, channel: ChannelId) -> Result<bool> {
        let query =
            sqlx::query("SELECT 1 FROM posts WHERE channel = $1 AND retry_at IS NOT NULL AND kind <> 'archive'");
        Ok(query.bind(channel.sql()).fetch_optional(self.db()).await?.is_some())
    }
}

impl Transaction {
    /// Ends a game's wait for a thread: it is played in `place`, where all but its line is shown. False if another
    /// process has done so already.
    pub async fn settle_game_in(&mut self, game: GameId, place: &Place) -> Result<bool> {
        let settled = PlaceRow::values(place).and(values! { awaits_thread: false });
        let done = update("games", values! { id: game, awaits_thread: true }, settled).execute(self.db()).await?;
        if done.rows_affected() == 0 {
            return Ok(false);
        }
        let query = sqlx::query(
            "UPDATE posts SET (channel, parent, surface) = (SELECT channel, parent, surface FROM games WHERE id = $1)
             WHERE game = $1 AND kind <> 'line'",
        );
        query.bind(game.0).execute(self.db()).await?;
        Ok(true)
    }

    /// Has the first board of a game that awaits its thread wanted afresh, and due at this time.
    pub async fn hurry_first_board(&mut self, game: GameId, now: Time, due_at: Time) -> Result<()> {
        let query = sqlx::query(
            "UPDATE posts SET wanted_at = $2, retry_at = $3 WHERE game = $1 AND kind = 'board' AND retry_at IS NOT NULL
                 AND EXISTS (SELECT 1 FROM games WHERE id = $1 AND awaits_thread = 1)",
        );
        query.bind(game.0).bind(now.0).bind(due_at.0).execute(self.db()).await?;
        Ok(())
    }
}
