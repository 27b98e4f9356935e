//! Game review: its scores, and whether its reasons are true.

use std::collections::HashSet;
use std::time::Duration;

use hinkey::engine::{Mistake, Review, TurningPoint};
use hinkey::rules::{Game, Move, Side, Variant};

use crate::computer::{engine, game, random_game};

/// Plays a line, and counts the pieces that its first mover takes less those that they lose.
fn gain(game: &mut Game, line: &[String]) -> i32 {
    line.iter()
        .zip([1, -1].into_iter().cycle())
        .map(|(mv, sign)| sign * game.play_text(mv).unwrap().captures() as i32)
        .sum()
}

fn check_reason(game: &Game, TurningPoint { ply, better, reason }: &TurningPoint, review: &Review) {
    let (played, mut instead, mut after) = (game.moves()[*ply], game.until(*ply), game.until(ply + 1));
    let for_mover = |at: usize| review.scores[at] * if game.until(*ply).turn() == Side::First { 1 } else { -1 };
    let better = instead.play_text(better).unwrap();
    assert!(better != played && for_mover(*ply) > for_mover(ply + 1));
    match reason {
        Mistake::Allowed { reply } => {
            let reply: Move = after.play_text(reply).unwrap();
            assert!(reply.captures() > 0 && !instead.legal_moves().contains(&reply));
        }
        Mistake::LostMaterial { pieces, line } => {
            assert!(*pieces > 0);
            assert_eq!(gain(&mut after, line) - played.captures() as i32, i32::from(*pieces));
        }
        Mistake::MissedCapture => assert!(better.captures() > played.captures()),
        Mistake::MissedWin => assert_eq!(for_mover(*ply), 100),
        Mistake::Loses { line } => {
            gain(&mut after, line);
            assert!(!line.is_empty() && for_mover(ply + 1) == -100);
        }
        Mistake::Weakened => assert!(better.captures() <= played.captures()),
    }
}

#[test]
fn reasons_are_true_in_random_games() {
    let (mut engine, mut kinds) = (engine(), HashSet::new());
    for (variant, seed) in Variant::ALL.into_iter().flat_map(|variant| (0..10).map(move |seed| (variant, seed))) {
        let game = random_game(variant, seed);
        let review = engine.review_within(&game, Duration::MAX, 1_000);
        let result = game.outcome().unwrap().winner.map_or(0, |winner| if winner == Side::First { 100 } else { -100 });
        assert_eq!((review.scores.len(), review.scores.last()), (game.moves().len() + 1, Some(&result)));
        assert!(review.scores.iter().all(|score| score.abs() <= 100));
        assert!(review.turning_points.len() <= 3 && review.turning_points.is_sorted_by(|a, b| a.ply < b.ply));
        for point in &review.turning_points {
            check_reason(&game, point, &review);
            kinds.insert(std::mem::discriminant(&point.reason));
        }
    }
    assert!(kinds.len() >= 2);
}

#[test]
fn a_blunder_is_named_with_the_jump_that_it_allowed() {
    let game = game(Variant::Checkers, "W:W22,26,28,30:B1,2,11,15", "28-24 15-19 24x15x8");
    let review = engine().review(&game, Duration::MAX);
    let [TurningPoint { ply: 1, reason, .. }] = &review.turning_points[..] else { panic!("{review:?}") };
    assert_eq!(*reason, Mistake::Allowed { reply: "24x15x8".into() });
    assert!(review.scores[2] < -50);
}

#[test]
fn a_missed_win_is_named() {
    let game = game(Variant::Hinkey, "H:Ha1,d1,g4,b6:Tc3,e5,f6:0:0", "b6-b4");
    let review = engine().review(&game, Duration::MAX);
    let [TurningPoint { ply: 0, better, reason: Mistake::MissedWin }] = &review.turning_points[..] else {
        panic!("{review:?}")
    };
    assert!(better.starts_with("g4-g1x"));
}

#[test]
fn no_moves_or_no_time_still_give_a_score_for_each_position() {
    let unplayed = engine().review(&Game::new(Variant::Hinkey), Duration::from_millis(50));
    assert_eq!((unplayed.scores.len(), unplayed.turning_points.len()), (1, 0));
    let long = random_game(Variant::Morris, 4);
    assert_eq!(engine().review(&long, Duration::ZERO).scores.len(), long.moves().len() + 1);
}

#[test]
fn the_stored_form_does_not_change() {
    let stored = concat!(
        r#"{"scores":[0,-100],"turning_points":["#,
        r#"{"ply":0,"better":"d2","reason":{"kind":"allowed","reply":"a1xd2"}},"#,
        r#"{"ply":1,"better":"d2","reason":{"kind":"lost_material","pieces":1,"line":["a1xd2"]}},"#,
        r#"{"ply":2,"better":"d2","reason":{"kind":"missed_capture"}},"#,
        r#"{"ply":3,"better":"d2","reason":{"kind":"missed_win"}},"#,
        r#"{"ply":4,"better":"d2","reason":{"kind":"loses","line":["a1"]}},"#,
        r#"{"ply":5,"better":"d2","reason":{"kind":"weakened"}}]}"#,
    );
    assert_eq!(serde_json::to_string(&serde_json::from_str::<Review>(stored).unwrap()).unwrap(), stored);
}
