//! A player's time runs only while that player could move. Just the time lost is given back.

use std::{sync::Arc, time::Duration};

use hinkey::{
    chat::{ChannelId, Event, Failure, Place, Reach, Request, Shard},
    demo::room::Posted,
    model::{DAY, HOUR, MINUTE, SECOND},
    rules::Reason,
};
use sqlx::Executor;

use super::{bot::*, flaky::Call};

const THREAD: ChannelId = ChannelId(11);
const IN_THREAD: Place = HERE.thread(THREAD);
const EVERY_CALL: &[Call] =
    &[Call::Answer, Call::EditAnswer, Call::FollowUp, Call::Post, Call::Edit, Call::Delete, Call::LookUp];
const INSTANT: Duration = Duration::from_millis(1);

/// Starts a staked game in which Ann has a minute from now for her second move.
async fn staked_game(e: &TestBot, place: Place) -> [User; 2] {
    let players = [ANN, BOB].map(|user| User { place, ..user });
    e.start("hinkey", players, with!("pace": "60s")).await;
    e.play(players, "a1 b4").await;
    players
}

fn board_in(e: &TestBot, place: Place) -> Arc<Posted> {
    let is_board = |posted: &Arc<Posted>| posted.only_for.is_none() && posted.labels().contains(&"More".into());
    e.chat.room.read(place.channel()).into_iter().rfind(is_board).expect("there is no board")
}

/// The game is lost on time after exactly this long.
async fn assert_time_left(e: &TestBot, game: i64, left: Duration) {
    e.wait(left - INSTANT).await;
    assert_eq!(e.game(game).await.outcome(), None, "the game ended early");
    e.wait(INSTANT).await;
    assert_eq!(e.game(game).await.outcome().map(|outcome| outcome.reason), Some(Reason::Timeout));
}

/// Serves a request, with no round of the scheduler before or after it.
async fn serve_alone(e: &TestBot, request: Request) -> Outcome {
    e.serve(&request);
    e.host.idle().await;
    Outcome(e.chat.room.produced(request.id))
}

#[tokio::test]
async fn a_locked_thread_stops_the_clock_until_it_opens() {
    let e = TestBot::new().await;
    staked_game(&e, IN_THREAD).await;
    e.wait(20 * SECOND).await;
    e.chat.fail(&[Call::LookUp, Call::Post, Call::Edit], Failure::Locked);
    e.notify(Event::ThreadLocked(THREAD)).await;
    e.wait(HOUR).await;
    e.chat.mend();
    e.notify(Event::ThreadOpen(THREAD)).await;
    board_in(&e, IN_THREAD).says(&format!("<t:{}:R>", (e.now() + 40 * SECOND).seconds()));
    assert_time_left(&e, 1, 40 * SECOND).await;
}

#[tokio::test]
async fn a_lock_that_was_never_announced_is_found_at_the_deadline() {
    let e = TestBot::new().await;
    staked_game(&e, IN_THREAD).await;
    e.chat.fail(&[Call::LookUp, Call::Post, Call::Edit], Failure::Locked);
    e.wait(HOUR).await;
    e.chat.mend();
    e.notify(Event::ThreadOpen(THREAD)).await;
    assert_time_left(&e, 1, MINUTE).await;
}

#[tokio::test]
async fn a_thread_that_opened_between_sessions_runs_its_clock_again_at_once() {
    let e = TestBot::new().await;
    staked_game(&e, IN_THREAD).await;
    e.wait(20 * SECOND).await;
    e.chat.fail(&[Call::LookUp], Failure::Locked);
    e.notify(Event::ThreadLocked(THREAD)).await;
    e.wait(HOUR).await;
    e.chat.mend();
    e.notify(Event::Servers(Shard::ONLY, vec![SERVER])).await;
    e.notify(Event::ServerUp(SERVER)).await;
    assert_time_left(&e, 1, 40 * SECOND).await;
}

#[tokio::test]
async fn an_old_lock_does_not_hold_up_a_new_game() {
    let e = TestBot::new().await;
    let [ann, _] = staked_game(&e, IN_THREAD).await;
    e.notify(Event::ThreadLocked(THREAD)).await;
    e.resign(ann).await;
    e.wait(31 * DAY).await;
    staked_game(&e, IN_THREAD).await;
    e.wait(70 * SECOND).await;
    assert_eq!(e.game(2).await.outcome().map(|outcome| outcome.reason), Some(Reason::Timeout));
}

