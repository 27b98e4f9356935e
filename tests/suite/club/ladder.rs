//! The computer that fits its player, Easier and Harder, and the highest level beaten.

use std::{sync::Arc, time::Duration};

use hinkey::{
    chat::{Options, Place, Row},
    config::Limits,
    demo::room::Posted,
    engine::{Effort, Engine, Level, Tables},
    model::{ClubGame, DAY, GameId},
    rules::Variant,
};

use super::bot::*;
use crate::database::Database;

/// Black wins with 9x18.
const WON: &str = "B:W14:B9";

pub async fn bot() -> TestBot {
    let limits = Limits { actions_per_ten_seconds: 100_000, ..Limits::default() };
    TestBot::without_boards(Database::new().await, limits).await
}

/// The level so many steps up the checkers ladder.
fn step(steps: usize) -> Level {
    (0..steps).fold(Level::EASIEST, |level, _| level.harder(Variant::Checkers).unwrap())
}

async fn live(e: &TestBot, user: User) -> ClubGame {
    let mut db = e.store().read().await.unwrap();
    let me = db.player(user.id, None).await.unwrap().unwrap();
    db.live_of(me.id, e.now()).await.unwrap().pop().expect("there is no live game")
}

async fn level(e: &TestBot, user: User) -> Level {
    live(e, user).await.terms().level.unwrap()
}

/// Challenges the bot with no level, and returns the level that it plays at.
async fn fitted(e: &TestBot, user: User, game: &str, mut options: Options) -> Level {
    options.0.extend(with!("opponent": BOT).0);
    e.slash(user, &format!("challenge {game}"), options).await;
    level(e, user).await
}

async fn card(e: &TestBot, game: GameId) -> Arc<Posted> {
    e.chat.room.message(e.game(game.0).await.board().unwrap()).unwrap()
}

/// Plays the user's live game out as a strong player, and returns its end card.
pub async fn win(e: &TestBot, user: User) -> Arc<Posted> {
    let (mut game, mut engine) = (live(e, user).await, Engine::new(Tables::none()));
    while game.is_live() {
        let best = engine.analyse(game.state(), Effort { nodes: 4000, ..Effort::FULL }, 0).unwrap();
        e.slash(user, "move", with!("move": best.mv.to_string().as_str())).await;
        game = e.game(game.id().0).await;
    }
    assert_eq!(game.outcome().unwrap().winner, game.side_of(user.id), "the test's player should have won");
    card(e, game.id()).await
}

async fn make_a_move(e: &TestBot, user: User) {
    let mv = live(e, user).await.state().legal_moves()[0].to_string();
    e.slash(user, "move", with!("move": mv.as_str())).await;
}

/// Resigns. Until both have moved, that is no game.
async fn quit(e: &TestBot, user: User) -> Arc<Posted> {
    let game = live(e, user).await.id();
    e.resign(user).await;
    card(e, game).await
}

pub async fn lose(e: &TestBot, user: User) -> Arc<Posted> {
    make_a_move(e, user).await;
    quit(e, user).await
}

async fn stats(e: &TestBot, user: User) -> String {
    e.slash(user, "stats", with!()).await.private().text()
}

