//! The buttons under a board: flying on the keypad, and what a second tap in the same place finds.

use std::{sync::Arc, time::Duration};

use futures_util::FutureExt;
use hinkey::{
    chat::{Button, Event, Message, Row, Shard, limit},
    clock::Clock,
    club::Setup,
    config::Limits,
    engine::Tables,
    host::Host,
    model::{ClubGame, GameCommand, MINUTE, Player},
    rules::{Move, Variant},
    view::{self, Layout, Rendering},
};
use tokio::sync::{mpsc, oneshot};

use super::bot::*;

const FLYING: &str = "H:Ha1,d1,d5:Tb4,c4,f6,a7:0:0";

/// The row and the column of the button with this label, or whose label starts with it and a space.
fn place_of(message: &Message, label: &str) -> Option<(usize, usize)> {
    let fits = |button: &Button| button.label == label || button.label.starts_with(&format!("{label} "));
    message.rows().iter().enumerate().find_map(|(number, row)| match row {
        Row::Buttons(buttons) => Some((number, buttons.iter().position(fits)?)),
        Row::Menu(_) => None,
    })
}

/// The label of the enabled button in this place.
fn live_at(message: &Message, (row, column): (usize, usize)) -> Option<String> {
    match message.rows().get(row)? {
        Row::Buttons(buttons) => buttons.get(column).filter(|button| button.enabled).map(|it| it.label.clone()),
        Row::Menu(_) => None,
    }
}

fn drawn(game: &ClubGame, layout: Layout) -> Message {
    view::board::board(game, &Default::default())
        .render(Rendering { layout, ..Default::default() }, &[Some("png".into())])
}

#[tokio::test]
async fn a_flight_is_a_tap_on_the_piece_and_one_on_the_point_and_no_point_moves() {
    let placing = TestBot::new().await.start("hinkey", [ANN, BOB], with!()).await;
    let home = |point| place_of(&placing.message, point);
    let mut e = TestBot::new().await;
    let board = e.start("hinkey", [ANN, BOB], with!("position": FLYING)).await;
    assert_eq!(board.labels(), ["Fly d5 ★", "Fly a1", "Fly d1", "More"]);
    assert_eq!(place_of(&board.message, "Fly d5"), home("d5"));
    e.press(BOB, &board, "Fly d5").await.told("not your turn");

    e.press(ANN, &board, "Fly a1").await;
    assert_eq!(live_at(&e.board().message, home("a1").unwrap()), None);
    e.press(ANN, &e.board(), "Fly d5").await;
    e.restart(MINUTE).await;
    let board = e.slash(ANN, "board", with!()).await.public();
    board.says("Choose where d5 lands");
    assert_eq!(board.labels().iter().filter(|label| label.starts_with("d5-")).count(), 17);
    assert_eq!(place_of(&board.message, "d5-g1"), home("g1"));

    e.press(ANN, &board, "d5-g1").await;
    assert_eq!(place_of(&e.board().message, "Take f6"), home("f6"));
    e.press(ANN, &e.board(), "Back").await;
    e.press(ANN, &e.board(), "d5-g1").await;
    e.press(ANN, &e.board(), "Take f6").await;
    assert_eq!(e.moves(1).await, "d5-g1xf6");
    assert_eq!(e.board().labels(), ["Fly a7 ★", "Fly b4", "Fly c4", "More"]);
}

#[tokio::test]
async fn with_one_piece_to_take_the_move_is_one_tap() {
    for (position, mv) in [("H:Ha7,d7:Tb2,d2,f2,b6:5:5", "g7xb6"), ("H:Ha7,d7,g4,c3:Tb2,d2,f2,b6:0:0", "g4-g7xb6")] {
        let e = TestBot::new().await;
        let board = e.start("hinkey", [ANN, BOB], with!("position": position)).await;
        e.press(ANN, &board, mv).await;
        assert_eq!(e.moves(1).await, mv);
    }
}

/// Returns how many of this position's moves needed a second tap.
fn check_second_taps(game: &ClubGame) -> usize {
    let (moves, by) = (game.state().legal_moves(), game.state().turn());
    let apply = |game: &mut ClubGame, command| drop(game.apply(command, game.started_at(), MINUTE).unwrap());
    let mut stems: Vec<_> =
        moves.windows(2).filter(|two| two[0].stem() == two[1].stem()).map(|two| two[0].stem()).collect();
    stems.dedup();
    for &stem in &stems {
        let mut before = game.clone();
        if let Move::Hinkey(mv) = stem
            && let Some(from) = mv.from()
        {
            apply(&mut before, GameCommand::Lift { by, from });
        }
        let mut after = before.clone();
        apply(&mut after, GameCommand::Choose { by, stem: Some(stem) });
        for layout in [Layout::AsNeeded, Layout::V2, Layout::Classic] {
            let (before, after) = (drawn(&before, layout), drawn(&after, layout));
            let found = place_of(&before, &stem.to_string()).and_then(|place| live_at(&after, place));
            assert!(found.is_none_or(|label| !label.starts_with("Take")), "{stem} in {}", game.state().position());
            assert!(if after.v2 { after.components() <= limit::COMPONENTS } else { after.rows().len() <= limit::ROWS });
            let takes = moves.iter().filter(|mv| mv.stem() == stem).count();
            assert_eq!(format!("{:?}", after.rows()).matches("label: \"Take ").count(), takes);
        }
    }
    stems.len()
}

