//! Finding an opponent: `/games`, challenges that fit each other, quick challenges, and a server's home.

use hinkey::{
    chat::{ChannelId, Event, Place, Reach},
    model::{DAY, MINUTE, SECOND},
};

use super::bot::{ANN, BOB, CY, HERE, MOD, SERVER, Seen, TestBot, User, with};

fn at(user: User, place: Place) -> User {
    User { place, ..user }
}

#[tokio::test]
async fn the_list_has_open_challenges_first_and_then_games_with_their_move_and_ratings() {
    let e = TestBot::new().await;
    e.start("checkers", [ANN, BOB], with!()).await;
    e.play([ANN, BOB], "11-15 23-19 8-11").await;
    e.slash(ANN, "challenge hinkey", with!("stake": 5, "pace": "5+3")).await;
    e.slash(CY, "challenge checkers", with!()).await;
    e.slash(BOB, "challenge hinkey", with!("opponent": MOD)).await;

    let list = e.slash(CY, "games", with!()).await.told("Open challenges (2)");
    assert_eq!(list.labels(), ["Accept", "Cancel", "Watch"]);
    list.says("**Annabel (1500?)** challenges anyone to **Hinkey**").says("win or lose up to 35 coins");
    list.says("Annabel (1500?) vs").says("Bobbie (1500?)").says("Move 2");
    assert!(list.text().find("Open challenges") < list.text().find("Live games (1)"));

    // A challenge to the asker comes first.
    let list = e.slash(MOD, "games", with!()).await.told("Open challenges (3)");
    assert!(list.text().find("Bobbie") < list.text().find("Annabel"));
}

#[tokio::test]
async fn every_entry_is_on_just_one_page() {
    let e = TestBot::new().await;
    let people: Vec<_> = (1..=7).map(|number| User::new(number + 500, "Someone")).collect();
    for (&user, stake) in people.iter().zip(1..) {
        e.slash(user, "challenge hinkey", with!("stake": stake)).await.public();
        e.start("checkers", [user, User::new(user.id.0 + 100, "Rival")], with!()).await;
    }
    let mut page = e.slash(CY, "games", with!()).await.told("Page 1 of 3");
    let mut seen = Vec::new();
    loop {
        seen.extend(page.controls().into_iter().filter(|(label, ..)| label == "Accept" || label == "Watch"));
        if !page.labels().contains(&"Next".into()) {
            break;
        }
        page = e.press(CY, &page, "Next").await.private();
    }
    assert!(seen.is_sorted_by_key(|(label, ..)| label.clone()));
    seen.sort();
    seen.dedup();
    assert_eq!(seen.len(), 14);
}

#[tokio::test]
async fn accept_in_the_list_starts_the_game_wherever_the_bot_is() {
    for place in [HERE, Place::friends(HERE.channel()), Place { reach: Reach::TokenOnly, ..HERE }] {
        let (e, [ann, bob]) = (TestBot::new().await, [ANN, BOB].map(|user| at(user, place)));
        let card = e.slash(ann, "challenge hinkey", with!("stake": 2, "side": "first")).await.public();
        let list = e.slash(bob, "games", with!()).await.private();
        e.press(bob, &list, "Accept").await.told("The game is on");
        e.again(&card).says("accepted");
        assert_eq!((e.boards().len(), e.coins(bob).await), (1, (82, 18)));
        e.press(ann, &e.board(), "d2").await;
        assert_eq!(e.moves(1).await, "d2");
        e.press(bob, &list, "Accept").await.told("already playing");
    }
}

#[tokio::test]
async fn a_channel_sees_its_public_threads_and_never_a_private_one() {
    let e = TestBot::new().await;
    let (open, closed) = (HERE.thread(ChannelId(11)), HERE.private_thread(ChannelId(12)));
    for place in [open, closed] {
        e.start("checkers", [ANN, BOB].map(|user| at(user, place)), with!()).await;
        e.slash(at(ANN, place), "challenge hinkey", with!()).await.public();
    }
    let list = e.slash(CY, "games", with!()).await.told("Open challenges (1)");
    list.says("Live games (1)").says("game 1").says("challenge 2");
    assert_eq!(e.suggest(CY, "watch", "game", "").await, ["1"]);
    e.slash(CY, "watch", with!("game": "1")).await.told("Annabel");
    e.slash(CY, "watch", with!("game": "3")).await.told("no such game");
    e.slash(CY.in_channel(13), "watch", with!("game": "1")).await.told("no such game");
    e.slash(ANN, "games", with!()).await.told("Live games (2)");

    e.press(CY, &list, "Accept").await.told("/11)");
    assert_eq!(e.game(2).await.place(), &open);
}

