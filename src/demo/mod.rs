//! The bot in a browser tab: a chat service in memory, and a page that shows a server's channel, its threads, or a
//! friends' DM.
//!
//! Like the Discord adapter, it knows commands and messages, and nothing of the games.

mod api;
mod complete;
mod guard;
mod line;
mod relay;
pub mod room;
mod seats;
#[cfg(test)]
mod tests;
mod wire;
mod words;

use std::sync::Arc;

use axum::{Router, extract::DefaultBodyLimit, http::header::CONTENT_TYPE, middleware, routing::get};

use crate::chat::{InteractionToken, Request};
pub use seats::BOT;

const LONGEST_BODY: usize = 64 << 10;
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Each file's path, type and text.
const PAGE: &[(&str, &str, &str)] = &[
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
    ("/layout.css", "text/css; charset=utf-8", include_str!("page/layout.css")),
    ("/messages.css", "text/css; charset=utf-8", include_str!("page/messages.css")),
    ("/api.js", SCRIPT, include_str!("page/api.js")),
    ("/composer.js", SCRIPT, include_str!("page/composer.js")),
    ("/dom.js", SCRIPT, include_str!("page/dom.js")),
    ("/focus.js", SCRIPT, include_str!("page/focus.js")),
    ("/log.js", SCRIPT, include_str!("page/log.js")),
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/markdown.js", SCRIPT, include_str!("page/markdown.js")),
    ("/members.js", SCRIPT, include_str!("page/members.js")),
    ("/menu.js", SCRIPT, include_str!("page/menu.js")),
    ("/message.js", SCRIPT, include_str!("page/message.js")),
    ("/notice.js", SCRIPT, include_str!("page/notice.js")),
    ("/scroll.js", SCRIPT, include_str!("page/scroll.js")),
    ("/settle.js", SCRIPT, include_str!("page/settle.js")),
    ("/threads.js", SCRIPT, include_str!("page/threads.js")),
    ("/time.js", SCRIPT, include_str!("page/time.js")),
    ("/words.js", SCRIPT, include_str!("page/words.js")),
];

/// The page and its API. What people do there goes to `serve`, which answers into `room`.
pub fn router(room: Arc<room::Room>, serve: impl Fn(Request, InteractionToken) + Send + Sync + 'static) -> Router {
    let relay = Arc::new(relay::Relay::new(room, Box::new(serve)));
    let page = PAGE.iter().fold(Router::new().route("/", get(words::index)), |router, &(path, kind, text)| {
        router.route(path, get(move || async move { ([(CONTENT_TYPE, kind)], text) }))
    });
    page.nest("/api", api::router(relay))
        .layer(DefaultBodyLimit::max(LONGEST_BODY))
        .layer(middleware::from_fn(guard::guard))
}
