//! Shows a post's update by the best route that is open, and records what came of it.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use prometheus_client::metrics::counter::Counter;
use tokio_util::task::TaskTracker;

use super::{
    chats::Chats,
    deleter::Deleter,
    interaction::Interaction,
    painter::{Drawn, Painter},
    sender::{Painted, Route, Sender, Sent},
    ways::{Findings, Way, ways},
};
use crate::{
    chat::{Failure, Reach, Urgency},
    club::{Moment, Publication, Services},
    model::{DAY, Job, JobKind, Occasion, Post, PostKind, Priority, SECOND, Time, Update, backoff},
    store::{self, Connection, Lock, Stopped, Transaction},
    view,
};

/// A board that is shown this soon after its turn began cost its player no time.
const IN_GOOD_TIME: Duration = SECOND.saturating_mul(2);
/// A post is tried for this long. A live board that has never been shown is tried for as long as its game lasts.
const PATIENCE: Duration = DAY;

pub struct Publisher {
    pub(super) services: Arc<Services>,
    pub(super) sender: Sender,
    pub(super) deleter: Arc<Deleter>,
    pub painter: Painter,
    undelivered: Counter,
}

impl Publisher {
    pub fn new(
        services: Arc<Services>,
        chats: Chats,
        painter: Painter,
        undelivered: Counter,
        tasks: TaskTracker,
    ) -> Self {
        let (sender, deleter) = (Sender::new(chats.clone(), services.clock.clone()), Deleter::new(chats, tasks));
        Self { services, sender, deleter, painter, undelivered }
    }

    pub fn deletions_waiting(&self) -> usize {
        self.deleter.waiting()
    }

    /// The caller holds the game's lock. The outer error is the store's, and the inner one is Discord's.
    pub(super) async fn publish(
        &self,
        publication: &Publication,
        drawn: &Drawn,
        mut interaction: Option<&mut Interaction>,
    ) -> store::Result<Result<(), Failure>> {
        let post = &publication.post;
        let findings = self.try_ways(publication, drawn, interaction.as_deref_mut()).await;
        match findings.result {
            Ok(sent) => {
                let recorded = self.record_shown(publication, sent, findings.no_access).await;
                if let Some(old) = post.message.filter(|&old| sent.message.is_some_and(|new| new != old)) {
                    let token = interaction.and_then(|interaction| interaction.owning(old).cloned());
                    self.deleter.delete(post.place, old, token);
                }
                recorded.map(Ok)
            }
            Err(failure) => {
                if !matches!(failure, Failure::RateLimited(_)) {
                    self.undelivered.inc();
                }
                self.record_failure(publication, failure, &findings).await.map(|()| Err(failure))
            }
        }
    }

    pub(super) async fn try_ways(
        &self,
        publication: &Publication,
        drawn: &Drawn,
        mut interaction: Option<&mut Interaction>,
    ) -> Findings {
        let (Publication { post, draft, .. }, is_live_board) = (publication, publication.is_live_board());
        let (ways, mut findings) = (ways(post, interaction.as_deref()), Findings::new(post));
        for (index, &way) in ways.iter().enumerate() {
            if findings.rules_out(way) {
                continue;
            }
            let is_shut_out = findings.no_access && !way.is_as_bot() && is_live_board && post.place.parent().is_some();
            let noted = is_shut_out.then(|| draft.clone().notice(view::board::not_in_thread()));
            let painted = Painted { draft: noted.as_ref().unwrap_or(draft), drawn, locale: draft.public_locale() };
            let route = route(way, post, interaction.as_deref_mut(), ways[index..].contains(&Way::TokenPost)).await;
            let result = match self.sender.send(route, painted, way.is_edit() && post.v2).await {
                Ok(Sent { message: Some(unseen), turned_private: true, .. }) if !draft.may_turn_private => {
                    self.deleter.delete(post.place, unseen, None);
                    Err(Failure::TurnedPrivate(unseen))
                }
                result => result,
            };
            if findings.note(way, result) {
                break;
            }
        }
        findings
    }

