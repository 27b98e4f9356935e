//! Draws, wins and what the coins come to.

use hinkey::rules::Side::{First, Second};
use hinkey::rules::Variant::{Checkers, Hinkey};
use hinkey::rules::{Game, Outcome, Reason};
use serde_json::{Value, json};

use super::set_up;
use crate::terminal::{refuses, succeeds};

const KINGS: &str = "B:WK32:BK1";
const TO_AND_FRO: [&str; 8] = ["1-5", "32-28", "5-1", "28-32", "1-5", "32-28", "5-1", "28-32"];

/// Extends a game with quiet moves to new positions, until it has `plies` of them.
fn wander(game: &mut Game, plies: usize) -> bool {
    game.quiet_plies() == plies
        || game.legal_moves().into_iter().any(|mv| {
            game.play(mv).unwrap();
            let found = game.quiet_plies() > 0 && game.occurrences() == 1 && wander(game, plies);
            if !found {
                game.undo();
            }
            found
        })
}

#[test]
fn the_third_occurrence_draws_and_a_takeback_undoes_it() {
    let mut game = set_up(Checkers, KINGS);
    for text in TO_AND_FRO {
        game.play_text(text).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome { winner: None, reason: Reason::Repetition }));
    assert_eq!([0, 4, 7, 8, 99].map(|ply| game.until(ply).occurrences()), [1, 2, 2, 3, 3]);
    assert_eq!((game.position_at(4), game.position_at(9)), (Some(game.start()), None));

    let before = game.until(7);
    game.undo();
    assert_eq!((&game, game.outcome()), (&before, None));
}

#[test]
fn quiet_moves_draw_at_the_limit() {
    for (variant, position, limit) in
        [(Checkers, "B:WK29,K32:BK1,K4", 80), (Hinkey, "H:Ha1,d2,e4,f6:Tc3,c5,a7,g7:0:0", 100)]
    {
        let mut game = set_up(variant, position);
        assert!(wander(&mut game, limit));
        assert_eq!((game.moves().len(), game.quiet_limit()), (limit, limit));
        assert_eq!(game.outcome(), Some(Outcome { winner: None, reason: Reason::NoProgress }));
        assert_eq!((game.legal_moves().len(), game.until(limit - 1).outcome()), (0, None));
    }
}

#[test]
fn only_progress_restarts_the_count() {
    for (variant, position, line, counts) in [
        (Checkers, "B:WK32,K22:BK10,4", ["10-14", "32-28", "4-8", "22-18", "14x23"], [1, 2, 0, 1, 0]),
        (Hinkey, "H:Ha1,d1,c3:Tb4,f4,c5:1:1", ["g4", "d7", "c3-d3", "c5-c4", "g4-g1xd7"], [0, 0, 1, 2, 0]),
    ] {
        let mut game = set_up(variant, position);
        assert_eq!(line.map(|text| game.play_text(text).map(|_| game.quiet_plies()).unwrap()), counts);
    }
}

#[test]
fn a_side_with_nothing_left_has_lost_even_out_of_turn() {
    for (variant, position) in [(Checkers, "B:W:B1"), (Hinkey, "H:Ha1,d1,g1:Te4,d7:0:0")] {
        let game = set_up(variant, position);
        assert_eq!(game.outcome(), Some(Outcome { winner: Some(First), reason: Reason::Captured }));
        assert_eq!(game.position().perft(1), 0);
    }
}

#[test]
fn each_keeps_their_own_coins_and_those_they_took() {
    let six_against_four = "T:Ha1,d1,c3,g4,e5,f6:Tb2,e4,c5,d7:0:0";
    for (position, winner, reason, kept, optimal) in [
        ("T:Ha1,d1,g1,b2,d2,f2,c3,d3,e3:Ta7,d7:0:0", Some(First), Reason::Captured, [16, 2], false),
        ("T:Ha1,d1,g1:Ta7,d7:0:0", Some(First), Reason::Captured, [10, 8], true),
        ("T:Ha1,d1,g1,b2,d2:Ta7,d7:0:0", Some(First), Reason::Captured, [12, 6], false),
        ("T:Hd2,b4,f4,d6:Ta1,d1,g1,a4,g4,a7,d7,g7:0:0", Some(First), Reason::Blocked, [5, 13], true),
        ("H:Ha1,d1,g1:Tb4,f4:6:6", None, Reason::Agreed, [10, 8], false),
        (six_against_four, Some(First), Reason::Resigned, [13, 5], false),
        (six_against_four, Some(Second), Reason::Timeout, [7, 11], false),
        (six_against_four, None, Reason::Aborted, [9, 9], false),
    ] {
        let (tally, outcome) = (set_up(Hinkey, position).tally().unwrap(), Outcome { winner, reason });
        assert_eq!((tally.settle(outcome), tally.is_optimal_loss(outcome)), (kept, optimal), "{position} {reason}");
    }
    assert_eq!(Game::new(Checkers).tally(), None);
}

#[test]
fn the_terminal_reports_a_draw_and_refuses_a_move_after_it() {
    let mut args = [&["position", "--json", "checkers", "--from", KINGS][..], &TO_AND_FRO].concat();
    let report: Value = serde_json::from_str(&succeeds(&args)).unwrap();
    assert_eq!(report, json!({"position": KINGS, "moves": [], "outcome": {"winner": null, "reason": "repetition"}}));
    args.push("1-5");
    assert_eq!(refuses(&args), "error: move 9 (1-5): the game is over: it was drawn by repetition");
}

#[test]
fn the_terminal_shows_the_tally() {
    let line = ["position", "hinkey", "a1", "b4", "d1", "f4", "g1xb4"];
    assert!(succeeds(&line).ends_with("keeps: heads 10, tails 8\n"));
    let report: Value = serde_json::from_str(&succeeds(&[&line[..], &["--json"]].concat())).unwrap();
    assert_eq!(report["keeps"], json!({"heads": 10, "tails": 8}));
}
