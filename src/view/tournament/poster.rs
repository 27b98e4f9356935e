//! The picture of a tournament's table or bracket.

use crate::{
    model::tournament::{Format, Pairing, Seed, Stage, TableRow, Tournament},
    picture::{Placing, Poster, Results, Slot},
    text::{Locale, Text, text},
    view::{
        diagram::drawn_name,
        illustration::Illustration,
        words::{coins, facts, signed, tournament_name, who_within},
    },
};

/// How many places the alt text gives.
const DESCRIBED: usize = 16;
/// A phone cannot read a bracket of more rounds than this, so a larger one drops its first rounds as they end.
const BRACKET_ROUNDS: usize = 4;

/// "round 2 of 6", or in a knockout "the final".
pub fn round(tournament: &Tournament) -> Text {
    let (round, rounds) = (tournament.rounds.len(), tournament.planned_rounds());
    match (tournament.format, rounds.saturating_sub(round)) {
        (Format::Knockout, later @ 0..=2) => text!("tournament-late-round", later),
        _ => text!("tournament-round", round, rounds),
    }
}

pub fn poster(tournament: &Tournament) -> Illustration {
    let (title, is_bracket) = (tournament_name(tournament), tournament.format == Format::Knockout);
    let stage = if tournament.stage == Stage::Finished { text!("caption-final-result") } else { round(tournament) };
    let field = match dropped_rounds(tournament) {
        0 => text!("caption-entrants", count = tournament.entrants.len()),
        first => text!("caption-last-of", left = 2 * tournament.rounds[first].len(), count = tournament.entrants.len()),
    };
    let subtitle = facts([stage, field]);
    let table = tournament.table();
    let in_words = |row: &TableRow| {
        let (place, name) = (row.place, who_within(tournament.player(row.seed), 20));
        text!("alt-tournament-row", place, name, points = Text::verbatim(row.points), is_bracket)
    };
    let places = Text::clauses(table.iter().take(DESCRIBED).map(in_words));
    let alt = text!("alt-tournament", name = title.clone(), is_bracket, places);

    let tournament = tournament.clone();
    Illustration::poster(alt, move |locale| {
        let placing = |row: &TableRow| {
            let entrant = &tournament.entrants[row.seed];
            let prize = entrant.prize.is_positive().then(|| signed(coins(entrant.prize)).plain(locale));
            Placing {
                place: row.place,
                name: drawn_name(&entrant.player, locale),
                points: row.points.to_string(),
                has_scored: row.points.0 > 0,
                prize: prize.unwrap_or_default(),
                is_out: !tournament.is_in(row.seed),
            }
        };
        Poster {
            title: title.plain(locale),
            subtitle: subtitle.plain(locale),
            unnamed: text!("name-unknown").plain(locale),
            results: if is_bracket {
                bracket(&tournament, locale)
            } else {
                Results::Table(table.iter().map(placing).collect())
            },
        }
    })
}

/// How many of a knockout's first rounds are not drawn.
fn dropped_rounds(tournament: &Tournament) -> usize {
    let ended = if tournament.format == Format::Knockout { tournament.rounds.len().saturating_sub(1) } else { 0 };
    ended.min(tournament.planned_rounds().saturating_sub(BRACKET_ROUNDS))
}

/// The rounds, with those who have gone on standing in the rounds that are not paired yet.
fn bracket(tournament: &Tournament, locale: Locale) -> Results {
    let winner = |pairing: &Pairing| tournament.is_decided(pairing).then(|| pairing.leader());
    let slot = |seed: Seed, pairing: Option<&Pairing>| {
        let scored = pairing.filter(|pairing| pairing.verdicts().next().is_some());
        Slot {
            name: drawn_name(tournament.player(seed), locale),
            points: scored.map(|pairing| pairing.points(seed).to_string()).unwrap_or_default(),
            won: scored.and_then(winner).map(|winner| winner == seed),
        }
    };
    let first = dropped_rounds(tournament);
    let first_round = tournament.rounds.get(first).into_iter().flatten();
    let mut seats: Vec<_> = first_round.flat_map(|pairing| [Some(pairing.first), pairing.second]).collect();
    let mut columns = Vec::new();
    for round in first..tournament.planned_rounds() {
        let pairing = |index: usize| tournament.rounds.get(round)?.get(index);
        columns.push(seats.iter().enumerate().map(|(at, &seed)| Some(slot(seed?, pairing(at / 2)))).collect());
        seats = (0..seats.len() / 2).map(|index| pairing(index).and_then(winner)).collect();
    }
    Results::Bracket(columns)
}
