//! Audit, export and import, on what an evening of real play leaves behind.

pub mod audit;
mod moving;
pub mod promises;
mod refusals;
pub mod season;
mod terminal;
mod upgrading;

use hinkey::{
    chat::{ChannelId, Event, Place},
    store::Store,
};

use crate::club::bot::*;

/// It needs every escape that JSON has.
const ODD_NAME: &str = "Ünï \"\\ 🐄 Игрок";

/// Game 1 is paid out, 2 is refunded, 3 is live and staked, 4 is a forgotten player's, 5 is from a set position,
/// 6 was against the computer in a DM, and 7 is an open challenge. A third server has ended a season.
async fn evening() -> TestBot {
    let e = TestBot::new().await;
    let [first, second, third] = [ANN, User { name: ODD_NAME, ..BOB }, CY];
    e.slash(MOD, "settings", with!("starting-purse": 18)).await;
    e.start("hinkey", [first, second], with!("stake": 2)).await;
    e.play([first, second], FIVE_EACH).await;
    let end = e.resign(second).await.public();
    e.press(first, &end, "Review").await;

    e.start("hinkey", [first, second], with!()).await;
    e.resign(first).await;

    e.start("hinkey", [first, second], with!()).await;
    e.play([first, second], "d2 d6").await;
    e.slash(first, "draw", with!()).await;
    let viewer = e.slash(MOD, "watch", with!("game": "3")).await.private();
    e.press(MOD, &viewer, "Follow").await;
    e.slash(MOD, "watch", with!("pdn": "1. 11-15 {Old Faithful} 22-18 1-0")).await;

    let elsewhere = [third, first].map(|user| user.in_server(5));
    e.start("hinkey", elsewhere, with!()).await;
    e.play(elsewhere, FIVE_EACH).await;
    let question = e.slash(third, "forget", with!()).await.private();
    e.press(third, &question, "Forget").await;

    let aside = [first, second].map(|user| user.in_channel(11));
    e.start("checkers", aside, with!("position": "B:W14:B9")).await;
    e.play(aside, "9x18").await;

    let alone = User { place: Place::bot_dm(ChannelId(u64::MAX)), ..first };
    e.slash(alone, "challenge checkers", with!("side": "first")).await;
    e.slash(alone, "move", with!("move": "11-15")).await;
    e.resign(alone).await;

    let puzzle = e.slash(second, "puzzle", with!()).await.private();
    e.press(second, &puzzle, "Answer").await;
    e.slash(second, "preferences", with!("hinkey-look": "cows")).await;
    e.slash(second.in_channel(12), "challenge checkers", with!()).await;
    let question = e.slash(MOD.in_server(6), "season end", with!()).await.private();
    e.press(MOD.in_server(6), &question, "End").await;
    e.notify(Event::Joined(SERVER)).await;
    e
}

pub async fn export(store: &Store) -> String {
    let mut file = Vec::new();
    store.export(&mut file, drop).await.unwrap();
    String::from_utf8(file).unwrap()
}

/// The lines between the header and the closing line.
fn records(file: &str) -> Vec<String> {
    let lines: Vec<_> = file.lines().map(String::from).collect();
    lines[1..lines.len() - 1].to_vec()
}
