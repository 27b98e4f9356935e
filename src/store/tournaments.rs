//! Tournaments and their entrants.

use sqlx::{AssertSqlSafe, FromRow, any::AnyRow};

use super::{
    columns::Columns,
    database::{Connection, Result, Transaction},
    rows::{PlaceRow, join_player, player, select_player},
    values::{Id, Values, damaged, delete, insert, json, update, upsert, values, word},
};
use crate::{
    chat::{ChannelId, ServerId},
    model::{
        Coins, GameId, JobKind, Pace, PlayerId, Stamp, Time,
        tournament::{Entrant, Pairings, Tournament},
    },
};

#[derive(FromRow)]
struct TournamentRow {
    stamp: i64,
    #[sqlx(flatten)]
    place: PlaceRow,
    game: String,
    pace: i64,
    increment: Option<i64>,
    look: String,
    language: Option<String>,
    opening: Option<String>,
    format: String,
    entry: i64,
    rounds_wanted: Option<i64>,
    stage: String,
    pairings: String,
    made_at: i64,
    ended_at: Option<i64>,
}

fn read(id: GameId, any: &AnyRow, entrants: Vec<Entrant>) -> Result<Tournament> {
    let row = TournamentRow::from_row(any)?;
    let pace = Pace::from_stored(row.pace, row.increment).ok_or_else(|| damaged("pace"))?;
    let rounds_wanted = row.rounds_wanted.map(usize::try_from).transpose().map_err(|_| damaged("rounds_wanted"))?;
    let Pairings { rounds } = serde_json::from_str(&row.pairings).map_err(|_| damaged("pairings"))?;
    let tournament = Tournament {
        id,
        stamp: Stamp(row.stamp as u32),
        place: row.place.place(),
        variant: word(&row.game, "game")?,
        pace,
        look: word(&row.look, "look")?,
        language: row.language.and_then(|tag| tag.parse().ok()).unwrap_or_default(),
        opening: row.opening.map(|opening| word(&opening, "opening")).transpose()?,
        format: word(&row.format, "format")?,
        entry: Coins(row.entry),
        rounds_wanted,
        creator: player(any, "c")?,
        stage: word(&row.stage, "stage")?,
        entrants,
        rounds,
        made_at: Time(row.made_at),
        ended_at: row.ended_at.map(Time),
    };
    if !tournament.look.suits(tournament.variant) || (tournament.opening.is_some() && tournament.variant.is_hinkey()) {
        return Err(damaged("game"));
    }
    if tournament.is_sound() { Ok(tournament) } else { Err(damaged("pairings")) }
}

fn read_entrant(row: &AnyRow) -> Result<Entrant> {
    Ok(Entrant { player: player(row, "p")?, presence: row.word("presence")?, prize: Coins(row.number("prize")?) })
}

/// The columns that change as a tournament goes on.
fn progress(tournament: &Tournament) -> Result<Values> {
    Ok(values! {
        stage: tournament.stage.to_string(),
        pairings: json(&Pairings { rounds: tournament.rounds.clone() })?,
        ended_at: tournament.ended_at,
    })
}

impl Connection {
    pub async fn tournament(&mut self, id: GameId) -> Result<Option<Tournament>> {
        const TOURNAMENT: &str = concat!(
            "SELECT t.*, ",
            select_player!("t.creator", "c"),
            "FROM tournaments t",
            join_player!("t.creator", "t.server", "c"),
            "WHERE t.id = $1"
        );
        const ENTRANTS: &str = concat!(
            "SELECT e.presence, e.prize, ",
            select_player!("e.player", "p"),
            "FROM entrants e",
            join_player!("e.player", "e.server", "p"),
            "WHERE e.tournament = $1 ORDER BY e.seed"
        );
        let Some(row) = sqlx::query(TOURNAMENT).bind(id.0).fetch_optional(self.db()).await? else { return Ok(None) };
        let entrants = sqlx::query(ENTRANTS).bind(id.0).fetch_all(self.db()).await?;
        read(id, &row, entrants.iter().map(read_entrant).collect::<Result<_>>()?).map(Some)
    }

