//! The record of every change to a player's rating, in order.

use skillratings::glicko2::Glicko2Rating;
use sqlx::{Row, any::AnyRow};

use super::{
    columns::Columns,
    database::{Connection, Result, Transaction},
    values::{Id, insert, values},
};
use crate::{
    chat::ServerId,
    model::{ChartPoint, Coins, Family, GameResult, PlayerId, RatingChange, RatingEntry},
};

/// Joins `p`, the entry before the entry `e`.
macro_rules! join_previous {
    () => {
        " LEFT JOIN ratings p
          ON p.player = e.player AND p.server = e.server AND p.family = e.family AND p.entry = e.entry - 1 "
    };
}

/// The games that still count for player `$1` in server `$2` and family `$3`. `sign` is 1 for a win and -1 for a loss.
macro_rules! counted_games {
    () => {
        "(SELECT e.entry, CASE WHEN r.winner IS NULL THEN 0 WHEN r.winner = e.player THEN 1 ELSE -1 END AS sign
          FROM ratings e JOIN results r ON r.game = e.game
          WHERE e.player = $1 AND e.server = $2 AND e.family = $3 AND r.voided = 0) AS counted "
    };
}

/// Reads the three columns of a rating whose names start with `prefix`. Where there is none, it is a newcomer's.
pub(super) fn rating(row: &AnyRow, prefix: &str) -> Result<Glicko2Rating> {
    let real = |name: &str| row.try_get::<Option<f64>, _>(&*format!("{prefix}{name}"));
    Ok(match (real("rating")?, real("deviation")?, real("volatility")?) {
        (Some(rating), Some(deviation), Some(volatility)) => Glicko2Rating { rating, deviation, volatility },
        _ => Glicko2Rating::default(),
    })
}

impl Connection {
    /// What a game did to a player's rating. `None` if it was not rated, or they have been forgotten.
    pub async fn rating_change(&mut self, result: &GameResult, player: PlayerId) -> Result<Option<RatingChange>> {
        let query = sqlx::query(concat!(
            "SELECT e.rating, e.deviation, e.volatility,
                 p.rating AS p_rating, p.deviation AS p_deviation, p.volatility AS p_volatility FROM ratings e",
            join_previous!(),
            "WHERE e.game = $1 AND e.player = $2 AND e.undoes = 0"
        ));
        let Some(row) = query.bind(result.game.0).bind(player.0).fetch_optional(self.db()).await? else {
            return Ok(None);
        };
        let change = RatingChange { before: rating(&row, "p_")?, after: rating(&row, "")? };
        Ok(Some(if result.first_release { change.points_only() } else { change }))
    }

    /// Works a streak out afresh from the games that still count, reading back only as far as it goes.
    pub async fn streak(&mut self, server: ServerId, player: PlayerId, family: Family) -> Result<i64> {
        let query = sqlx::query_scalar(concat!(
            "SELECT CAST(COALESCE(SUM(sign), 0) AS BIGINT) FROM ",
            counted_games!(),
            "WHERE entry > COALESCE((SELECT entry FROM ",
            counted_games!(),
            "WHERE sign <> (SELECT sign FROM ",
            counted_games!(),
            "ORDER BY entry DESC LIMIT 1) ORDER BY entry DESC LIMIT 1), 0)"
        ));
        Ok(query.bind(player.0).bind(server.sql()).bind(family.to_string()).fetch_one(self.db()).await?)
    }

    /// Where a player who stands at `now` stood after each of their latest games and voids, oldest first.
    pub async fn chart_points(
        &mut self,
        server: ServerId,
        player: PlayerId,
        mut now: ChartPoint,
        most: i64,
    ) -> Result<Vec<ChartPoint>> {
        let query = sqlx::query(concat!(
            "SELECT e.family, p.rating AS before_it,
                 r.net * (1 - 2 * e.undoes) * CASE r.player WHEN e.player THEN 1 ELSE -1 END AS net
             FROM (
                 SELECT * FROM (SELECT player, server, family, entry, game, undoes, made_at FROM ratings
                     WHERE player = $1 AND server = $2 AND family = 'checkers' ORDER BY entry DESC LIMIT $3) AS checkers
                 UNION ALL SELECT * FROM (SELECT player, server, family, entry, game, undoes, made_at FROM ratings
                     WHERE player = $1 AND server = $2 AND family = 'hinkey' ORDER BY entry DESC LIMIT $3) AS hinkey
                 ORDER BY made_at DESC, entry DESC LIMIT $3
             ) e LEFT JOIN results r ON r.game = e.game",
            join_previous!(),
            "ORDER BY e.made_at DESC, e.entry DESC"
        ));
        let mut points = Vec::new();
        for row in query.bind(player.0).bind(server.sql()).bind(most).fetch_all(self.db()).await? {
            points.push(now);
            now.won = now.won - Coins(row.maybe_number("net")?.unwrap_or(0));
            let before = row.try_get::<Option<f64>, _>("before_it")?.unwrap_or(Glicko2Rating::default().rating);
            match row.word("family")? {
                Family::Checkers => now.checkers_rating = before,
                Family::Hinkey => now.hinkey_rating = before,
            }
        }
        points.reverse();
        Ok(points)
    }
}

impl Transaction {
    pub async fn add_rating(
        &mut self,
        server: ServerId,
        player: PlayerId,
        family: Family,
        entry: RatingEntry,
    ) -> Result<()> {
        let last =
            sqlx::query_scalar("SELECT MAX(entry) FROM ratings WHERE player = $1 AND server = $2 AND family = $3");
        let last: Option<i64> =
            last.bind(player.0).bind(server.sql()).bind(family.to_string()).fetch_one(self.db()).await?;
        let row = values! {
            player: player,
            server: server.sql(),
            family: family.to_string(),
            entry: last.unwrap_or(0) + 1,
            game: entry.game,
            undoes: entry.rival.is_none(),
            made_at: entry.at,
            rating: entry.rating.rating,
            deviation: entry.rating.deviation,
            volatility: entry.rating.volatility,
            rival_rating: entry.rival.map_or(0.0, |rival| rival.rating),
            rival_deviation: entry.rival.map_or(0.0, |rival| rival.deviation),
        };
        insert("ratings", row).execute(self.db()).await?;
        Ok(())
    }
}
