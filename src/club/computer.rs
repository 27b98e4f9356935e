//! The computer's turn.

use std::time::Duration;

use futures_util::FutureExt;

use super::{
    announce::Placement,
    context::Context,
    effect::{Effect, Response, Task},
    error::Result,
    games,
    runner::Runner,
};
use crate::{
    model::{ClubGame, GameCommand, GameId},
    rules::Move,
};

/// The computer answers no sooner than this, so that the player sees their own move. It thinks meanwhile.
const PAUSE: Duration = Duration::from_millis(800);

/// Thinks with nothing locked, so that the player can resign or take back meanwhile.
pub async fn think(runner: Runner<'_>, id: GameId) -> Result<Response> {
    let services = runner.services;
    let asked = services.store.read().await?.game(id, services.clock.now()).await?.filter(ClubGame::waits_on_computer);
    if let Some(asked) = asked
        && let Some(level) = asked.terms().level
        && let thinking = services.thinker.choose(asked.state().clone(), level, services.random())
        && let (Some(mv), ()) = tokio::join!(thinking, services.clock.pause(PAUSE))
    {
        return runner.on_game(id, move |cx| play(cx, asked, mv).boxed()).await;
    }
    Ok(Response::served(Vec::new()))
}

async fn play(cx: &mut Context<'_>, asked: ClubGame, mv: Move) -> Result {
    let Some(mut game) = cx.tx.game(asked.id(), cx.now).await?.filter(ClubGame::waits_on_computer) else {
        return Ok(());
    };
    if game.turn() != asked.turn() {
        // The player took the move back and made another meanwhile.
        cx.emit(Effect::Later(Task::Think(game.id())));
        return Ok(());
    }
    let command = GameCommand::Play { by: game.state().turn(), mv };
    games::apply_and_show(cx, &mut game, &[command], Placement::InPlace).await.map(drop)
}
