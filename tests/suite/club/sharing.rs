//! What is answered in private, Share, and links that last.

use hinkey::{
    chat::{Failure, Options},
    club::Effect,
    rules::Side::{self, First, Second},
    view::Art,
};

use super::{bot::*, flaky::Call};

async fn finished_game() -> TestBot {
    let e = TestBot::new().await;
    e.start("checkers", [ANN, BOB], with!()).await;
    e.play([ANN, BOB], "11-15 22-18").await;
    e.resign(BOB).await;
    e
}

#[tokio::test]
async fn replay_review_and_stats_stay_private_until_shared_and_are_shared_once() {
    let e = finished_game().await;
    let card = e.board();
    let stats = e.command(CY, "stats", with!("player": ANN, "versus": BOB));
    for (request, words) in
        [(e.tap(CY, &card, "Replay"), "Replay"), (e.tap(CY, &card, "Review"), "Review"), (stats, "Against Bobbie")]
    {
        let before = e.public_messages().len();
        let private = e.again(&e.send(request).await.private());
        assert_eq!((private.says(words).labels(), e.public_messages().len()), (vec!["Share".into()], before));

        let public = e.press(CY, &private, "Share").await.public();
        assert_eq!((public.text(), public.labels()), (private.text(), vec![]));
        assert_eq!(public.message.files(), private.message.files());

        // A second tap from the same screen reaches a message that has lost its button.
        let mut again = e.tap(CY, &private, "Share");
        if let hinkey::chat::Input::Press(press) = &mut again.input {
            press.controls.clear();
        }
        e.send(again).await.told("shared already");
        assert_eq!(e.public_messages().len(), before + 1);
    }
}

#[tokio::test]
async fn the_commands_replay_and_review_post() {
    let e = finished_game().await;
    for (command, words) in [("replay", "**Replay**"), ("review", "**Review**")] {
        let posted = e.slash(ANN, command, with!()).await.public();
        assert_eq!(e.again(&posted).says(words).labels(), [""; 0]);
    }
}

async fn replay_bottom(e: &TestBot, user: User, options: Options) -> Side {
    let response = e.host.club().handle(&e.command(user, "replay", options)).await.unwrap();
    let [Effect::Reply(draft)] = &response.effects[..] else { panic!("{response:?}") };
    let [Art::Replay(scene)] = &draft.art(Default::default())[..] else { panic!("{draft:?}") };
    scene.bottom.unwrap()
}

#[tokio::test]
async fn a_review_that_was_deferred_replaces_its_note_though_the_bot_cannot_edit_there() {
    for only_for in [None, Some(CY.id)] {
        let e = finished_game().await;
        e.chat.fail(&[Call::Post, Call::Edit], Failure::NoAccess);
        let request = match only_for {
            None => e.command(CY, "review", with!("game": "1")),
            Some(_) => e.tap(CY, &e.board(), "Review"),
        };
        e.serve_late(&e.host, request);
        settle(&e.host).await;
        let messages = e.chat.room.read(HERE.channel());
        let [review] = &messages.iter().filter(|posted| posted.text().contains("Review")).collect::<Vec<_>>()[..]
        else {
            panic!("there is not one review in {messages:?}");
        };
        assert_eq!((review.says("**Review**").only_for, review.message.files().len()), (only_for, 1));
    }
}

#[tokio::test]
async fn a_replay_has_the_askers_side_at_the_bottom_unless_it_is_flipped() {
    let e = finished_game().await;
    for (user, side) in [(ANN, First), (BOB, Second), (CY, Second)] {
        assert_eq!(replay_bottom(&e, user, with!()).await, side);
        assert_eq!(replay_bottom(&e, user, with!("flip": true)).await, side.other());
    }
    assert_eq!(replay_bottom(&e, ANN, with!("pdn": "11-15")).await, Second);
    assert_eq!(replay_bottom(&e, ANN, with!("pdn": "11-15", "flip": true)).await, First);
}

#[tokio::test]
async fn no_link_names_a_board_that_a_move_would_delete() {
    let e = TestBot::new().await;
    let board = e.start("checkers", [ANN, BOB], with!("pace": "30s")).await;
    let channel = format!("(https://discord.com/channels/{SERVER}/{})", HERE.channel());
    let answers = [
        e.slash(ANN.in_channel(11), "games", with!()).await.told(&channel),
        e.slash(ANN.in_channel(11), "board", with!("game": "1")).await.told(&channel),
        e.slash(ANN, "challenge checkers", with!("opponent": BOB)).await.told("already playing"),
        e.slash(CY, "board", with!()).await.told("stays where it is"),
    ];
    for answer in &answers {
        assert!(!answer.text().contains(&format!("/{})", board.id)), "{}", answer.text());
    }
    e.play([ANN, BOB], "11-15 22-18").await;
    e.press(ANN, &answers[2], "Bring board to bottom").await.public().says("22-18");
    e.press(CY, &answers[3], "Watch").await.told("22-18");
}

#[tokio::test]
async fn a_pasted_game_keeps_its_tags_and_comments() {
    let e = TestBot::new().await;
    let replayed = async |pasted: &str| {
        let replay = e.slash(ANN, "replay", with!("pdn": pasted)).await.public();
        String::from_utf8(replay.message.files()[1].bytes.to_vec()).unwrap()
    };
    let pasted = r#"[Round "3"] [Event "The \"Open\""] [Annotator "A"] [Site "Here"] [Date "1955.??.??"] [Black "Dark"]
        {From the books} 1. 9-14!? {Double corner} 22-18 (22-17 11-15) 2. 5-9 ; a quiet start } 2... 25-22 1-0 {Time}"#;
    let expected = r#"[Event "The \"Open\""]
[Site "Here"]
[Date "1955.??.??"]
[Round "3"]
[Black "Dark"]
[White "?"]
[Result "1-0"]
[GameType "21"]
[Termination "resigned"]
[Annotator "A"]

{From the books} 1. 9-14!? {Double corner} 1... 22-18 {(22-17 11-15)} 2. 5-9 {a
quiet start} 2... 25-22 {Time} 1-0
"#;
    assert_eq!(replayed(&pasted.replace('\n', " ")).await, expected);
    assert_eq!(replayed(&expected.replace('\n', " ")).await, expected);
}