    pub(super) async fn record_shown(
        &self,
        publication: &Publication,
        sent: Sent,
        no_access: bool,
    ) -> store::Result<()> {
        let (post, now) = (&publication.post, self.services.clock.now());
        let moved = sent.message.filter(|&message| (Some(message), sent.v2) != (post.message, post.v2));
        let hidden_since = post.hidden_since.filter(|&since| now.since(since) > IN_GOOD_TIME);
        let is_late =
            hidden_since.is_some() || (publication.is_live_board() && now.since(post.wanted_at) > IN_GOOD_TIME);
        let has_news = publication.is_stored || moved.is_some() || is_late || no_access != post.no_access;
        let store = &self.services.store;
        let needs_write =
            has_news || (store.may_be_shared() && is_outdated(&mut store.read().await?, publication, now).await?);
        if !needs_write {
            return Ok(());
        }
        let mut tx = store.begin(Lock::Game(post.subject.game)).await?;
        if is_outdated(&mut tx, publication, now).await?
            && let Some(board) = tx.post(post.subject).await?
        {
            return self.redraw_covered(tx, board, sent, now).await;
        }
        if let Some(message) = moved {
            tx.set_message(post.subject, message, sent.v2).await?;
        }
        if no_access != post.no_access {
            tx.set_no_access(post.subject, no_access).await?;
        }
        if publication.is_stored {
            close(&mut tx, post).await?;
            release_board(&mut tx, post, now).await?;
        }
        if let Some(since) = hidden_since {
            let board = Stopped::board(post.subject.game);
            tx.stop_clocks(board, since).await?;
            tx.restart_clocks(board, now).await?;
        }
        tx.commit().await?;
        if hidden_since.is_some() || post.subject.kind == PostKind::Line {
            self.services.wakeup.at(now);
        }
        Ok(())
    }

    /// Has the present board drawn again. If there are two boards by now, the later message stays.
    async fn redraw_covered(&self, mut tx: Transaction, mut board: Post, sent: Sent, now: Time) -> store::Result<()> {
        let earlier = board.message.min(sent.message).filter(|_| board.message != sent.message);
        (board.message, board.v2) = (board.message, board.v2).max((sent.message, sent.v2));
        board.amend(Update::default(), Priority::News, now);
        tx.save_post(&board, now).await?;
        tx.commit().await?;
        self.services.wakeup.at(now);
        if let Some(message) = earlier {
            self.deleter.delete(board.place, message, None);
        }
        Ok(())
    }

    /// Has a post tried again at `retry_at`, or with `None` records that its update is no longer owed.
    pub(super) async fn retry_or_close(&self, post: &Post, retry_at: Option<Time>) -> store::Result<()> {
        let mut tx = self.services.store.begin(Lock::Game(post.subject.game)).await?;
        match retry_at {
            Some(retry_at) => tx.postpone_post(post.subject, retry_at).await?,
            None => close(&mut tx, post).await?,
        }
        tx.commit().await
    }

    async fn record_failure(
        &self,
        publication: &Publication,
        failure: Failure,
        findings: &Findings,
    ) -> store::Result<()> {
        let (attempted, now) = (&publication.post, self.services.clock.now());
        let (game, place) = (attempted.subject.game, attempted.place);
        let mut tx = self.services.store.begin(Lock::Game(game)).await?;
        let may_replace = !publication.is_stored && !is_outdated(&mut tx, publication, now).await?;
        let mut post = match tx.post(attempted.subject).await? {
            Some(stored) if may_replace => Post { version: stored.version + 1, ..attempted.clone() },
            Some(stored) if publication.is_stored && stored.version == attempted.version => stored,
            // A newer update is owed, or the post is no longer wanted.
            _ => return Ok(()),
        };
        post.no_access = findings.no_access;
        if findings.old_message_is_gone && publication.is_live_board() {
            post.message = None;
            post.hidden_since = post.hidden_since.or(Some(now));
        }

        let is_hidden = publication.is_live_board() && post.hidden_since.is_some();
        let may_pass =
            matches!(failure, Failure::Unavailable | Failure::RateLimited(_) | Failure::Locked | Failure::Expired);
        let mut wake_at = now;
        if is_hidden || (may_pass && now.since(post.wanted_at) < PATIENCE) {
            wake_at =
                now + if let Failure::RateLimited(wait) = failure { wait } else { backoff(now.since(post.wanted_at)) };
            tx.save_post(&post, wake_at).await?;
        } else {
            give_up(&mut tx, &post, now).await?;
        }
        match failure {
            Failure::RateLimited(_) => tx.postpone_channel(place.channel(), post.priority, wake_at).await?,
            Failure::Locked => tx.stop_clocks(Stopped::thread(place.channel()), now).await?,
            Failure::ChannelGone => {
                tx.abandon_channel(place.channel(), now).await?;
                wake_at = now;
            }
            _ => {}
        }
        tx.commit().await?;
        self.services.wakeup.at(wake_at);
        Ok(())
    }
}

