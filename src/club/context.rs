//! What a handler is given: a connection to read from, or a transaction to write in.

use std::time::Duration;

use super::{
    effect::{Effect, Publication},
    error::{Result, ensure},
    services::Services,
};
use crate::{
    chat::{ChannelId, Request, ServerId},
    clock::pulse_interval,
    model::{ClubGame, GameRef, Job, JobKind, Player, Post, SECOND, Time},
    picture::Look,
    rules::Variant,
    store::{Connection, Transaction},
    view::{Draft, Refusal},
};

/// How long a request has to deliver a post before the post is sent again.
const DELIVERY_TIME: Duration = SECOND.saturating_mul(10);

/// For a handler that changes nothing.
pub struct ReadContext<'a> {
    pub db: Connection,
    pub request: &'a Request,
    pub now: Time,
}

impl ReadContext<'_> {
    /// The asker, unless the bot does not know them.
    pub async fn me(&mut self) -> Result<Option<Player>> {
        Ok(self.db.player(self.request.asker.id, self.request.place.server()).await?)
    }

    /// The asker's live games, in every server.
    pub async fn own_games(&mut self) -> Result<Vec<ClubGame>> {
        let Some(me) = self.me().await? else { return Ok(Vec::new()) };
        Ok(self.db.live_of(me.id, self.now).await?)
    }

    /// How the asker likes a board to look, or else how this server does.
    pub async fn look(&mut self, variant: Variant) -> Result<Look> {
        let preferred = self.db.preferences(self.request.asker.id).await?.look(variant);
        Ok(preferred.unwrap_or(self.db.settings(self.request.place.server()).await?.look(variant)))
    }

    /// A game that the asker may see.
    pub async fn game(&mut self, game: GameRef) -> Result<ClubGame> {
        visible(self.db.game(game.number, self.now).await?, game, self.request)
    }
}

/// Someone else's game in another channel is refused in the same words as one that does not exist.
pub fn visible(found: Option<ClubGame>, wanted: GameRef, request: &Request) -> Result<ClubGame> {
    let game = found.filter(|game| game.is_visible_to(request.asker.id, &request.place)).ok_or(Refusal::NoSuchGame)?;
    ensure(game.reference() == wanted, Refusal::ForAnotherGame)?;
    Ok(game)
}

/// The server that a command about coins or settings was given in.
pub fn server(request: &Request) -> Result<ServerId> {
    Ok(request.place.server().ok_or(Refusal::OnlyInServers)?)
}

/// The same, if the asker may manage it.
pub fn moderated(request: &Request) -> Result<ServerId> {
    let server = server(request)?;
    ensure(request.manages_server, Refusal::OnlyManagers).map(|()| server)
}

/// For a handler that changes something. The runner commits the transaction if the handler succeeds.
pub struct Context<'a> {
    pub services: &'a Services,
    pub tx: Transaction,
    pub now: Time,
    /// The channel of the interaction that is being answered, if there is one.
    pub(super) here: Option<ChannelId>,
    /// The bot lacks a permission there that a game's thread needs.
    pub(super) threads_barred: bool,
    pub(super) effects: Vec<Effect>,
    /// The earliest time at which the scheduler should look at what this transaction stored.
    pub(super) wake_at: Option<Time>,
}

impl Context<'_> {
    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// A private answer, in place of the private message that was pressed if there was one.
    pub fn answer(&mut self, draft: impl Into<Draft>) {
        self.emit(Effect::Answer(draft.into()));
    }

    /// The same, ahead of every post.
    pub fn answer_first(&mut self, draft: impl Into<Draft>) {
        self.effects.insert(0, Effect::Answer(draft.into()));
    }

    /// Takes the buttons off the private message that was pressed, if there was one. This goes out first.
    pub fn close(&mut self, draft: Draft) {
        self.effects.insert(0, Effect::Close(draft));
    }

    fn wake_at(&mut self, time: Time) {
        self.wake_at = Some(self.wake_at.map_or(time, |earlier| earlier.min(time)));
    }

    pub async fn schedule(&mut self, job: Job) -> Result {
        self.schedule_all(&[job]).await
    }

    pub async fn schedule_all(&mut self, jobs: &[Job]) -> Result {
        for job in jobs {
            // The scheduler writes pulses more often as a deadline nears, so it must hear of one early.
            let notice =
                if job.kind == JobKind::TimeOut { pulse_interval(job.due_at.since(self.now)) } else { Duration::MAX };
            self.wake_at(job.due_at.min(self.now + notice));
        }
        Ok(self.tx.schedule_all(jobs).await?)
    }

    /// Stores a post's update, which waits its turn among the owed posts.
    pub async fn owe(&mut self, post: &Post) -> Result {
        self.owe_at(post, self.now).await
    }

    /// The same, but it is not sent before `due_at`.
    pub async fn owe_at(&mut self, post: &Post, due_at: Time) -> Result {
        self.wake_at(due_at);
        Ok(self.tx.save_post(post, due_at).await?)
    }

    /// Stores a post's update. If it is for the asker's channel it is sent with the answer, where the interaction's
    /// token can carry it, and otherwise it waits its turn among the owed posts.
    pub async fn publish(&mut self, post: Post, draw: impl FnOnce(Post) -> Publication) -> Result {
        if self.here != Some(post.place.channel()) {
            return self.owe(&post).await;
        }
        self.owe_at(&post, self.now + DELIVERY_TIME).await?;
        self.emit(Effect::Publish(Box::new(draw(post))));
        Ok(())
    }
}
