use super::{seats::SEATS, *};

fn options(text: &str) -> Options {
    let Ok(Input::Command { options, .. }) = read(SEATS[0], text) else { panic!("{text} is refused") };
    options
}

#[test]
fn values_may_hold_spaces_and_colons() {
    let found = options(" /Challenge  checkers @player 2 Pace: 10 min position:B:W21-32:B1-12 look:CLUB level:2 ");
    assert_eq!(found.person("opponent"), Some(&SEATS[1].person()));
    assert_eq!(found.text("pace"), Some("10 min"));
    assert_eq!(found.text("position"), Some("B:W21-32:B1-12"));
    assert_eq!((found.text("look"), found.integer("level")), (Some("club"), Some(2)));
    assert_eq!(options("move d2\u{a0}d3").text("move"), Some("d2\u{a0}d3"));
    assert_eq!(options("/preferences pings:off").flag("pings"), Some(false));
}

#[test]
fn a_paste_that_holds_an_options_name_stays_whole() {
    let pastes = [
        r#"[Event "Our game:12"] 1. 11-15"#,
        "1. 11-15 {a fine game:see move 9} 23-19",
        "Last game: Ann against Bob 1. 11-15",
    ];
    for paste in pastes {
        let found = options(&format!("/replay pdn:{paste}"));
        assert_eq!((found.text("pdn"), found.text("game")), (Some(paste), None));
    }
    assert_eq!(options("/replay pdn:[a] {b} game:3").text("game"), Some("3"));
}

#[test]
fn a_value_may_look_like_an_option() {
    assert_eq!(options("/stats player 2").person("player"), Some(&SEATS[1].person()));
    assert_eq!(options("/move 15:22").text("move"), Some("15:22"));
}

#[test]
fn a_refusal_names_its_cause() {
    let cases = [
        ("hello", "not a command"),
        ("/boardé", "not a command"),
        ("/movés", "not a command"),
        ("11-15", "type /move 11-15"),
        ("/d2", "type /move d2"),
        ("/challenge", "/challenge checkers or /challenge hinkey"),
        ("/Challenge chess level:1", "/challenge checkers or /challenge hinkey"),
        ("/challenge checkers level 1", "colon between “level”"),
        ("/challenge checkers level=1", "colon between “level”"),
        ("/challenge checkers side:first level 1", "colon between “level”"),
        ("/challenge checkers pace:10 min level 1", "colon between “level”"),
        ("/challenge checkers levle:1", "no option “levle”"),
        ("/ledger mine", "takes no options"),
        ("/move", "“move” needs a value"),
        ("/move move: game:1", "“move” needs a value"),
        ("/move d2 move:d3", "given twice"),
        ("/challenge hinkey level:7", "from 1 to 6"),
        ("/challenge hinkey look:goats", "coins, round, cows"),
        ("/purse nobody", "@Player 1"),
        ("/settings", "Manage Server"),
        (&format!("/move {}", "x".repeat(6001)), "at most 6000"),
    ];
    for (text, cause) in cases {
        let refusal = read(SEATS[0], text).unwrap_err().plain(Locale::default());
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
    assert!(read(SEATS[2], "/settings").is_ok());
}