#[tokio::test]
async fn an_open_challenge_that_fits_a_waiting_one_is_offered_that_one() {
    let e = TestBot::new().await;
    e.slash(ANN, "challenge hinkey", with!("stake": 3, "side": "first")).await.public();
    for other in [with!("stake": 4), with!("stake": 3, "side": "first"), with!("stake": 3, "rated": false)] {
        let card = e.slash(BOB, "challenge hinkey", other).await.public();
        e.press(BOB, &card, "Cancel").await;
    }
    let offer = e.slash(BOB, "challenge hinkey", with!("stake": 3, "look": "cows")).await.told("already waiting");
    offer.says("Annabel").says("win or lose up to 21 coins");

    let own = e.press(BOB, &offer, "Post mine").await.public();
    own.says("**Bobbie** challenges anyone").says("21 coins").says("cows");
    let cards = e.public_messages().len();
    e.press(BOB, &offer, "Post mine").await;
    assert_eq!(e.public_messages().len(), cards);

    e.press(BOB, &offer, "Accept").await.told("The game is on");
    assert_eq!(e.coins(ANN).await, (73, 27));
    // Ann could not accept Bob's, since they are playing already.
    e.slash(ANN, "challenge hinkey", with!("stake": 3)).await.public();
}

#[tokio::test]
async fn a_quick_game_withdraws_both_players_other_quick_challenges() {
    let e = TestBot::new().await;
    let slow = e.slash(ANN, "challenge checkers", with!()).await.public();
    let anns = e.slash(ANN.in_server(7), "challenge hinkey", with!("pace": "30s")).await.public();
    let bobs = e.slash(BOB, "challenge checkers", with!("pace": "5+3", "opponent": CY)).await.public();
    let cys = e.slash(CY, "challenge checkers", with!("pace": "3+2")).await.public();
    e.start("hinkey", [ANN, MOD], with!()).await;
    assert!(e.again(&anns).labels().contains(&"Accept".into()), "a slow game withdraws nothing");

    e.start("hinkey", [ANN, BOB], with!("pace": "20s")).await;
    for card in [&anns, &bobs] {
        assert_eq!(e.again(card).says("withdrawn").labels(), [""; 0]);
    }
    for card in [&slow, &cys] {
        assert!(e.again(card).labels().contains(&"Accept".into()));
    }
    e.press(CY, &bobs, "Accept").await.told("no longer open");
}

#[tokio::test]
async fn a_quick_challenge_lapses_in_ten_minutes_and_still_counts_for_a_day() {
    let e = TestBot::new().await;
    let slow = e.slash(CY, "challenge checkers", with!()).await.public();
    for number in 0..6 {
        let card = e.slash(ANN, "challenge hinkey", with!("pace": "5+3", "opponent": BOB)).await.public();
        assert_eq!(card.pinged.len(), usize::from(number < 2));
        e.wait(10 * MINUTE - SECOND).await;
        assert_eq!(e.again(&card).edits, 0);
        e.wait(SECOND).await;
        e.again(&card).says("expired");
    }
    e.slash(ANN, "challenge hinkey", with!("pace": "5+3", "opponent": BOB)).await.told("Too many");
    assert_eq!(e.again(&slow).edits, 0);
    e.wait(DAY).await;
    e.slash(ANN, "challenge hinkey", with!("pace": "5+3", "opponent": BOB)).await.public();
}

#[tokio::test]
async fn a_moderator_can_cancel_any_challenge() {
    let e = TestBot::new().await;
    let card = e.slash(ANN, "challenge checkers", with!()).await.public();
    e.press(BOB, &card, "Cancel").await.told("Only Annabel or a moderator");
    e.press(MOD, &card, "Cancel").await.public().says("cancelled");

    let card = e.slash(ANN, "challenge checkers", with!("opponent": BOB)).await.public();
    e.slash(CY, "games", with!()).await.told("Nobody");
    let list = e.slash(MOD, "games", with!()).await.private();
    e.press(MOD, &list, "Cancel").await.told("cancelled");
    e.again(&card).says("cancelled");
}

