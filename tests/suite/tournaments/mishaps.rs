//! Cancelling, `/void`, `/forget`, and the loss of a message, a channel or a process.

use hinkey::{
    chat::Event,
    model::{DAY, SECOND, tournament::Stage},
};

use super::evening::*;
use crate::club::bot::*;

#[tokio::test]
async fn cancelling_gives_the_fees_back_and_calls_its_games_off() {
    let e = Evening::started("swiss", &FOUR, with!("entry": 10)).await;
    e.play_round().await;
    e.slash(ANN, "tournament cancel", with!()).await.told("Every entry fee was given back");
    e.board().says("Its tournament was cancelled");
    assert!(e.games().await.is_empty() && e.live().await.says("was cancelled").labels().is_empty());
    assert_eq!(e.audited(&FOUR, 0).await, [100; 4]);
}

#[tokio::test]
async fn a_voided_game_scores_nothing_and_in_a_knockout_is_replayed() {
    let e = Evening::started("swiss", &FOUR, with!()).await;
    e.void_live(e.games().await[0].id()).await;
    e.live().await.says("Annabel **0–0** Cyrilla");
    e.play_round().await;
    e.live().await.says("`0` Annabel, Cyrilla, Dinah");

    let e = Evening::started("knockout", &[ANN, BOB, CY], with!()).await;
    for next in [["Cyrilla", "Bobbie"], ["Annabel", "Bobbie"]] {
        e.void_live(e.games().await[0].id()).await;
        assert_eq!(e.pairs().await, [next]);
    }
}

#[tokio::test]
async fn a_finished_game_that_is_voided_loses_its_point_until_the_prizes_are_paid() {
    let e = Evening::started("round-robin", &[ANN, BOB, CY], with!("entry": 10)).await;
    e.play([BOB, CY], FIVE_EACH).await;
    e.play_round().await;
    e.live().await.says("`1` Bobbie");
    e.slash(MOD, "void", with!("game": "2")).await.told("no longer scores in its tournament");
    e.void(2).await;
    assert!(!e.live().await.text().contains("`1`"));
    e.play_out().await;
    assert_eq!(e.audited(&[ANN, BOB, CY], 0).await, [106, 97, 97]);
    e.void(3).await;
    e.live().await.says("🥇 **Annabel**: 16 coins");
    assert_eq!(e.audited(&[ANN, BOB, CY], 0).await, [106, 97, 97]);
}

#[tokio::test]
async fn a_knockouts_finished_game_is_replayed_if_it_is_voided_within_its_round() {
    let e = Evening::started("knockout", &FOUR, with!()).await;
    e.resign(ANN).await;
    e.void(2).await;
    assert_eq!(e.pairs().await, [["Bobbie", "Cyrilla"], ["Dinah", "Annabel"]]);
    e.play_round().await;
    e.void(4).await;
    assert_eq!(e.pairs().await, [["Annabel", "Bobbie"]]);
    e.check_books().await;
}

#[tokio::test]
async fn a_pot_is_paid_into_the_season_in_which_it_is_won() {
    let e = Evening::started("knockout", &[ANN, BOB, CY], with!("entry": 10)).await;
    e.play([BOB, CY], FIVE_EACH).await;
    e.play_round().await;
    e.end_season().await;
    assert_eq!(e.audited(&[ANN, BOB, CY], 30).await, [100; 3]);
    e.play_out().await;
    assert_eq!(e.audited(&[ANN, BOB, CY], 0).await, [115, 109, 106]);
    e.slash(ANN, "leaderboard", with!()).await.public().says("+5").says("-1").says("-4");
    e.forget(BOB).await;
    e.check_books().await;
}

#[tokio::test]
async fn prizes_leave_the_leaderboard_once_most_of_their_games_are_void() {
    let e = Evening::started("knockout", &[ANN, BOB, CY], with!("game": "checkers", "entry": 10)).await;
    for _ in 0..2 {
        e.play(e.players(&e.games().await[0]), "9-13 24-20 5-9 28-24 1-5 32-28 10-14 23-19 6-10 27-23").await;
        e.play_round().await;
    }
    e.forget(CY).await;
    e.void(2).await;
    e.slash(ANN, "leaderboard", with!()).await.public().says("Annabel **+5** in tournaments");
    e.check_books().await;
    e.void(3).await;
    for period in ["season", "all"] {
        e.slash(ANN, "leaderboard", with!("period": period)).await.public().says("Nobody is on it");
    }
    assert_eq!(e.audited(&[ANN, BOB], 0).await, [105, 99]);
}

