//! `/learn`. A lesson's buttons say all there is to know, so nothing is stored.

use super::{
    context::ReadContext,
    error::{Result, ensure},
};
use crate::{
    model::{Feedback, Lesson},
    view::{self, Draft, Refusal},
};

/// A lesson's question, or what comes of one of its answers.
pub async fn show(cx: &mut ReadContext<'_>, lesson: Lesson, answer: Option<&str>) -> Result<Draft> {
    let given = lesson.answers().iter().copied().find(|&(offered, _)| Some(offered) == answer);
    ensure(given.is_some() == answer.is_some(), Refusal::UnknownButton)?;
    let mut draft = match given {
        Some((_, Feedback::Right(moves))) => view::lesson::praise(lesson, moves),
        wrong => view::lesson::question(lesson, wrong),
    };
    if cx.db.preferences(cx.request.asker.id).await?.text_board {
        draft.spell_out();
    }
    Ok(draft)
}
