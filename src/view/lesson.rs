//! `/learn`: a lesson's question, and what comes of an answer.

use super::{
    button::Button,
    causes,
    diagram::Diagram,
    draft::Draft,
    help::{learn_button, practice_button},
    move_buttons::arrow,
    puzzle::today_button,
    words::{facts, game_name},
};
use crate::{
    chat::Style,
    command::Action,
    model::{Family, Feedback, Lesson},
    picture::Look,
    rules::{Game, Side},
    text::{Text, text},
};

/// The question. After a wrong answer it is asked again, with the reason.
pub fn question(lesson: Lesson, wrong: Option<(&str, Feedback)>) -> Draft {
    let (game, [title, task, _]) = (lesson.game(""), words(lesson));
    let button = |&(answer, _): &(&str, Feedback)| {
        let is_tried = wrong.is_some_and(|(tried, _)| tried == answer);
        Button::new(label(lesson, &game, answer), Action::Lesson { lesson, answer: Some(answer.into()) })
            .style(if is_tried { Style::Danger } else { Style::Primary })
            .enabled(!is_tried)
    };
    let answers: Vec<_> = lesson.answers().iter().map(button).collect();
    let why = wrong.and_then(|(answer, feedback)| why_not(&game, answer, feedback));
    let is_new = wrong.is_none() && lesson == Lesson::first(lesson.family());
    page(lesson, title, [task].into_iter().chain(why.map(|why| text!("lesson-wrong", why))), game)
        .buttons(answers)
        .buttons(is_new.then(|| learn_button(lesson.family().other()).style(Style::Plain)))
}

/// The right answer on the board, and the way on. `moves` are those that it plays.
pub fn praise(lesson: Lesson, moves: &str) -> Draft {
    let [title, _, moral] = words(lesson);
    let (moral, game, family) = (text!("lesson-right", moral), lesson.game(moves), lesson.family());
    match lesson.next() {
        Some(lesson_after) => {
            let next = Button::new(text!("button-next"), Action::Lesson { lesson: lesson_after, answer: None });
            page(lesson, title, [moral], game).buttons([next.style(Style::Success)])
        }
        None => page(lesson, title, [moral, text!("lesson-finished")], game)
            .buttons([practice_button(family)])
            .buttons([today_button(family), learn_button(family.other()).style(Style::Plain)]),
    }
}

/// Lessons name the sides and the shape of the board, so they keep to each game's usual look.
fn page(lesson: Lesson, title: Text, lines: impl IntoIterator<Item = Text>, game: Game) -> Draft {
    let ((number, total), variant) = (lesson.place(), game.variant());
    Draft::private(text!("lesson-heading", title))
        .lines(lines)
        .notice(facts([game_name(variant), text!("lesson-progress", number, total)]))
        .picture(Diagram::new(game, Look::default_for(variant)).seen_from(Side::First, false).board())
}

fn label(lesson: Lesson, game: &Game, answer: &str) -> Text {
    if let (Lesson::Coins, Ok(coins)) = (lesson, answer.parse::<u8>()) {
        return text!("button-lesson-coins", coins);
    }
    // An arrow on the legal moves alone would give the answer away.
    let legal = |answer: &str| game.legal_moves().into_iter().map(|mv| mv.stem()).find(|mv| mv.to_string() == answer);
    let arrow = |answer| legal(answer).and_then(|mv| arrow(mv, Side::First));
    let all_have_one = lesson.answers().iter().all(|&(other, _)| arrow(other).is_some());
    Text::joined(" ", [answer].into_iter().chain(arrow(answer).filter(|_| all_have_one)).map(Text::verbatim))
}

fn why_not(game: &Game, answer: &str, feedback: Feedback) -> Option<Text> {
    let (mv, hinkey) = (Text::verbatim(answer), Family::from(game.variant()) == Family::Hinkey);
    Some(match feedback {
        Feedback::Right(_) => return None,
        Feedback::Illegal => causes::bad_move(&game.read(answer).err()?.0),
        Feedback::NoMill => text!("lesson-no-mill", mv),
        Feedback::Bent => text!("lesson-bent", mv),
        Feedback::Allows(reply) => {
            let reply = if hinkey { reply.split('x').next()? } else { reply };
            text!("lesson-allows", mv, hinkey, reply = Text::verbatim(reply))
        }
        Feedback::StaysShut => text!("lesson-stays-shut", mv),
        Feedback::Plugged(reply) => text!("lesson-plugged", mv, reply = Text::verbatim(reply)),
        Feedback::TakesOne => text!("lesson-takes-one", mv),
        Feedback::Backward => text!("move-jump-backward"),
        Feedback::NoKing => text!("lesson-no-king", mv),
        Feedback::NoOffer => text!("lesson-no-offer", mv),
        Feedback::ForgetsTaken => text!("lesson-forgets-taken"),
        Feedback::ForgetsLeft => text!("lesson-forgets-left"),
        Feedback::ForgetsBoth => text!("lesson-forgets-both"),
    })
}

/// A lesson's title, its task, and what is said of the right answer.
fn words(lesson: Lesson) -> [Text; 3] {
    match lesson {
        Lesson::MakeThree => [text!("lesson-three"), text!("lesson-three.task"), text!("lesson-three.moral")],
        Lesson::Block => [text!("lesson-block"), text!("lesson-block.task"), text!("lesson-block.moral")],
        Lesson::Slide => [text!("lesson-slide"), text!("lesson-slide.task"), text!("lesson-slide.moral")],
        Lesson::Open => [text!("lesson-open"), text!("lesson-open.task"), text!("lesson-open.moral")],
        Lesson::Close => [text!("lesson-close"), text!("lesson-close.task"), text!("lesson-close.moral")],
        Lesson::Fly => [text!("lesson-fly"), text!("lesson-fly.task"), text!("lesson-fly.moral")],
        Lesson::Coins => [text!("lesson-coins"), text!("lesson-coins.task"), text!("lesson-coins.moral")],
        Lesson::Step => [text!("lesson-step"), text!("lesson-step.task"), text!("lesson-step.moral")],
        Lesson::Jump => [text!("lesson-jump"), text!("lesson-jump.task"), text!("lesson-jump.moral")],
        Lesson::DoubleJump => [text!("lesson-double"), text!("lesson-double.task"), text!("lesson-double.moral")],
        Lesson::Crown => [text!("lesson-crown"), text!("lesson-crown.task"), text!("lesson-crown.moral")],
        Lesson::King => [text!("lesson-king"), text!("lesson-king.task"), text!("lesson-king.moral")],
        Lesson::GiveOne => [text!("lesson-give"), text!("lesson-give.task"), text!("lesson-give.moral")],
        Lesson::TakeTwo => [text!("lesson-take"), text!("lesson-take.task"), text!("lesson-take.moral")],
    }
}
