//! The table of messages that should be showing.

use std::time::Duration;

use sqlx::{AssertSqlSafe, FromRow};
use strum::VariantArray;

use super::{
    database::{Connection, Result, Transaction},
    rows::PlaceRow,
    values::{Id, Values, delete, json, placed_on_shards, update, upsert, values, word},
};
use crate::{
    chat::{ChannelId, MessageId, Shard},
    model::{GameId, Post, PostKind, Priority, Subject, Time},
};

#[derive(FromRow)]
struct SubjectRow {
    game: i64,
    kind: String,
    part: i64,
    channel: i64,
    priority: i64,
}

impl SubjectRow {
    fn read(&self) -> Result<OwedPost> {
        let subject = Subject { kind: word(&self.kind, "kind")?, game: GameId(self.game), part: self.part as u32 };
        let priority = Priority::from_repr(self.priority).unwrap_or(Priority::Redraw);
        Ok(OwedPost { subject, channel: Id::from_sql(self.channel), priority })
    }
}

#[derive(FromRow)]
struct PostRow {
    #[sqlx(flatten)]
    subject: SubjectRow,
    #[sqlx(flatten)]
    place: PlaceRow,
    message: Option<i64>,
    v2: i64,
    version: i64,
    owed: Option<String>,
    wanted_at: i64,
    retry_at: Option<i64>,
    hidden_since: Option<i64>,
    no_access: i64,
}

/// A post whose update is due.
#[derive(Clone, Copy, Debug)]
pub struct OwedPost {
    pub subject: Subject,
    pub channel: ChannelId,
    pub priority: Priority,
}

fn key(subject: Subject) -> Values {
    values! { game: subject.game, kind: subject.kind.to_string(), part: subject.part }
}

/// Matches a post only if no update has been added since it was read.
fn unchanged(post: &Post) -> Values {
    key(post.subject).and(values! { version: post.version })
}

impl Connection {
    pub async fn post(&mut self, subject: Subject) -> Result<Option<Post>> {
        let query = sqlx::query_as("SELECT * FROM posts WHERE game = $1 AND kind = $2 AND part = $3");
        let query = query.bind(subject.game.0).bind(subject.kind.to_string()).bind(i64::from(subject.part));
        let Some(row): Option<PostRow> = query.fetch_optional(self.db()).await? else { return Ok(None) };
        // An unreadable update is delivered as a plain refresh.
        let update = row.owed.and_then(|update| serde_json::from_str(&update).ok()).unwrap_or_default();
        Ok(Some(Post {
            subject,
            place: row.place.place(),
            message: row.message.map(Id::from_sql),
            v2: row.v2 != 0,
            version: row.version,
            owed: row.retry_at.map(|_| update),
            priority: row.subject.read()?.priority,
            wanted_at: Time(row.wanted_at),
            hidden_since: row.hidden_since.map(Time),
            no_access: row.no_access != 0,
        }))
    }

    /// The most urgent posts that are due on these shards, outside the `busy` channels.
    pub async fn due_posts(
        &mut self,
        shards: &[Shard],
        busy: &[ChannelId],
        now: Time,
        most: usize,
    ) -> Result<Vec<OwedPost>> {
        // A row of an unknown kind must not hold up the others.
        let kinds = PostKind::VARIANTS.iter().map(ToString::to_string).collect::<Vec<_>>().join("', '");
        let elsewhere: String = (2..).take(busy.len()).map(|number| format!(" AND channel <> ${number}")).collect();
        let sql = format!(
            "SELECT game, kind, part, channel, priority FROM posts
             WHERE retry_at IS NOT NULL AND retry_at <= $1 AND {}{elsewhere}
                 AND kind IN ('{kinds}')
             ORDER BY priority, retry_at LIMIT {most}",
            placed_on_shards(shards)
        );
        let query = busy.iter().fold(sqlx::query_as(AssertSqlSafe(sql)).bind(now.0), |query, id| query.bind(id.sql()));
        let rows: Vec<SubjectRow> = query.fetch_all(self.db()).await?;
        rows.iter().map(SubjectRow::read).collect()
    }

    /// When the next post on these shards falls due after `now`.
    pub async fn next_retry(&mut self, shards: &[Shard], now: Time) -> Result<Option<Time>> {
        let of_priority = |priority| {
            let ours = placed_on_shards(shards);
            format!(
                "SELECT MIN(retry_at) AS at FROM posts WHERE priority = {priority} AND retry_at IS NOT NULL AND retry_at > $1 AND {ours}"
            )
        };
        let each: Vec<_> = (0..=Priority::Redraw as i64).map(of_priority).collect();
        let sql = format!("SELECT MIN(at) FROM ({}) AS earliest", each.join(" UNION ALL "));
        let earliest: Option<i64> = sqlx::query_scalar(AssertSqlSafe(sql)).bind(now.0).fetch_one(self.db()).await?;
        Ok(earliest.map(Time))
    }
}

