//! Where the controls of the viewer, the analysis board and `/history` lead.

use futures_util::FutureExt;

use crate::{
    chat::Request,
    club::{
        challenge::{self, Asked},
        effect::{Effect, Response, answer, reply},
        error::{Result, ensure},
        history, pastes, review,
        runner::Runner,
        viewer,
    },
    command::{LevelChoice, Proposal, Spot, Step, Study},
    model::{Source, Studied},
    store::Lock,
    view::{self, Audience, Refusal, StudyRefusal},
};

pub async fn route<'a>(run: Runner<'a>, request: &'a Request, study: Study) -> Result<Response> {
    let (read, bot) = (|| run.read(request), run.services.me);
    match study {
        Study::Board(spot, step) => board(run, request, spot, step).await,
        Study::Pasted { paste, page } => answer(pastes::page(&mut read().await?, paste, page).await?),
        Study::History { filter, page } => answer(history::list(&mut read().await?, filter, page, bot).await?),
        Study::Download(filter) => reply(history::download(&mut read().await?, filter, bot).await?),
        Study::Choose => {
            let chosen = request.press().and_then(|press| Study::chosen(press.value.as_deref()?));
            open(run, request, chosen.ok_or(Refusal::UnknownButton)?).await.map(in_new_message)
        }
    }
}

/// The viewer at a game's latest move.
pub async fn open<'a>(run: Runner<'a>, request: &'a Request, source: Source) -> Result<Response> {
    let studied = load(run, request, source).await?;
    viewer::open(run, request, &studied).await.map(Response::served)
}

pub async fn review<'a>(run: Runner<'a>, request: &'a Request, source: Source, audience: Audience) -> Result<Response> {
    let studied = load(run, request, source).await?;
    review::review(&mut run.read(request).await?, studied, audience).await
}

/// Leaves the message that was pressed as it is.
pub fn in_new_message(mut response: Response) -> Response {
    let anew = |effect| if let Effect::Answer(draft) = effect { Effect::Reply(draft) } else { effect };
    response.effects = std::mem::take(&mut response.effects).into_iter().map(anew).collect();
    response
}

async fn load<'a>(run: Runner<'a>, request: &'a Request, source: Source) -> Result<Studied> {
    let mut cx = run.read(request).await?;
    match source {
        Source::Game(game) => cx.game(game).await.map(Studied::from),
        Source::Paste(game) => pastes::load(&mut cx, game).await,
    }
}

async fn board<'a>(run: Runner<'a>, request: &'a Request, spot: Spot, step: Step) -> Result<Response> {
    let studied = load(run, request, spot.source).await?;
    match (step, spot.source) {
        (Step::Moves, _) => reply(view::viewer::moves(&studied)),
        (Step::Copy, _) => reply(view::analysis::position(&viewer::locate(&studied, spot).1)),
        (Step::Review, _) => review::review(&mut run.read(request).await?, studied, Audience::Asker).await,
        (Step::Play, _) => play_from(run, request, &studied, spot).await,
        (Step::Open, _) => {
            let spot = Spot { flipped: viewer::is_flipped_for(request, &studied), ..spot };
            viewer::step(run, request, &studied, spot, step).await.map(Response::served).map(in_new_message)
        }
        (Step::Follow | Step::Unfollow, Source::Game(game)) => {
            let follow = step == Step::Follow;
            let mut response =
                run.write(Lock::Game(game.number), |cx| viewer::follow(cx, request, game, follow).boxed()).await?;
            response.effects = viewer::step(run, request, &studied, spot, step).await?;
            Ok(response)
        }
        _ => viewer::step(run, request, &studied, spot, step).await.map(Response::served),
    }
}

/// Starts a game against the computer. The asker keeps their side if they played the game, and else has the move.
async fn play_from<'a>(run: Runner<'a>, request: &'a Request, studied: &Studied, spot: Spot) -> Result<Response> {
    let reached = viewer::locate(studied, spot).1;
    if let Some(refusal) = viewer::objection(run.services, request, studied, &reached).await? {
        return Err(refusal.into());
    }
    let own = studied.side_of(request.asker.id);
    if let Some(game) = studied.live().filter(|_| own.is_some()) {
        let is_elsewhere = !game.place().shares_surface(&request.place);
        ensure(is_elsewhere, Refusal::Study(StudyRefusal::StillPlaying(game.reference())))?;
    }
    let (variant, level) = (reached.variant(), studied.game().and_then(|game| game.terms().level));
    let proposal = Proposal {
        rules: variant.is_hinkey().then_some(variant),
        side: own.unwrap_or(reached.turn()).into(),
        look: Some(studied.look()),
        level: Some(level.map_or(LevelChoice::Fitted, LevelChoice::Fixed)),
        ..Proposal::new(variant.into())
    };
    let asked = Asked { position: Some(reached.position().to_string()), ..proposal.into() };
    let mut response = run.write(Lock::Nothing, move |cx| challenge::propose(cx, request, asked).boxed()).await?;
    // The analysis board stays open.
    response.effects.retain(|effect| !matches!(effect, Effect::Close(_)));
    Ok(response)
}
