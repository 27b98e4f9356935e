//! Paces as people type them, and clocks for the whole game.

use std::time::Duration;

use hinkey::{
    chat::{Event, Failure, Place, Shard},
    model::{
        BadPace, ClubGame, DAY, GameCommand, GameId, HOUR, MINUTE, Occasion, Pace, Player, PlayerId, SECOND, Seating,
        Terms, Time,
    },
    rules::{Reason, Variant},
    view::{self, Art},
};

use super::{bot::*, flaky::Call};

const PLAYERS: [User; 2] = [ANN, BOB];

async fn seconds_left(e: &TestBot) -> [u64; 2] {
    e.game(1).await.clocks().unwrap().map(|left| left.as_secs())
}

/// What the strips of the board's picture say.
async fn faces(e: &TestBot) -> [Option<String>; 2] {
    let art = view::board::board(&e.game(1).await, &Occasion::Refresh).art(Default::default());
    let [Art::Board(scene)] = &art[..] else { panic!("a board has one picture") };
    scene.clocks.clone().map(|face| Some(face?.time))
}

async fn think_and_play(e: &TestBot, player: User, seconds: u32, mv: &str) {
    e.wait(seconds * SECOND).await;
    e.play([player; 2], mv).await;
}

/// A game at 1+2 in which Ann is to move with 52 seconds, and Bob has 57.
async fn begun(game: &str, [first, second]: [&str; 2]) -> TestBot {
    let e = TestBot::new().await;
    e.start(game, PLAYERS, with!("pace": "1+2")).await;
    think_and_play(&e, ANN, 10, first).await;
    think_and_play(&e, BOB, 5, second).await;
    assert_eq!(seconds_left(&e).await, [52, 57]);
    e
}

#[test]
fn a_pace_is_read_as_it_was_meant_and_its_short_form_reads_back() {
    for (text, time, increment) in [
        ("5+3", 300, Some(3)),
        (" 5 + 3 ", 300, Some(3)),
        ("5|3", 300, Some(3)),
        ("12s+2s", 12, Some(2)),
        ("3+0", 180, Some(0)),
        ("0.5+1", 30, Some(1)),
        ("1 hour + 30", 3600, Some(30)),
        ("2 days+1h", 172_800, Some(3600)),
        ("Blitz", 300, Some(3)),
        ("10 min a game", 600, Some(0)),
        ("5+3 · 5 minutes each for the whole game, plus 3 seconds a move", 300, Some(3)),
        ("30s", 30, None),
        ("30s per move", 30, None),
        ("10.5s", 10, None),
        ("2 days", 172_800, None),
    ] {
        let pace = Pace::from_seconds(time, increment);
        assert_eq!((text.parse(), pace.to_string().parse()), (Ok(pace), Ok(pace)), "{text}");
    }
}

#[test]
fn what_is_no_pace_is_refused_for_its_cause() {
    for (text, fault) in [
        ("5", BadPace::NoUnit),
        ("5+", BadPace::Unreadable),
        ("+3", BadPace::Unreadable),
        ("5+3+1", BadPace::Unreadable),
        ("5-3", BadPace::Unreadable),
        ("5+-3", BadPace::Unreadable),
        ("1 5+3", BadPace::Unreadable),
        ("99999999999999999999+1", BadPace::Unreadable),
        ("none", BadPace::NoClock),
        ("0+5", BadPace::OutOfRange),
        ("9s+2s", BadPace::OutOfRange),
        ("15 days+0", BadPace::OutOfRange),
        ("5+2 days", BadPace::LongIncrement),
        ("5+0.5", BadPace::PartOfASecond),
    ] {
        assert_eq!(text.parse::<Pace>(), Err(fault), "{text}");
    }
}