#[tokio::test]
async fn wins_climb_and_losses_fall_in_every_server_and_for_one_game_alone() {
    let (e, away) = (bot().await, ANN.in_server(5));
    assert_eq!(fitted(&e, ANN, "checkers", with!()).await, Level::EASIEST);
    let end = win(&e, ANN).await;
    end.says(&format!("Highest level beaten yet: **1**. Next game: up to level **{}**.", step(1)));
    e.press(ANN, &end, "Rematch").await.public().says(&format!("Computer (level {})", step(1)));
    win(&e, ANN).await.says(&format!("up to level **{}**", step(3)));

    assert_eq!(fitted(&e, away, "checkers", with!()).await, step(3));
    quit(&e, away).await.says(&format!("Next game: level **{}** again.", step(3)));
    assert_eq!(fitted(&e, away, "checkers", with!()).await, step(3));
    lose(&e, away).await.says(&format!("Next game: down to level **{}**.", step(2)));
    // An old card's Rematch is at the level of the present.
    e.press(ANN, &end, "Rematch").await;
    assert_eq!(level(&e, ANN).await, step(2));
    e.press(ANN, &e.board(), "More").await.told(&format!("level {}, ", step(2)));

    assert_eq!(fitted(&e, ANN, "hinkey", with!()).await, Level::EASIEST);
    assert_eq!(fitted(&e, BOB, "checkers", with!()).await, Level::EASIEST);
    let beaten = format!("**Checkers:** no rated games yet. Highest level beaten: **{}**.\n", step(1));
    e.slash(BOB.in_server(5), "stats", with!("player": ANN))
        .await
        .told(&beaten)
        .says("**Hinkey:** no rated games yet.\n");
    let alone = User { place: Place::bot_dm(HERE.channel()), ..ANN };
    e.slash(alone, "stats", with!()).await.told(&format!("beaten: **{}**.\n- **Hinkey:** no level beaten", step(1)));
    e.slash(alone, "stats", with!("player": BOB)).await.told("belong to a server");
    e.check_books().await;

    e.forget(ANN).await;
    e.check_books().await;
    assert!(!stats(&e, ANN).await.contains("beaten"));
    assert_eq!(fitted(&e, ANN, "checkers", with!()).await, Level::EASIEST);
}

#[tokio::test]
async fn harder_and_easier_walk_the_whole_ladder_and_are_remembered() {
    let e = bot().await;
    for (game, variant) in [("checkers", Variant::Checkers), ("hinkey", Variant::Hinkey)] {
        let mut expected = fitted(&e, ANN, game, with!("side": "first")).await;
        for (label, next) in [("Harder", Level::harder as fn(_, _) -> _), ("Easier", Level::easier)] {
            while let Some(after) = next(expected, variant) {
                let end = quit(&e, ANN).await;
                e.press(ANN, &end, label).await;
                assert_eq!(level(&e, ANN).await, after);
                quit(&e, ANN).await;
                expected = fitted(&e, ANN, game, with!("side": "first")).await;
                assert_eq!(expected, after);
            }
            assert!(!quit(&e, ANN).await.labels().contains(&label.into()));
            assert_eq!(fitted(&e, ANN, game, with!("side": "first")).await, expected);
        }
        quit(&e, ANN).await;
    }
    assert!(!stats(&e, ANN).await.contains("beaten"));
}

#[tokio::test]
async fn a_double_tap_moves_one_step_and_only_the_player_may_tap() {
    let e = bot().await;
    fitted(&e, ANN, "checkers", with!()).await;
    let end = win(&e, ANN).await;
    let labels = |row| if let Row::Buttons(row) = row { row.into_iter().map(|it| it.label).collect() } else { vec![] };
    let rows: Vec<Vec<_>> = end.message.rows().into_iter().map(labels).collect();
    assert_eq!(rows, [["Replay", "Review", "More"], ["Easier", "Rematch", "Harder"]]);

    e.press(BOB, &end, "Harder").await.told("for the two who played");
    e.together([e.tap(ANN, &end, "Harder"), e.tap(ANN, &end, "Harder")]).await;
    assert_eq!((live(&e, ANN).await.id().0, level(&e, ANN).await), (2, step(2)));
    let lost = lose(&e, ANN).await;
    e.press(ANN, &lost, "Rematch").await;
    // A refused tap moves nobody.
    e.press(ANN, &lost, "Easier").await.told("already playing");
    let end = quit(&e, ANN).await;
    e.press(ANN, &end, "Rematch").await;
    assert_eq!(level(&e, ANN).await, step(1));
}

#[tokio::test]
async fn a_chosen_level_stays_and_only_beating_it_moves_the_ladder() {
    let e = bot().await;
    let [two, three] = [2, 3].map(|number| Level::new(number).unwrap());
    e.slash(ANN, "challenge checkers", with!("level": 2)).await;
    let end = win(&e, ANN).await;
    e.press(ANN, end.says("A rematch stays at level **2**."), "Rematch").await;
    assert_eq!(level(&e, ANN).await, two);
    let end = lose(&e, ANN).await;
    e.press(ANN, &end, "Easier").await;
    assert_eq!(Some(level(&e, ANN).await), two.easier(Variant::Checkers));
    assert!(!win(&e, ANN).await.text().contains("Highest"));
    e.slash(ANN, "challenge checkers", with!("level": 3)).await;
    assert_eq!(level(&e, ANN).await, three);
    lose(&e, ANN).await;

    assert!(stats(&e, ANN).await.contains("Highest level beaten: **2**."));
    assert_eq!(Some(fitted(&e, ANN, "checkers", with!()).await), two.harder(Variant::Checkers));
}

