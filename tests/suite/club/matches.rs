//! The best of several games.

use hinkey::{
    chat::{Options, Place},
    model::{GameId, MINUTE, MatchEnd, SECOND},
};

use super::bot::*;

/// Both players of the newest game move, and `loser` resigns. With `None` they agree a draw.
async fn finish(e: &TestBot, id: i64, loser: Option<User>) {
    let game = e.game(id).await;
    let seated = |index: usize| if game.players()[index].is(ANN.id) { ANN } else { BOB };
    let here = |user: User| User { place: *game.place(), ..user };
    let players = [0, 1].map(seated).map(here);
    e.play(players, if game.terms().variant.is_hinkey() { "a1 b4" } else { "11-15 23-19" }).await;
    match loser {
        Some(loser) => drop(e.resign(here(loser)).await),
        None => {
            let offer = e.slash(players[0], "draw", with!()).await.public();
            e.press(players[1], &offer, "Accept").await;
        }
    }
}

async fn matched(game: &str, options: Options) -> TestBot {
    let e = TestBot::new().await;
    e.start(game, [ANN, BOB], options).await;
    e
}

/// Game `last` ended the match for this reason, and the books balance.
async fn assert_over(e: &TestBot, last: i64, end: MatchEnd) {
    e.wait(MINUTE).await;
    assert_eq!(e.game(last).await.in_match().unwrap().end, Some(end));
    assert!(e.store().read().await.unwrap().game(GameId(last + 1), e.now()).await.unwrap().is_none());
    assert_eq!(e.store().audit(|_| ()).await.unwrap().mismatches.summary(), None);
}

#[tokio::test]
async fn sides_alternate_and_every_board_has_the_score() {
    let mut e = TestBot::new().await;
    let options = with!("opponent": BOB, "side": "first", "games": 3);
    let card = e.slash(ANN, "challenge checkers", options).await.public();
    card.says("Best of 3");
    e.press(BOB, &card, "Accept").await.public().says("Game 1 of 3: **0–0**.");

    finish(&e, 1, Some(BOB)).await;
    let first = e.boards().remove(0);
    assert!(!first.says("Annabel leads **1–0**. Game 2 of 3 is below.").labels().contains(&"Rematch".into()));
    e.board().says("Annabel won game 1.").says("Game 2 of 3: Annabel leads **1–0**.");
    assert!(e.game(2).await.players()[0].is(BOB.id));

    e.restart(MINUTE).await;
    finish(&e, 2, None).await;
    e.board().says("Game 2 was drawn.").says("Annabel leads **1½–½**");
    assert!(e.game(3).await.players()[0].is(ANN.id));
    finish(&e, 3, None).await;
    e.board().says("Annabel wins the match 2–1.");
    assert_over(&e, 3, MatchEnd::Decided).await;
    e.press(BOB, &e.board(), "Rematch").await.public().says("Best of 3");
}

#[tokio::test]
async fn a_match_ends_once_the_lead_cannot_be_caught_and_no_sooner() {
    for (games, losers, result) in [
        (3, &[Some(ANN), Some(ANN)][..], "Bobbie wins the match 2–0."),
        (2, &[Some(ANN), Some(BOB)], "The match is drawn 1–1."),
        (4, &[Some(BOB), Some(BOB), None], "Annabel wins the match 2½–½."),
    ] {
        let e = matched("checkers", with!("games": games)).await;
        for (id, &loser) in (1..).zip(losers) {
            finish(&e, id, loser).await;
        }
        e.board().says(result);
        assert_over(&e, losers.len() as i64, MatchEnd::Decided).await;
    }
}

#[tokio::test]
async fn each_game_is_staked_and_paid_by_itself_until_a_purse_is_short() {
    let e = matched("hinkey", with!("games": 5, "stake": 5)).await;
    finish(&e, 1, Some(BOB)).await;
    assert_eq!([e.coins(ANN).await, e.coins(BOB).await], [(90, 45), (20, 45)]);
    finish(&e, 2, Some(BOB)).await;
    assert_eq!([e.coins(ANN).await, e.coins(BOB).await], [(170, 0), (30, 0)]);
    e.board().says("a purse cannot cover the next stake. Annabel leads **2–0**.");
    assert_over(&e, 2, MatchEnd::ShortPurse).await;
}