#[tokio::test]
async fn a_pair_may_have_one_game_of_each_kind() {
    let e = TestBot::new().await;
    let checkers = e.slash(ANN, "challenge checkers", with!("opponent": BOB, "side": "first")).await.public();
    e.start("hinkey", [BOB, ANN], with!("pace": "30s")).await;
    e.press(BOB, &checkers, "Accept").await.public();
    e.slash(BOB, "challenge checkers", with!("opponent": ANN)).await.told("already playing Checkers");
    e.slash(ANN, "challenge hinkey", with!("opponent": BOB, "rules": "morris")).await.told("already playing Hinkey");
    e.slash(ANN, "move", with!("move": "11-15")).await;
    e.slash(BOB, "move", with!("move": "d2")).await;
    assert_eq!([e.moves(1).await, e.moves(2).await], ["11-15", "d2"]);
}

#[tokio::test]
async fn when_both_press_rematch_it_starts_once() {
    for (place, at_once) in [(HERE, false), (HERE, true), (Place::friends(HERE.channel()), false)] {
        let (e, [ann, bob]) = (TestBot::new().await, [ANN, BOB].map(|user| at(user, place)));
        e.start("hinkey", [ann, bob], with!("stake": 2)).await;
        e.resign(ann).await;
        let end = e.board();
        if at_once {
            e.together([e.tap(ann, &end, "Rematch"), e.tap(bob, &end, "Rematch")]).await;
        } else {
            e.press(ann, &end, "Rematch").await;
            e.press(bob, &end, "Rematch").await;
        }
        let game = e.game(2).await;
        assert!(game.is_live() && game.waits_on(BOB.id));
        assert_eq!((e.coins(ann).await, e.boards().len()), ((82, 18), 2));
        assert!(e.public_messages().iter().all(|posted| !posted.labels().contains(&"Accept".into())));
        e.press(bob, &end, "Rematch").await.told("already playing");
    }
}

#[tokio::test]
async fn rematch_accepts_nothing_but_the_same_terms() {
    let e = TestBot::new().await;
    e.start("hinkey", [ANN, BOB], with!("stake": 2)).await;
    e.resign(ANN).await;
    let end = e.board();
    e.slash(ANN, "challenge hinkey", with!("opponent": BOB, "stake": 9, "side": "second")).await.public();
    e.press(BOB, &end, "Rematch").await.told("challenged you");
    assert_eq!(e.coins(BOB).await, (100, 0));
}

#[tokio::test]
async fn a_challenge_away_from_home_gets_a_link_to_it() {
    let e = TestBot::new().await;
    let earlier = e.slash(ANN.in_channel(11), "challenge checkers", with!()).await.public();
    e.slash(MOD, "settings", with!("home": true)).await.told("**Home:** <#10>");
    for options in [with!(), with!("opponent": BOB), with!("level": 1)] {
        e.slash(ANN.in_channel(11), "challenge hinkey", options).await.told(&format!("/{SERVER}/10)")).says("<#10>");
    }
    e.slash(ANN.in_channel(11), "tournament create", with!("game": "hinkey", "format": "swiss")).await.told("<#10>");
    e.slash(CY.in_channel(11), "games", with!()).await.told("begin in <#10>");
    e.press(BOB.in_channel(11), &earlier, "Accept").await.public();
    for user in [ANN, at(ANN, HERE.thread(ChannelId(12))), ANN.in_server(7)] {
        e.slash(user, "challenge hinkey", with!()).await.public();
    }
    e.slash(MOD.in_channel(11), "settings", with!("stakes": true)).await.told("**Home:** <#10>");
    e.slash(MOD.in_channel(11), "settings", with!("home": false)).await.told("any channel");
    e.slash(CY.in_channel(11), "challenge checkers", with!()).await.public();
}

#[tokio::test]
async fn a_deleted_home_locks_nobody_out() {
    let still_there = Event::Channels(SERVER, vec![ChannelId(11), HERE.channel()]);
    for news in [Event::ChannelDeleted(HERE.channel()), Event::Channels(SERVER, vec![ChannelId(11)])] {
        let e = TestBot::new().await;
        e.slash(MOD, "settings", with!("home": true)).await;
        e.notify(still_there.clone()).await;
        e.notify(Event::ChannelDeleted(ChannelId(12))).await;
        e.slash(ANN.in_channel(11), "challenge checkers", with!()).await.told("<#10>");
        e.notify(news).await;
        e.slash(ANN.in_channel(11), "challenge checkers", with!()).await.public();
    }
}