#[tokio::test]
async fn a_card_spells_a_pace_out_and_autocomplete_offers_the_usual_ones() {
    let e = TestBot::new().await;
    let card = e.slash(ANN, "challenge checkers", with!("pace": "5|3")).await.public();
    card.says("5 minutes each for the whole game, plus 3 seconds a move");
    e.slash(ANN, "challenge checkers", with!("pace": "5")).await.told("has no unit");
    let offered = e.suggest(ANN, "challenge hinkey", "pace", "").await;
    assert!(offered.contains(&"5+3".into()) && offered.contains(&"3 days".into()), "{offered:?}");
    assert!(offered.iter().all(|value| value.parse::<Pace>().is_ok()), "{offered:?}");
    assert_eq!(e.suggest(ANN, "challenge hinkey", "pace", "5").await, ["5+3", "5 minutes"]);
    assert_eq!(e.suggest(ANN, "challenge hinkey", "pace", "7 + 4").await, ["7+4"]);
    assert_eq!(e.suggest(ANN, "challenge hinkey", "pace", "bli").await, ["5+3"]);
}

#[tokio::test]
async fn each_game_has_its_own_default_and_the_computer_is_never_hurried() {
    let e = TestBot::new().await;
    e.slash(MOD, "settings", with!("pace": "30s", "hinkey-pace": "3+2")).await.told("saved");
    e.slash(ANN, "challenge checkers", with!("opponent": BOB)).await.public().says("30 seconds for each move");
    e.slash(ANN, "challenge hinkey", with!("opponent": CY)).await.public().says("3 minutes each");
    e.slash(ANN, "challenge hinkey", with!("level": 1, "side": "first")).await;
    assert_eq!(e.game(3).await.deadline(), e.now() + 3 * DAY);

    e.slash(MOD, "settings", with!("checkers-pace": "7 days")).await.told("3 minutes each");
    e.slash(BOB, "challenge checkers", with!("level": 1, "side": "first")).await;
    assert_eq!(e.game(4).await.deadline(), e.now() + 7 * DAY);
}

#[tokio::test]
async fn a_clock_runs_down_over_the_game_and_is_in_the_picture() {
    let e = begun("checkers", ["11-15", "23-19"]).await;
    assert_eq!(faces(&e).await, [Some("0:52".into()), Some("0:57".into())]);
    e.board().says(&format!("<t:{}:R>", (e.now() + 52 * SECOND).seconds()));
    e.wait(52 * SECOND - Duration::from_millis(1)).await;
    assert_eq!((faces(&e).await[0].as_deref(), e.game(1).await.outcome()), (Some("0:01"), None));
    e.wait(HOUR).await;
    assert_eq!(e.game(1).await.outcome().unwrap().reason, Reason::Timeout);
    assert_eq!(faces(&e).await, [Some("0:00".into()), Some("0:57".into())]);
}

#[test]
fn a_minute_for_the_first_move_is_taken_from_no_clock() {
    for (pace, allowed, left) in [("12s+2s", 60, 14), ("5+3", 300, 303)] {
        let terms = Terms { pace: pace.parse().unwrap(), first_move_minute: true, ..Terms::new(Variant::Checkers) };
        let players =
            PLAYERS.map(|it| Player { id: PlayerId(it.id.0 as i64), user: Some(it.id), ..Player::computer() });
        let mut now = Time(0);
        let (mut game, _) = ClubGame::start(Seating::paired(GameId(1), HERE, terms, players), now, MINUTE);
        for _ in 0..2 {
            assert_eq!(game.deadline(), now + allowed * SECOND, "{pace}");
            now = now + 55 * SECOND;
            let (by, mv) = (game.state().turn(), game.state().legal_moves()[0]);
            game.apply(GameCommand::Play { by, mv }, now, MINUTE).unwrap();
        }
        assert_eq!((game.deadline(), game.clocks()), (now + left * SECOND, Some([left * SECOND; 2])), "{pace}");
    }
}

#[tokio::test]
async fn the_computer_has_no_clock() {
    let e = TestBot::new().await;
    e.slash(ANN, "challenge checkers", with!("level": 1, "side": "first", "pace": "90+30")).await;
    think_and_play(&e, ANN, 40, "11-15").await;
    assert_eq!(faces(&e).await, [Some("1:29:50".into()), None]);
}

#[tokio::test]
async fn a_half_made_move_neither_gains_nor_loses_time() {
    let e = begun("hinkey", ["a1", "b4"]).await;
    e.play(PLAYERS, "d1 b6").await;
    for label in ["g1", "Back", "g1"] {
        e.wait(4 * SECOND).await;
        e.press(ANN, &e.board(), label).await;
    }
    assert_eq!(seconds_left(&e).await, [42, 59]);
    e.wait(SECOND).await;
    e.press(ANN, &e.board(), "Take b4").await;
    assert_eq!(seconds_left(&e).await, [43, 59]);
}

