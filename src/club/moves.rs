//! Playing a move, typed or tapped.

use super::{
    announce::Placement,
    boards::{self, Pressed},
    context::{Context, ReadContext},
    effect::Effect,
    error::{Result, ensure},
    games, pick,
};
use crate::{
    chat::Request,
    command::Wanted,
    model::{AWAY, ClubGame, Family, GameCommand, GameId, GameRef, PadKey, Stamped},
    rules::{self, Move, Reading, Side},
    view::{self, Draft, Refusal},
};

/// The legal moves that typed text can mean.
fn read(game: &ClubGame, text: &str) -> std::result::Result<Vec<Move>, rules::Refusal> {
    // While a capture is being chosen, "xb2" or "take b2" is the rest of that move.
    let is_capture = ["x", "take"].iter().any(|word| text.trim().to_lowercase().starts_with(word));
    let whole = game.choosing().filter(|_| is_capture).map(|stem| format!("{stem} {text}"));
    Ok(match game.state().read(whole.as_deref().unwrap_or(text))? {
        Reading::One(mv) => vec![mv],
        Reading::Several(moves) => moves,
    })
}

/// The asker's side, if it is their turn.
fn turn_of(request: &Request, game: &ClubGame) -> Result<Side> {
    let side = games::seat(request, game)?;
    ensure(side == game.state().turn(), Refusal::NotYourTurn(game))?;
    Ok(side)
}

/// The game that a typed move is for: the one that is named, or else the only one of the asker's that it can mean.
pub async fn game_for(cx: &mut ReadContext<'_>, named: Option<&str>, text: &str) -> Result<GameRef> {
    if let Some(named) = named {
        return pick::named(cx, named, Wanted::Own).await;
    }
    let (own, asker) = (pick::obvious(cx, Wanted::Own).await?, cx.request.asker.id);
    if let [only] = &own[..] {
        return Ok(only.reference());
    }
    ensure(!own.is_empty(), Refusal::NoGameOfYours)?;
    let waiting: Vec<_> = own.iter().filter(|game| game.waits_on(asker)).collect();
    let readings: Vec<_> = waiting.iter().filter_map(|&game| Some((game, read(game, text).ok()?))).collect();

    // A move that does not fit the game just played may be a slip, so it is played in another only after asking.
    let moved_at = |game: &ClubGame| game.moved_at(game.side_of(asker)?);
    let last_move = own.iter().filter_map(moved_at).max();
    let is_in_play = |game: &&ClubGame| {
        last_move
            .is_some_and(|last| moved_at(game) == Some(last) && (game.waits_on(asker) || cx.now.since(last) < AWAY))
    };
    let may_be_slip = |fitting: &ClubGame| {
        let same_notation = |game: &ClubGame| {
            Family::from(game.terms().variant) == fitting.terms().variant.into() || is_lettered_step(text)
        };
        own.iter().filter(is_in_play).any(|game| game.id() != fitting.id() && same_notation(game))
    };
    match (&waiting[..], &readings[..]) {
        ([], _) => Err(Refusal::NoTurnOfYours.into()),
        ([only], []) => Ok(only.reference()),
        (_, []) => Err(Refusal::FitsNoGame.into()),
        (_, [(only, _)]) if !may_be_slip(only) => Ok(only.reference()),
        (_, several) => Err(view::games::which_to_move(several, asker).into()),
    }
}

/// Whether the text names two or more places by letter and number, as `c3-d4` does in either game.
fn is_lettered_step(text: &str) -> bool {
    let is_place = |pair: &[u8]| matches!(pair[0].to_ascii_lowercase(), b'a'..=b'h') && pair[1].is_ascii_digit();
    text.as_bytes().windows(2).filter(|pair| is_place(pair)).count() >= 2
}

pub async fn typed(cx: &mut Context<'_>, request: &Request, game: GameRef, text: &str) -> Result {
    let mut game = games::open(cx, request, game).await?;
    let by = turn_of(request, &game)?;
    match read(&game, text).map_err(|refusal| Draft::from(Refusal::Illegal(&refusal, game.choosing())))?[..] {
        [mv] => games::apply(cx, &mut game, GameCommand::Play { by, mv }).await,
        ref several => ask_which(cx, &mut game, by, several).await,
    }
}

