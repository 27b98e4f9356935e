//! `/stats` and `/leaderboard`.

use super::{
    Art, Draft,
    words::{capital, coins, count, mention, signed, who},
};
use crate::{
    chat::UserId,
    model::{Coins, Family, Milestone, Ranked, Ranking, Rivalry, Score, Standing},
    picture::{Chart, Panel, Series},
};

/// One player's record in a server.
#[derive(Clone, Debug)]
pub struct Record {
    pub user: UserId,
    /// In the order of [`Family::ALL`], as are the rivalries.
    pub standings: [Standing; 2],
    /// Free and at stake.
    pub coins: Coins,
    pub history: Vec<Milestone>,
    pub versus: Option<(UserId, [Rivalry; 2])>,
}

fn family_name(family: Family) -> String {
    capital(family.word())
}

fn score(score: Score) -> String {
    let Score { wins, draws, losses } = score;
    format!("{}, {}, {}", count(wins, "win", "wins"), count(draws, "draw", "draws"), count(losses, "loss", "losses"))
}

pub fn stats(record: &Record) -> Draft {
    let player = mention(record.user);
    let mut lines = vec![format!("**The record of {player}**")];
    for (&family, standing) in Family::ALL.iter().zip(&record.standings) {
        let results = match standing.streak {
            _ if standing.score.games() == 0 => "no rated games yet.".into(),
            streak => {
                let streak = match streak {
                    0 => String::new(),
                    1.. => format!(" Streak: {}.", count(streak, "win", "wins")),
                    _ => format!(" Streak: {}.", count(-streak, "loss", "losses")),
                };
                format!("{}. Rating **{}**.{streak}", score(standing.score), standing.points())
            }
        };
        lines.push(format!("- **{}:** {results}", family_name(family)));
    }
    let hinkey = &record.standings[Family::Hinkey as usize];
    let optimal = count(hinkey.optimal_losses, "optimal loss", "optimal losses");
    lines.push(format!(
        "- **Coins:** net **{}**, and {} in purse and stakes. {optimal}.",
        signed(hinkey.net),
        record.coins
    ));
    if let Some((rival, rivalries)) = &record.versus {
        lines.extend(head_to_head(&player, &mention(*rival), rivalries));
    }
    let draft = Draft::public(lines.join("\n"));
    if record.history.is_empty() { draft } else { with_chart(draft, record) }
}

fn head_to_head(player: &str, rival: &str, rivalries: &[Rivalry; 2]) -> Vec<String> {
    let mut lines = vec![format!("**Against {rival}**")];
    let met = Family::ALL.iter().zip(rivalries).filter(|(_, rivalry)| rivalry.score.games() > 0);
    lines.extend(met.map(|(&family, rivalry)| format!("- **{}:** {}.", family_name(family), score(rivalry.score))));
    lines.push(match rivalries.iter().map(|rivalry| rivalry.net).sum() {
        _ if lines.len() == 1 => "They have not finished a rated game yet.".into(),
        0 => "They are level on coins.".into(),
        net @ 1.. => format!("{player} is {} up on {rival}.", coins(net)),
        net => format!("{rival} is {} up on {player}.", coins(-net)),
    });
    lines
}

fn with_chart(draft: Draft, record: &Record) -> Draft {
    let series = |name: String, value: fn(&Milestone) -> f64| Series {
        name,
        values: record.history.iter().map(value).collect(),
    };
    let panel = |title: &str, series| Panel {
        title: title.into(),
        series,
        x_label: "games".into(),
        x_per_point: 1.0,
        ..Panel::default()
    };
    let rating_of: [fn(&Milestone) -> f64; 2] = [|at| at.checkers_rating, |at| at.hinkey_rating];
    let played = Family::ALL.iter().filter(|&&family| record.standings[family as usize].score.games() > 0);
    let ratings: Vec<_> = played.map(|&family| series(family_name(family), rating_of[family as usize])).collect();
    let purse = series("Purse".into(), |at| at.coins as f64);

    let journey = |series: &Series| {
        let [from, to] = [series.values.first(), series.values.last()].map(|value| value.copied().unwrap_or_default());
        format!(" {} went from {from:.0} to {to:.0}.", series.name)
    };
    let journeys: String = [&purse].into_iter().chain(&ratings).map(journey).collect();
    let chart = Chart {
        title: "Latest rated games".into(),
        panels: vec![panel("Purse", vec![purse]), panel("Rating", ratings)],
    };
    draft.art(Art::Chart(chart), format!("A chart of purse and rating over the latest rated games.{journeys}"))
}

pub fn leaderboard(ranking: Ranking, leaders: &[Ranked], asker: UserId, own: Option<&Ranked>) -> Draft {
    let (title, to_join) = match ranking {
        Ranking::Coins => ("net coins won", "finish a game of Hinkey"),
        Ranking::Checkers => ("checkers rating", "finish a game of checkers"),
        Ranking::Hinkey => ("Hinkey rating", "finish a game of Hinkey"),
        Ranking::OptimalLosses => ("optimal losses", "lose at Hinkey after taking five or more"),
    };
    let figure = |standing: &Standing| match ranking {
        Ranking::Coins => signed(standing.net),
        Ranking::Checkers | Ranking::Hinkey => standing.points().to_string(),
        Ranking::OptimalLosses => standing.optimal_losses.to_string(),
    };
    let mut lines = vec![format!("**Leaderboard: {title}**")];
    for Ranked { place, player, standing } in leaders {
        let medal = match place {
            1 => " 🥇",
            2 => " 🥈",
            3 => " 🥉",
            _ => "",
        };
        let games = count(standing.score.games(), "game", "games");
        // As code, or Discord would renumber the places that are shared.
        lines.push(format!("`{place}.` {} **{}** in {games}{medal}", who(player), figure(standing)));
    }
    lines.push(match own {
        Some(own) => format!("-# {}, you are in place {}, with {}.", mention(asker), own.place, figure(&own.standing)),
        None if leaders.is_empty() => format!("Nobody is on it yet. To be the first, {to_join} against a person."),
        None => format!("-# {}, you are not on it yet: {to_join} against a person.", mention(asker)),
    });
    Draft::public(lines.join("\n"))
}