#[tokio::test]
async fn a_loss_on_time_ends_a_match_and_each_game_has_full_clocks() {
    let e = matched("checkers", with!("games": 5, "pace": "1+0")).await;
    e.wait(30 * SECOND).await;
    finish(&e, 1, None).await;
    assert_eq!(e.game(2).await.clocks(), Some([MINUTE; 2]));
    e.play([BOB, ANN], "11-15 23-19").await;
    assert_over(&e, 2, MatchEnd::LostOnTime).await;
    e.board().says("A loss on time ends the match. Annabel leads **1½–½**.");
}

#[tokio::test]
async fn no_game_ends_a_match_and_gives_the_stakes_back() {
    let e = matched("hinkey", with!("games": 3)).await;
    finish(&e, 1, Some(BOB)).await;
    e.slash(BOB, "resign", with!()).await.told("ends the match");
    e.resign(BOB).await;
    assert_over(&e, 2, MatchEnd::NoGame).await;
    assert_eq!([e.coins(ANN).await, e.coins(BOB).await], [(107, 0), (93, 0)]);

    let e = matched("hinkey", with!("games": 3)).await;
    e.play([ANN, BOB], "a1 b4").await;
    let question = e.slash(MOD, "void", with!("game": "1")).await.private();
    e.press(MOD, &question, "Void").await;
    assert_over(&e, 1, MatchEnd::NoGame).await;
}

#[tokio::test]
async fn a_player_who_is_forgotten_is_given_no_next_game() {
    let e = matched("hinkey", with!("games": 3)).await;
    e.play([ANN, BOB], "a1 b4").await;
    let question = e.slash(BOB, "forget", with!()).await.private();
    e.press(BOB, &question, "Forget").await;
    assert_over(&e, 1, MatchEnd::Left).await;
    assert!(!e.board().text().contains(BOB.name));
}

#[tokio::test]
async fn a_match_goes_on_between_friends_and_against_the_computer() {
    let e = TestBot::new().await;
    let players = [ANN, BOB].map(|user| User { place: Place::friends(HERE.channel()), ..user });
    e.start("hinkey", players, with!("games": 2)).await;
    finish(&e, 1, Some(ANN)).await;
    e.board().says("Game 2 of 2: Bobbie leads **1–0**.");

    let e = TestBot::new().await;
    e.slash(ANN, "challenge checkers", with!("level": 1, "side": "first", "games": 3)).await;
    e.play([ANN; 2], "11-15").await;
    e.resign(ANN).await;
    e.board().says("Game 2 of 3:").says("leads **1–0**");
    assert!(e.game(2).await.waits_on(ANN.id) && e.game(2).await.own_moves().len() == 1);
}

#[tokio::test]
async fn a_smaller_stake_keeps_the_match_and_its_clock() {
    let e = TestBot::new().await;
    let options = with!("opponent": BOB, "stake": 50, "games": 9, "pace": "5+3", "rated": false);
    let refusal = e.slash(ANN, "challenge hinkey", options).await.private();
    e.press(ANN, &refusal, "Play").await.public().says("Best of 9").says("plus 3 seconds").says("Unrated");
}

#[tokio::test]
async fn the_audit_finds_a_match_that_does_not_add_up() {
    for (damage, fault) in [
        ("UPDATE games SET notes = replace(notes, '[0,2]', '[2,0]') WHERE id = 2", "does not follow"),
        ("UPDATE games SET best_of = 5 WHERE id = 2", "does not follow"),
        ("UPDATE games SET best_of = 1 WHERE id = 2", "has no next game"),
        ("UPDATE games SET notes = replace(notes, 'decided', 'no_game') WHERE id = 2", "does not end or go on"),
    ] {
        let e = matched("checkers", with!("games": 3)).await;
        finish(&e, 1, Some(BOB)).await;
        finish(&e, 2, Some(BOB)).await;
        e.database.execute(damage).await;
        let found = e.store().audit(|_| ()).await.unwrap().mismatches.summary().unwrap_or_default();
        assert!(found.contains(fault), "{damage}: {found}");
    }
}
