//! The private viewer and its analysis board: where each step leads, and what is shown there.

use super::{
    context::{Context, visible},
    effect::Effect,
    error::{Result, ensure},
    fair_play::{self, FairPlay},
    ladder,
    runner::Runner,
    services::Services,
};
use crate::{
    chat::{Permission, Request},
    command::{Spot, Step},
    model::{GameRef, Preferences, Studied, Variation},
    picture::usual_bottom,
    rules::Game,
    spectators::{FOLLOWS_FOR, Viewing},
    store::Connection,
    view::{
        self, Refusal, StudyRefusal,
        analysis::Opinion,
        move_menu::{self, Picked},
        viewer::{Onlooker, Updates},
    },
};

/// Their mentions must fit in the end card.
const MOST_FOLLOWERS: usize = 25;

/// Whether the board must be flipped to put the asker's own side at the bottom.
pub fn is_flipped_for(request: &Request, studied: &Studied) -> bool {
    studied.side_of(request.asker.id).is_some_and(|side| side != usual_bottom(studied.state().variant()))
}

/// The latest move. A pasted game with no result is a position that someone wants to know about.
pub async fn open(run: Runner<'_>, request: &Request, studied: &Studied) -> Result<Vec<Effect>> {
    let (state, is_position) = (studied.state(), studied.game().is_none() && studied.outcome().is_none());
    let flipped = is_flipped_for(request, studied)
        || (studied.plies() == 0 && is_position && state.turn() != usual_bottom(state.variant()));
    let spot = Spot { analysing: is_position, ..Spot::new(studied.source(), studied.plies(), flipped) };
    show(run, request, studied, spot, None).await
}

/// The spot within the game as it is now, which a takeback may have shortened, and the moves that lead there.
pub fn locate(studied: &Studied, mut spot: Spot) -> (Spot, Game) {
    let game = studied.state().until(spot.ply);
    match spot.tried.played_from(game.clone()).filter(|_| spot.ply <= studied.plies() && spot.analysing) {
        Some(reached) => (spot, reached),
        None => {
            (spot.ply, spot.tried) = (spot.ply.min(studied.plies()), Variation::default());
            (spot, game)
        }
    }
}

/// Takes a step that leads to another view of the same game.
pub async fn step(
    run: Runner<'_>,
    request: &Request,
    studied: &Studied,
    spot: Spot,
    step: Step,
) -> Result<Vec<Effect>> {
    let ((mut spot, reached), mut begun) = (locate(studied, spot), None);
    let value = request.press().and_then(|press| press.value.as_deref()).unwrap_or_default();
    let at = |ply, spot| Spot { ply, tried: Variation::default(), ..spot };
    match step {
        Step::First => spot = at(0, spot),
        Step::Back if !spot.tried.is_empty() => spot.tried.pop(),
        Step::Back => spot.ply = spot.ply.saturating_sub(1),
        Step::Forward => spot = at(spot.ply + 1, spot),
        Step::Latest => spot = at(usize::MAX, spot),
        Step::GoTo => spot = at(value.parse().map_err(|_| Refusal::UnknownButton)?, spot),
        Step::Flip => spot.flipped = !spot.flipped,
        Step::Analyse | Step::Close => spot.analysing = step == Step::Analyse,
        Step::Try => match move_menu::pick(&reached, value).ok_or(Refusal::UnknownButton)? {
            Picked::Move(mv) => {
                spot = view::analysis::after(studied, &spot, &reached, mv).ok_or(StudyRefusal::LineFull)?
            }
            Picked::Begun => begun = Some(value),
        },
        Step::Show
        | Step::Open
        | Step::Moves
        | Step::Follow
        | Step::Unfollow
        | Step::Copy
        | Step::Play
        | Step::Review => {}
    }
    show(run, request, studied, spot, begun).await
}

