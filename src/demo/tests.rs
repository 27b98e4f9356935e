//! The server over real HTTP, with an echo in the bot's place.

use std::sync::Arc;

use reqwest::{Client, RequestBuilder, StatusCode};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::{room::Room, router};
use crate::chat::{Answer, Chat, Choice, File, Input, InteractionToken, Message, Part, Request};

const FIRST: &str = "101";
const SECOND: &str = "102";

/// Answers in private with the request's own description, and suggests what was typed with a mark after it.
async fn echo(room: Arc<Room>, request: Request, token: InteractionToken) {
    let answered = if let Input::Suggest { options, focus, .. } = &request.input {
        let value = format!("{}!", options.text(focus).unwrap());
        room.answer(&token, Answer::Suggest(&[Choice { name: "suggested".into(), value }])).await
    } else {
        let file = File { name: "game.pdn".into(), alt: None, bytes: "<html>".into() };
        let parts = vec![Part::Text(format!("{request:?}")), Part::File(file)];
        let message = Message { parts, private: true, ..Message::default() };
        room.answer(&token, Answer::Reply(&message)).await
    };
    answered.unwrap();
}

struct Site {
    base: String,
    client: Client,
}

impl Site {
    async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let base = format!("http://{}", listener.local_addr().unwrap());
        let room = Arc::new(Room::default());
        let app = router(room.clone(), move |request, token| drop(tokio::spawn(echo(room.clone(), request, token))));
        tokio::spawn(axum::serve(listener, app).into_future());
        Self { base, client: Client::builder().no_proxy().build().unwrap() }
    }

    fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("{}{path}", self.base))
    }

    fn post(&self, action: &str, body: Value) -> RequestBuilder {
        let request = self.client.post(format!("{}/api/{action}", self.base));
        request.header("content-type", "application/json").body(body.to_string())
    }

    async fn messages(&self, seat: &str) -> Vec<Value> {
        body(self.get(&format!("/api/feed?seat={seat}"))).await["messages"].as_array().unwrap().clone()
    }
}

async fn status(request: RequestBuilder) -> StatusCode {
    request.send().await.unwrap().status()
}

async fn body(request: RequestBuilder) -> Value {
    serde_json::from_str(&request.send().await.unwrap().text().await.unwrap()).unwrap()
}

