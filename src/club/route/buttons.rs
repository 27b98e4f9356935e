//! Where each button leads.

use futures_util::FutureExt;

use super::study;
use crate::{
    chat::{Press, Request},
    club::{
        accept, boards,
        challenge::{self, Asked},
        effect::{Effect, Response, answer, reply},
        ending,
        error::{Result, ensure},
        forget, hints, leaderboards, lessons, lobby,
        moves::{self, Tap},
        offers, puzzles, records,
        runner::Runner,
        settings, share, tally,
        tournament::{self, entries, organise},
        viewer, void,
    },
    command::{Action, Home, Spot, Study, TournamentButton},
    model::{ClubGame, GameRef, Leaderboard, Preferences, Source, Stamped, Time, Way},
    store::Lock,
    view::{self, Audience, Refusal},
};

pub async fn route<'a>(run: Runner<'a>, request: &'a Request, press: &Press) -> Result<Response> {
    let action = press.id.parse().map_err(|_| Refusal::UnknownButton)?;
    check_home(&action, press)?;
    act(run, request, action).await
}

/// A forged id must not pass one public message off as another, such as a closed card as a game's board.
fn check_home(action: &Action, press: &Press) -> Result {
    let Some(home) = action.home().filter(|_| !press.private) else { return Ok(()) };
    let refusal = match home.0 {
        _ if !press.controls.is_empty() => Refusal::UnknownButton,
        // The message has lost its buttons, so the tap may be an honest one on a screen that was out of date.
        Home::Card => Refusal::ChallengeClosed,
        Home::Offer => Refusal::OfferClosed,
        Home::Board => Refusal::EmptiedBoard,
        Home::Tournament => return Err(view::tournament::TournamentRefusal::Over.into()),
    };
    ensure(press.controls.iter().any(|id| id.parse().is_ok_and(|other: Action| other.home() == Some(home))), refusal)
}

pub async fn act<'a>(run: Runner<'a>, request: &'a Request, action: Action) -> Result<Response> {
    let read = || run.read(request);
    let tap = |game: GameRef, turn, tap| {
        run.on_game(game.number, move |cx| moves::tapped(cx, request, game, turn, tap).boxed())
    };
    let post = |draft| share::share(request, Effect::Reply(draft).into());
    match action {
        Action::Challenge(proposal) => propose(run, request, proposal.into()).await,
        Action::ChallengeLike { other, side, look } => {
            run.write(Lock::Nothing, |cx| challenge::propose_like(cx, request, other, side, look).boxed()).await
        }
        Action::Rematch(game) => rematch(run, request, game, None).await,
        Action::RematchAt { game, way } => rematch(run, request, game, Some(way)).await,
        Action::Accept(id) => run.on_game(id.number, |cx| accept::accept(cx, request, id).boxed()).await,
        Action::Decline(id) => run.on_game(id.number, |cx| accept::decline(cx, request, id).boxed()).await,
        Action::Cancel(id) => run.on_game(id.number, |cx| accept::cancel(cx, request, id).boxed()).await,
        Action::Play { game, turn, mv } => tap(game, turn, Tap::Move(mv)).await,
        Action::Pick { game, turn, .. } => {
            tap(game, turn, Tap::Move(request.press().and_then(|press| press.value.clone()).unwrap_or_default())).await
        }
        Action::Lift { game, turn, from } => tap(game, turn, Tap::Lift(from)).await,
        Action::Back { game, turn } => tap(game, turn, Tap::Back).await,
        Action::More { game, turn } => more(run, request, game, turn).await,
        Action::Board(game) => run.on_game(game.number, |cx| boards::bring(cx, request, game).boxed()).await,
        Action::AskResign(game) => answer(ending::ask_resign(&mut read().await?, game).await?),
        Action::Resign { game, cost } => {
            run.on_game(game.number, |cx| ending::resign(cx, request, game, cost).boxed()).await
        }
        Action::Claim(game) => run.on_game(game.number, |cx| ending::claim(cx, request, game).boxed()).await,
        Action::Void(game) => run.on_game(game.number, |cx| void::live(cx, request, game).boxed()).await,
        Action::VoidResult(game) => {
            run.run(Lock::Everything, vec![game.number], |cx| void::finished(cx, request, game).boxed()).await
        }
        Action::EndSeason(season) => leaderboards::end_season(run, request, season).await,
        Action::Leaderboard { ranking, season, page } => {
            answer(leaderboards::page(run, request, Leaderboard::new(ranking, season), page).await?)
        }
        Action::Tally { period, player, page } => {
            run.write(Lock::Nothing, |cx| tally::turn(cx, request, period, player, page).boxed()).await
        }
        Action::Tournament { tournament: id, button } => match button {
            TournamentButton::Join => run.on_game(id.number, |cx| entries::join(cx, request, id).boxed()).await,
            TournamentButton::Leave => run.on_game(id.number, |cx| entries::leave(cx, request, id).boxed()).await,
            TournamentButton::Start => run.on_game(id.number, |cx| organise::start(cx, request, id).boxed()).await,
            TournamentButton::Show => answer(tournament::show_named(&mut read().await?, id).await?),
        },
        Action::Offer { game, kind } => {
            let found = offers::offered_in(&mut read().await?, game, kind).await?;
            let computer = offers::ask_computer(run.services, request, found, kind).await;
            run.on_game(game.number, |cx| offers::offer(cx, request, game, kind, computer).boxed()).await
        }
        Action::Answer { game, offer, accept } => {
            run.on_game(game.number, |cx| offers::answer(cx, request, game, offer, accept).boxed()).await
        }
        Action::Watch(game) => study::open(run, request, Source::Game(game)).await,
        Action::Study(study) => study::route(run, request, study).boxed().await,
        Action::View { game, ply, flipped, step } => {
            study::route(run, request, Study::Board(Spot::new(Source::Game(game), ply, flipped), step)).boxed().await
        }
        Action::Games { page } => answer(lobby::list(&mut read().await?, page).await?),
        Action::Replay(game) => reply(share::replay(&mut read().await?, game, false, Audience::Asker).await?),
        Action::Review(game) => study::review(run, request, Source::Game(game), Audience::Asker).await,
        Action::ShareReplay(game) => post(share::replay(&mut read().await?, game, false, Audience::Channel).await?),
        Action::ShareReview(game) => {
            share::share(request, study::review(run, request, Source::Game(game), Audience::Channel).await?)
        }
        Action::ShareStats { player, versus } => post(records::shared_stats(&mut read().await?, player, versus).await?),
        Action::Ledger { newest } => run.write(Lock::Nothing, |cx| records::ledger(cx, request, newest).boxed()).await,
        Action::LedgerFile { newest } => {
            run.write(Lock::Nothing, |cx| records::ledger_file(cx, request, newest).boxed()).await
        }
        Action::Help(topic) => answer(settings::help(&mut read().await?, topic).await?),
        Action::Lesson { lesson, answer: given } => {
            answer(lessons::show(&mut read().await?, lesson, given.as_deref()).await?)
        }
        Action::Hint(game) => answer(hints::hint(run, request, game).await?),
        Action::Puzzle { family, action } => {
            run.write(Lock::Nothing, move |cx| puzzles::act(cx, request, family, action).boxed()).await
        }
        Action::Rules { variant, look } => reply(view::help::rules(variant, look)),
        Action::Pings(pings) => prefer(run, request, move |old| Preferences { pings, ..old }).await,
        Action::TextBoard(text_board) => prefer(run, request, move |old| Preferences { text_board, ..old }).await,
        Action::ForcedMoves(forced_moves) => prefer(run, request, move |old| Preferences { forced_moves, ..old }).await,
        Action::AskFirst(ask_first) => prefer(run, request, move |old| Preferences { ask_first, ..old }).await,
        Action::StarHints(star_hints) => prefer(run, request, move |old| Preferences { star_hints, ..old }).await,
        Action::DmReminders(dm_reminders) => prefer(run, request, move |old| Preferences { dm_reminders, ..old }).await,
        Action::Bottom(bottom) => prefer(run, request, move |old| Preferences { bottom, ..old }).await,
        Action::ServerLooks => {
            prefer(run, request, |old| Preferences { checkers_look: None, hinkey_look: None, ..old }).await
        }
        Action::Forget => erase(run, request, None).await,
        Action::ForgetAndResign(started_by) => erase(run, request, Some(started_by)).await,
        Action::Dismiss => answer(view::panel::unchanged()),
    }
}

