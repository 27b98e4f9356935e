//! A viewer follows its game, and a board counts its spectators.

use hinkey::{
    chat::{ChannelId, Failure, Place},
    model::{MINUTE, SECOND},
};

use super::{bot::*, flaky::Call};

async fn watched(options: hinkey::chat::Options) -> TestBot {
    let e = TestBot::new().await;
    e.start("checkers", [ANN, BOB], options).await;
    e.play([ANN, BOB], "11-15 23-19").await;
    e
}

#[tokio::test]
async fn a_viewer_follows_the_game_to_its_end() {
    let e = watched(with!()).await;
    let viewers =
        [e.slash(CY, "watch", with!()).await.told("**Live**"), e.press(MOD, &e.board(), "More").await.private()];
    e.play([ANN, BOB], "8-11").await;
    e.wait(2 * SECOND).await;
    for viewer in &viewers {
        assert_ne!(e.again(viewer).says("**8-11**").message.files(), viewer.message.files());
    }
    e.resign(BOB).await;
    e.wait(2 * SECOND).await;
    assert!(!e.again(&viewers[0]).says("Bobbie resigned").text().contains("Live"));
    assert!(!e.board().text().contains("watching"));
}

#[tokio::test]
async fn quick_moves_come_as_one_edit() {
    let e = watched(with!()).await;
    let viewer = e.slash(CY, "watch", with!()).await.private();
    e.play([ANN, BOB], "8-11 22-17 4-8 17-13").await;
    assert_eq!(e.again(&viewer).edits, 0);
    e.wait(MINUTE).await;
    assert_eq!(e.again(&viewer).says("**17-13**").edits, 1);
}

#[tokio::test]
async fn stepping_back_pauses_and_latest_follows_again() {
    let e = watched(with!()).await;
    let viewer = e.slash(CY, "watch", with!()).await.private();
    let back = e.press(CY, &viewer, "Back").await.told("Press Latest");
    e.play([ANN, BOB], "8-11").await;
    e.wait(MINUTE).await;
    assert_eq!(e.again(&viewer).message, back.message);
    e.press(CY, &back, "Latest").await.told("**Live**");
    e.play([BOB, ANN], "22-17").await;
    e.wait(2 * SECOND).await;
    e.again(&viewer).says("**22-17**");
}

#[tokio::test]
async fn a_viewer_stops_before_its_token_does_and_refresh_starts_it_again() {
    let e = watched(with!()).await;
    let viewer = e.slash(CY, "watch", with!()).await.private();
    e.wait(14 * MINUTE).await;
    let stopped = e.again(&viewer);
    stopped.says("**Paused**. Press Refresh");
    e.play([ANN, BOB], "8-11").await;
    e.wait(MINUTE).await;
    assert_eq!(e.again(&viewer).edits, stopped.edits);
    e.press(CY, &stopped, "Refresh").await.told("**8-11**").says("**Live**");
}

#[tokio::test]
async fn a_failed_edit_is_tried_again_and_a_dismissed_viewer_is_dropped() {
    let e = watched(with!()).await;
    let (kept, dismissed) =
        (e.slash(CY, "watch", with!()).await.private(), e.slash(MOD, "watch", with!()).await.private());
    e.play([ANN, BOB], "8-11").await;
    e.chat.fail(&[Call::EditAnswer], Failure::Unavailable);
    e.wait(2 * SECOND).await;
    e.chat.mend();
    e.chat.room.remove_message(dismissed.id);
    e.wait(MINUTE).await;
    e.again(&kept).says("**8-11**");
    e.board().says("1 watching");
}

#[tokio::test]
async fn a_board_counts_people_other_than_its_players_until_they_leave() {
    let mut e = watched(with!()).await;
    for user in [CY, CY, MOD, ANN] {
        e.slash(user, "watch", with!()).await;
    }
    e.wait(MINUTE).await;
    e.board().says("2 watching");
    e.wait(15 * MINUTE).await;
    assert!(!e.board().text().contains("watching"));

    e.slash(CY, "watch", with!()).await;
    e.board().says("1 watching");
    e.restart(SECOND).await;
    e.play([ANN, BOB], "8-11").await;
    assert!(!e.board().text().contains("watching"));
}

#[tokio::test]
async fn a_quick_games_board_is_not_redrawn_for_its_count() {
    let e = watched(with!("pace": "30s")).await;
    let before = e.board();
    e.slash(CY, "watch", with!()).await;
    e.wait(5 * SECOND).await;
    assert_eq!((e.board().id, e.board().edits), (before.id, before.edits));
    e.play([ANN, BOB], "8-11").await;
    e.board().says("1 watching");
}

#[tokio::test]
async fn a_viewer_follows_in_a_chat_that_the_bot_is_not_in() {
    let e = TestBot::new().await;
    let [ann, bob, cy] = [ANN, BOB, CY].map(|user| User { place: Place::friends(ChannelId(77)), ..user });
    e.start("hinkey", [ann, bob], with!()).await;
    let viewer = e.slash(cy, "watch", with!()).await.private();
    e.play([ann, bob], "d2").await;
    e.wait(2 * SECOND).await;
    e.again(&viewer).says("**d2**");
}

#[tokio::test]
async fn a_viewer_that_replaces_the_lobby_stays_components_v2() {
    let e = watched(with!()).await;
    let viewer = e.press(CY, &e.slash(CY, "games", with!()).await.private(), "Watch").await.private();
    e.play([ANN, BOB], "8-11").await;
    e.wait(2 * SECOND).await;
    assert!(e.again(&viewer).says("**8-11**").message.v2);
}

#[tokio::test]
async fn a_viewer_that_came_late_is_edited_and_the_board_that_was_pressed_is_not() {
    let e = watched(with!("pace": "30s")).await;
    // An answer this late is deferred, which makes the board the token's own message.
    for request in [e.tap(CY, &e.board(), "More"), e.command(MOD, "watch", with!())] {
        e.serve_late(&e.host, request);
        settle(&e.host).await;
    }
    e.press(ANN, &e.board(), "8-11").await;
    e.wait(2 * SECOND).await;
    let viewers = e.chat.room.read(HERE.channel()).into_iter().filter(|posted| posted.text().contains("**8-11**"));
    assert_eq!(viewers.map(|posted| posted.only_for).collect::<Vec<_>>(), [Some(CY.id), Some(MOD.id)]);
}
