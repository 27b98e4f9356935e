//! Closing a challenge, so that its card says what became of it.

use super::{context::Context, effect::Publication, error::Result, threads};
use crate::model::{Challenge, ChallengeStatus, ClubGame, Post, PostKind, Priority, Subject, Update};

/// Closes an open challenge, and has its card say so.
pub async fn close(cx: &mut Context<'_>, challenge: &mut Challenge, status: ChallengeStatus) -> Result {
    match record(cx, challenge, status).await? {
        // The card may be on its way, and can be edited only once it has arrived.
        Some(card) if card.message.is_none() => cx.owe(&card).await,
        Some(card) => cx.publish(card, |card| Publication::of_challenge(card, challenge)).await,
        None => Ok(()),
    }
}

/// The same with nothing sent. It gives the card with the update that it needs.
pub async fn record(cx: &mut Context<'_>, challenge: &mut Challenge, status: ChallengeStatus) -> Result<Option<Post>> {
    challenge.status = status;
    cx.tx.close_challenge(challenge).await?;
    if status != ChallengeStatus::Accepted {
        threads::tidy(cx, challenge.id, &challenge.place).await?;
    }
    let Some(mut card) = cx.tx.post(Subject::new(PostKind::Card, challenge.id)).await? else { return Ok(None) };
    card.message = challenge.card;
    card.replace(Update::default(), Priority::Redraw, cx.now);
    Ok(Some(card))
}

/// Nobody can play two quick games at once, so starting one withdraws its players' other quick challenges.
pub async fn withdraw_quick(cx: &mut Context<'_>, game: &ClubGame) -> Result {
    for player in game.players().iter().filter(|player| game.terms().pace.is_quick() && !player.is_computer()) {
        let made = cx.tx.unaccepted_by(player.id).await?;
        for mut challenge in made.into_iter().filter(|it| it.is_open() && it.terms.pace.is_quick()) {
            // The first board must not wait for these cards.
            if let Some(card) = record(cx, &mut challenge, ChallengeStatus::Withdrawn).await? {
                cx.owe(&card).await?;
            }
        }
    }
    Ok(())
}