/// Asks in private. If only the capture is in doubt, the board stays put as it would after a tap.
async fn ask_which(cx: &mut Context<'_>, game: &mut ClubGame, by: Side, moves: &[Move]) -> Result {
    let stem = moves.first().map(|mv| mv.stem()).filter(|&stem| moves.iter().all(|mv| mv.stem() == stem));
    games::apply_and_show(cx, game, &[GameCommand::Choose { by, stem }], Placement::Unchanged).await?;
    cx.answer(view::board::which_move(game, moves));
    Ok(())
}

/// Plays the only legal move for a player who asked for that, if it is due.
pub async fn play_forced(cx: &mut Context<'_>, id: GameId) -> Result {
    let Some(mut game) = cx.tx.game(id, cx.now).await?.filter(ClubGame::is_live) else { return Ok(()) };
    games::apply_and_show(cx, &mut game, &[GameCommand::PlayForced], Placement::InPlace).await.map(drop)
}

/// What a button under the board asks for. Its text comes from the button's id.
pub enum Tap {
    /// A whole move, or one whose capture is still to be chosen.
    Move(String),
    /// The point of a piece to fly.
    Lift(String),
    Back,
}

/// The command for a tap by the side to move. `None` if no button of this turn could have asked for it.
fn command_for(game: &ClubGame, tap: &Tap) -> Option<GameCommand> {
    let (state, by) = (game.state(), game.state().turn());
    match tap {
        Tap::Move(text) => match PadKey::read(state, text)? {
            PadKey::Play(mv) => Some(GameCommand::Play { by, mv }),
            PadKey::Choose(stem) => Some(GameCommand::Choose { by, stem: Some(stem) }),
            PadKey::Lift(_) | PadKey::Back => None,
        },
        Tap::Lift(name) => {
            let from = PadKey::flyers(state).into_iter().find(|point| point.to_string() == *name)?;
            Some(GameCommand::Lift { by, from })
        }
        Tap::Back => Some(GameCommand::Choose { by, stem: None }),
    }
}

pub async fn tapped(cx: &mut Context<'_>, request: &Request, game: GameRef, turn: Stamped<u32>, tap: Tap) -> Result {
    let mut game = games::open(cx, request, game).await?;
    let pressed = boards::identify(cx, request, &mut game).await?;
    if turn != game.turn() {
        // The mended board is a change, so this refusal is an answer and not an error.
        boards::mend(cx, request, &game, pressed).await?;
        cx.answer(match pressed {
            _ if !game.is_live() => Refusal::GameOver,
            _ if game.side_of(request.asker.id).is_none() => Refusal::Bystander(&game),
            Pressed::EarlierCopy => Refusal::OldBoard(&game),
            Pressed::LiveBoard | Pressed::Private => Refusal::MovedOn,
        });
        return Ok(());
    }

    let by = turn_of(request, &game)?;
    let command = command_for(&game, &tap).ok_or(Refusal::UnknownButton)?;
    match command {
        // A tap in private answers a question, so it is not asked about again.
        GameCommand::Play { mv, .. } if pressed != Pressed::Private && game.mover().preferences.ask_first => {
            cx.answer(view::board::ask_first(&game, mv));
            return games::apply(cx, &mut game, GameCommand::Visit { by }).await;
        }
        GameCommand::Play { mv, .. } => cx.close(view::board::played(mv)),
        GameCommand::Choose { stem: Some(stem), .. } if pressed == Pressed::Private => {
            let captures: Vec<_> = game.state().legal_moves().into_iter().filter(|mv| mv.stem() == stem).collect();
            return ask_which(cx, &mut game, by, &captures).await;
        }
        _ => {}
    }
    let is_repeat = matches!(command, GameCommand::Choose { stem: stem @ Some(_), .. } if stem == game.choosing());
    let placement = if pressed == Pressed::LiveBoard { Placement::Tapped } else { Placement::Bottom };
    games::apply_and_show(cx, &mut game, &[command], placement).await?;
    if let Some(press) = request.press().filter(|_| pressed == Pressed::EarlierCopy) {
        cx.emit(Effect::Delete(*game.place(), press.message));
    }
    if is_repeat {
        cx.answer(Refusal::StillChoosing);
    }
    Ok(())
}