#[tokio::test]
async fn a_forced_move_counts_as_played_at_once_unless_an_offer_held_it() {
    for (held_for, left) in [(0, 54), (20, 36)] {
        let e = begun("checkers", ["11-15", "22-18"]).await;
        let offer = if held_for > 0 { Some(e.slash(BOB, "draw", with!()).await.public()) } else { None };
        e.slash(ANN, "preferences", with!("forced-moves": true)).await;
        e.wait(held_for * SECOND).await;
        if let Some(offer) = offer {
            e.press(ANN, &offer, "Decline").await;
        }
        e.wait(2 * SECOND).await;
        assert_eq!((e.moves(1).await, seconds_left(&e).await[0]), ("11-15 22-18 15x22".into(), left));
    }
}

#[tokio::test]
async fn a_takeback_puts_both_clocks_back_and_earns_no_increment() {
    let e = begun("checkers", ["11-15", "23-19"]).await;
    think_and_play(&e, ANN, 1, "8-11").await;
    think_and_play(&e, BOB, 20, "22-17").await;
    assert_eq!(seconds_left(&e).await, [53, 39]);
    let offer = e.slash(ANN, "takeback", with!()).await.public();
    e.press(BOB, &offer, "Accept").await;
    assert_eq!((e.moves(1).await, seconds_left(&e).await), ("11-15 23-19".into(), [52, 57]));
}

#[tokio::test]
async fn time_lost_to_a_restart_or_an_unseen_board_stays_on_the_clock() {
    let mut e = begun("checkers", ["11-15", "23-19"]).await;
    e.wait(7 * SECOND).await;
    e.restart(HOUR).await;
    e.wait(3 * SECOND).await;
    e.chat.fail(&[Call::Answer, Call::EditAnswer, Call::FollowUp, Call::Post, Call::Edit], Failure::Unavailable);
    e.slash(ANN, "move", with!("move": "8-11")).await;
    e.wait(10 * MINUTE).await;
    assert_eq!(seconds_left(&e).await, [44, 57]);
    e.chat.mend();
    e.play([BOB; 2], "22-17").await;
    assert_eq!(seconds_left(&e).await, [44, 59]);
}

#[tokio::test]
async fn a_move_that_gets_in_before_an_outage_is_recorded_is_not_charged_for_it() {
    for has_noted_the_cut in [false, true] {
        let e = begun("checkers", ["11-15", "23-19"]).await;
        e.wait(7 * SECOND).await;
        e.host.notify(Event::Disconnected { shard: Shard::ONLY, silent_for: Duration::ZERO });
        if has_noted_the_cut {
            settle(&e.host).await;
        }
        e.set_time(e.now() + HOUR);
        e.host.notify(Event::Connected(Shard::ONLY));
        let request = e.command(ANN, "move", with!("move": "8-11"));
        e.serve(&request);
        e.host.idle().await;
        settle(&e.host).await;
        assert_eq!(seconds_left(&e).await, [47, 57]);
    }
}

#[tokio::test]
async fn between_friends_a_late_move_counts_and_an_empty_clock_can_be_claimed() {
    let e = TestBot::new().await;
    let [ann, bob] = PLAYERS.map(|user| User { place: Place::friends(HERE.channel()), ..user });
    e.start("checkers", [ann, bob], with!("pace": "1+0")).await;
    e.play([ann, bob], "11-15 23-19").await;
    think_and_play(&e, ann, 90, "8-11").await;
    think_and_play(&e, bob, 5, "22-17").await;
    assert_eq!(seconds_left(&e).await, [0, 55]);
    assert!(e.store().audit(|_| ()).await.unwrap().is_balanced());
    e.wait(SECOND).await;
    let panel = e.press(bob, &e.board(), "More").await.private();
    e.press(bob, &panel, "Claim").await;
    assert_eq!(e.game(1).await.outcome().unwrap().reason, Reason::Timeout);
}