#[tokio::test]
async fn the_second_tap_on_a_mill_never_lands_on_take() {
    let e = TestBot::new().await;
    e.start("hinkey", [ANN, BOB], with!()).await;
    let (start, mut mills) = (e.game(1).await, 0);
    for seed in 0..12 {
        let (mut game, mut dice) = (start.clone(), fastrand::Rng::with_seed(seed));
        // One side plays without hints, so its mills are anywhere among its slides.
        let mut player: Player = game.players()[0].clone();
        player.preferences.star_hints = false;
        game.update_player(&player);
        while game.is_live() {
            mills += check_second_taps(&game);
            let (by, mv) = (game.state().turn(), dice.choice(game.state().legal_moves()).unwrap());
            game.apply(GameCommand::Play { by, mv }, e.now(), MINUTE).unwrap();
        }
    }
    assert!(mills > 200, "only {mills} mills were tried");
}

#[tokio::test]
async fn two_take_keys_do_not_reach_under_the_tapped_point() {
    let e = TestBot::new().await;
    let board = e.start("hinkey", [ANN, BOB], with!("position": "H:Hg4,g7:Ta1,d1:7:7")).await;
    e.press(ANN, &board, "g1").await;
    assert!(matches!(e.board().message.rows()[0], Row::Menu(_)));
    e.press(ANN, &e.board(), "Take d1").await;
    assert_eq!(e.moves(1).await, "g1xd1");
}

#[tokio::test]
async fn an_offers_buttons_arrive_over_a_row_that_holds_no_move() {
    for (game, position) in [("checkers", "B:W29:BK6,K8,2"), ("checkers", "B:W21-32:B1-12"), ("hinkey", FLYING)] {
        let e = TestBot::new().await;
        let board = e.start(game, [ANN, BOB], with!("position": position)).await;
        let offer = e.slash(BOB, "draw", with!()).await.public();
        assert_eq!(e.again(&board).message, board.message);
        // The newest message's last row is where the board's last row was.
        let last_row = |message: &Message, label| place_of(message, label) == Some((message.rows().len() - 1, 0));
        assert!(last_row(&offer.message, "Accept") && last_row(&board.message, "More"), "{position}");
    }
}

/// A bot each of whose pauses is sent to the test, and lasts until the test ends it.
async fn pausing_bot() -> (TestBot, mpsc::UnboundedReceiver<(Duration, oneshot::Sender<()>)>) {
    let (mut e, (pauses, paused)) = (TestBot::new().await, mpsc::unbounded_channel());
    let now = e.now();
    let clock = Clock::new(move || now).pausing(move |duration| {
        let (end, ended) = oneshot::channel();
        pauses.send((duration, end)).unwrap();
        ended.map(drop).boxed()
    });
    let (store, limits) = (e.database.open().await, Limits::default());
    let setup = Setup { me: BOT.id, store, cache: None, nudge_after: MINUTE, limits, clock, seed: 1 };
    e.host = Host::new(setup, Tables::none(), Arc::clone(&e.chat) as _);
    e.notify(Event::Connected(Shard::ONLY)).await;
    (e, paused)
}

#[tokio::test]
async fn the_computer_waits_with_the_players_move_showing_and_nothing_to_tap() {
    for (variant, mv) in [(Variant::Checkers, "11-15"), (Variant::Hinkey, "d2")] {
        let (e, mut paused) = pausing_bot().await;
        let before = e.slash(ANN, &format!("challenge {variant}"), with!("level": 1, "side": "first")).await.public();
        let tap = e.tap(ANN, &before, mv);
        e.serve(&tap);
        let (pause, end) = paused.recv().await.unwrap();
        assert!((500..1000).contains(&pause.as_millis()));

        let waiting = e.board();
        waiting.says(mv).says("thinking");
        assert_eq!((waiting.labels(), e.moves(1).await), (vec!["More".into()], mv.into()));
        assert_eq!(place_of(&waiting.message, mv), place_of(&before.message, mv));

        end.send(()).unwrap();
        settle(&e.host).await;
        e.board().says(mv).says("Computer p");
        e.press(ANN, &before, mv).await.told("played nothing");
        assert_eq!(e.game(1).await.state().moves().len(), 2);
    }
}
