//! What every board promises, through whole games.

use hinkey::{
    chat::{Message, Row, limit},
    model::Occasion,
    rules::{Game, Position, Variant},
    text::Names,
    view::{self, Layout, Rendering},
};

use crate::club::bot::*;

const LONG_NAMES: [User; 2] = [
    User { name: "Maximiliana Wolfeschlegelsteinha", ..ANN },
    User { name: "__*~Bartholomew~*__ <@1> ||the||", ..BOB },
];

fn rendered(draft: &view::Draft, layout: Layout) -> Message {
    draft.render(Rendering { layout, ..Rendering::default() }, &[Some("png".into())])
}

/// The first word of each enabled label.
fn offered(message: &Message) -> Vec<String> {
    let labels = message.rows().into_iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons.into_iter().filter(|it| it.enabled).map(|it| it.label).collect::<Vec<_>>(),
        Row::Menu(menu) => menu.options.into_iter().map(|option| option.label).collect(),
    });
    let mut words: Vec<_> = labels.map(|label| label.split(' ').next().unwrap().to_owned()).collect();
    words.sort();
    words
}

/// Each legal move, less its capture where there is a choice of piece to take, and More.
fn first_taps(state: &Game) -> Vec<String> {
    let moves = state.legal_moves();
    let is_alone = |stem| moves.iter().filter(|mv| mv.stem() == stem).count() == 1;
    let taps = moves.iter().map(|&mv| if is_alone(mv.stem()) { mv } else { mv.stem() }.to_string());
    let mut taps: Vec<_> = taps.chain(["More".into()]).collect();
    taps.sort();
    taps.dedup();
    taps
}

async fn check_whole_game(variant: Variant, players: [User; 2]) {
    let e = TestBot::new().await;
    let options = if variant.is_hinkey() { with!("stake": 11) } else { with!() };
    e.start(&variant.to_string(), players, options).await;
    let (mut state, mut dice) = (Game::new(variant), fastrand::Rng::with_seed(3));
    while let Some(mv) = state.legal_moves().into_iter().max_by_key(|mv| (mv.captures(), dice.u8(..))) {
        let (game, mover) = (e.game(1).await, players[state.turn().index()]);
        let plain = view::board::board(&game, &Occasion::Refresh);
        let ping = view::board::board(&game, &Occasion::Reminder).pinging([mover.id]);
        for (draft, mentions) in [(&plain, 0), (&ping, 1)] {
            let text = rendered(draft, Layout::AsNeeded).text();
            assert!(text.lines().count() <= 4 && text.chars().count() <= 200, "{text}");
            assert_eq!(
                (text.matches("<@7").count(), text.starts_with("Your move")),
                (mentions, mentions == 1),
                "{text}"
            );
        }
        let [classic, v2] = [Layout::Classic, Layout::V2].map(|layout| rendered(&plain, layout));
        assert!(!classic.v2 && classic.rows().len() <= limit::ROWS);
        assert!(v2.v2 && v2.components() <= limit::COMPONENTS);
        assert_eq!(offered(&classic), first_taps(&state));
        // On the keypad a flight starts with a tap on one of the three pieces.
        let is_flying = matches!(state.position(), Position::Hinkey(position) if position.is_flying(state.turn()));
        assert_eq!(
            offered(&v2),
            if is_flying { ["Fly", "Fly", "Fly", "More"].map(String::from).into() } else { first_taps(&state) }
        );

        state.play(mv).unwrap();
        e.slash(mover, "move", with!("move": &*mv.to_string())).await;
        e.set_time(e.now() + std::time::Duration::from_secs(1));
    }
    let end = rendered(&view::board::board(&e.game(1).await, &Occasion::Refresh), Layout::AsNeeded).text();
    // Long names may take it past 300 characters, but its own words may not.
    assert!(players[0].name.len() > 20 || end.chars().count() <= 300, "{end}");
}

#[tokio::test]
async fn a_board_of_checkers_is_short_and_offers_every_move_in_each_layout() {
    check_whole_game(Variant::Checkers, LONG_NAMES).await;
}

#[tokio::test]
async fn a_board_of_hinkey_is_short_and_offers_every_move_in_each_layout() {
    check_whole_game(Variant::Hinkey, [ANN, BOB]).await;
    check_whole_game(Variant::Hinkey, LONG_NAMES).await;
}

#[tokio::test]
async fn with_names_hidden_a_board_holds_nothing_that_its_players_wrote() {
    let e = TestBot::new().await;
    e.start("checkers", [ANN, BOB], with!()).await;
    e.play([ANN, BOB], "11-15").await;
    let draft = view::board::board(&e.game(1).await, &Occasion::Refresh);
    let hidden = format!("{:?}", draft.render(Rendering { names: Names::Hidden, ..Rendering::default() }, &[]));
    assert!(!hidden.contains(ANN.name) && !hidden.contains(BOB.name) && hidden.contains(&ANN.mention()), "{hidden}");
}
