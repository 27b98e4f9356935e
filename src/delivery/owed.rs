//! Sends a post that no interaction carries: a ping, a time-out, a redraw, or a second attempt.

use super::{direct, publisher::Publisher, threads};
use crate::{
    chat::Failure,
    club::Publication,
    model::{Occasion, Post, PostKind, Subject, Time},
    store::{self, Connection},
};

/// Sends the update that a post is owed now, drawn from the present state of its subject. The outer error is
/// the store's, and the inner one is Discord's.
pub async fn send_owed(publisher: &Publisher, subject: Subject) -> store::Result<Result<(), Failure>> {
    let services = &publisher.services;
    let _lock = services.game_locks.lock(subject.game).await;
    let Some(post) = services.store.read().await?.post(subject).await?.filter(|post| post.owed.is_some()) else {
        return Ok(Ok(()));
    };
    if subject.kind == PostKind::Archive {
        return threads::archive(publisher, &post).await;
    }
    if subject.kind != PostKind::Line && services.store.read().await?.awaits_thread(subject.game).await? {
        return threads::open(publisher, post).await.map(Ok);
    }
    if subject.kind == PostKind::Dm {
        return direct::remind(publisher, &post).await;
    }
    match send(publisher, post.clone(), true).await? {
        Some(sent) => Ok(sent),
        None => publisher.retry_or_close(&post, None).await.map(Ok),
    }
}

/// The caller holds the game's lock. `None` if the post's subject is gone or damaged.
pub(super) async fn send(
    publisher: &Publisher,
    post: Post,
    is_stored: bool,
) -> store::Result<Option<Result<(), Failure>>> {
    let services = &publisher.services;
    let composed = compose(&mut services.store.read().await?, post, services.clock.now()).await;
    let mut publication = match composed {
        Ok(Some(publication)) => Publication { is_stored, ..publication },
        Ok(None) | Err(store::Error::DamagedGame(..)) => return Ok(None),
        Err(error) => return Err(error),
    };
    let locale = publication.draft.public_locale();
    let drawn = publisher.painter.paint(&mut publication.draft, locale).await;
    publisher.publish(&publication, &drawn, None).await.map(Some)
}

async fn compose(db: &mut Connection, post: Post, now: Time) -> store::Result<Option<Publication>> {
    let Subject { kind, game: id, .. } = post.subject;
    if kind == PostKind::Card {
        return Ok(db.challenge(id).await?.map(|challenge| Publication::of_challenge(post, &challenge)));
    }
    if matches!(kind, PostKind::Tournament | PostKind::Podium) {
        return Ok(db.tournament(id).await?.map(|tournament| Publication::of_tournament(post, &tournament)));
    }
    let Some(game) = db.game(id, now).await? else { return Ok(None) };
    let mut followers = Vec::new();
    match post.owed.as_ref().map(|update| &update.occasion) {
        Some(Occasion::Ended(told)) => {
            for &follower in told {
                followers.push(db.player_by_id(follower, game.place().server()).await?);
            }
        }
        Some(Occasion::OfferMade(offer)) if game.offer() != Some(*offer) => return Ok(None),
        _ if kind == PostKind::Reminder && game.choosing().is_none() => return Ok(None),
        _ => {}
    }
    Ok(Some(Publication::of_game(post, &game, &followers)))
}
