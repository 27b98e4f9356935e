//! Nobody waits behind anybody: backlogs, floods and damaged rows.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use hinkey::{
    chat::{ChannelId, Event, Failure, Shard},
    demo::room::Posted,
    model::{DAY, GameId, MINUTE, SECOND, Time},
    store::{Lock, is_postgres},
};

use super::{bot::*, flaky::Call};

const ELSEWHERE: u64 = 5;
/// Copies are numbered from here, clear of the games that a test goes on to start.
const FIRST_COPY: u64 = 1000;

async fn count(e: &TestBot, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql).fetch_one(&mut e.database.connect().await).await.unwrap()
}

/// Starts game 1, in which Bob will be pinged in two minutes, and copies it. The copies' channels are `apart` apart.
async fn crowd(e: &TestBot, games: u64, apart: u64) {
    let board = e.start("checkers", [ANN, BOB], with!()).await;
    e.press(ANN, &board, "11-15").await;
    let mut sql = String::from("BEGIN;");
    for (table, key, has_channel) in [("games", "id", true), ("posts", "game", true), ("jobs", "subject", false)] {
        sql += &format!("CREATE TEMP TABLE copied AS SELECT * FROM {table} WHERE {key} = 1;");
        let channel = if has_channel { format!(", channel = channel + {apart}") } else { String::new() };
        for copy in 1..games {
            sql += &format!("UPDATE copied SET {key} = {}{channel};", FIRST_COPY + copy);
            sql += &format!("INSERT INTO {table} SELECT * FROM copied;");
        }
        sql += "DROP TABLE copied;";
    }
    e.database.execute(&(sql + "COMMIT")).await;
}

/// Starts game 2 in another channel, with ten seconds left.
async fn quick_game(e: &TestBot) {
    let players = [CY, MOD].map(|user| user.in_channel(ELSEWHERE));
    e.start("checkers", players, with!("pace": "10s")).await;
    e.play(players, "11-15 22-18").await;
}

fn has_timed_out(e: &TestBot) -> bool {
    e.chat.room.read(ChannelId(ELSEWHERE)).iter().any(|posted| posted.text().contains("ran out of time"))
}

fn pings(e: &TestBot, channel: u64) -> usize {
    let is_ping = |posted: &&Arc<Posted>| posted.pinged == [BOB.id] && posted.labels().contains(&"More".into());
    e.chat.room.read(ChannelId(channel)).iter().filter(is_ping).count()
}