#[tokio::test]
async fn answers_only_its_own_host_and_origin() {
    let site = Site::start().await;
    let say = || site.post("say", json!({ "seat": FIRST, "line": "/help" }));
    let strangers = [
        ("host", "example.test"),
        ("host", "localhost.example.test:80"),
        ("host", "localhost:80@example.test"),
        ("origin", "http://example.test"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ];
    for (name, value) in strangers {
        assert_eq!(status(say().header(name, value)).await, StatusCode::FORBIDDEN, "{name}: {value}");
    }
    assert!(site.messages(FIRST).await.is_empty());
    assert_eq!(status(say().header("origin", &site.base)).await, StatusCode::OK);

    let linked = site.get("/").header("host", "localhost:9000").header("sec-fetch-site", "cross-site");
    let page = linked.send().await.unwrap();
    assert_eq!(page.status(), StatusCode::OK);
    assert!(page.headers()["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'"));
}

#[tokio::test]
async fn a_private_message_belongs_to_its_seat() {
    let site = Site::start().await;
    site.post("member", json!({ "seat": FIRST, "command": "Challenge", "member": SECOND })).send().await.unwrap();
    assert!(site.messages(FIRST).await[0]["text"].as_str().unwrap().contains("Player 2"));
    assert!(site.messages(SECOND).await.is_empty());

    for (seat, expected) in [(SECOND, StatusCode::NOT_FOUND), (FIRST, StatusCode::OK)] {
        assert_eq!(status(site.get(&format!("/api/file?seat={seat}&message=1&index=0"))).await, expected);
        assert_eq!(status(site.post("press", json!({ "seat": seat, "message": 1, "id": "a" }))).await, expected);
        assert_eq!(status(site.post("dismiss", json!({ "seat": seat, "message": 1 }))).await, expected);
    }
    assert_eq!(site.messages(FIRST).await.iter().map(|message| &message["id"]).collect::<Vec<_>>(), [2]);
}

#[tokio::test]
async fn the_dm_is_another_place_for_the_two_players_alone() {
    let site = Site::start().await;
    site.post("say", json!({ "seat": FIRST, "chat": "dm", "line": "/help" })).send().await.unwrap();
    site.post("press", json!({ "seat": FIRST, "message": 1, "id": "a" })).send().await.unwrap();
    assert!(site.messages(FIRST).await.is_empty());
    let feed = body(site.get("/api/feed?seat=101&chat=dm")).await;
    let is_in_dm = |index: usize| feed["messages"][index]["text"].as_str().unwrap().contains("Friends");
    assert!(is_in_dm(0) && is_in_dm(1), "{feed}");
    assert_eq!(status(site.get("/api/feed?seat=103&chat=dm")).await, StatusCode::FORBIDDEN);
}

#[tokio::test]
async fn refuses_bad_requests() {
    let site = Site::start().await;
    let cases = [
        ("say", json!({ "seat": "100", "line": "/help" }), StatusCode::UNPROCESSABLE_ENTITY),
        ("say", json!({ "seat": FIRST, "line": "/settings" }), StatusCode::BAD_REQUEST),
        ("complete", json!({ "seat": FIRST, "line": "x".repeat(super::LONGEST_BODY) }), StatusCode::PAYLOAD_TOO_LARGE),
        ("member", json!({ "seat": FIRST, "command": "settings", "member": SECOND }), StatusCode::NOT_FOUND),
    ];
    for (action, body, expected) in cases {
        assert_eq!(status(site.post(action, body)).await, expected);
    }
    assert!(site.messages(FIRST).await.is_empty());
}

#[tokio::test]
async fn completes_commands_options_and_values() {
    let site = Site::start().await;
    let cases: [(&str, &[&str]); 10] = [
        ("/cha", &["/challenge checkers ", "/challenge hinkey "]),
        ("/board", &["/board ", "/leaderboard "]),
        ("/settings ", &[]),
        ("/challenge hinkey l", &["/challenge hinkey look:", "/challenge hinkey level:"]),
        ("/challenge hinkey look:co", &["/challenge hinkey look:coins ", "/challenge hinkey look:cows "]),
        ("/stats pl", &["/stats @Player 1 ", "/stats @Player 2 ", "/stats player:"]),
        ("/stats player:@Player 2 ", &["/stats player:@Player 2 versus:"]),
        ("/help c", &["/help checkers ", "/help coins ", "/help commands "]),
        ("/move ", &["/move ! "]),
        ("/move é", &["/move é! "]),
    ];
    for (line, expected) in cases {
        let found = body(site.post("complete", json!({ "seat": FIRST, "line": line }))).await;
        let lines: Vec<_> = found["items"].as_array().unwrap().iter().map(|item| &item["line"]).collect();
        assert_eq!(lines, expected, "{line}");
    }
}

#[tokio::test]
async fn the_seats_and_the_refusals_are_in_the_pages_language() {
    let site = Site::start().await;
    assert_eq!(body(site.get("/api/setup?language=ru")).await["members"][1]["name"], "Игрок 2");
    let say = async |line: &str| {
        let request = site.post("say", json!({ "seat": FIRST, "language": "ru", "line": line }));
        request.send().await.unwrap().text().await.unwrap()
    };
    assert_eq!(say("/move").await, "Укажи значение для «move».");
    assert!(say("/purse nobody").await.contains("@Игрок 2, @Зритель"));
    for name in ["@Игрок 2", "@Player 2"] {
        assert_eq!(say(&format!("/purse {name}")).await, "");
        assert!(site.messages(FIRST).await.pop().unwrap()["text"].as_str().unwrap().contains("Игрок 2"));
    }
}

#[tokio::test]
async fn a_file_goes_with_the_line_that_names_it() {
    let site = Site::start().await;
    let say = |file: Value| site.post("say", json!({ "seat": FIRST, "line": "/watch file:a.pdn", "file": file }));
    assert_eq!(status(say(Value::Null)).await, StatusCode::BAD_REQUEST);
    assert_eq!(status(say(json!({ "size": 2, "bytes": b"d2" }))).await, StatusCode::OK);
    assert!(site.messages(FIRST).await[0]["text"].as_str().unwrap().contains(r#"Read(b"d2")"#));
}
