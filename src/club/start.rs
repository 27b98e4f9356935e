//! The one way in which a game begins, whether a challenge, a match or a tournament calls for it.

use super::{cards, context::Context, error::Result, games, purses, threads};
use crate::model::{ClubGame, Seating};

/// Draws any ballot, takes both stakes, stores the game and has its first board shown, in a new thread if its server
/// makes those.
///
/// The caller has locked both people, and has made sure that their purses cover the stake.
pub async fn game(cx: &mut Context<'_>, mut seating: Seating) -> Result<ClubGame> {
    seating.terms.opening = seating.terms.opening.map(|opening| opening.drawn(|| cx.services.random()));
    let (mut game, events) = ClubGame::start(seating, cx.now, cx.services.nudge_after);
    purses::take_stakes(cx, &game).await?;
    if threads::are_made(cx, game.place()).await? {
        game.await_thread();
        threads::post_line(cx, &game).await?;
    } else {
        threads::continue_line(cx, &game).await?;
    }
    games::add(cx, &game, &events).await?;
    cards::withdraw_quick(cx, &game).await?;
    Ok(game)
}
