//! Two processes serve one game, as they do during a deploy.

use hinkey::{
    chat::{Answer, Chat, Failure, Message, Request},
    host::Host,
    model::{HOUR, MINUTE, SECOND},
};
use tokio::sync::RwLockWriteGuard;

use super::{bot::*, flaky::Call};

async fn serve_by(twin: &Host, e: &TestBot, request: Request) {
    twin.serve(request.clone(), e.chat.room.open(&request));
    twin.idle().await;
}

/// Has a tap store the game's first move. Its answer waits until the guard is dropped.
async fn hold_answer(e: &TestBot, tap: Request) -> RwLockWriteGuard<'_, ()> {
    let held = e.chat.updates.write().await;
    e.serve(&tap);
    while e.moves(1).await.is_empty() {
        tokio::task::yield_now().await;
    }
    held
}

#[tokio::test]
async fn the_process_that_acts_shows_the_result_though_another_answered_first() {
    let e = TestBot::new().await;
    let after = async |answer, request: Request| {
        e.chat.room.answer(&e.chat.room.open(&request), answer).await.unwrap();
        e.send(request).await
    };
    let board = e.start("hinkey", [ANN, BOB], with!()).await;
    after(Answer::Acknowledge, e.tap(ANN, &board, "a1")).await;
    e.board().says("Bobbie to move");
    let busy = Message { private: true, ..Message::plain("busy") };
    after(Answer::Reply(&busy), e.tap(BOB, &e.board(), "b4")).await;
    e.board().says("Annabel to move");
    after(Answer::Thinking { private: true }, e.command(ANN, "purse", with!())).await.told("91");

    let question = e.slash(ANN, "resign", with!()).await.private();
    after(Answer::Acknowledge, e.tap(ANN, &question, "Resign")).await;
    assert!(e.again(&question).labels().is_empty() && e.board().labels().contains(&"Rematch".into()));
}

#[tokio::test]
async fn a_slow_process_that_shows_an_old_turn_puts_the_board_right() {
    let e = TestBot::new().await;
    let board = e.start("hinkey", [ANN, BOB], with!("pace": "60s")).await;
    let twin = e.twin().await;
    let slow_tap = hold_answer(&e, e.tap(ANN, &board, "a1")).await;
    e.set_time(e.now() + 3 * SECOND);
    serve_by(&twin, &e, e.command(BOB, "move", with!("move": "b4"))).await;

    let deadline = e.now() + MINUTE;
    e.set_time(e.now() + 20 * SECOND);
    drop(slow_tap);
    settle(&e.host).await;
    e.board().says("Annabel to move");
    assert_eq!((e.boards().len(), e.game(1).await.deadline()), (1, deadline));
}

#[tokio::test]
async fn a_prompt_redraw_that_covers_a_tap_in_another_process_is_put_right() {
    let a_move = ("checkers", "B:W30:B9", "9-13");
    let the_last_move = ("checkers", "B:W14:B9", "9x18");
    let a_mill_with_its_capture_to_choose = ("hinkey", "H:Ha1,d1,g4,b6:Tb4,c4,f6,a7:0:0", "g4-g1");
    let a_piece_picked_up = ("hinkey", "H:Ha1,d1,d5:Tb4,c4,f6,a7:0:0", "Fly d5");
    for (game, position, label) in [a_move, the_last_move, a_mill_with_its_capture_to_choose, a_piece_picked_up] {
        let e = TestBot::new().await;
        let board = e.start(game, [ANN, BOB], with!("pace": "60s", "position": position)).await;
        let twin = e.twin().await;
        let slow_edit = e.chat.edits.write().await;
        // The waiting player's command is answered first, and then has the board redrawn where it is.
        let redraw = e.command(BOB, "board", with!());
        e.serve(&redraw);
        e.chat.room.wait_for(|room| room.produced(redraw.id).messages.pop()).await;
        serve_by(&twin, &e, e.tap(ANN, &board, label)).await;
        let tapped = e.board().labels();
        assert_ne!(tapped, board.labels());

        drop(slow_edit);
        e.host.idle().await;
        settle(&e.host).await;
        assert_eq!((e.board().labels(), e.boards().len()), (tapped, 1), "after {label}");
    }
}

#[tokio::test]
async fn a_prompt_answer_to_a_tap_that_covers_the_next_move_is_put_right() {
    let e = TestBot::new().await;
    let board = e.start("checkers", [ANN, BOB], with!()).await;
    let twin = e.twin().await;
    let slow_answer = hold_answer(&e, e.tap(ANN, &board, "11-15")).await;
    // A second tap has the other process show the move, and the reply to it.
    for (user, label) in [(ANN, "11-15"), (BOB, "22-18")] {
        e.serve_late(&twin, e.tap(user, &e.board(), label));
        twin.idle().await;
    }
    e.board().says("Annabel to move");

    drop(slow_answer);
    e.host.idle().await;
    e.board().says("Bobbie to move");
    settle(&e.host).await;
    // Only one process can open an SQLite database, so there the bot does not look.
    e.board().says(if e.store().may_be_shared() { "Annabel to move" } else { "Bobbie to move" });
}

#[tokio::test]
async fn a_tap_whose_board_fails_leaves_the_next_move_its_ping() {
    let e = TestBot::new().await;
    let board = e.start("checkers", [ANN, BOB], with!("pace": "1h")).await;
    let twin = e.twin().await;
    let slow_answer = hold_answer(&e, e.tap(ANN, &board, "11-15")).await;
    e.chat.fail(&[Call::Answer, Call::EditAnswer, Call::FollowUp, Call::Post, Call::Edit], Failure::Unavailable);
    e.set_time(e.now() + 10 * MINUTE);
    serve_by(&twin, &e, e.command(BOB, "move", with!("move": "22-18"))).await;
    drop(slow_answer);
    e.host.idle().await;

    e.chat.mend();
    e.set_time(e.now() + 30 * SECOND);
    settle(&e.host).await;
    assert_eq!(e.board().says("Your move").pinged, [ANN.id]);
    assert_eq!(e.game(1).await.deadline(), e.now() + HOUR);
}
