//! Challenges. A closed one is kept for a day, so that its card can be redrawn and repeated challenges counted.

use sqlx::{FromRow, any::AnyRow};

use super::{
    database::{Connection, Result, Transaction},
    error::Error,
    rows::{PlaceRow, TermsRow, join_player, maybe_player, player, select_player},
    values::{Id, Query, delete, insert, update, values, word},
};
use crate::{
    chat::ChannelId,
    model::{Challenge, ChallengeStatus, GameId, PlayerId, PostKind, Stamp, Time},
};

/// The most open challenges that the lobby lists.
const LONGEST_LIST: i64 = 1000;

macro_rules! select_challenges {
    ($rest:literal) => {
        sqlx::query(concat!(
            "SELECT c.*, p.message AS card, p.game AS post, ",
            select_player!("c.challenger", "a"),
            ", ",
            select_player!("c.opponent", "b"),
            "FROM challenges c LEFT JOIN posts p ON p.game = c.id AND p.kind = 'card' AND p.part = 0",
            join_player!("c.challenger", "c.server", "a"),
            join_player!("c.opponent", "c.server", "b"),
            $rest
        ))
    };
}

#[derive(FromRow)]
struct ChallengeRow {
    id: i64,
    stamp: Option<i64>,
    #[sqlx(flatten)]
    place: PlaceRow,
    #[sqlx(flatten)]
    terms: TermsRow,
    side: String,
    status: String,
    card: Option<i64>,
    post: Option<i64>,
    made_at: i64,
}

fn read(any: &AnyRow) -> Result<Challenge> {
    let row = ChallengeRow::from_row(any)?;
    Ok(Challenge {
        id: GameId(row.id),
        stamp: row.stamp.map(|stamp| Stamp(stamp as u32)),
        place: row.place.place(),
        terms: row.terms.terms()?,
        challenger: player(any, "a")?,
        opponent: maybe_player(any, "b")?,
        side: word(&row.side, "side")?,
        status: word(&row.status, "status")?,
        card: row.card.map(Id::from_sql),
        has_card: row.post.is_some(),
        made_at: Time(row.made_at),
    })
}

impl Connection {
    pub async fn challenge(&mut self, id: GameId) -> Result<Option<Challenge>> {
        Ok(self.challenges(select_challenges!("WHERE c.id = $1").bind(id.0)).await?.pop())
    }

    /// A player's challenges of about the last day that were not accepted, oldest first.
    pub async fn unaccepted_by(&mut self, player: PlayerId) -> Result<Vec<Challenge>> {
        let query = select_challenges!("WHERE c.challenger = $1 AND c.status <> 'accepted' ORDER BY c.id");
        self.challenges(query.bind(player.0)).await
    }

    /// The same for the challenges that name a player as the opponent.
    pub async fn unaccepted_to(&mut self, player: PlayerId) -> Result<Vec<Challenge>> {
        let query = select_challenges!("WHERE c.opponent = $1 AND c.status <> 'accepted' ORDER BY c.id");
        self.challenges(query.bind(player.0)).await
    }

    /// The open challenges of a channel and its public threads, oldest first.
    pub async fn open_in(&mut self, channel: ChannelId) -> Result<Vec<Challenge>> {
        let query = select_challenges!(
            "WHERE c.id IN (SELECT id FROM challenges WHERE channel = $1 AND status = 'open'
                 UNION ALL SELECT id FROM challenges
                 WHERE parent = $1 AND parent IS NOT NULL AND status = 'open' AND surface = 'public-thread')
             ORDER BY c.id LIMIT $2"
        );
        self.challenges(query.bind(channel.sql()).bind(LONGEST_LIST)).await
    }

    /// A damaged challenge counts as closed, and goes when it expires.
    async fn challenges(&mut self, query: Query) -> Result<Vec<Challenge>> {
        let rows = query.fetch_all(self.db()).await?;
        let read = |row| read(row).inspect_err(|error| tracing::error!(%error, "skipped a challenge")).ok();
        Ok(rows.iter().filter_map(read).collect())
    }
}

impl Transaction {
    /// The id for a new challenge, game or tournament.
    pub async fn next_game_id(&mut self) -> Result<GameId> {
        self.next_id("game").await.map(GameId)
    }

    pub async fn add_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        let row = values! {
            id: challenge.id,
            stamp: challenge.stamp.map(|stamp| stamp.0),
            challenger: challenge.challenger.id,
            opponent: challenge.opponent.as_ref().map(|opponent| opponent.id),
            side: challenge.side.to_string(),
            status: challenge.status.to_string(),
            made_at: challenge.made_at,
        };
        let row = row.and(PlaceRow::values(&challenge.place)).and(TermsRow::values(&challenge.terms));
        insert("challenges", row).execute(self.db()).await?;
        Ok(())
    }

    /// Saves a challenge's new status and its opponent, provided that it is still open.
    pub async fn close_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        let opponent = challenge.opponent.as_ref().map(|opponent| opponent.id);
        let open = values! { id: challenge.id, status: ChallengeStatus::Open.to_string() };
        let closed = values! { status: challenge.status.to_string(), opponent: opponent };
        let done = update("challenges", open, closed).execute(self.db()).await?;
        if done.rows_affected() == 1 { Ok(()) } else { Err(Error::Overtaken) }
    }

    pub async fn delete_challenge(&mut self, id: GameId) -> Result<()> {
        delete("challenges", values! { id: id }).execute(self.db()).await?;
        delete("posts", values! { game: id, kind: PostKind::Card.to_string() }).execute(self.db()).await?;
        Ok(())
    }

    /// Stops counting the refused challenges between two people who have since agreed to play.
    pub async fn forgive_challenges(&mut self, [one, other]: [PlayerId; 2]) -> Result<()> {
        sqlx::query(
            "DELETE FROM challenges
             WHERE status NOT IN ('open', 'accepted') AND challenger IN ($1, $2) AND opponent IN ($1, $2)",
        )
        .bind(one.0)
        .bind(other.0)
        .execute(self.db())
        .await?;
        Ok(())
    }
}