    /// A channel has one tournament at a time, so no earlier one is unfinished.
    pub async fn latest_tournament(&mut self, channel: ChannelId) -> Result<Option<Tournament>> {
        let query = sqlx::query_scalar("SELECT MAX(id) FROM tournaments WHERE channel = $1").bind(channel.sql());
        let latest: Option<i64> = query.fetch_one(self.db()).await?;
        let Some(id) = latest else { return Ok(None) };
        self.tournament(GameId(id)).await
    }

    /// The unfinished tournaments that a player has joined or created, in every server.
    pub async fn tournaments_of(&mut self, player: PlayerId) -> Result<Vec<(GameId, ServerId)>> {
        let query = sqlx::query_as(
            "SELECT id, server FROM tournaments WHERE ended_at IS NULL
                 AND (creator = $1 OR id IN (SELECT tournament FROM entrants WHERE player = $1)) ORDER BY id",
        );
        let rows: Vec<(i64, i64)> = query.bind(player.0).fetch_all(self.db()).await?;
        Ok(rows.into_iter().map(|(id, server)| (GameId(id), Id::from_sql(server))).collect())
    }

    /// Whether at least half of a tournament's games count in the ratings. Without that rule, a few idle accounts could
    /// put anyone at the top of the coin leaderboard.
    pub async fn are_prizes_earned(&mut self, tournament: &Tournament) -> Result<bool> {
        let games = tournament.games();
        if games.is_empty() {
            return Ok(false);
        }
        let list = games.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        let sql = format!("SELECT COUNT(*) FROM results WHERE rated = 1 AND voided = 0 AND game IN ({list})");
        let count: i64 = sqlx::query_scalar(AssertSqlSafe(sql)).persistent(false).fetch_one(self.db()).await?;
        Ok(2 * count as usize >= games.len())
    }

    /// Whether a tournament's channel or server is lost, and the job that cancels it has yet to run.
    pub async fn is_abandoned(&mut self, id: GameId) -> Result<bool> {
        self.has_job(JobKind::Abandon, id).await
    }
}

impl Transaction {
    /// Adds a tournament that has no entrants yet.
    pub async fn add_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        let (pace, increment) = tournament.pace.stored();
        let row = values! {
            id: tournament.id,
            stamp: tournament.stamp.0,
            game: tournament.variant.to_string(),
            pace: pace,
            increment: increment,
            look: tournament.look.to_string(),
            language: tournament.language.to_string(),
            opening: tournament.opening.map(|opening| opening.to_string()),
            format: tournament.format.to_string(),
            entry: tournament.entry,
            rounds_wanted: tournament.rounds_wanted.map(|rounds| rounds as i64),
            creator: tournament.creator.id,
            made_at: tournament.made_at,
        };
        let row = row.and(PlaceRow::values(&tournament.place)).and(progress(tournament)?);
        insert("tournaments", row).execute(self.db()).await?;
        Ok(())
    }

    /// Saves what has changed since it was read as `before`. The transaction holds the tournament's lock.
    pub async fn save_tournament(&mut self, before: &Tournament, tournament: &Tournament) -> Result<()> {
        let key = |entrant: &Entrant| values! { tournament: tournament.id, player: entrant.player.id };
        let state = |entrant: &Entrant| (entrant.player.id, entrant.presence, entrant.prize);
        for (seed, entrant) in tournament.entrants.iter().enumerate() {
            if before.entrants.get(seed).map(state) != Some(state(entrant)) {
                let row = values! {
                    server: tournament.place.server().sql(),
                    seed: seed as i64,
                    presence: entrant.presence.to_string(),
                    prize: entrant.prize,
                };
                upsert("entrants", key(entrant), row).execute(self.db()).await?;
            }
        }
        for gone in before.entrants.iter().filter(|entrant| tournament.seed_of(entrant.player.id).is_none()) {
            delete("entrants", key(gone)).execute(self.db()).await?;
        }
        update("tournaments", values! { id: tournament.id }, progress(tournament)?).execute(self.db()).await?;
        Ok(())
    }
}
