//! Whole messages, kept in `snapshots/` so that a change of wording or layout shows in review.
//! `UPDATE_MESSAGES=1 cargo test snapshots` rewrites them.

use std::{env, fmt::Write, fs, path::Path};

use hinkey::{
    chat::{Button, Message, Part, Row, Style},
    model::{DAY, GameId, MINUTE},
    view::{self, Draft, Layout, Pictures, Refusal, Rendering, ServiceError},
};

use crate::club::bot::*;

/// The messages of one file, each under a heading.
#[derive(Default)]
struct Snapshot(String);

impl Snapshot {
    fn add(&mut self, heading: &str, message: &Message) {
        let traits = [(message.private, ", private"), (message.v2, ", V2"), (!message.pings.is_empty(), ", pings")];
        let traits: String = traits.iter().filter(|(has, _)| *has).map(|(_, word)| *word).collect();
        writeln!(self.0, "=== {heading}{traits}").unwrap();
        for part in &message.parts {
            writeln!(self.0, "{}", part_in_words(part)).unwrap();
        }
        self.0.push('\n');
    }

    fn draft(&mut self, heading: &str, draft: impl Into<Draft>) {
        self.add(heading, &draft.into().render(Rendering::default(), &[Some("png".into())]));
    }

    #[track_caller]
    fn check(self, name: &str) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/suite/messages/snapshots/{name}.txt"));
        let now = format!("{}\n", self.0.trim_end());
        if env::var_os("UPDATE_MESSAGES").is_some() {
            fs::write(&path, &now).unwrap();
        }
        let kept = fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
        let change = kept.lines().zip(now.lines()).find(|(kept, now)| kept != now);
        assert!(
            kept == now,
            "{name} has changed: {change:#?}\nIf that is meant, run `UPDATE_MESSAGES=1 cargo test snapshots`"
        );
    }
}

pub fn part_in_words(part: &Part) -> String {
    match part {
        Part::Text(text) => without_addresses(text),
        Part::Section { text, button } => format!("{} {}", without_addresses(text), button_in_words(button)),
        Part::Picture(file) => format!("<{}: {}>", file.name, file.alt.as_deref().unwrap_or_default()),
        Part::File(file) => format!("<{}>", file.name),
        Part::Row(Row::Buttons(buttons)) => buttons.iter().map(button_in_words).collect::<Vec<_>>().join(" "),
        Part::Row(Row::Menu(menu)) => {
            let options: Vec<_> = menu.options.iter().map(|option| option.label.as_str()).collect();
            format!("{{{}: {}}}", menu.placeholder, options.join(", "))
        }
    }
}

/// `[plain]`, `[primary]p`, `[success]s`, `[danger]d` or `(disabled)`.
fn button_in_words(Button { label, style, enabled, .. }: &Button) -> String {
    match style {
        _ if !enabled => format!("({label})"),
        Style::Plain => format!("[{label}]"),
        Style::Primary => format!("[{label}]p"),
        Style::Success => format!("[{label}]s"),
        Style::Danger => format!("[{label}]d"),
    }
}

/// Links lose their addresses, which change with the number of messages before them.
fn without_addresses(text: &str) -> String {
    let mut pieces = text.split("(https://discord.com/channels/");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| format!("{text}(link){}", piece.split_once(')').unwrap().1))
}

/// A bot that knows everyone's name.
async fn bot() -> TestBot {
    let e = TestBot::new().await;
    for user in [ANN, BOB, CY] {
        e.slash(user, "purse", with!()).await;
    }
    e
}

/// The board of a game as it would be posted anew.
async fn board(e: &TestBot, game: i64) -> Draft {
    view::board::board(&e.game(game).await, &Default::default())
}

#[tokio::test]
async fn a_staked_game_of_hinkey() {
    let (e, mut shot) = (bot().await, Snapshot::default());
    let card = e.slash(ANN, "challenge hinkey", with!("opponent": BOB, "stake": 5, "side": "first")).await.public();
    shot.add("The challenge", &card.message);
    e.press(BOB, &card, "Accept").await;
    shot.add("The first board", &e.board().message);
    e.play([ANN, BOB], "a1 b4 d1 b6").await;
    shot.draft("A mill is on offer", board(&e, 1).await);
    e.press(ANN, &e.board(), "g1").await;
    shot.draft("Taking", board(&e, 1).await);
    let fallback = Rendering { layout: Layout::Classic, pictures: Pictures::InWords, ..Rendering::default() };
    shot.add("Taking, with neither V2 nor pictures", &board(&e, 1).await.render(fallback, &[]));
    e.press(ANN, &e.board(), "Take b4").await;
    shot.add("Placing, with neither V2 nor pictures", &board(&e, 1).await.render(fallback, &[]));
    e.wait(3 * MINUTE).await;
    shot.add("A ping", &e.board().message);
    e.wait(3 * DAY - 4 * MINUTE).await;
    shot.add("The last reminder", &e.board().message);
    shot.add("More", &e.press(BOB, &e.board(), "More").await.private().message);
    shot.add("A draw offer", &e.slash(BOB, "draw", with!()).await.public().message);
    shot.add("/games", &e.slash(CY, "games", with!()).await.private().message);
    shot.draft("/void", view::void::ask_live(&e.game(1).await));
    e.play([BOB, ANN], "d2 a4 f2 c3 g7").await;
    let question = e.slash(BOB, "resign", with!()).await.private();
    shot.add("/resign", &question.message);
    e.press(BOB, &question, "Resign").await;
    shot.draft("The end card", board(&e, 1).await);
    shot.add("More, after the end", &e.press(CY, &e.board(), "More").await.private().message);
    shot.add("/ledger", &e.slash(BOB, "ledger", with!()).await.private().message);
    shot.add("/stats", &e.slash(BOB, "stats", with!("versus": ANN)).await.0.messages[0].message);
    shot.add("/leaderboard", &e.slash(BOB, "leaderboard", with!()).await.public().message);
    shot.add("/tally", &e.slash(BOB, "tally", with!()).await.public().message);
    shot.add("/season end", &e.slash(MOD, "season end", with!()).await.private().message);
    shot.add("/void, of a finished game", &e.slash(MOD, "void", with!("game": "1")).await.private().message);
    shot.add("The final table", &e.end_season().await.message);
    shot.check("hinkey");
}

