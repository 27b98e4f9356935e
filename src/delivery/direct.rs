//! Sends a reminder as a direct message, to a player who has asked for those.

use super::{
    publisher::{self, Publisher},
    sender::{Painted, Route},
};
use crate::{
    chat::{Failure, Place, Reach, Urgency, UserId},
    model::{HOUR, Post},
    store,
    view::{self, Draft},
};

/// A reminder that is out of date is dropped, and so is one for a player whose DMs are closed.
pub(super) async fn remind(publisher: &Publisher, post: &Post) -> store::Result<Result<(), Failure>> {
    let (services, now) = (&publisher.services, publisher.services.clock.now());
    let game = services.store.read().await?.game_even_if_damaged(post.subject.game, now).await?;
    let is_meant = |player| post.owed.as_ref().is_some_and(|update| update.pings.contains(&player));
    let mut sent = Ok(());
    if let Some(game) = game.filter(|game| game.is_live() && is_meant(game.mover().id))
        && let Some(user) = game.mover().reminded_by_dm()
    {
        sent = send(publisher, user, post, &view::post::direct_reminder(post, &game)).await;
    }

    let retry_at = sent.err().and_then(|failure| publisher::retry_at(failure, post, now));
    publisher.retry_or_close(post, retry_at.filter(|_| now.since(post.wanted_at) < HOUR)).await.map(Ok)
}

async fn send(publisher: &Publisher, user: UserId, post: &Post, draft: &Draft) -> Result<(), Failure> {
    let place = Place::bot_dm(publisher.sender.chats.by(Reach::Bot).open_dm(user).await?);
    let route = Route::Post { place, nonce: publisher::nonce(post), urgency: Urgency::Background, has_token: false };
    let painted = Painted { draft, drawn: &Vec::new(), locale: draft.public_locale() };
    publisher.sender.send(route, painted, false).await.map(drop)
}
