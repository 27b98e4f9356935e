//! A thread for each game: who gets one, the line that it leaves in the channel, and when it is archived.
//!
//! A game starts in its channel with its board held back. `delivery::threads` then makes the thread and moves it there.

use super::{context::Context, effect::Publication, error::Result};
use crate::{
    chat::{Place, Reach, SurfaceKind},
    model::{Abort, ClubGame, GameId, Post, PostKind, Priority, Subject, Update},
    view,
};

/// Whether a game that starts here now is to get a thread of its own.
pub async fn are_made(cx: &mut Context<'_>, place: &Place) -> Result<bool> {
    let is_barred = cx.threads_barred && cx.here == Some(place.channel());
    let is_possible = place.surface.kind == SurfaceKind::Text && place.reach == Reach::Bot && !is_barred;
    Ok(is_possible && cx.tx.settings(place.server()).await?.threads)
}

/// Has the line shown that a new game's thread will hang from. A challenge's card becomes that line.
pub async fn post_line(cx: &mut Context<'_>, game: &ClubGame) -> Result {
    let mut line = Post::new(Subject::new(PostKind::Line, game.id()), *game.place(), cx.now);
    if let Some(card) = cx.tx.post(Subject::new(PostKind::Card, game.id())).await? {
        line.message = card.message;
        cx.tx.delete_post(&card).await?;
    }
    match line.message {
        Some(_) => line.replace(Update::default(), Priority::Redraw, cx.now),
        None => line.replace(Update::repost(), Priority::News, cx.now),
    }
    cx.publish(line, |line| Publication::new(line, view::thread::line(game))).await
}

/// Hands a thread's line on to a new game in that thread, if the same two have finished the last one.
pub async fn continue_line(cx: &mut Context<'_>, game: &ClubGame) -> Result {
    let Some(line) = cx.tx.line_of(game.place()).await? else { return Ok(()) };
    let last = cx.tx.game_even_if_damaged(line.subject.game, cx.now).await?;
    let is_same_pair = |last: &ClubGame| last.player_ids().iter().all(|id| game.player_ids().contains(id));
    if !last.is_some_and(|last| !last.is_live() && is_same_pair(&last)) {
        return Ok(());
    }
    cx.tx.delete_post(&line).await?;
    redraw(cx, Post { subject: Subject::new(PostKind::Line, game.id()), ..line }).await
}

/// Edits a finished game's line into its result, and has its thread archived.
pub async fn show_result(cx: &mut Context<'_>, game: &ClubGame) -> Result {
    let Some(line) = cx.tx.line_of(game.place()).await? else { return Ok(()) };
    if line.subject.game == game.id() {
        redraw(cx, line).await?;
    }
    let match_goes_on = game.in_match().is_some_and(|place| place.end.is_none());
    if match_goes_on || game.abort() == Some(Abort::Gone) { Ok(()) } else { archive(cx, game.id(), game.place()).await }
}

/// A challenge that came to nothing may have reopened one of the bot's threads.
pub async fn tidy(cx: &mut Context<'_>, challenge: GameId, place: &Place) -> Result {
    if cx.tx.line_of(place).await?.is_some() { archive(cx, challenge, place).await } else { Ok(()) }
}

async fn redraw(cx: &mut Context<'_>, mut line: Post) -> Result {
    line.replace(Update::default(), Priority::Redraw, cx.now);
    cx.owe(&line).await
}

async fn archive(cx: &mut Context<'_>, after: GameId, thread: &Place) -> Result {
    let mut post = Post::new(Subject::new(PostKind::Archive, after), *thread, cx.now);
    post.replace(Update::default(), Priority::Redraw, cx.now);
    cx.owe(&post).await
}
