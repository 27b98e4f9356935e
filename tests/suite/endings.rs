//! The endgame tables: their counts against those of an independent solver, perfect play, and the cache.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use hinkey::engine::tables::{Table, Verdict};
use hinkey::engine::{Choice, Effort, Engine, Level, Proven, Tables};
use hinkey::rules::{Game, Position, Reason, Side, Variant, checkers, hinkey as coins};

/// Built once for all the tests.
static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(|| Tables::new(None));

fn table(variant: Variant) -> &'static Table {
    TABLES.wait(variant, |_| {})
}

/// Wins, draws and losses for the mover, and the longest win and loss in plies.
type Census = ([u32; 3], [u8; 2]);

fn count(([wins, draws, losses], [longest_win, longest_loss]): &mut Census, verdict: Option<Verdict>) {
    match verdict.expect("the position is in the table") {
        Verdict::Win(plies) => (*wins, *longest_win) = (*wins + 1, plies.max(*longest_win)),
        Verdict::Draw => *draws += 1,
        Verdict::Loss(plies) => (*losses, *longest_loss) = (*losses + 1, plies.max(*longest_loss)),
    }
}

/// Every way to choose `size` of a bitboard's bits.
fn choices(from: u32, size: usize) -> Vec<u32> {
    if size == 0 {
        return vec![0];
    }
    let with_highest =
        |bit: u8| choices(from & ((1 << bit) - 1), size - 1).into_iter().map(move |rest| rest | 1 << bit);
    hinkey::rules::bits(from).flat_map(with_highest).collect()
}

/// Every position with White to move. The table is built for Black, so this tests the turning of the board too.
fn checkers_positions(movers: usize, others: usize, mut visit: impl FnMut(checkers::Position)) {
    let armies = |pieces: usize, man_squares: u32| -> Vec<(u32, u32)> {
        let with_men = |men: u32| choices(!men, pieces - men.count_ones() as usize).into_iter().map(move |k| (men, k));
        (0..=pieces).flat_map(|men| choices(man_squares, men)).flat_map(with_men).collect()
    };
    let black = armies(others, 0x0fff_ffff);
    for (men, kings) in armies(movers, 0xffff_fff0) {
        for black in black.iter().filter(|black| (black.0 | black.1) & (men | kings) == 0) {
            visit(checkers::Position::from_bitboards(Side::Second, [black.0, men], [black.1, kings]));
        }
    }
}

fn hinkey_census(variant: Variant, movers: usize, others: usize) -> Census {
    let (table, mut census, all_theirs) = (table(variant), Census::default(), choices(coins::BOARD, others));
    for ours in choices(coins::BOARD, movers) {
        for &theirs in all_theirs.iter().filter(|&theirs| theirs & ours == 0) {
            let position = coins::Position::from_bitboards(variant, Side::First, [ours, theirs], [0, 0]);
            count(&mut census, table.verdict(&position));
        }
    }
    census
}

#[test]
fn checkers_counts_are_the_known_ones() {
    for (movers, others, known) in [
        (1, 1, ([716, 2_370, 402], [13, 12])),
        (2, 1, ([97_740, 261, 15], [61, 14])),
        (1, 2, ([2_510, 8_216, 87_290], [13, 62])),
        (3, 1, ([1_773_169, 14, 9], [59, 8])),
        (1, 3, ([7_279, 23_000, 1_742_913], [13, 62])),
        (2, 2, ([793_856, 1_694_908, 174_168], [109, 108])),
    ] {
        let (table, mut census) = (table(Variant::Checkers), Census::default());
        checkers_positions(movers, others, |position| count(&mut census, table.verdict(&position)));
        assert_eq!(census, known, "{movers} against {others}");
    }
}

#[test]
fn morris_counts_are_the_known_ones() {
    assert_eq!(hinkey_census(Variant::Morris, 3, 3), ([2_232_160, 4_112, 455_648], [25, 26]));
    assert_eq!(hinkey_census(Variant::Morris, 4, 3), ([1_201_560, 10_863_360, 48_720], [1, 32]));
    assert_eq!(hinkey_census(Variant::Morris, 3, 4), ([1_629_336, 10_484_304, 0], [33, 0]));
}

#[test]
fn hinkey_counts_are_the_known_ones() {
    assert_eq!(hinkey_census(Variant::Hinkey, 3, 3).0, [2_232_160, 4_112, 455_648]);
    // The scoring of coins relies on these two: four beat three only at once, and never after losing a coin.
    let (four_against_three, [longest_win, _]) = hinkey_census(Variant::Hinkey, 4, 3);
    assert_eq!((four_against_three, longest_win), ([1_189_992, 10_863_360 + 11_568, 48_720], 1));
    assert_eq!(hinkey_census(Variant::Hinkey, 3, 4).0, [1_629_336, 10_484_304, 0]);
}

