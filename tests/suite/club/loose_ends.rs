//! What a crash, an ending or a stale tap must not leave behind.

use hinkey::{
    chat::{Event, Place, Reach, Shard},
    model::{GameId, JobKind, MINUTE, SECOND, Subject},
};

use super::bot::*;

/// Commits a tap, and restarts the bot before it has shown anything.
async fn crash_after_tap(e: &mut TestBot, user: User, label: &str) {
    let tap = e.tap(user, &e.board(), label);
    drop(e.host.club().handle(&tap).await.unwrap());
    e.restart(SECOND).await;
}

#[tokio::test]
async fn a_slow_games_board_that_died_with_its_process_is_drawn_again() {
    let mut e = TestBot::new().await;
    e.start("checkers", [ANN, BOB], with!()).await;
    crash_after_tap(&mut e, ANN, "11-15").await;
    e.press(BOB, &e.board(), "22-18").await;
    assert_eq!(e.moves(1).await, "11-15 22-18");
}

#[tokio::test]
async fn a_turn_that_a_crash_hid_cannot_be_claimed_where_the_bot_cannot_post() {
    let mut e = TestBot::new().await;
    let players = [ANN, BOB].map(|user| User { place: Place { reach: Reach::TokenOnly, ..HERE }, ..user });
    e.start("checkers", players, with!("pace": "30s")).await;
    crash_after_tap(&mut e, players[0], "11-15").await;
    e.wait(MINUTE).await;
    assert_eq!(e.game(1).await.deadline(), e.now() + 30 * SECOND);
}

#[tokio::test]
async fn a_game_that_ends_while_its_clock_is_stopped_leaves_no_job() {
    let e = TestBot::new().await;
    e.start("checkers", [ANN, BOB], with!()).await;
    e.play([ANN, BOB], "11-15").await;
    e.notify(Event::ServerDown { server: SERVER, down_for: SECOND }).await;
    e.resign(ANN).await;
    let jobs = e.store().read().await.unwrap().next_jobs(&[Shard::ONLY], 10).await.unwrap();
    assert_eq!(jobs.iter().map(|job| job.kind).collect::<Vec<_>>(), [JobKind::Expire]);
}

#[tokio::test]
async fn an_offer_goes_with_its_channel() {
    let e = TestBot::new().await;
    e.start("checkers", [ANN, BOB], with!()).await;
    e.slash(ANN, "draw", with!()).await;
    let is_stored =
        async || e.store().read().await.unwrap().post(Subject::offer(GameId(1), 1)).await.unwrap().is_some();
    assert!(is_stored().await);
    e.notify(Event::ChannelDeleted(HERE.channel())).await;
    assert!(!is_stored().await);
}

#[tokio::test]
async fn a_tap_made_just_before_the_keypad_came_up_keeps_its_board() {
    let e = TestBot::new().await;
    let board = e.start("hinkey", [ANN, BOB], with!("position": "H:Ha1,d1,g4,b6:Tb4,d6,f2,c5:0:0")).await;
    assert!(!board.message.v2);
    e.together([e.tap(ANN, &board, "g4-g1"), e.tap(ANN, &board, "a1-a4")]).await;
    assert_eq!(e.moves(1).await, "a1-a4");
    assert_eq!((e.board().id, e.board().message.v2), (board.id, true));
}
