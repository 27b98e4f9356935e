//! `/stats`.

use super::{
    draft::{Audience, Draft},
    illustration::Illustration,
    words::{coins, family_name, person, signed},
};
use crate::{
    chat::Person,
    command::Action,
    engine::Level,
    model::{ChartPoint, Coins, Family, Rivalry, Score, Standing},
    picture::{Chart, Panel, Series},
    text::{Text, text},
};

const FAMILIES: [Family; 2] = [Family::Checkers, Family::Hinkey];

/// One player's record in a server.
#[derive(Clone, Debug)]
pub struct Record {
    pub user: Person,
    /// Checkers first and then Hinkey, as are the rivalries.
    pub standings: [Standing; 2],
    /// The highest level of the computer that they have beaten, in any server.
    pub beaten: [Option<Level>; 2],
    /// Free and at stake.
    pub coins: Coins,
    pub history: Vec<ChartPoint>,
    pub versus: Option<(Person, [Rivalry; 2])>,
    /// What they have won from that opponent in all staked games, if there were any.
    pub lead: Option<Coins>,
}

fn score(family: Family, Score { wins, draws, losses }: Score) -> Text {
    text!("stats-score", game = family_name(family), wins, draws, losses)
}

pub fn stats(record: &Record, audience: Audience) -> Draft {
    let name = person(&record.user);
    let results = |(family, standing): (Family, &Standing)| {
        if standing.score.games() == 0 {
            return text!("stats-no-games", game = family_name(family));
        }
        let (length, won) = (standing.streak.abs(), standing.streak > 0);
        let streak = (length > 1).then(|| text!("stats-streak", length, won));
        let rating = text!("stats-rating", rating = standing.points(), provisional = standing.is_provisional());
        Text::sentences([score(family, standing.score), rating].into_iter().chain(streak))
    };
    let with_level = |(results, beaten): (Text, Option<Level>)| {
        let beaten = beaten.map(|level| text!("stats-beaten", level = Text::decimal(level)));
        Text::sentences([results].into_iter().chain(beaten))
    };
    let hinkey = &record.standings[Family::Hinkey as usize];
    let mut draft = Draft::public(text!("stats-heading", name = name.clone()))
        .lines(FAMILIES.into_iter().zip(&record.standings).map(results).zip(record.beaten).map(with_level))
        .line(text!("stats-coins", owned = coins(record.coins), net = signed(coins(hinkey.net))))
        .lines((hinkey.optimal_losses > 0).then(|| text!("stats-optimal-losses", count = hinkey.optimal_losses)));
    if let Some((rival, rivalries)) = &record.versus {
        draft = draft.lines(head_to_head(name, person(rival), rivalries, record.lead));
    }
    if !record.history.is_empty() {
        draft = draft.picture(chart(record));
    }
    let versus = record.versus.as_ref().map(|(rival, _)| rival.id);
    draft.shown_to(audience, Action::ShareStats { player: record.user.id, versus })
}

/// All of a record that belongs to no server.
pub fn against_computer(user: &Person, beaten: [Option<Level>; 2]) -> Draft {
    let line = |(family, beaten): (Family, Option<Level>)| match beaten {
        Some(level) => text!("stats-only-beaten", game = family_name(family), level = Text::decimal(level)),
        None => text!("stats-none-beaten", game = family_name(family)),
    };
    Draft::private(text!("stats-heading", name = person(user)))
        .lines(FAMILIES.into_iter().zip(beaten).map(line))
        .notice(text!("stats-rest-in-servers"))
}

fn head_to_head(name: Text, rival: Text, rivalries: &[Rivalry; 2], lead: Option<Coins>) -> Vec<Text> {
    let mut lines = vec![text!("stats-against", rival = rival.clone())];
    let met = FAMILIES.into_iter().zip(rivalries).filter(|(_, rivalry)| rivalry.score.games() > 0);
    lines.extend(met.map(|(family, rivalry)| score(family, rivalry.score)));
    lines.extend((lines.len() == 1).then(|| text!("stats-never-met")));
    lines.extend(lead.map(|lead| match coins(lead) {
        0 => text!("stats-level"),
        lead @ 1.. => text!("stats-up", leader = name, other = rival, lead),
        net => text!("stats-up", leader = rival, other = name, lead = -net),
    }));
    lines
}

fn chart(record: &Record) -> Illustration {
    let values = |value: fn(&ChartPoint) -> f64| record.history.iter().map(value).collect::<Vec<_>>();
    let won = (text!("chart-coins-won"), values(|at| coins(at.won) as f64));
    let ratings = FAMILIES.into_iter().zip([values(|at| at.checkers_rating), values(|at| at.hinkey_rating)]);
    let played = ratings.filter(|(family, _)| record.standings[*family as usize].score.games() > 0);
    let ratings: Vec<_> = played.map(|(family, values)| (family_name(family), values)).collect();

    let journey = |(name, values): &(Text, Vec<f64>)| {
        let [from, to] = [values.first(), values.last()].map(|value| value.map_or(0, |value| value.round() as i64));
        text!("stats-alt-series", name = name.clone(), from, to)
    };
    let alt = Text::sentences([text!("stats-alt"), journey(&won)].into_iter().chain(ratings.iter().map(journey)));
    let name = person(&record.user);
    Illustration::chart(alt, move |locale| {
        let series = |(name, values): &(Text, Vec<f64>)| Series { name: name.plain(locale), values: values.clone() };
        let panel = |title: Text, series| Panel {
            title: title.plain(locale),
            series,
            x_label: text!("chart-games").plain(locale),
            x_per_point: 1.0,
            ..Panel::default()
        };
        let panels = vec![
            panel(text!("chart-coins-won"), vec![series(&won)]),
            panel(text!("chart-rating"), ratings.iter().map(series).collect()),
        ];
        Chart { title: text!("chart-stats", name = name.clone()).plain(locale), panels }
    })
}
