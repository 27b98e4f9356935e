//! `/puzzle`: the puzzle of the day with its streak, and more to try.
//!
//! A button carries its puzzle and its place in the solution. Only the first try at the day's puzzle is also followed
//! in the store, so that no button, however old, can skip a move of it or try one twice.

use super::{
    context::{Context, ReadContext},
    error::Result,
};
use crate::{
    chat::Request,
    command::{PuzzleAction, PuzzleRef},
    model::{DailyResult, Family, PadKey, Time},
    puzzle::{self, Judgement},
    store::Connection,
    view::{
        self, Draft, Refusal,
        puzzle::{Sitting, Stage},
    },
};

pub async fn today(cx: &mut ReadContext<'_>, family: Family) -> Result<Draft> {
    let sitting = sit(&mut cx.db, cx.request, family, cx.now).await?;
    Ok(view::puzzle::page(&sitting, resume(&sitting)))
}

pub async fn act(cx: &mut Context<'_>, request: &Request, family: Family, action: PuzzleAction) -> Result {
    cx.tx.lock_people([request.asker.id]).await?;
    let mut sitting = sit(&mut cx.tx, request, family, cx.now).await?;
    let before = sitting.record;
    let stage = match action {
        PuzzleAction::Today => resume(&sitting),
        PuzzleAction::Deal(grade) => {
            sitting.puzzle = sitting.record.deal(sitting.variant(), grade).ok_or(Refusal::UnknownButton)?;
            Stage::Asking { ply: 0, held: None }
        }
        PuzzleAction::Tap { puzzle, ply, key } => {
            turn_to(&mut sitting, puzzle)?;
            tap(&mut sitting, ply, request.press().and_then(|press| press.value.as_deref()).unwrap_or(&key))?
        }
        PuzzleAction::Reveal(puzzle) => {
            turn_to(&mut sitting, puzzle)?;
            if sitting.counts() {
                sitting.record.count(Judgement::Wrong);
            }
            Stage::Revealed
        }
    };
    if sitting.record != before {
        let me = cx.tx.enrol(request.asker.id, None).await?;
        cx.tx.save_puzzle_record(me.id, family, &sitting.record).await?;
    }
    cx.answer(view::puzzle::page(&sitting, stage));
    Ok(())
}

/// The asker at the puzzle of the day.
async fn sit(db: &mut Connection, request: &Request, family: Family, now: Time) -> Result<Sitting> {
    let variant = family.variant();
    let record = db.puzzle_record(request.asker.id, family).await?.at(now);
    let preferences = db.preferences(request.asker.id).await?;
    let look = preferences.look(variant).unwrap_or(db.settings(request.place.server()).await?.look(variant));
    let puzzle = puzzle::daily(variant, record.day);
    Ok(Sitting { puzzle, record, look, text_board: preferences.text_board, was_daily: false })
}

fn turn_to(sitting: &mut Sitting, PuzzleRef { number, was_daily }: PuzzleRef) -> Result {
    sitting.puzzle = puzzle::numbered(sitting.variant(), number).ok_or(Refusal::UnknownButton)?;
    sitting.was_daily = was_daily;
    Ok(())
}

/// Where the asker left the puzzle of the day.
fn resume(sitting: &Sitting) -> Stage {
    match sitting.record.result {
        DailyResult::Open => Stage::Asking { ply: reached(sitting), held: None },
        DailyResult::Solved => Stage::Solved(None),
        DailyResult::Missed => Stage::Asking { ply: 0, held: None },
    }
}

/// A release with more puzzles may change the day's, so the stored progress is used only if it fits.
fn reached(sitting: &Sitting) -> usize {
    Some(sitting.record.plies_found as usize).filter(|&ply| sitting.puzzle.at(ply).is_some()).unwrap_or(0)
}

fn tap(sitting: &mut Sitting, ply: usize, key: &str) -> Result<Stage> {
    let key = sitting.puzzle.at(ply).and_then(|state| PadKey::read(&state, key)).ok_or(Refusal::UnknownButton)?;
    if sitting.counts() && ply != reached(sitting) {
        return Ok(resume(sitting));
    }
    let PadKey::Play(mv) = key else { return Ok(Stage::Asking { ply, held: Some(key) }) };
    let judgement = sitting.puzzle.judge(ply, mv);
    if sitting.counts() {
        sitting.record.count(judgement);
    }
    Ok(match judgement {
        Judgement::Wrong => Stage::Wrong { ply, mv },
        Judgement::Onward(ply) => Stage::Asking { ply, held: None },
        Judgement::Solves => Stage::Solved(Some(mv)),
    })
}