#[tokio::test]
async fn a_win_with_help_or_an_opening_climbs_one_step_and_is_no_level_beaten() {
    let e = bot().await;
    for (number, help) in ["Hint", "takeback", "Analyse", "opening"].into_iter().enumerate() {
        let options = if help == "opening" { with!("opening": "11-15 22-18") } else { with!() };
        assert_eq!(fitted(&e, ANN, "checkers", options).await, step(number));
        make_a_move(&e, ANN).await;
        match help {
            "Hint" => {
                let more = e.press(ANN, &e.board(), "More").await.private();
                e.press(ANN, &more, help).await.told("not a level beaten");
            }
            "takeback" => drop(e.slash(ANN, help, with!()).await.public().says("taken back")),
            "Analyse" => {
                let viewer = e.slash(ANN, "watch", with!()).await.private();
                e.press(ANN, &viewer, help).await.told("Evaluation");
            }
            _ => {}
        }
        let end = win(&e, ANN).await.says(&format!("up to level **{}**", step(number + 1))).text();
        assert_eq!((end.contains("not a level beaten"), end.contains("Highest")), (help != "opening", false), "{end}");
    }
    assert!(!stats(&e, ANN).await.contains("beaten"));
    e.check_books().await;
}

#[tokio::test]
async fn a_spectators_analysis_is_no_hint() {
    let e = bot().await;
    fitted(&e, ANN, "hinkey", with!("rules": "morris")).await;
    let viewer = e.slash(BOB, "watch", with!()).await.private();
    e.press(BOB, &viewer, "Analyse").await.told("Evaluation");
    win(&e, ANN).await;
    assert!(stats(&e, ANN).await.contains("**Hinkey:** no rated games yet. Highest level beaten: **1**."));
}

#[tokio::test]
async fn a_set_position_is_played_at_the_players_level_and_moves_nothing() {
    let e = bot().await;
    fitted(&e, ANN, "checkers", with!()).await;
    let end = quit(&e, ANN).await;
    e.press(ANN, &end, "Harder").await;
    quit(&e, ANN).await;
    assert_eq!(fitted(&e, ANN, "checkers", with!("position": WON, "side": "first")).await, step(1));
    win(&e, ANN).await.says("A rematch stays");
    e.slash(ANN, "challenge checkers", with!("level": 6, "position": WON, "side": "first")).await;
    win(&e, ANN).await;
    assert!(!stats(&e, ANN).await.contains("beaten"));

    let viewer = e.slash(ANN, "watch", with!("pdn": "1. 11-15 22-18 *")).await.private();
    e.press(ANN, &viewer, "Play from here").await;
    assert_eq!(level(&e, ANN).await, step(1));
    lose(&e, ANN).await;
    let help = e.slash(ANN, "help", with!("topic": "checkers")).await.private();
    e.press(ANN, &help, "Play checkers with the computer").await;
    assert_eq!(level(&e, ANN).await, step(1));
    // Running out of time is a loss like any other.
    make_a_move(&e, ANN).await;
    e.wait(DAY + Duration::from_secs(1)).await;
    e.board().says("down to level **1**");
    e.check_books().await;
}

#[tokio::test]
async fn a_match_keeps_its_level_and_moves_the_ladder_once() {
    let e = bot().await;
    fitted(&e, ANN, "checkers", with!("games": 3)).await;
    let first = win(&e, ANN).await;
    assert!(!first.says("Highest level beaten yet: **1**.").text().contains("Next game"));
    assert_eq!(first.labels(), ["Replay", "Review", "More"]);
    assert_eq!(level(&e, ANN).await, Level::EASIEST);
    lose(&e, ANN).await;
    let last = win(&e, ANN).await;
    e.press(ANN, last.says(&format!("up to level **{}**", step(1))), "Harder").await;

    for _ in 0..2 {
        assert_eq!(level(&e, ANN).await, step(2));
        lose(&e, ANN).await;
    }
    e.board().says(&format!("down to level **{}**", step(1)));
    e.check_books().await;
}