#[tokio::test]
async fn steps_slides_and_flights() {
    let (e, mut shot) = (bot().await, Snapshot::default());
    let positions = [
        ("Steps", "checkers", "B:W21-32:B1-12"),
        ("Jumps", "checkers", "B:W14,15,22,23,32:B10"),
        ("Many steps", "checkers", "B:W29:BK6,K8,K14,K16,K23"),
        ("Slides", "hinkey", "H:Ha1,d1,g4,d5:Tb4,c4,f6,a7:0:0"),
        ("Only one piece to take", "hinkey", "H:Ha7,d7:Tb2,d2,f2,b6:5:5"),
        ("Flights", "hinkey", "H:Ha1,d1,d5:Tb4,c4,f6,a7:0:0"),
    ];
    for (number, (heading, game, position)) in (1..).zip(positions) {
        e.start(game, [ANN, BOB].map(|user| user.in_channel(20 + number as u64)), with!("position": position)).await;
        shot.draft(heading, board(&e, number).await);
    }
    let [slider, flier] = [24, 26].map(|channel| ANN.in_channel(channel));
    for (heading, user, number, label) in [
        ("Taking after a slide", slider, 4, "g4-g1"),
        ("A piece picked up", flier, 6, "Fly d5"),
        ("Taking after a flight", flier, 6, "d5-g1"),
    ] {
        let shown = e.chat.room.read(user.place.channel()).pop().unwrap();
        e.press(user, &shown, label).await;
        shot.draft(heading, board(&e, number).await);
    }
    let classic = Rendering { layout: Layout::Classic, ..Rendering::default() };
    e.press(flier, &e.chat.room.read(flier.place.channel()).pop().unwrap(), "Back").await;
    shot.add("Flights, without V2", &board(&e, 6).await.render(classic, &[Some("png".into())]));
    shot.check("moves");
}

#[tokio::test]
async fn preferences_at_work() {
    let (e, mut shot) = (bot().await, Snapshot::default());
    let choices = with!("forced-moves": true, "ask-first": true, "star-hints": false, "bottom": "mine");
    shot.add("Saved", &e.slash(ANN, "preferences", choices).await.private().message);
    let card =
        e.slash(ANN, "challenge checkers", with!("opponent": BOB, "side": "first", "rated": false)).await.public();
    shot.add("An unrated challenge", &card.message);
    e.press(BOB, &card, "Accept").await;
    let question = e.press(ANN, &e.board(), "11-15").await.private();
    shot.add("Asking first", &question.message);
    e.press(ANN, &question, "11-15").await;
    e.play([BOB, ANN], "22-18").await;
    shot.add("A forced move is coming", &e.board().message);
    e.wait(MINUTE).await;
    shot.add("A forced move was played", &e.board().message);
    e.resign(BOB).await;
    let replay = e.press(ANN, &e.board(), "Replay").await.private();
    shot.add("The Replay button", &replay.message);
    e.press(ANN, &replay, "Share").await;
    shot.add("After Share", &e.again(&replay).message);

    let first = e.slash(CY, "challenge checkers", with!("level": 1, "side": "first")).await.public();
    // The move is committed, and the computer is not asked.
    drop(e.host.club().handle(&e.tap(CY, &first, "11-15")).await.unwrap());
    shot.draft("The computer thinks", board(&e, 2).await);
    shot.check("preferences");
}

#[tokio::test]
async fn help_and_settings() {
    let (e, mut shot) = (bot().await, Snapshot::default());
    shot.add("/help", &e.slash(ANN, "help", with!()).await.private().message);
    for topic in ["checkers", "hinkey", "coins", "commands"] {
        shot.add(topic, &e.slash(ANN, "help", with!("topic": topic)).await.private().message);
    }
    for command in ["purse", "preferences", "forget"] {
        shot.add(command, &e.slash(ANN, command, with!()).await.private().message);
    }
    shot.add("settings", &e.slash(MOD, "settings", with!()).await.private().message);
    shot.check("help");
}

#[tokio::test]
async fn refusals_and_notices() {
    let (e, mut shot) = (bot().await, Snapshot::default());
    shot.add("Too high a stake", &e.slash(ANN, "challenge hinkey", with!("stake": 12)).await.private().message);
    let bad_position = with!("position": "B:W1:B9");
    shot.add("A bad position", &e.slash(ANN, "challenge checkers", bad_position).await.private().message);
    shot.add("A bad file", &e.slash(ANN, "replay", with!("pdn": "1. 11-15 22-18 2. 9-13")).await.private().message);
    e.start("checkers", [ANN, BOB], with!()).await;
    shot.add("Not a move", &e.slash(ANN, "move", with!("move": "hello")).await.private().message);
    let game = e.game(1).await;
    shot.draft("Just brought down", Refusal::JustBroughtDown(&game));
    shot.draft("Damaged", Refusal::Damaged(GameId(1)));
    shot.draft("From before a restore", Refusal::ForAnotherGame);
    shot.draft("AutoMod", ServiceError::ChallengeFiltered);
    shot.draft("In a private thread", board(&e, 1).await.notice(view::board::not_in_thread()));
    shot.check("refusals");
}