#[tokio::test]
async fn someone_who_is_forgotten_does_not_come_back_with_the_fee_that_they_left_in_the_pot() {
    let e = Evening::started("knockout", &FOUR, with!("entry": 60)).await;
    e.resign(DI).await;
    e.forget(DI).await;
    e.slash(DI, "purse", with!()).await.told("**40 coins** free, and 0 at stake");
    e.play_out().await;
    assert_eq!(e.audited(&FOUR, 0).await.iter().sum::<i64>(), 400);
}

#[tokio::test]
async fn someone_who_is_forgotten_leaves_no_name_and_no_coin_behind() {
    let e = Evening::open("round-robin", &[ANN, BOB, CY, DI, MOD], with!("entry": 10)).await;
    e.forget(MOD).await;
    e.live().await.says("Entrants: 4");
    e.begin().await;
    e.play_round().await;
    e.forget(ANN).await;
    assert!(!e.live().await.says("Former player").text().contains(ANN.name));
    e.play_out().await;
    assert_eq!(e.audited(&[BOB, CY, DI], 0).await.iter().sum::<i64>(), 310);
}

#[tokio::test]
async fn the_pot_is_paid_or_given_back_however_many_are_forgotten() {
    for format in ["round-robin", "swiss", "knockout"] {
        let e = Evening::started(format, &FOUR, with!("entry": 10)).await;
        for user in [ANN, BOB, CY] {
            e.forget(user).await;
        }
        assert_eq!(e.audited(&[DI], 0).await, [130], "{format}");
    }
    let e = Evening::started("round-robin", &FOUR, with!("entry": 10)).await;
    e.forget(ANN).await;
    e.slash(MOD, "tournament cancel", with!()).await;
    assert_eq!(e.audited(&[BOB, CY, DI], 0).await, [100; 3]);
}

#[tokio::test]
async fn a_lost_channel_or_server_gives_the_fees_back() {
    for (event, starts) in [Event::ChannelDeleted(HERE.channel()), Event::Removed(SERVER)]
        .into_iter()
        .flat_map(|event| [(event.clone(), false), (event, true)])
    {
        let e = Evening::open("swiss", &FOUR, with!("entry": 10, "rounds": 2)).await;
        if starts {
            e.begin().await;
            e.play_round().await;
        }
        e.chat.room.remove_channel(HERE.channel());
        e.notify(event).await;
        assert_eq!((e.stored().await.stage, e.games().await.len()), (Stage::Cancelled, 0));
        assert_eq!(e.audited(&FOUR, 0).await, [100; 4]);
    }
}

#[tokio::test]
async fn a_server_that_removed_the_bot_has_its_tournaments_erased() {
    let e = Evening::started("swiss", &FOUR, with!("entry": 10)).await;
    e.notify(Event::Removed(SERVER)).await;
    e.wait(31 * DAY).await;
    let mut file = Vec::new();
    assert_eq!(e.store().export(&mut file, drop).await.unwrap().summary(), None);
    assert!(!String::from_utf8(file).unwrap().contains("tournament"));
}

#[tokio::test]
async fn a_live_message_that_is_deleted_is_posted_again() {
    let e = Evening::started("swiss", &FOUR, with!()).await;
    e.chat.room.remove_message(e.posted.id);
    e.play_round().await;
    e.wait(5 * SECOND).await;
    assert_eq!(e.public_messages().iter().filter(|posted| posted.text().contains("round 2 of 2")).count(), 1);
}

#[tokio::test]
async fn a_process_that_stops_after_any_step_of_a_new_round_loses_nothing() {
    for steps in 0..5 {
        let mut e = Evening::started("swiss", &crowd(12, "x"), with!("entry": 5, "rounds": 2)).await;
        let mut games = e.games().await;
        let last = games.pop().unwrap();
        for game in games {
            e.resign_in(game.id(), e.underdog(&game)).await;
        }
        let question = e.slash(e.underdog(&last), "resign", with!()).await.private();
        let tap = e.tap(e.underdog(&last), &question, "Resign");
        e.serve(&tap);
        for _ in 0..steps {
            e.host.idle().await;
            e.host.round().await.unwrap();
        }
        e.host.idle().await;
        e.audited(&[], 60).await;
        e.bot.restart(DAY).await;
        e.wait(15 * SECOND).await;
        assert_eq!((e.games().await.len(), e.stored().await.rounds.len()), (6, 2));
        e.play_out().await;
        e.audited(&[], 0).await;
    }
}