#[test]
fn all_the_tables_fit_in_40_megabytes() {
    assert!(Variant::ALL.into_iter().map(|variant| table(variant).size()).sum::<usize>() < 40_000_000);
}

fn master(engine: &mut Engine, game: &Game) -> Option<Choice> {
    table(game.variant());
    engine.choose(game, Level::ALL[5], Duration::MAX, game.moves().len() as u64)
}

fn game(variant: Variant, position: &str) -> Game {
    Game::from_position(Position::parse(variant, position).unwrap())
}

#[test]
fn the_longest_checkers_win_is_played_out_to_the_ply() {
    let (table, mut longest) = (table(Variant::Checkers), None);
    checkers_positions(2, 2, |position| {
        if longest.is_none() && table.verdict(&position) == Some(Verdict::Win(109)) {
            longest = Some(position);
        }
    });
    let (mut engine, mut game) = (Engine::new(TABLES.clone()), Game::from_position(longest.unwrap().into()));
    while let Some(Choice { mv, result, .. }) = master(&mut engine, &game) {
        assert_eq!(result, Some(if game.turn() == Side::Second { Proven::Win } else { Proven::Loss }));
        game.play(mv).unwrap();
    }
    assert_eq!((game.moves().len(), game.outcome().unwrap().winner), (109, Some(Side::Second)));
}

#[test]
fn a_drawn_ending_is_held_against_any_play() {
    let mut engine = Engine::new(TABLES.clone());
    for (variant, position) in
        [(Variant::Checkers, "B:WK32,K28:BK1,K5"), (Variant::Hinkey, "H:Ha1,d2,g4,c5:Tb4,f6,e3:0:0")]
    {
        let mut game = game(variant, position);
        while let Some(Choice { mv, result, .. }) = master(&mut engine, &game) {
            assert_eq!(result, Some(Proven::Draw), "{}", game.position());
            game.play(mv).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, None);
    }
}

#[test]
fn the_loser_of_an_ending_takes_a_draw_by_repetition() {
    let (mut engine, mut game) = (Engine::new(TABLES.clone()), game(Variant::Checkers, "B:WK32:BK1,K2"));
    let shuffle = ["1-5", "32-28", "5-1", "28-32"];
    for (ply, mv) in shuffle.iter().cycle().take(7).enumerate() {
        if ply == 1 {
            assert_eq!(master(&mut engine, &game).unwrap().result, Some(Proven::Loss));
        }
        game.play_text(mv).unwrap();
    }
    let choice = engine.analyse(&game, Effort { nodes: 5_000, ..Effort::FULL }, 0).unwrap();
    assert_ne!(choice.result, Some(Proven::Loss));
    game.play(choice.mv).unwrap();
    assert_eq!(game.outcome().unwrap().reason, Reason::Repetition);
}

#[test]
fn a_search_with_tables_trades_down_into_a_won_ending() {
    let (mut engine, mut game) = (Engine::new(TABLES.clone()), game(Variant::Checkers, "B:WK32,K28:BK14,K15,K18"));
    table(Variant::Checkers);
    while let Some(analysis) = engine.analyse(&game, Effort { nodes: 30_000, ..Effort::FULL }, 0) {
        game.play(analysis.mv).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Side::First));
}

#[test]
fn the_cache_is_built_in_the_background_reused_and_mended() {
    let folder = tempfile::tempdir().unwrap();
    let cache = || Tables::new(Some(folder.path().join("new")));
    let position = checkers::Position::from_bitboards(Side::First, [0, 0], [0b11, 1 << 31]);
    let must_build = |tables: Arc<Tables>| {
        let built = AtomicBool::new(false);
        let verdict = tables.wait(Variant::Checkers, |_| built.store(true, Ordering::Relaxed)).verdict(&position);
        assert!(matches!(verdict, Some(Verdict::Win(_))));
        built.into_inner()
    };

    let tables = cache();
    let meanwhile =
        Engine::new(tables.clone()).choose(&Game::from_position(position.into()), Level::ALL[4], Duration::MAX, 0);
    assert!(meanwhile.is_some());
    let file = folder.path().join("new/checkers-endings-1.bin");
    for _ in (0..3_000).take_while(|_| !file.exists()) {
        std::thread::sleep(Duration::from_millis(100));
    }
    assert!(!must_build(tables) && !must_build(cache()));

    let found = Tables::already_built(file.parent().unwrap(), position.into());
    assert!(!must_build(found));

    let good = fs::read(&file).unwrap();
    let mut damaged = good.clone();
    damaged[good.len() / 2] ^= 1;
    fs::write(&file, damaged).unwrap();
    assert!(must_build(cache()));
    assert!(fs::read(&file).unwrap() == good);
    assert_eq!(fs::read_dir(file.parent().unwrap()).unwrap().count(), 1);
}