impl Transaction {
    /// Saves a post that is owed an update, which is sent at `retry_at` unless it is recorded as shown before.
    pub async fn save_post(&mut self, post: &Post, retry_at: Time) -> Result<()> {
        let state = values! {
            message: post.message,
            v2: post.v2,
            version: post.version,
            owed: post.owed.as_ref().map(json).transpose()?,
            priority: post.priority as i64,
            wanted_at: post.wanted_at,
            retry_at: retry_at,
            hidden_since: post.hidden_since,
            no_access: post.no_access,
        };
        upsert("posts", key(post.subject), state.and(PlaceRow::values(&post.place))).execute(self.db()).await?;
        Ok(())
    }

    /// Records which message shows a subject.
    pub async fn set_message(&mut self, subject: Subject, message: MessageId, v2: bool) -> Result<()> {
        update("posts", key(subject), values! { message: message, v2: v2 }).execute(self.db()).await?;
        Ok(())
    }

    pub async fn set_no_access(&mut self, subject: Subject, no_access: bool) -> Result<()> {
        update("posts", key(subject), values! { no_access: no_access }).execute(self.db()).await?;
        Ok(())
    }

    /// Records that a post is owed nothing more, unless a newer update is owed.
    pub async fn settle_post(&mut self, post: &Post) -> Result<()> {
        let settled = values! { owed: None::<String>, retry_at: None::<Time>, hidden_since: None::<Time> };
        update("posts", unchanged(post), settled).execute(self.db()).await?;
        Ok(())
    }

    /// Deletes a post that nothing will refer to again, unless a newer update is owed.
    pub async fn delete_post(&mut self, post: &Post) -> Result<()> {
        delete("posts", unchanged(post)).execute(self.db()).await?;
        Ok(())
    }

    /// Deletes every offer's post of a game whose channel is lost.
    pub async fn delete_offer_posts(&mut self, game: GameId) -> Result<()> {
        delete("posts", values! { game: game, kind: PostKind::Offer.to_string() }).execute(self.db()).await?;
        Ok(())
    }

    /// Puts off a post that could not be sent, if it is still owed.
    pub async fn postpone_post(&mut self, subject: Subject, until: Time) -> Result<()> {
        let query = sqlx::query(
            "UPDATE posts SET retry_at = $4 WHERE game = $1 AND kind = $2 AND part = $3 AND retry_at IS NOT NULL",
        );
        let query = query.bind(subject.game.0).bind(subject.kind.to_string()).bind(i64::from(subject.part));
        query.bind(until.0).execute(self.db()).await?;
        Ok(())
    }

    /// Puts off a channel's posts of this priority until its rate limit resets.
    pub async fn postpone_channel(&mut self, channel: ChannelId, priority: Priority, until: Time) -> Result<()> {
        let query = sqlx::query(
            "UPDATE posts SET retry_at = $2 WHERE channel = $1 AND retry_at IS NOT NULL AND retry_at < $2 AND priority = $3",
        );
        query.bind(channel.sql()).bind(until.0).bind(priority as i64).execute(self.db()).await?;
        Ok(())
    }

    /// Has the boards of this shard's games redrawn if their turn began after `since`. Those whose pace or
    /// increment is below `quick` go first.
    pub async fn redraw_recent_boards(&mut self, shard: Shard, quick: Duration, since: Time, now: Time) -> Result<()> {
        let (news, redraw) = (Priority::News as i64, Priority::Redraw as i64);
        let sql = format!(
            "UPDATE posts SET version = version + 1, owed = '{{}}', wanted_at = $1, retry_at = $1,
                 priority = (SELECT CASE WHEN pace < $2 OR increment < $2 THEN {news} ELSE {redraw} END
                     FROM games WHERE id = posts.game)
             WHERE kind = 'board' AND retry_at IS NULL AND game IN (
                 SELECT id FROM games WHERE ended_at IS NULL AND turn_began_at > $3 AND {})",
            placed_on_shards(&[shard])
        );
        let query = sqlx::query(AssertSqlSafe(sql)).bind(now.0).bind(quick.as_secs().cast_signed()).bind(since.0);
        query.execute(self.db()).await?;
        Ok(())
    }

    /// The bot may have been let into this channel, so its live games are looked at again.
    pub async fn recheck_channel(&mut self, channel: ChannelId, now: Time) -> Result<()> {
        for sql in [
            "UPDATE posts SET retry_at = $2 WHERE channel = $1 AND retry_at IS NOT NULL",
            "UPDATE jobs SET due_at = $2 WHERE kind = 'time-out' AND subject IN (
                 SELECT g.id FROM games g JOIN posts p ON p.game = g.id AND p.kind = 'board'
                 WHERE g.channel = $1 AND g.ended_at IS NULL AND p.no_access = 1)",
        ] {
            sqlx::query(sql).bind(channel.sql()).bind(now.0).execute(self.db()).await?;
        }
        Ok(())
    }
}
