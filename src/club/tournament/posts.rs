//! A tournament's live message, and the message that closes it.

use std::time::Duration;

use crate::{
    chat::Request,
    club::{context::Context, effect::Publication, error::Result},
    model::{
        Post, PostKind, Priority, SECOND, Subject, Time, Update,
        tournament::{Stage, Tournament},
    },
};

/// Results that come closer together than this share an edit, which leaves the channel's rate limit to the boards.
const BETWEEN_EDITS: Duration = SECOND.saturating_mul(5);

async fn stored(cx: &mut Context<'_>, tournament: &Tournament, kind: PostKind) -> Result<Post> {
    let subject = Subject::new(kind, tournament.id);
    Ok(cx.tx.post(subject).await?.unwrap_or_else(|| Post::new(subject, tournament.place, cx.now)))
}

/// Posts the live message of a tournament that has just been created.
pub async fn open(cx: &mut Context<'_>, tournament: &Tournament) -> Result {
    let mut post = stored(cx, tournament, PostKind::Tournament).await?;
    post.replace(Update::repost(), Priority::News, cx.now);
    cx.publish(post, |post| Publication::of_tournament(post, tournament)).await
}

/// Edits the live message after a tap. A tap on the message itself carries the edit, outside the channel's rate limit.
pub async fn answer(cx: &mut Context<'_>, request: &Request, tournament: &Tournament) -> Result {
    let Some(press) = request.pressed_in_public().filter(|_| request.place.shares_surface(&tournament.place)) else {
        return redraw(cx, tournament, false).await;
    };
    let mut post = stored(cx, tournament, PostKind::Tournament).await?;
    // The message may have been posted without the bot hearing of it.
    post.message = post.message.max(Some(press.message));
    post.replace(Update::default(), Priority::News, cx.now);
    cx.publish(post, |post| Publication::of_tournament(post, tournament)).await
}

/// Has the live message edited: at once for `news` such as a new round, and otherwise with whatever else changes soon.
pub async fn redraw(cx: &mut Context<'_>, tournament: &Tournament, is_news: bool) -> Result {
    let mut post = stored(cx, tournament, PostKind::Tournament).await?;
    let is_quiet = post.owed.is_none() && cx.now.since(post.wanted_at) >= BETWEEN_EDITS;
    let step = BETWEEN_EDITS.as_millis() as i64;
    let due_at = if is_news || is_quiet { cx.now } else { Time((cx.now.0.div_euclid(step) + 1) * step) };
    post.amend(Update::default(), if is_news { Priority::News } else { Priority::Redraw }, cx.now);
    cx.owe_at(&post, due_at).await
}

/// Tells the channel how a tournament ended, since the live message is far above by then. The winners are pinged.
pub async fn close(cx: &mut Context<'_>, tournament: &Tournament) -> Result {
    let winners = tournament.table().into_iter().filter(|row| row.place == 1 && tournament.stage == Stage::Finished);
    let paid = tournament.entrants.iter().filter(|entrant| entrant.prize.is_positive()).map(|entrant| &entrant.player);
    let pings = winners.map(|row| tournament.player(row.seed)).chain(paid).map(|player| player.id).collect();
    let mut post = stored(cx, tournament, PostKind::Podium).await?;
    post.replace(Update { pings, ..Update::repost() }, Priority::News, cx.now);
    cx.owe(&post).await
}
