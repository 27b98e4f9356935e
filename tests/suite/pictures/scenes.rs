//! The pictures in the gallery.

use hinkey::picture::{self, Chart, Look, Name, Panel, Scene, Series, TallyRow, TallySheet};
use hinkey::rules::{Game, Outcome, Reading, Reason, Side, Variant};

pub const MID_GAME: &str = "H:Hd1,b2,d2,f4,e5,d6,a4:Ta1,g1,c3,c4,c5,g7,b6,e3:0:0";
const LAST_FOUR: &str = "H:Hb2,d2,f4,e5,a7:Ta1,c4,g4,d6:0:0";

/// `moves` played from `start`, which is empty for a new game.
pub fn scene(look: Look, start: &str, moves: &str) -> Scene {
    let variant = if look.suits(Variant::Checkers) { Variant::Checkers } else { Variant::Hinkey };
    let game = crate::computer::game(variant, start, moves);
    let name = |display: &str| Name { display: display.into(), username: String::new() };
    Scene { names: [name("Ann"), name("Bob")], ..nameless(game, look) }
}

/// A game with the captions that the bot gives it.
pub fn nameless(game: Game, look: Look) -> Scene {
    hinkey::view::captions::scene(game, look)
}

/// The scene with `stem` made and its capture still to choose.
pub fn choosing(scene: Scene, stem: &str) -> Scene {
    let Ok(Reading::Several(moves)) = scene.game.read(stem) else { panic!("{stem} leaves no choice") };
    Scene { choosing: Some(moves[0]), ..scene }
}

/// Each file's name and contents.
pub fn gallery() -> Vec<(&'static str, Vec<u8>)> {
    let kings = "B:W7,13,14,21,23,26,27,K4:B1,3,5,6,9,12,K29";
    let fancy = ["𝓩𝓸ë ✨", "Дмитрий Αλέξανδρος"].map(|display| Name { display: display.into(), ..Name::default() });
    let resigned = Some(Outcome { winner: Some(Side::Second), reason: Reason::Resigned });
    let boards = [
        ("classic.png", scene(Look::Classic, "", "11-15 23-19 8-11 22-17 9-13 17-14 10x17 21x14 4-8")),
        ("club.png", scene(Look::Club, "B:W14,20,21,23,24,30,31,32,K11:B1,2,5,6,9,12,K19", "9x18x27")),
        ("coins.png", scene(Look::Coins, "", "d2 c4 f4 c5 b2 c3xf4 d6 e4 f2xe4 g7 a4")),
        ("round.png", scene(Look::Round, MID_GAME, "f4-f2xg1")),
        ("cows.png", scene(Look::Cows, MID_GAME, "f4-f2xg1 b6-b4")),
        ("smooches.png", scene(Look::Smooches, MID_GAME, "f4-f2xg1 b6-b4")),
        ("flying.png", scene(Look::Cows, LAST_FOUR, "f4-f2xa1 g4-d1")),
        ("choosing.png", choosing(scene(Look::Coins, MID_GAME, ""), "f4-f2")),
        ("hinkey-result.png", scene(Look::Smooches, LAST_FOUR, "f4-f2xa1 g4-d7 d2-d1 d7-g7 d1-d2xc4")),
        ("checkers-result.png", Scene { outcome: resigned, names: fancy, ..scene(Look::Classic, kings, "3x10x17") }),
    ];
    let mut files: Vec<_> = boards.iter().map(|(name, scene)| (*name, picture::board(scene))).collect();
    let game = "d2 c4 f4 c5 b2 c3xf4 d6 e4 f2xe4 g7 f4 f6 b4 b6 d1 d3 e3 d5 d1-g1 d5-e5 d2-d1 c5-d5 d1-d2xd3 d5-c5xe3 \
                f4-g4 e5-e4 d2-d1 c5-d5 d1-d2xc4 c3-d3 d2-d1 d3-e3 d1-d2xe4 e3-e4 d2-d1 e4-f4 d1-d2xf4 d5-c5 d2-d1 \
                g7-d7 d1-d2xd7 c5-a1 d2-d1 a1-a4 d1-d2xa4";
    files.push(("replay.gif", picture::replay(&scene(Look::Cows, "", game))));
    files.extend([("stats.png", picture::chart(&stats())), ("review.png", picture::chart(&review()))]);
    files.extend(
        [("table.png", super::posters::table()), ("bracket.png", super::posters::bracket())]
            .map(|(name, it)| (name, picture::poster(&it))),
    );
    files.push(("tally.png", picture::tally(&tally())));
    files
}

