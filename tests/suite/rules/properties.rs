//! Seeded random games and text, held to the promises that the fuzz targets also check.

use hinkey::rules::pdn::{self, Tags};
use hinkey::rules::{Game, Outcome, Position, Reason, Side, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::promises;

fn any_game() -> impl Strategy<Value = Game> {
    (select(&Variant::ALL[..]), prop::collection::vec(any::<u8>(), 0..160))
        .prop_map(|(variant, picks)| promises::play_out(Position::start(variant), &picks))
}

/// Up to three spoilt places in good text.
fn slips() -> impl Strategy<Value = Vec<(Index, usize, String)>> {
    prop::collection::vec((any::<Index>(), 0..3_usize, r#"[-0-9a-hxKWBHT:,. \n(){}\[\]"*;–é]{0,2}"#), 0..4)
}

fn spoil(text: &str, slips: &[(Index, usize, String)]) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for (place, lost, typed) in slips {
        let start = place.index(chars.len() + 1);
        chars.splice(start..(start + lost).min(chars.len()), typed.chars());
    }
    chars.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn positions_and_moves_read_back(game in any_game()) {
        promises::notation(game.position());
    }

    #[test]
    fn a_mistyped_move_is_legal_or_refused(game in any_game(), slips in slips(), noise in ".{0,12}") {
        for mv in game.legal_moves().iter().chain(game.moves().last()) {
            promises::typed_move(&game, &spoil(&mv.to_string(), &slips));
        }
        promises::typed_move(&game, &noise);
    }

    #[test]
    fn every_start_of_a_move_suggests_it(game in any_game()) {
        for mv in game.legal_moves() {
            let text = mv.to_string();
            for end in 0..=text.len() {
                prop_assert!(game.suggest(&text[..end]).contains(&mv), "{} of {text}", &text[..end]);
            }
        }
    }

    #[test]
    fn a_mistyped_position_is_playable_or_refused(game in any_game(), slips in slips()) {
        promises::typed_position(&spoil(&game.position().to_string(), &slips));
    }

    #[test]
    fn a_written_game_reads_back(game in any_game(), from in any::<Index>(), name in r#"[a-z"\\\]\[{(;é“]{1,9}"#) {
        let skipped = from.index(game.moves().len() + 1);
        let mut from_set_up = Game::from_position(game.position_at(skipped).unwrap());
        game.moves()[skipped..].iter().for_each(|&mv| from_set_up.play(mv).unwrap());

        let tags = Tags { players: [name.clone(), name.clone()], event: name.clone(), ..Tags::default() };
        for game in [game, from_set_up] {
            prop_assert_eq!(promises::written(&game, &tags).players, [Some(name.clone()), Some(name.clone())]);
        }
    }

    #[test]
    fn a_spoilt_file_is_read_or_refused(game in any_game(), slips in slips()) {
        promises::game_file(spoil(&pdn::write(&game, &Tags::default()).repeat(2), &slips).as_bytes());
    }

    #[test]
    fn coins_add_up_and_quitting_never_pays(picks in prop::collection::vec(any::<u8>(), 0..200)) {
        let game = promises::play_out(Position::start(Variant::Morris), &picks);
        let end = game.tally().unwrap();
        for (ply, quitter) in (0..game.moves().len()).flat_map(|ply| Side::ALL.map(|side| (ply, side))) {
            let quit = Outcome { winner: Some(quitter.other()), reason: Reason::Resigned };
            let kept = game.until(ply).tally().unwrap().settle(quit);
            prop_assert_eq!(kept[0] + kept[1], 18);
            prop_assert!((2..=end.keeps(quitter)).contains(&kept[quitter.index()]));
        }
    }
}
