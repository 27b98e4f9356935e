//! A tournament's table and bracket.

use hinkey::picture::{Name, Placing, Poster, Results, Slot, poster};

use super::decode::png;

fn named(number: usize) -> Name {
    Name { display: format!("Player {number}"), ..Name::default() }
}

fn headed(title: &str, players: usize, results: Results) -> Poster {
    let subtitle = format!("final result · {players} players");
    Poster { title: title.into(), subtitle, unnamed: "Player".into(), results }
}

pub fn table() -> Poster {
    let rows = [(1, 4, "3", "+36"), (2, 1, "2", "+17"), (2, 6, "2", "+17"), (4, 2, "1½", ""), (4, 3, "1½", "")];
    let placing = |(place, player, points, prize): (_, _, &str, &str)| Placing {
        place,
        name: named(player),
        points: points.into(),
        has_scored: true,
        prize: prize.into(),
        is_out: false,
    };
    let rows = rows.into_iter().chain([(6, 5, "1", ""), (6, 7, "1", "")]);
    headed("Hinkey Swiss", 7, Results::Table(rows.map(placing).collect()))
}

pub fn bracket() -> Poster {
    let slot =
        |player, won: bool| Some(Slot { name: named(player), points: u8::from(won).to_string(), won: Some(won) });
    let game = |upper, lower, upper_won: bool| [slot(upper, upper_won), slot(lower, !upper_won)];
    let bye = [Some(Slot { name: named(1), points: String::new(), won: None }), None];
    let rounds = vec![
        [bye, game(4, 5, false), game(2, 7, true), game(3, 6, true)].concat(),
        [game(1, 5, true), game(2, 3, false)].concat(),
        game(1, 3, false).into(),
    ];
    headed("Checkers knockout", 7, Results::Bracket(rounds))
}

#[test]
fn the_last_of_sixty_four_is_drawn_whatever_the_names() {
    let drawn = |last: &str| {
        let name =
            |index| Name { display: if index == 63 { last.into() } else { "𝓐\u{301}W\n\0".repeat(50) }, ..named(0) };
        let (points, prize) = ("19½".to_owned(), "+32000000".to_owned());
        let placing = |place| Placing {
            place,
            name: name(place),
            points: points.clone(),
            has_scored: true,
            prize: String::new(),
            is_out: true,
        };
        let mut placings: Vec<_> = (0..64).map(placing).collect();
        placings[0].prize = prize;
        let slot = |index| Some(Slot { name: name(index), points: "1½".into(), won: None });
        let rounds = (0..6).map(|round| (0..64 >> round).map(slot).collect()).collect();
        [Results::Table(placings), Results::Bracket(rounds)].map(|results| png(&poster(&headed("", 64, results))))
    };
    for (one, other) in drawn("Ann").iter().zip(&drawn("山田")) {
        assert!(one.differences(other, 24) > 100);
    }
}

#[test]
fn only_someone_who_has_scored_has_a_medal() {
    let has_bronze = |has_scored| {
        let third =
            Placing { place: 3, name: named(1), points: "0".into(), has_scored, prize: String::new(), is_out: false };
        png(&poster(&headed("", 3, Results::Table(vec![third])))).pixels.contains(&[0xE0, 0x94, 0x56])
    };
    assert_eq!([true, false].map(has_bronze), [true, false]);
}