fn tally() -> TallySheet {
    let name = |display: &str| Name { display: display.into(), username: String::new() };
    let row = |(leader, other, coins)| TallyRow { leader: name(leader), other: name(other), coins };
    let rows =
        [("Ann", "Bob", 126), ("Дмитрий", "Ann", 63), ("Zoë", "Bob", 35), ("Ann", "Zoë", 4), ("Bob", "Дмитрий", 0)];
    let [title, period, unnamed] = ["Who is up on whom", "Tonight", "Player"].map(String::from);
    TallySheet { title, period, unnamed, rows: rows.map(row).into() }
}

fn series(name: &str, values: &[i16]) -> Series {
    Series { name: name.into(), values: values.iter().copied().map(f64::from).collect() }
}

fn stats() -> Chart {
    let won = series("", &[0, 4, -3, 11, 18, 16, 30, 23, 9, 14, 35, 42, 39, 53]);
    let checkers = series("Checkers", &[1500, 1338, 1452, 1391, 1460, 1512, 1478, 1521, 1549]);
    let hinkey =
        series("Hinkey", &[1500, 1662, 1540, 1618, 1671, 1630, 1668, 1634, 1603, 1627, 1651, 1670, 1655, 1674]);
    let panel = |title: &str, series, baseline| Panel {
        title: title.into(),
        series,
        baseline,
        x_label: "games".into(),
        ..Panel::default()
    };
    let panels = vec![panel("Coins won", vec![won], Some(0.0)), panel("Rating", vec![checkers, hinkey], None)];
    Chart { title: "Latest rated games: Ann".into(), panels }
}

fn review() -> Chart {
    let lead = [0, 1, 0, 1, 1, 2, 1, -4, -4, -5, -4, -5, -6, -5, -5, -1, 0, 0, 1, 0, 1, 1, 6, 6, 7, 7, 8, 8, 9, 10, 10];
    let heads = [9, 9, 9, 9, 9, 9, 9, 9, 8, 8, 8, 8, 7, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 14];
    let moves = Panel { x_label: "moves".into(), x_per_point: 0.5, ..Panel::default() };
    let standing = Panel {
        title: "Who stood better".into(),
        series: vec![series("", &lead)],
        baseline: Some(0.0),
        range: Some((-10.0, 10.0)),
        above_below: Some(["Ann".into(), "Bob".into()]),
        marks: vec![(7, "1".into()), (15, "2".into()), (22, "3".into())],
        ..moves.clone()
    };
    let keeps = vec![series("Ann", &heads), series("Bob", &heads.map(|coins| 18 - coins))];
    let tally = Panel { title: "Pieces kept".into(), series: keeps, ..moves };
    Chart { title: "Review of game 7".into(), panels: vec![standing, tally] }
}

/// The first seeded random game that lasts for `plies`.
pub fn random_scene(look: Look, plies: usize) -> Scene {
    let start = scene(look, "", "");
    let play = |seed| {
        let (mut random, mut game) = (fastrand::Rng::with_seed(seed), start.game.clone());
        for _ in 0..plies {
            game.play(random.choice(game.legal_moves())?).ok()?;
        }
        Some(game)
    };
    let game = (0..1_000).find_map(play).expect("some game lasts that long");
    Scene { outcome: game.outcome(), game, ..start }
}
