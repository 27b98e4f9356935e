//! Reviews of finished games, which are worked out once and then kept.

use futures_util::FutureExt;

use super::{
    context::{Context, ReadContext},
    effect::{Effect, Response, Reviewing, Task},
    error::{Result, ensure},
    fair_play::FairPlay,
    runner::Runner,
};
use crate::{
    engine::Review,
    model::{PlayerId, Source, Studied},
    rules::Game,
    store::{Connection, Lock},
    view::{self, Audience, Draft, Refusal, ServiceError},
};

/// A stored review, or else a note that it is being worked out.
pub async fn review(cx: &mut ReadContext<'_>, studied: Studied, audience: Audience) -> Result<Response> {
    ensure(studied.live().is_none(), Refusal::StillLive)?;
    ensure(studied.plies() > 0, Refusal::NoMoves)?;
    let (asker, server) = (cx.request.asker.id, cx.request.place.server());
    let fair_play = FairPlay::load(&mut cx.db, asker, server, cx.now).await?;
    fair_play.check_whole(studied.state())?;

    let owner = cx.me().await?.map(|me| me.id);
    let effects = match stored(&mut cx.db, &studied, owner).await? {
        Some(review) => vec![Effect::Reply(shown(&studied, review, &fair_play, audience))],
        None => vec![
            Effect::Reply(view::review::working(&studied, audience)),
            Effect::Later(Task::Review(Box::new(Reviewing { studied, asker, owner, server, audience }))),
        ],
    };
    Ok(Response::served(effects))
}

async fn stored(db: &mut Connection, studied: &Studied, owner: Option<PlayerId>) -> Result<Option<Review>> {
    Ok(match (studied.source(), owner) {
        (Source::Game(game), _) => db.review(game.number).await?,
        (Source::Paste(game), Some(owner)) => db.pasted_review(owner, game).await?,
        (Source::Paste(_), None) => None,
    })
}

/// A turning point in an opening that a live game shares is left out.
fn shown(studied: &Studied, mut review: Review, fair_play: &FairPlay, audience: Audience) -> Draft {
    let is_free = |ply| studied.state().position_at(ply).is_some_and(|position| fair_play.refusal(position).is_none());
    let found = review.turning_points.len();
    review.turning_points.retain(|point| is_free(point.ply));
    view::review::review(studied, &review, found > review.turning_points.len(), audience)
}

/// A game from elsewhere may have played on past an automatic draw, where the engine's game ends.
fn until_over(game: &Game) -> Game {
    let (mut rewound, mut end) = (game.clone(), game.moves().len());
    while rewound.undo().is_some() {
        if rewound.outcome().is_some() {
            end = rewound.moves().len();
        }
    }
    game.until(end)
}

pub async fn work_out(runner: Runner<'_>, asked: &Reviewing) -> Result<Response> {
    let (services, &Reviewing { ref studied, asker, owner, server, audience }) = (runner.services, asked);
    // Whoever asks for the same review meanwhile waits here, and then finds it stored.
    let _lock = services.review_locks.lock(studied.source()).await;
    let (found, fair_play) = {
        let mut db = services.store.read().await?;
        (stored(&mut db, studied, owner).await?, FairPlay::load(&mut db, asker, server, services.clock.now()).await?)
    };
    if let Some(review) = found {
        return Ok(Effect::Revise(shown(studied, review, &fair_play, audience)).into());
    }
    let set_plies = studied.game().map_or(0, |game| game.terms().opening_plies());
    let Some(review) = services.thinker.review(until_over(studied.state()), set_plies).await else {
        return Ok(Effect::Revise(ServiceError::Busy.into()).into());
    };
    let (source, draft) = (studied.source(), shown(studied, review.clone(), &fair_play, audience));
    let lock = studied.game().map_or(Lock::Nothing, |game| Lock::Game(game.id()));
    runner.write(lock, move |cx| keep(cx, source, owner, review, draft).boxed()).await
}

async fn keep(cx: &mut Context<'_>, source: Source, owner: Option<PlayerId>, review: Review, draft: Draft) -> Result {
    cx.emit(Effect::Revise(draft));
    match (source, owner) {
        // The game's server may have been erased meanwhile.
        (Source::Game(game), _) if cx.tx.game(game.number, cx.now).await?.is_some() => {
            Ok(cx.tx.save_review(game.number, &review).await?)
        }
        (Source::Paste(game), Some(owner)) => Ok(cx.tx.save_pasted_review(owner, game, &review).await?),
        _ => Ok(()),
    }
}
