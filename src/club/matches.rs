//! Matches. The next game starts in the transaction that ends the last, so no match is ever between games.

use super::{context::Context, error::Result, purses, start};
use crate::{
    model::{ClubGame, MatchEnd, Seating},
    rules::Outcome,
};

/// Notes whether the match ends with this game, which has just been paid out.
pub async fn judge(cx: &mut Context<'_>, game: &mut ClubGame, outcome: Outcome) -> Result {
    let Some(place) = game.in_match() else { return Ok(()) };
    let mut end = place.ended_by(outcome, game.terms().best_of);
    if game.players().iter().any(|player| player.user.is_none() && !player.is_computer()) {
        end.get_or_insert(MatchEnd::Left);
    }
    if let Some(server) = game.place().server().filter(|_| game.terms().stake.is_positive()) {
        for player in game.player_ids() {
            if purses::peek(&mut cx.tx, server, player, cx.now).await?.free < game.terms().put_up() {
                end.get_or_insert(MatchEnd::ShortPurse);
            }
        }
    }
    game.set_match_end(end);
    Ok(())
}

/// Starts the game that follows one which has just ended, if its match goes on. Both people are locked.
pub async fn play_on(cx: &mut Context<'_>, last: &ClubGame) -> Result {
    let (Some(place), Some(outcome)) = (last.in_match().filter(|it| it.end.is_none()), last.outcome()) else {
        return Ok(());
    };
    let [first, second] = last.players().clone();
    let seating = Seating::paired(cx.tx.next_game_id().await?, *last.place(), last.terms().next(), [second, first]);
    let seating = Seating { in_match: Some(place.next(last.id(), outcome)), ..seating };
    start::game(cx, seating).await.map(drop)
}