#[tokio::test]
async fn a_servers_outage_stops_its_own_clocks_and_no_others() {
    let e = TestBot::new().await;
    staked_game(&e, HERE).await;
    staked_game(&e, ANN.in_server(7).place).await;
    e.wait(20 * SECOND).await;
    e.notify(Event::ServerDown { server: SERVER, down_for: 5 * SECOND }).await;
    assert_time_left(&e, 2, 40 * SECOND).await;
    e.wait(HOUR).await;
    e.notify(Event::ServerUp(SERVER)).await;
    assert_time_left(&e, 1, 45 * SECOND).await;
}

#[tokio::test]
async fn no_game_times_out_before_its_server_is_known_to_be_up() {
    let e = TestBot::new().await;
    staked_game(&e, HERE).await;
    e.wait(58 * SECOND).await;
    e.notify(Event::Servers(Shard::ONLY, vec![SERVER])).await;
    e.wait(5 * SECOND).await;
    e.notify(Event::ServerDown { server: SERVER, down_for: 5 * SECOND }).await;
    e.wait(HOUR).await;
    e.notify(Event::ServerUp(SERVER)).await;
    assert_time_left(&e, 1, 2 * SECOND).await;
}

#[tokio::test]
async fn a_block_of_every_request_is_given_back_from_the_first_that_failed() {
    let e = TestBot::new().await;
    staked_game(&e, HERE).await;
    e.wait(15 * SECOND).await;
    e.chat.fail(EVERY_CALL, Failure::Unavailable);
    e.press(ANN, &e.board(), "More").await;
    e.wait(10 * MINUTE).await;
    e.chat.mend();
    let shown = e.board().text();
    while e.board().text() == shown {
        e.wait(settle(&e.host).await.unwrap().since(e.now())).await;
    }
    assert_time_left(&e, 1, 45 * SECOND).await;
}

#[tokio::test]
async fn a_board_whose_picture_is_refused_is_shown_in_words() {
    let e = TestBot::new().await;
    staked_game(&e, HERE).await;
    e.chat.fail_by(|attempt| attempt.message?.files().first().map(|_| Failure::PictureRefused));
    let tapped = e.press(ANN, &e.board(), "d1").await.public();
    assert!(tapped.says("Heads: on a1 and d1").message.files().is_empty());
    e.press(BOB, &tapped, "b6").await;
    e.play([ANN, BOB], "g7").await;
    e.board().says("Tails: on b4 and b6");
    assert_time_left(&e, 1, MINUTE).await;
    e.board().says("ran out of time");
}

#[tokio::test]
async fn in_a_thread_that_shuts_the_bot_out_a_win_on_time_is_claimed() {
    let e = TestBot::new().await;
    e.chat.fail(&[Call::LookUp, Call::Post, Call::Edit, Call::Delete], Failure::NoAccess);
    let [_, bob] = staked_game(&e, IN_THREAD).await;
    board_in(&e, IN_THREAD).says("mention it once");
    e.wait(DAY).await;
    assert!(e.game(1).await.is_live());

    let more = e.press(bob, &board_in(&e, IN_THREAD), "More").await.private();
    e.press(bob, &more, "Claim").await;
    board_in(&e, IN_THREAD).says("ran out of time");
}

#[tokio::test]
async fn once_the_bot_is_let_into_a_thread_it_stops_asking_and_keeps_the_time() {
    let e = TestBot::new().await;
    e.chat.fail(&[Call::LookUp, Call::Post, Call::Edit, Call::Delete], Failure::NoAccess);
    staked_game(&e, IN_THREAD).await;
    e.chat.mend();
    e.notify(Event::ThreadOpen(THREAD)).await;
    assert!(!board_in(&e, IN_THREAD).text().contains("mention it once"));
    assert_time_left(&e, 1, MINUTE).await;
}

#[tokio::test]
async fn under_a_new_total_each_server_gets_back_what_its_old_shard_lost() {
    let e = TestBot::new().await;
    let shards = [0, 1].map(|index| Shard { index, total: 2 });
    let cut = async |shard| e.notify(Event::Disconnected { shard, silent_for: Duration::ZERO }).await;
    cut(Shard::ONLY).await;
    for (shard, server) in shards.into_iter().zip([2 << 22, 3 << 22]) {
        e.notify(Event::Connected(shard)).await;
        staked_game(&e, ANN.in_server(server).place).await;
    }
    e.wait(10 * SECOND).await;
    cut(shards[1]).await;
    e.wait(40 * SECOND).await;
    cut(shards[0]).await;
    e.wait(HOUR).await;
    e.notify(Event::Connected(Shard::ONLY)).await;
    assert_time_left(&e, 1, 10 * SECOND).await;
    assert_time_left(&e, 2, 40 * SECOND).await;
}