#[tokio::test]
async fn after_a_day_away_a_time_out_overtakes_the_backlog() {
    const GAMES: u64 = 80;
    let e = TestBot::new().await;
    crowd(&e, GAMES, 1).await;
    quick_game(&e).await;
    e.notify(Event::Disconnected { shard: Shard::ONLY, silent_for: Duration::ZERO }).await;
    e.set_time(e.now() + DAY);
    e.host.notify(Event::Connected(Shard::ONLY));
    e.host.round().await.unwrap();
    e.host.idle().await;

    let posts = Arc::new(Mutex::new(Vec::new()));
    let log = posts.clone();
    e.chat.fail_by(move |attempt| {
        log.lock().unwrap().extend(attempt.channel.filter(|_| attempt.call == Call::Post));
        None
    });
    e.set_time(e.now() + 10 * SECOND);
    settle(&e.host).await;
    let place = posts.lock().unwrap().iter().position(|channel| channel.0 == ELSEWHERE);
    assert!(has_timed_out(&e) && place < Some(20), "the time-out was post {place:?}");
    assert!((0..GAMES).all(|copy| pings(&e, HERE.channel().0 + copy) == 1));
    assert_eq!(count(&e, "SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await, GAMES as i64);
}

#[tokio::test]
async fn under_the_global_limit_few_pings_are_drawn_in_vain() {
    let e = TestBot::new().await;
    crowd(&e, 30, 1).await;
    e.chat.fail(&[Call::Post, Call::Edit], Failure::RateLimited(SECOND));
    e.wait(2 * MINUTE).await;
    assert_eq!(e.chat.refused(), 8);
    e.chat.mend();
    e.wait(SECOND).await;
    assert!((0..30).all(|copy| pings(&e, HERE.channel().0 + copy) == 1));
}

#[tokio::test]
async fn forty_pings_in_a_limited_channel_all_arrive_and_hold_up_nobody() {
    let e = TestBot::new().await;
    crowd(&e, 40, 0).await;
    e.wait(2 * MINUTE - 7 * SECOND).await;
    quick_game(&e).await;
    let (clock, mut window_ends, mut used) = (e.host.services().clock.clone(), Time(0), 0);
    e.chat.fail_by(move |attempt| {
        attempt.message.and(attempt.channel).filter(|&channel| channel == HERE.channel())?;
        if clock.now() >= window_ends {
            (window_ends, used) = (clock.now() + 5 * SECOND, 0);
        }
        used += 1;
        (used > 5).then(|| Failure::RateLimited(window_ends.since(clock.now())))
    });
    e.wait(10 * SECOND).await;
    assert_eq!((has_timed_out(&e), pings(&e, HERE.channel().0)), (true, 5));
    e.wait(32 * SECOND).await;
    assert_eq!(pings(&e, HERE.channel().0), 40);
    assert!(e.chat.refused() <= 14, "each full window refuses one or two pings, and not all that wait");
}

#[tokio::test]
async fn a_game_that_is_held_up_holds_up_no_other_in_its_server() {
    let e = TestBot::new().await;
    let board = e.start("checkers", [ANN, BOB], with!()).await;
    let held = e.tap(ANN, &board, "11-15");
    let board = e.start("checkers", [CY, MOD], with!()).await;
    let free = e.tap(CY, &board, "11-15");
    let lock = e.host.services().game_locks.lock(GameId(1)).await;
    // SQLite has one writer, so only PostgreSQL can show that its lock too is the game's alone.
    let transaction = match is_postgres(&e.database.address) {
        true => Some(e.store().begin(Lock::Game(GameId(1))).await.unwrap()),
        false => None,
    };
    e.serve(&held);
    e.serve(&free);
    e.chat.room.wait_for(|room| room.produced(free.id).messages.pop()).await;
    assert_eq!([e.moves(1).await, e.moves(2).await], ["", "11-15"]);
    drop((lock, transaction));
    settle(&e.host).await;
    assert_eq!(e.moves(1).await, "11-15");
}

#[tokio::test]
async fn a_flood_of_replays_is_cut_short_and_holds_up_no_move() {
    let e = TestBot::new().await;
    let board = e.start("checkers", [ANN, BOB], with!()).await;
    let tap = e.tap(ANN, &board, "11-15");
    let replays = [(); 20].map(|()| e.command(ANN, "replay", with!("pdn": "11-15")));
    let slow_replays = e.chat.public_deferrals.write().await;
    replays.iter().chain([&tap]).for_each(|request| e.serve(request));
    e.chat.room.wait_for(|room| room.produced(tap.id).messages.pop()).await;
    assert_eq!(e.moves(1).await, "11-15");

    drop(slow_replays);
    settle(&e.host).await;
    let answers = replays.map(|request| e.chat.room.produced(request.id).messages.pop().unwrap());
    let (refused, drawn): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.text().contains("slow down"));
    assert_eq!((refused.len(), drawn.len()), (17, 3));
    assert!(drawn.iter().all(|answer| answer.edits == 1 && !answer.message.files().is_empty()), "each is deferred");
}

#[tokio::test]
async fn sixty_board_commands_leave_one_board_and_hold_up_nobody() {
    let e = TestBot::new().await;
    e.start("checkers", [ANN, BOB], with!()).await;
    let players = [CY, MOD].map(|user| user.in_channel(ELSEWHERE));
    let board = e.start("checkers", players, with!()).await;
    let tap = e.tap(players[0], &board, "11-15");
    let lock = e.host.services().game_locks.lock(GameId(1)).await;
    (0..60).for_each(|_| e.serve(&e.command(ANN, "board", with!())));
    e.serve(&tap);
    e.chat.room.wait_for(|room| room.produced(tap.id).messages.pop()).await;
    assert_eq!(e.moves(2).await, "11-15");
    drop(lock);
    settle(&e.host).await;
    assert_eq!(e.boards().len(), 1);
}

#[tokio::test]
async fn a_damaged_game_stops_no_other_and_can_be_voided() {
    let e = TestBot::new().await;
    let board = e.start("hinkey", [ANN, BOB], with!("pace": "10s")).await;
    e.database.execute("UPDATE games SET moves = 'nonsense'").await;
    quick_game(&e).await;
    e.wait(10 * SECOND).await;
    assert!(has_timed_out(&e));
    e.press(ANN, &board, "a1").await.told("/void");

    let question = e.slash(MOD, "void", with!("game": "1")).await.private();
    e.press(MOD, &question, "Void").await;
    assert_eq!([e.coins(ANN).await, e.coins(BOB).await], [(100, 0); 2]);
}

#[tokio::test]
async fn a_card_that_cannot_be_read_does_not_block_its_channel() {
    let e = TestBot::new().await;
    crowd(&e, 1, 0).await;
    e.chat.fail(&[Call::Answer, Call::Post], Failure::Unavailable);
    e.slash(CY, "challenge checkers", with!()).await;
    e.chat.mend();
    e.database.execute("UPDATE challenges SET side = 'nonsense' WHERE id = 2").await;
    e.wait(2 * MINUTE).await;
    assert_eq!(pings(&e, HERE.channel().0), 1);
}

#[tokio::test]
async fn neither_a_resume_nor_a_deleted_thread_touches_other_games() {
    let e = TestBot::new().await;
    crowd(&e, 50, 1).await;
    let versions = async || count(&e, "SELECT CAST(SUM(version) AS BIGINT) FROM games").await;
    let (before, deadline) = (versions().await, e.game(1).await.deadline());
    e.notify(Event::Disconnected { shard: Shard::ONLY, silent_for: Duration::ZERO }).await;
    e.wait(SECOND).await;
    e.host.notify(Event::Connected(Shard::ONLY));
    (5000..5300).for_each(|thread| e.host.notify(Event::ChannelDeleted(ChannelId(thread))));
    let round = e.host.round().await.unwrap();
    assert!(round.started == 0 && round.next_due > Some(e.now()), "one round is enough: {round:?}");
    assert_eq!((versions().await, e.game(1).await.deadline()), (before, deadline + SECOND));
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_the_bot_is_removed_unless_it_returns() {
    let e = TestBot::new().await;
    let returning = [ANN, BOB].map(|user| user.in_server(7));
    for players in [[ANN, BOB], returning] {
        e.start("hinkey", players, with!()).await;
        e.play(players, ONE_TAKEN).await;
        e.resign(players[1]).await;
        e.notify(Event::Removed(players[0].place.server().unwrap())).await;
    }
    let servers_with_data = async || {
        let sql = "SELECT COUNT(*) FROM (SELECT server FROM games UNION SELECT server FROM names
            UNION SELECT server FROM accounts UNION SELECT server FROM standings UNION SELECT server FROM posts) AS s";
        count(&e, sql).await
    };
    let coins = e.coins(returning[0]).await;
    e.wait(30 * DAY - SECOND).await;
    assert_eq!(servers_with_data().await, 2);
    e.notify(Event::Joined(returning[0].place.server().unwrap())).await;
    e.wait(SECOND).await;
    assert_eq!((servers_with_data().await, e.coins(returning[0]).await), (1, coins));
}

#[tokio::test]
async fn a_card_that_automod_refuses_says_so_and_does_not_block_the_next_try() {
    let e = TestBot::new().await;
    e.chat.fail_by(|attempt| (!attempt.message?.private).then_some(Failure::TextRefused));
    e.slash(ANN, "challenge checkers", with!("opponent": BOB)).await.told("AutoMod");
    e.chat.mend();
    let card = e.slash(ANN, "challenge checkers", with!("opponent": BOB)).await.public();
    e.press(BOB, &card, "Accept").await;
    assert_eq!(e.boards().len(), 1);
}
