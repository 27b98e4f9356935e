//! Which message is in which language.

use hinkey::{
    chat::{ChannelId, Input, Options},
    demo::room::Posted,
    model::{DAY, HOUR, MINUTE, Pace},
    text::Locale,
};

use crate::club::bot::*;

const ANKE: User = User { locale: "de", ..ANN };
const BRUNO: User = User { locale: "fr", ..BOB };

/// The language of a message, told by the words on its buttons.
#[track_caller]
fn language(posted: &Posted) -> &'static str {
    let known = [
        ("en", ["Accept", "More", "Resign", "Join", "Checkers"]),
        ("de", ["Annehmen", "Mehr", "Aufgeben", "Anmelden", "Dame"]),
        ("fr", ["Accepter", "Plus", "Abandon", "S’inscrire", "Dames"]),
    ];
    let is_in = |words: &[&str]| posted.labels().iter().any(|label| words.contains(&label.as_str()));
    known.iter().find(|(_, words)| is_in(words)).unwrap_or_else(|| panic!("{:?}", posted.labels())).0
}

fn newest(e: &TestBot) -> std::sync::Arc<Posted> {
    e.public_messages().pop().unwrap()
}

async fn start(e: &TestBot) {
    let card = e.slash(ANKE, "challenge hinkey", with!("opponent": BRUNO, "side": "first")).await.public();
    e.press(BRUNO, &card, "Annehmen").await;
}

#[test]
fn each_of_discords_locales_gets_its_language_or_english() {
    let cases = [("es-ES", "es"), ("es-419", "es"), ("pt-BR", "pt-BR"), ("fr", "fr"), ("de", "de"), ("ru", "ru")];
    for (locale, tag) in cases.into_iter().chain([("en-GB", "en"), ("ja", "en"), ("", "en")]) {
        assert_eq!(Locale::from_discord(locale).tag(), tag);
    }
}

#[tokio::test]
async fn a_game_keeps_its_challengers_language_and_each_reader_has_their_own() {
    let mut e = TestBot::new().await;
    start(&e).await;
    assert_eq!(language(&newest(&e)), "de");
    for (reader, tag) in [(ANKE, "de"), (BRUNO, "fr"), (User { locale: "ja", ..BOB }, "en")] {
        assert_eq!(language(&e.press(reader, &newest(&e), "Mehr").await.private()), tag);
    }
    e.slash(MOD, "settings", with!("language": "fr")).await.told("Français");
    e.play([ANKE, BRUNO], "a1 b4").await;
    assert_eq!(language(&newest(&e)), "de");
    assert_eq!(language(&e.slash(BRUNO, "draw", with!()).await.public()), "de");

    e.restart(MINUTE).await;
    e.wait(4 * DAY).await;
    assert!(!e.game(1).await.is_live());
    assert_eq!(language(&newest(&e)), "de", "a time-out has no asker");
    e.check_books().await;
}

#[tokio::test]
async fn a_reminder_by_dm_is_in_its_games_language() {
    let e = TestBot::new().await;
    e.slash(BRUNO, "preferences", with!("dm-reminders": true)).await;
    start(&e).await;
    e.play([ANKE, BRUNO], "a1").await;
    e.wait(HOUR).await;
    e.chat.room.read(ChannelId(BRUNO.id.0))[0].says("Du bist gegen").says("Hinkey · Partie 1");
}

#[tokio::test]
async fn the_servers_choice_comes_first_and_then_its_community_language() {
    let cases = [
        ("auto", None, "de"),
        ("auto", Some("fr"), "fr"),
        ("auto", Some("it"), "en"),
        ("en", Some("fr"), "en"),
        ("fr", None, "fr"),
    ];
    let e = TestBot::new().await;
    for (channel, (chosen, community_locale, tag)) in (20..).zip(cases) {
        e.slash(MOD, "settings", with!("language": chosen)).await;
        let asker = User { community_locale, ..ANKE.in_channel(channel) };
        for (command, options) in [
            ("challenge checkers", with!()),
            ("leaderboard", with!()),
            ("tournament create", with!("game": "hinkey", "format": "swiss")),
        ] {
            assert_eq!(language(&e.slash(asker, command, options).await.public()), tag, "/{command} in case {channel}");
        }
    }
    e.slash(MOD, "settings", with!("language": "xx")).await.told("not a value");
}

#[tokio::test]
async fn a_tournaments_games_are_in_its_language() {
    let e = TestBot::new().await;
    let open = e.slash(ANKE, "tournament create", with!("game": "checkers", "format": "round-robin")).await.public();
    for entrant in [BRUNO, CY, MOD] {
        e.press(entrant, &open, "Anmelden").await;
    }
    e.press(MOD, &open, &open.labels()[2]).await;
    assert_eq!(language(&newest(&e)), "de");
    assert_eq!(e.game(2).await.terms().language.tag(), "de");
}

#[tokio::test]
async fn the_lobby_pairs_people_of_different_languages() {
    let e = TestBot::new().await;
    e.slash(ANKE, "challenge checkers", with!()).await;
    assert_eq!(language(&e.slash(BRUNO, "challenge checkers", with!()).await.private()), "fr");
}

#[tokio::test]
async fn a_thread_is_named_in_its_games_language() {
    let e = TestBot::new().await;
    e.slash(MOD, "settings", with!("threads": true)).await;
    e.slash(ANKE, "challenge checkers", with!("level": 1, "side": "first")).await;
    let thread = &e.chat.room.threads()[0];
    assert!(thread.name.ends_with("Dame"), "{}", thread.name);
    assert_eq!(language(&e.chat.room.read(thread.id)[0]), "de");
}

#[test]
fn a_pace_is_read_in_every_language() {
    let cases = [
        ("2 Tage", "2d"),
        ("eine Stunde pro Zug", "1h"),
        ("1,5 h", "90min"),
        ("3 días", "3d"),
        ("1 hora y 30 minutos", "90min"),
        ("2 jours par coup", "2d"),
        ("30 segundos", "30s"),
        ("10 минут на партию", "10+0"),
        ("5 мин + 3 сек", "5+3"),
    ];
    for (typed, meant) in cases {
        assert_eq!(typed.parse(), Ok(meant.parse::<Pace>().unwrap()), "{typed}");
    }
    for typed in ["1,500 s", "2 Monate", "zwei"] {
        assert!(typed.parse::<Pace>().is_err(), "{typed}");
    }
    for (locale, seconds) in
        Locale::all().flat_map(|locale| [21, 60, 122, 3600, 18_300, 86_400, 432_000].map(|it| (locale, it)))
    {
        let pace = Pace::from_seconds(seconds, None);
        let words = hinkey::duration::words(pace.time()).plain(locale);
        assert_eq!(words.parse(), Ok(pace), "{words}");
    }
}

#[tokio::test]
async fn autocomplete_speaks_and_hears_the_askers_language() {
    let e = TestBot::new().await;
    assert_eq!(e.suggest(ANKE, "challenge hinkey", "pace", "1 Ta").await, ["1 day"]);
    let asked = Input::Suggest { name: "challenge hinkey".into(), options: Options::default(), focus: "pace".into() };
    assert!(e.send(e.request(BRUNO, asked)).await.0.suggestions.iter().any(|choice| choice.name.contains("3 jours")));
    e.start("checkers", [ANN, BOB], with!()).await;
    assert_eq!(e.suggest(ANKE, "board", "game", "dame").await, ["1"]);
}