/// Runs the scheduler, puts the clock forward by an hour, and checks that the player still has the whole minute.
async fn assert_a_jump_costs_nothing(e: &TestBot, news: Vec<Event>) {
    assert_eq!(e.game(1).await.deadline(), e.now() + MINUTE);
    let shown = e.board().text();
    e.host.run_scheduler();
    tokio::task::yield_now().await;
    e.set_time(e.now() + HOUR);
    news.into_iter().for_each(|event| e.host.notify(event));
    e.chat.room.wait_for(|_| e.boards().pop().filter(|board| board.text() != shown)).await;
    e.host.stop().await;
    let game = e.game(1).await;
    assert_eq!((game.is_live(), game.deadline()), (true, e.now() + MINUTE));
}

#[tokio::test]
async fn a_clock_that_is_an_hour_slow_during_a_move_and_then_put_right_costs_nothing() {
    let mut e = TestBot::new().await;
    staked_game(&e, HERE).await;
    e.host.stop().await;
    e.set_time(e.now() - HOUR);
    e.host = e.twin().await;
    e.play([ANN, BOB], "d1").await;
    assert_a_jump_costs_nothing(&e, vec![Event::ServerUp(SERVER)]).await;
}

#[tokio::test]
async fn a_machine_that_wakes_to_a_dead_socket_gives_back_its_sleep() {
    let e = TestBot::new().await;
    staked_game(&e, HERE).await;
    let cut = Event::Disconnected { shard: Shard::ONLY, silent_for: Duration::ZERO };
    assert_a_jump_costs_nothing(&e, vec![cut, Event::Connected(Shard::ONLY)]).await;
}

#[tokio::test]
async fn a_failed_board_command_gives_no_time_while_the_old_board_is_up() {
    let e = TestBot::new().await;
    staked_game(&e, HERE).await;
    e.chat.fail(EVERY_CALL, Failure::Unavailable);
    e.slash(ANN, "board", with!()).await;
    e.wait(33 * SECOND).await;
    e.chat.mend();
    assert_time_left(&e, 1, 27 * SECOND).await;
}

#[tokio::test]
async fn a_tap_on_an_earlier_copy_of_the_same_board_is_played() {
    let e = TestBot::new().await;
    staked_game(&e, HERE).await;
    let earlier = e.board();
    e.chat.fail(&[Call::Delete], Failure::Unavailable);
    e.slash(ANN, "board", with!()).await;
    assert_eq!(e.boards().len(), 2);
    e.chat.mend();
    e.press(ANN, &earlier, "d1").await;
    assert_eq!((e.moves(1).await.as_str(), e.boards().len()), ("a1 b4 d1", 1));
    e.board().says("Bobbie to move");
}

/// Makes every change by a player fail for this long, starting with Ann's move.
async fn lose_database(e: &TestBot, ann: User, outage: Duration) {
    let mut saboteur = e.database.connect().await;
    saboteur.execute("ALTER TABLE interactions RENAME TO mislaid").await.unwrap();
    serve_alone(e, e.tap(ann, &e.board(), "d1")).await.told("nothing was changed");
    e.set_time(e.now() + SECOND);
    assert!(e.host.round().await.is_err());
    e.set_time(e.now() + outage - SECOND);
    saboteur.execute("ALTER TABLE mislaid RENAME TO interactions").await.unwrap();
}

#[tokio::test]
async fn a_short_database_outage_is_given_back_however_soon_after_accept() {
    let e = TestBot::new().await;
    e.wait(HOUR).await;
    e.start("hinkey", [ANN, BOB], with!("pace": "10s")).await;
    e.play([ANN, BOB], "a1 b4").await;
    lose_database(&e, ANN, 6 * SECOND).await;
    assert_time_left(&e, 1, 10 * SECOND).await;
}

#[tokio::test]
async fn no_win_is_claimed_with_time_that_is_still_to_be_given_back() {
    let e = TestBot::new().await;
    let [ann, bob] = staked_game(&e, Place { reach: Reach::TokenOnly, ..HERE }).await;
    lose_database(&e, ann, HOUR).await;
    let more = serve_alone(&e, e.tap(bob, &e.board(), "More")).await.private();
    serve_alone(&e, e.tap(bob, &more, "Claim")).await;
    assert!(e.game(1).await.is_live());

    e.wait(MINUTE).await;
    e.press(bob, &more, "Claim").await;
    assert!(!e.game(1).await.is_live());
}
