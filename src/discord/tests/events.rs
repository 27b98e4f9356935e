//! What the gateway's events about servers and threads become.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use super::{
    api::{Api, BOT, Reply, SECOND},
    shards::{IDENTIFY, Process, Socket},
};
use crate::chat::{
    ChannelId, Chat,
    Event::{Channels, Joined, Removed, ServerDown, ServerUp, ThreadLocked, ThreadOpen},
    Failure, ServerId,
};

const THREAD: ChannelId = ChannelId(5);

async fn connected(api: &Api, servers: &[u64]) -> (Process, Socket) {
    let mut bot = Process::start(api, None).await;
    let mut socket = bot.expect(IDENTIFY).await;
    socket.ready(servers);
    bot.events().await;
    (bot, socket)
}

#[tokio::test(start_paused = true)]
async fn a_server_is_joined_goes_down_comes_back_and_is_left() {
    let (bot, mut socket) = connected(&Api::new(), &[]).await;
    let server = ServerId(3);
    let down = ServerDown { server, down_for: Duration::ZERO };
    for (event, unavailable, expected) in [
        ("GUILD_CREATE", json!(null), vec![Joined(server), ServerUp(server)]),
        ("GUILD_DELETE", json!(true), vec![down]),
        ("GUILD_CREATE", json!(true), vec![]),
        ("GUILD_CREATE", json!(false), vec![ServerUp(server)]),
        ("GUILD_CREATE", json!(false), vec![ServerUp(server)]),
        ("GUILD_DELETE", json!(null), vec![Removed(server)]),
        ("GUILD_CREATE", json!(null), vec![Joined(server), ServerUp(server)]),
    ] {
        socket.dispatch(event, json!({ "id": "3", "unavailable": unavailable }));
        bot.assert_events(&expected).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_server_that_does_not_follow_ready_has_been_down_since_then() {
    let (bot, mut socket) = connected(&Api::new(), &[1, 2, 3]).await;
    for id in [1, 2] {
        sleep(4 * SECOND).await;
        socket.dispatch("GUILD_CREATE", json!({ "id": id.to_string() }));
        bot.assert_events(&[ServerUp(ServerId(id))]).await;
    }
    sleep(60 * SECOND).await;
    let [ServerDown { server, down_for }] = bot.events().await[..] else { panic!("one server should be down") };
    assert_eq!((server, down_for.as_secs()), (ServerId(3), 4 + 4 + 5));

    socket.dispatch("GUILD_CREATE", json!({ "id": "3" }));
    bot.assert_events(&[ServerUp(ServerId(3))]).await;
}

#[tokio::test(start_paused = true)]
async fn a_server_that_arrives_reports_its_locked_threads_and_its_channels() {
    let (bot, mut socket) = connected(&Api::new(), &[3]).await;
    let thread = |id, locked| json!({ "id": id, "type": 11, "thread_metadata": { "locked": locked } });
    let threads = [thread("5", true), thread("6", false)];
    socket.dispatch("GUILD_CREATE", json!({ "id": "3", "threads": threads, "channels": [{ "id": "4" }] }));
    bot.assert_events(&[ThreadLocked(THREAD), Channels(ServerId(3), vec![ChannelId(4)]), ServerUp(ServerId(3))]).await;
}

#[tokio::test(start_paused = true)]
async fn an_unreadable_interaction_gets_an_apology_in_its_askers_language() {
    for (locale, apology) in [(json!("de"), "Entschuldige"), (json!(7), "Sorry")] {
        let api = Api::new();
        let (bot, mut socket) = connected(&api, &[]).await;
        socket.dispatch("INTERACTION_CREATE", json!({ "id": "1", "token": "t", "type": 2, "locale": locale }));
        assert!(bot.requests().await.is_empty());
        let answer = api.sent("/callback").remove(0).body;
        assert!(answer["data"]["content"].as_str().unwrap().starts_with(apology), "{answer}");
    }
}

#[tokio::test(start_paused = true)]
async fn news_of_a_thread_is_passed_on_and_clears_its_refusals() {
    let thread = |locked| json!({ "id": "5", "type": 12, "thread_metadata": { "locked": locked } });
    let added = |user: u64| json!({ "id": "5", "added_members": [{ "user_id": user.to_string() }] });
    for (event, data, expected) in [
        ("THREAD_UPDATE", thread(true), Some(ThreadLocked(THREAD))),
        ("THREAD_UPDATE", thread(false), Some(ThreadOpen(THREAD))),
        ("THREAD_CREATE", thread(false), Some(ThreadOpen(THREAD))),
        ("THREAD_CREATE", json!({ "id": "6", "newly_created": true }), None),
        ("THREAD_LIST_SYNC", json!({ "threads": [thread(false)] }), Some(ThreadOpen(THREAD))),
        ("THREAD_MEMBERS_UPDATE", added(BOT), Some(ThreadOpen(THREAD))),
        ("THREAD_MEMBERS_UPDATE", added(7), None),
        ("THREAD_MEMBERS_UPDATE", json!({ "id": "5", "removed_member_ids": [BOT.to_string()] }), None),
    ] {
        let api = Api::new();
        let (bot, mut socket) = connected(&api, &[]).await;
        api.script("GET /channels", [Reply::error(403, 50_001)]);
        assert_eq!(bot.rest.look_up(THREAD).await, Err(Failure::NoAccess));

        socket.dispatch(event, data);
        bot.assert_events(expected.as_slice()).await;
        assert_eq!(bot.rest.look_up(THREAD).await.err(), expected.is_none().then_some(Failure::NoAccess), "{event}");
    }
}