/// Whether the game has moved on from the board that was just shown. In a deploy two processes serve one game, and the
/// slower can put an old board over the other's newer one or end card.
async fn is_outdated(db: &mut Connection, shown: &Publication, now: Time) -> store::Result<bool> {
    let Some(moment) = shown.live_board else { return Ok(false) };
    let game = db.game_even_if_damaged(shown.post.subject.game, now).await?;
    Ok(game.is_some_and(|game| Moment::of(&game) != moment))
}

/// When to try a post again, if the failure is a rate limit or Discord did not answer.
pub(super) fn retry_at(failure: Failure, post: &Post, now: Time) -> Option<Time> {
    match failure {
        Failure::RateLimited(wait) => Some(now + wait),
        Failure::Unavailable => Some(now + backoff(now.since(post.wanted_at))),
        _ => None,
    }
}

/// The route for a way. The interaction is deferred first if that route will not answer it.
async fn route<'a>(way: Way, post: &Post, mut interaction: Option<&'a mut Interaction>, has_token: bool) -> Route<'a> {
    let place = post.place;
    if let Some(interaction) = interaction.as_deref_mut() {
        // Acknowledging a tap makes its board the token's own message. Without the bot, only that lets it be deleted.
        let replaces_pressed =
            way == Way::TokenPost && place.reach == Reach::TokenOnly && interaction.pressed_in_public().is_some();
        if way.is_as_bot() || replaces_pressed {
            interaction.defer().await;
        }
    }
    // With a token to fall back on, there is no need to wait for a rate limit.
    let is_urgent = post.priority == Priority::News && (interaction.is_none() || way.is_edit());
    let urgency = if is_urgent { Urgency::Urgent } else { Urgency::Background };
    match (way, interaction) {
        (Way::TokenEdit(message), Some(interaction)) => Route::Update(interaction, message),
        (Way::TokenPost, Some(interaction)) => Route::Reply(interaction),
        (Way::TokenEdit(message) | Way::BotEdit(message), _) => Route::Edit { place, message, urgency },
        (Way::TokenPost | Way::BotPost, _) => Route::Post { place, nonce: nonce(post), urgency, has_token },
    }
}

/// The same for every attempt at one update, so that Discord makes one message of them.
pub(super) fn nonce(post: &Post) -> u64 {
    let mut hasher = DefaultHasher::new();
    (post.subject, post.version, post.wanted_at.0).hash(&mut hasher);
    hasher.finish()
}

/// Whether the update is the last that this post will have.
fn is_final(post: &Post) -> bool {
    let update = post.owed.clone().unwrap_or_default();
    match post.subject.kind {
        PostKind::Board | PostKind::Line | PostKind::Tournament => false,
        PostKind::Card => !update.repost,
        PostKind::Offer => matches!(update.occasion, Occasion::OfferClosed(..)),
        PostKind::Archive | PostKind::Podium | PostKind::Reminder | PostKind::Dm => true,
    }
}

/// Records that the post's update is no longer owed.
async fn close(tx: &mut Transaction, post: &Post) -> store::Result<()> {
    if is_final(post) { tx.delete_post(post).await } else { tx.settle_post(post).await }
}

/// A challenge whose card was never shown is withdrawn, so that it does not stand in the way of the next.
async fn give_up(tx: &mut Transaction, post: &Post, now: Time) -> store::Result<()> {
    if post.subject.kind == PostKind::Card && post.message.is_none() {
        tx.delete_post(post).await?;
        return tx.schedule(Job::new(JobKind::Expire, post.subject.game, &post.place, now)).await;
    }
    tx.set_no_access(post.subject, post.no_access).await?;
    release_board(tx, post, now).await?;
    close(tx, post).await
}

/// A first board waits for its game's new line to be shown or given up.
async fn release_board(tx: &mut Transaction, line: &Post, now: Time) -> store::Result<()> {
    if line.subject.kind != PostKind::Line || line.message.is_some() {
        return Ok(());
    }
    // It goes ahead of the lines that were wanted with this one, which may have to wait for the channel's limit.
    tx.hurry_first_board(line.subject.game, now, line.wanted_at - SECOND).await
}