/// `begun` is the first part of a move that is being tried.
async fn show(
    run: Runner<'_>,
    request: &Request,
    studied: &Studied,
    spot: Spot,
    begun: Option<&str>,
) -> Result<Vec<Effect>> {
    let ((spot, reached), services) = (locate(studied, spot), run.services);
    let onlooker = onlooker(&mut services.store.read().await?, request, studied).await?;
    let opinion = if spot.analysing { Some(ask_computer(services, request, studied, &reached).await?) } else { None };
    if let (Some(Opinion::Given(_)), Some(game)) = (&opinion, studied.live()) {
        ladder::note_hint(run, game, request.asker.id).await?;
    }
    let viewing = note_viewing(services, request, studied, &spot, onlooker).await;
    let draft = match opinion {
        Some(opinion) => view::analysis::board(studied, &spot, &reached, &opinion, begun, onlooker.preferences),
        None => view::viewer::viewer(studied, &spot, onlooker, updates(viewing)),
    };
    Ok([Effect::Answer(draft)].into_iter().chain(viewing.map(Effect::Watch)).collect())
}

fn updates(viewing: Option<Viewing>) -> Updates {
    viewing.filter(|viewing| viewing.turn.is_some()).map_or(Updates::Paused, |viewing| Updates::Until(viewing.until))
}

async fn onlooker(db: &mut Connection, request: &Request, studied: &Studied) -> Result<Onlooker> {
    let asker = request.asker.id;
    let preferences = db.preferences(asker).await?;
    let text_board = preferences.text_board || request.missing.contains(&Permission::AttachFiles);
    let mut is_follower = None;
    if let Some(game) = studied.live().filter(|game| game.side_of(asker).is_none()) {
        is_follower = Some(db.followers(game.id()).await?.iter().any(|follower| follower.is(asker)));
    }
    Ok(Onlooker { is_follower, preferences: Preferences { text_board, ..preferences } })
}

/// Takes the pressed viewer out of the spectators' list, and gives the entry that replaces it if the game is live.
async fn note_viewing(
    services: &Services,
    request: &Request,
    studied: &Studied,
    spot: &Spot,
    onlooker: Onlooker,
) -> Option<Viewing> {
    let (game, user) = (studied.game()?, request.asker.id);
    if let Some(press) = request.press().filter(|press| press.private) {
        services.spectators.release(game.id(), user, press.message).await;
    }
    (game.is_live() && services.spectators.has_room(game.id())).then(|| Viewing {
        game: game.id(),
        user,
        is_player: onlooker.is_follower.is_none(),
        until: services.clock.now() + FOLLOWS_FOR,
        turn: (spot.ply == studied.plies() && !spot.analysing).then(|| game.turn()),
        flipped: spot.flipped,
        is_follower: onlooker.is_follower == Some(true),
        preferences: onlooker.preferences,
    })
}

/// Why the computer stays out of this position, if it does.
pub async fn objection(
    services: &Services,
    request: &Request,
    studied: &Studied,
    reached: &Game,
) -> Result<Option<Refusal<'static>>> {
    if studied.game().is_some_and(fair_play::is_guarded) {
        return Ok(Some(Refusal::Study(StudyRefusal::StillLive)));
    }
    let (mut db, now) = (services.store.read().await?, services.clock.now());
    Ok(FairPlay::load(&mut db, request.asker.id, request.place.server(), now).await?.refusal(reached.position()))
}

async fn ask_computer(services: &Services, request: &Request, studied: &Studied, reached: &Game) -> Result<Opinion> {
    if let Some(refusal) = objection(services, request, studied, reached).await? {
        return Ok(Opinion::Withheld(refusal));
    }
    if reached.outcome().is_some() {
        return Ok(Opinion::Over);
    }
    Ok(services.thinker.analyse(reached.clone()).await.map_or(Opinion::Busy, Opinion::Given))
}

/// Asks for a ping at the end of a game, or no longer.
pub async fn follow(cx: &mut Context<'_>, request: &Request, game: GameRef, following: bool) -> Result {
    let game = visible(cx.tx.game(game.number, cx.now).await?, game, request)?;
    ensure(game.is_live(), Refusal::GameOver)?;
    ensure(game.side_of(request.asker.id).is_none(), Refusal::UnknownButton)?;
    let me = cx.tx.enrol_named(&request.asker, request.place.server()).await?;
    cx.tx.set_following(game.id(), me.id, following).await?;
    ensure(cx.tx.followers(game.id()).await?.len() <= MOST_FOLLOWERS, Refusal::FullyFollowed(MOST_FOLLOWERS))?;
    Ok(())
}