pub async fn propose<'a>(run: Runner<'a>, request: &'a Request, asked: Asked) -> Result<Response> {
    run.write(Lock::Nothing, move |cx| challenge::propose(cx, request, asked).boxed()).await
}

async fn rematch<'a>(run: Runner<'a>, request: &'a Request, game: GameRef, way: Option<Way>) -> Result<Response> {
    let asked = challenge::rematch(&mut run.read(request).await?, game, way).await?;
    propose(run, request, asked).await
}

pub async fn prefer<'a>(
    run: Runner<'a>,
    request: &'a Request,
    edit: impl FnOnce(Preferences) -> Preferences + Send + 'a,
) -> Result<Response> {
    run.write(Lock::Nothing, move |cx| settings::edit_preferences(cx, request, edit).boxed()).await
}

/// A player's controls in a live game, and otherwise the viewer. Most presses change nothing, and need no transaction.
async fn more<'a>(run: Runner<'a>, request: &'a Request, game: GameRef, turn: Stamped<u32>) -> Result<Response> {
    let found = run.read(request).await?.game(game).await?;
    let writes = boards::more_writes(request, &found, turn);
    let mut shown: Response = match found.side_of(request.asker.id).filter(|_| found.is_live()) {
        Some(side) => {
            Effect::Reply(view::panel::more(&found, side, found.may_claim(side, run.services.clock.now()))).into()
        }
        None => study::in_new_message(Response::served(viewer::open(run, request, &found.into()).await?)),
    };
    if !writes {
        return Ok(shown);
    }
    let mut response = run.on_game(game.number, |cx| boards::note_more(cx, request, game, turn).boxed()).await?;
    response.effects.append(&mut shown.effects);
    Ok(response)
}

async fn erase<'a>(run: Runner<'a>, request: &'a Request, mentioned: Option<Time>) -> Result<Response> {
    let games = run.read(request).await?.own_games().await?.iter().map(ClubGame::id).collect();
    let response = run.run(Lock::Everything, games, |cx| forget::forget(cx, request, mentioned).boxed()).await?;
    run.services.store.truncate_wal().await;
    Ok(response)
}
