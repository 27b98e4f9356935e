//! Changing a game: loading it, applying a command, and letting every feature react to the events.

use super::{
    announce::{self, Placement},
    context::{Context, visible},
    effect::{Effect, Task},
    error::{Error, Result, ensure},
    fair_play, ladder, matches, purses, results,
};
use crate::{
    chat::Request,
    model::{ClubGame, GameCommand, GameEvent, GameRef, GameRefusal, Job, JobKind, Time},
    rules::Side,
    view::Refusal,
};

/// Loads a game of the asker's channel, and notes the asker's present name.
pub async fn open(cx: &mut Context<'_>, request: &Request, game: GameRef) -> Result<ClubGame> {
    let game = open_in_server(cx, request, game).await?;
    ensure(game.place().shares_surface(&request.place), Refusal::Elsewhere(&game))?;
    Ok(game)
}

/// The same, but it may be the asker's own game in another channel of this server.
pub async fn open_in_server(cx: &mut Context<'_>, request: &Request, game: GameRef) -> Result<ClubGame> {
    let mut game = visible(cx.tx.game(game.number, cx.now).await?, game, request)?;
    ensure(game.place().venue == request.place.venue, Refusal::Elsewhere(&game))?;
    if let Some(side) = game.side_of(request.asker.id) {
        let mut player = game.player(side).clone();
        cx.tx.rename(&mut player, &request.asker, request.place.server()).await?;
        game.update_player(&player);
    }
    Ok(game)
}

/// The asker's side in a live game.
pub fn seat(request: &Request, game: &ClubGame) -> Result<Side> {
    ensure(game.is_live(), Refusal::GameOver)?;
    Ok(game.side_of(request.asker.id).ok_or(Refusal::Bystander(game))?)
}

/// Applies a command, and shows any new board at the bottom of the channel.
pub async fn apply(cx: &mut Context<'_>, game: &mut ClubGame, command: GameCommand) -> Result {
    apply_and_show(cx, game, &[command], Placement::Bottom).await.map(drop)
}

/// Applies commands in order, and stores the game with all that follows from them.
pub async fn apply_and_show(
    cx: &mut Context<'_>,
    game: &mut ClubGame,
    commands: &[GameCommand],
    placement: Placement,
) -> Result<Vec<GameEvent>> {
    let jobs_before = game.jobs(cx.now);
    cx.services.owed_time.credit(&mut cx.tx, game, cx.now).await?;
    let mut events = Vec::new();
    for &command in commands {
        let applied = game.apply(command, cx.now, cx.services.nudge_after);
        events.extend(applied.map_err(|refusal| explain(&refusal, game))?);
    }
    if commands.iter().any(|command| matches!(command, GameCommand::Play { .. })) {
        fair_play::check_relay(cx, game).await?;
    }
    let ending = game.ending().filter(|ending| events.contains(&GameEvent::Ended(ending.outcome)));
    if let Some(ending) = ending {
        cx.tx.lock_people(game.players().iter().filter_map(|player| player.user).collect::<Vec<_>>()).await?;
        cx.tx.end_game(game.id(), ending).await?;
        cx.tx.cancel_jobs_of(game.id()).await?;
        tell_tournament(cx, game).await?;
        purses::pay_out(cx, game, ending.outcome).await?;
        results::count(cx, game).await?;
        matches::judge(cx, game, ending.outcome).await?;
        ladder::count(cx, game).await?;
    }
    game.set_spectators(cx.services.spectators.count(game.id(), cx.now));
    cx.tx.save_game(game).await?;
    follow_up(cx, game, &jobs_before, &events, placement).await?;
    if ending.is_some() {
        matches::play_on(cx, game).await?;
    }
    Ok(events)
}

/// Has a game that has ended or been voided counted in its tournament, if it has one.
pub async fn tell_tournament(cx: &mut Context<'_>, game: &ClubGame) -> Result {
    let job = Job::new(JobKind::CountResult, game.id(), game.place(), cx.now);
    if game.fixture().is_some() { cx.schedule(job).await } else { Ok(()) }
}

/// Stores a game that has just started.
pub async fn add(cx: &mut Context<'_>, game: &ClubGame, events: &[GameEvent]) -> Result {
    cx.tx.add_game(game).await?;
    follow_up(cx, game, &[], events, Placement::Bottom).await
}

/// Brings a saved game's jobs and posts up to date, and asks the computer for its move.
async fn follow_up(
    cx: &mut Context<'_>,
    game: &ClubGame,
    jobs_before: &[(JobKind, Time)],
    events: &[GameEvent],
    placement: Placement,
) -> Result {
    let jobs = game.jobs(cx.now);
    let is_dropped = |kind| game.is_live() && jobs.iter().all(|&(kept, _)| kept != kind);
    for &(kind, _) in jobs_before {
        if is_dropped(kind) {
            cx.tx.cancel_job(kind, game.id()).await?;
        }
    }
    // A request that leaves a job's time alone need not write it. A job has just been taken off the table, and must.
    // So must anything that changes a game with no running clock, whose jobs are timed from the present.
    let may_skip = cx.here.is_some() && !game.waits_on_computer() && game.stopped_since().is_none();
    let changed = jobs.iter().filter(|job| !(may_skip && jobs_before.contains(job)));
    let changed: Vec<_> = changed.map(|&(kind, due_at)| Job::new(kind, game.id(), game.place(), due_at)).collect();
    cx.schedule_all(&changed).await?;
    announce::announce(cx, game, events, placement).await?;
    if game.waits_on_computer() {
        cx.emit(Effect::Later(Task::Think(game.id())));
    }
    Ok(())
}

/// The private answer for a command that the game refused.
fn explain(refusal: &GameRefusal, game: &ClubGame) -> Error {
    match *refusal {
        GameRefusal::Over => Refusal::GameOver,
        GameRefusal::NotYourTurn => Refusal::NotYourTurn(game),
        GameRefusal::Illegal(ref why) => Refusal::Illegal(why, None),
        GameRefusal::NothingToTakeBack => Refusal::NothingToTakeBack,
        GameRefusal::TournamentTakeback => Refusal::TournamentTakeback,
        GameRefusal::OfferStanding(side) => Refusal::OfferStanding(game, side),
        GameRefusal::OfferTooSoon(kind, turns) => Refusal::OfferTooSoon(kind, turns),
        GameRefusal::OfferClosed => Refusal::OfferClosed,
        GameRefusal::OwnOffer => Refusal::OwnOffer,
        GameRefusal::NothingToClaim => Refusal::NothingToClaim,
        GameRefusal::BoardInUse => Refusal::UnderThumb(game),
        GameRefusal::BoardJustMoved => Refusal::JustBroughtDown(game),
    }
    .into()
}
