//! What a tournament does by itself: starting games, counting them, and ending.

use super::{posts, pot};
use crate::{
    club::{context::Context, error::Result, games, start},
    model::{
        Abort, ClubGame, GameCommand, GameId, JobKind, Opening, Seating,
        tournament::{Stage, Tournament},
    },
};

/// How many games one transaction starts. It holds the counter of games, which every new challenge waits for.
const GAMES_AT_ONCE: usize = 4;

/// Lets a tournament lapse if nobody has started it in time, and starts the games that are due in one that is running.
pub async fn attend(cx: &mut Context<'_>, id: GameId) -> Result {
    let Some(before) = cx.tx.tournament(id).await? else { return Ok(()) };
    match before.stage {
        Stage::Open if cx.now < before.lapses_at() => {
            cx.schedule(before.job(JobKind::Tournament, id, before.lapses_at())).await
        }
        Stage::Open => {
            let lapsed = call_off(cx, &before, Stage::Lapsed).await?;
            posts::redraw(cx, &lapsed, true).await
        }
        Stage::Running if !cx.tx.is_abandoned(id).await? => {
            let mut tournament = before.clone();
            // Someone may have withdrawn since their game fell due.
            tournament.advance(cx.now);
            let has_news = tournament.rounds != before.rounds;
            start_games(cx, &mut tournament).await?;
            move_on(cx, &before, &mut tournament).await?;
            if has_news { posts::redraw(cx, &tournament, true).await } else { Ok(()) }
        }
        _ => Ok(()),
    }
}

async fn start_games(cx: &mut Context<'_>, tournament: &mut Tournament) -> Result {
    let mut games = tournament.due_games();
    games.truncate(GAMES_AT_ONCE);
    let users: Vec<_> = games.iter().flat_map(|due| due.sides).filter_map(|it| tournament.player(it).user).collect();
    cx.tx.lock_people(users).await?;
    for due in games {
        let (id, players) = (cx.tx.next_game_id().await?, due.sides.map(|seed| tournament.player(seed).clone()));
        let mut seating = Seating::paired(id, tournament.place, tournament.terms(), players);
        if let Some(earlier) = due.follows
            && let Some(earlier) = cx.tx.game_even_if_damaged(earlier, cx.now).await?
        {
            // A ballot is drawn once for both games.
            seating.terms.opening = earlier.terms().opening.map(Opening::next);
            if earlier.abort() != Some(Abort::Gone) {
                // The pair stays in its thread, if it has one.
                seating.place = *earlier.place();
            }
        }
        start::game(cx, Seating { fixture: Some(tournament.fixture()), ..seating }).await?;
        tournament.begin(due, id);
    }
    Ok(())
}

/// Counts a game that has ended or been voided. The caller holds the lock of its tournament.
pub async fn count(cx: &mut Context<'_>, id: GameId, game: GameId) -> Result {
    let Some(before) = cx.tx.tournament(id).await?.filter(|found| !found.is_over()) else { return Ok(()) };
    let mut tournament = before.clone();
    count_game(cx, &mut tournament, game).await?;
    move_on(cx, &before, &mut tournament).await?;
    let is_news = tournament.is_over() || tournament.rounds.len() > before.rounds.len();
    posts::redraw(cx, &tournament, is_news).await
}

pub(super) async fn count_game(cx: &mut Context<'_>, tournament: &mut Tournament, game: GameId) -> Result {
    if let Some(game) = cx.tx.game_even_if_damaged(game, cx.now).await? {
        tournament.count_game(&game);
    }
    Ok(())
}

/// Pairs the next round or finishes, if it is time, and saves the tournament. A job starts the games that are due.
pub(super) async fn move_on(cx: &mut Context<'_>, before: &Tournament, tournament: &mut Tournament) -> Result {
    // The games of a deleted channel end as no game, and must not decide any prize before the fees are given back.
    if !cx.tx.is_abandoned(tournament.id).await? {
        tournament.advance(cx.now);
    }
    cx.tx.save_tournament(before, tournament).await?;
    if tournament.stage == Stage::Finished {
        pot::pay_prizes(cx, tournament).await?;
        posts::close(cx, tournament).await?;
    } else if !tournament.due_games().is_empty() {
        cx.schedule(tournament.job(JobKind::Tournament, tournament.id, cx.now)).await?;
    }
    Ok(())
}

/// Ends a tournament with no result: the fees go back, and its live games end as no game.
pub(super) async fn call_off(cx: &mut Context<'_>, before: &Tournament, stage: Stage) -> Result<Tournament> {
    let mut tournament = before.clone();
    tournament.end(stage, cx.now);
    cx.tx.save_tournament(before, &tournament).await?;
    cx.tx.cancel_job(JobKind::Tournament, tournament.id).await?;
    pot::give_back(cx, &tournament).await?;
    for game in tournament.live_games() {
        cx.schedule(tournament.job(JobKind::CallOff, game, cx.now)).await?;
    }
    Ok(tournament)
}

/// Ends a game whose tournament was cancelled.
pub async fn call_off_game(cx: &mut Context<'_>, id: GameId) -> Result {
    match cx.tx.game_to_end(id, cx.now).await?.filter(ClubGame::is_live) {
        Some(mut game) => games::apply(cx, &mut game, GameCommand::Abort(Abort::TournamentCancelled)).await,
        None => Ok(()),
    }
}

/// Cancels the tournament with this number, if there is one, because its channel or server is lost.
pub async fn abandon(cx: &mut Context<'_>, id: GameId) -> Result {
    match cx.tx.tournament(id).await?.filter(|found| !found.is_over()) {
        Some(tournament) => call_off(cx, &tournament, Stage::Cancelled).await.map(drop),
        None => Ok(()),
    }
}
