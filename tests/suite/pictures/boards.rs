use std::collections::HashSet;

use hinkey::picture::{Look, Name, Scene, board, usual_bottom};
use hinkey::rules::{Outcome, Reason, Side, Variant};

use super::decode::png;
use super::scenes::{MID_GAME, choosing, random_scene, scene};

#[test]
fn every_move_gives_a_new_picture_within_the_size_goal() {
    for look in Look::ALL {
        let whole = random_scene(look, 42);
        let most = if matches!(look, Look::Cows | Look::Smooches) { 80_000 } else { 60_000 };
        let at = |ply| board(&Scene { game: whole.game.until(ply), outcome: None, ..whole.clone() });
        let pictures: Vec<_> = (14..=42).map(at).collect();
        assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]), "{look}");
        assert!(pictures[0] == at(14), "{look} is not drawn the same twice");
        let largest = pictures.iter().map(Vec::len).max().unwrap();
        assert!(largest <= most, "{look} takes {largest} bytes");
    }
}

#[test]
fn looks_are_read_by_name_and_belong_to_one_game() {
    for look in Look::ALL {
        assert_eq!(look.to_string().to_uppercase().parse(), Ok(look));
        assert_ne!(look.suits(Variant::Checkers), look.suits(Variant::Morris));
    }
    assert!("goats".parse::<Look>().unwrap_err().to_string().ends_with("classic, club, coins, round, cows, smooches"));
}

#[test]
fn a_look_of_the_other_game_gives_way_to_the_default() {
    for (default, wrong) in [(Look::Classic, Look::Cows), (Look::Coins, Look::Club)] {
        let scene = scene(default, "", "");
        assert!(board(&scene) == board(&Scene { look: wrong, ..scene }));
    }
}

#[test]
fn each_way_of_ending_looks_different() {
    for look in [Look::Classic, Look::Cows] {
        let live = random_scene(look, 24);
        let wins = [Reason::Captured, Reason::Blocked, Reason::Resigned, Reason::Timeout]
            .into_iter()
            .flat_map(|reason| Side::ALL.map(|side| Outcome { winner: Some(side), reason }));
        let outcomes = wins.chain([Reason::Agreed, Reason::Aborted].map(|reason| Outcome { winner: None, reason }));
        let pictures: HashSet<_> =
            outcomes.map(Some).chain([None]).map(|outcome| board(&Scene { outcome, ..live.clone() })).collect();
        assert_eq!(pictures.len(), 11, "{look}");
    }
}

#[test]
fn turning_the_board_round_shows_the_mirrored_game() {
    let near = scene(Look::Round, "H:Ha1,d1,b2,c5:Tg7,e4,f4,b6:1:1", "g1xb6");
    let far = scene(Look::Round, "H:Hg7,d7,f6,e3:Ta1,c4,b4,f2:1:1", "a7xf2");
    let board_only = |scene: &Scene| {
        let mut image = png(&board(scene));
        image.pixels = image.pixels[92 * 800..892 * 800].to_vec();
        image
    };
    let turned = Scene { bottom: Some(usual_bottom(Variant::Hinkey).other()), ..near.clone() };
    // Only the 24 names may differ.
    assert!(board_only(&turned).differences(&board_only(&far), 24) < 24 * 600);
    assert!(board_only(&near).differences(&board_only(&far), 24) > 24 * 2_000);
}

#[test]
fn a_capture_that_is_not_on_offer_is_not_drawn() {
    let stem = choosing(scene(Look::Coins, MID_GAME, ""), "f4-f2").choosing;
    for scene in [scene(Look::Coins, "", "f2"), scene(Look::Classic, "", "")] {
        assert!(board(&scene) == board(&Scene { choosing: stem, ..scene }));
    }
}

#[test]
fn no_name_reaches_the_tally_or_the_board() {
    let plain = scene(Look::Cows, "", "d2");
    let before = png(&board(&plain));
    for display in ["W".repeat(6_000), format!("Z{}", "\u{301}\u{35C}".repeat(500)), "ǺỆg\n\r\u{202E}Ǆ".repeat(9)] {
        let name = Name { display, username: String::new() };
        let after = png(&board(&Scene { names: [name.clone(), name], ..plain.clone() }));
        let changed: Vec<_> = (0..before.pixels.len()).filter(|&at| before.pixels[at] != after.pixels[at]).collect();
        assert!(!changed.is_empty());
        assert!(changed.iter().all(|at| at % 800 < 460 && !(92..892).contains(&(at / 800))));
    }
}
