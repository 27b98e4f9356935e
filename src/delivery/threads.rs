//! Makes a game's thread and shows its first board there, and archives a thread that is finished with.
//!
//! A thread is started from the game's line and takes that message's id, so no retry can make a second one. The game
//! moves only once its board is in the thread. Until then its clock stands still, and it can fall back to its channel.

use std::time::Duration;

use super::publisher::{Publisher, retry_at};
use crate::{
    chat::{ChannelId, Chat, Failure, MessageId, Place},
    club::Publication,
    model::{ClubGame, HOUR, MINUTE, Post, PostKind, Priority, SECOND, Subject, Update, backoff},
    store::{self, Lock},
    text::Names,
    view,
};

/// How long a board waits for a thread that Discord is slow to make, before it is shown in the channel instead.
const PATIENCE: Duration = SECOND.saturating_mul(15);
/// The same while the channel's rate limit is what it waits for, as in a large round, where that is to be expected.
const QUEUE_PATIENCE: Duration = MINUTE.saturating_mul(2);
/// A board is sent as soon as its line has been. It is looked at again after this long in any case.
const LINE_WAIT: Duration = MINUTE;
/// How long a game's other posts wait for its first board.
const BOARD_WAIT: Duration = SECOND.saturating_mul(5);
/// Discord archives an idle thread by itself in the end, so the bot tries for only this long.
const ARCHIVE_PATIENCE: Duration = HOUR;

/// Stands in for sending a post of a game that awaits its thread. The caller holds the game's lock.
pub(super) async fn open(publisher: &Publisher, post: Post) -> store::Result<()> {
    let (services, id) = (&publisher.services, post.subject.game);
    let now = services.clock.now();
    if post.subject.kind != PostKind::Board {
        return publisher.retry_or_close(&post, Some(now + BOARD_WAIT)).await;
    }
    let (game, line) = {
        let mut db = services.store.read().await?;
        (db.game_even_if_damaged(id, now).await?, db.post(Subject::new(PostKind::Line, id)).await?)
    };
    let (Some(game), Some(line)) = (game.filter(ClubGame::is_live), line) else {
        return fall_back(publisher, &post).await;
    };
    let starter = match line.message {
        Some(starter) => starter,
        None if line.owed.is_some() => return publisher.retry_or_close(&post, Some(now + LINE_WAIT)).await,
        None => return fall_back(publisher, &post).await,
    };

    let Err(failure) = show_in_thread(publisher, &game, &post, starter).await? else { return Ok(()) };
    let now = services.clock.now();
    let is_queued = matches!(failure, Failure::RateLimited(wait) if wait < PATIENCE);
    let patience = if is_queued { QUEUE_PATIENCE } else { PATIENCE };
    match retry_at(failure, &post, now).filter(|at| at.since(post.wanted_at) < patience) {
        Some(at) => publisher.retry_or_close(&post, Some(at)).await,
        None => {
            tracing::info!(%failure, game = id.0, "a game got no thread, and is played in its channel");
            fall_back(publisher, &post).await
        }
    }
}

async fn show_in_thread(
    publisher: &Publisher,
    game: &ClubGame,
    board: &Post,
    starter: MessageId,
) -> store::Result<Result<(), Failure>> {
    let chat = publisher.sender.chats.by(board.place.reach);
    let thread = match start(&*chat, game, starter).await {
        Ok(thread) => board.place.thread(thread),
        Err(failure) => return Ok(Err(failure)),
    };
    let mut publication = Publication::of_game(Post { place: thread, ..board.clone() }, game, &[]);
    let draft = &mut publication.draft;
    // A ping brings its player into the thread. The others can also find it under the line.
    for user in game.players().iter().filter_map(|player| player.user).filter(|user| !draft.pings.contains(user)) {
        let _ = chat.add_to_thread(thread.channel(), user).await;
    }
    let drawn = publisher.painter.paint(draft, game.terms().language).await;

    let sent = match publisher.try_ways(&publication, &drawn, None).await.result {
        Ok(sent) => sent,
        Err(failure) => {
            if failure == Failure::Forbidden {
                // The bot may start threads here but not write in them, so this one stays empty.
                let _ = chat.archive_thread(thread.channel()).await;
            }
            return Ok(Err(failure));
        }
    };

    let mut tx = publisher.services.store.begin(Lock::Game(game.id())).await?;
    let has_moved = tx.settle_game_in(game.id(), &thread).await?;
    tx.commit().await?;
    if has_moved {
        publisher.record_shown(&publication, sent, false).await?;
    }
    Ok(Ok(()))
}

/// If AutoMod refuses the players' names, the thread goes without them.
async fn start(chat: &dyn Chat, game: &ClubGame, starter: MessageId) -> Result<ChannelId, Failure> {
    let channel = game.place().channel();
    let name = |names| view::thread::name(game, names, game.terms().language);
    match chat.start_thread(channel, starter, &name(Names::default())).await {
        Err(Failure::TextRefused) => chat.start_thread(channel, starter, &name(Names::Hidden)).await,
        started => started,
    }
}

/// Lets a game be played in its channel, where its board takes the place of its line.
async fn fall_back(publisher: &Publisher, board: &Post) -> store::Result<()> {
    let (game, now) = (board.subject.game, publisher.services.clock.now());
    let mut tx = publisher.services.store.begin(Lock::Game(game)).await?;
    if tx.settle_game_in(game, &board.place).await?
        && let Some(mut board) = tx.post(board.subject).await?
    {
        if let Some(line) = tx.post(Subject::new(PostKind::Line, game)).await? {
            board.message = line.message;
            tx.delete_post(&line).await?;
        }
        board.amend(Update::repost(), Priority::News, now);
        tx.save_post(&board, now).await?;
    }
    tx.commit().await
}

/// Archives a thread once its last messages are shown, unless it has a live game or an open challenge again.
pub(super) async fn archive(publisher: &Publisher, post: &Post) -> store::Result<Result<(), Failure>> {
    let (services, Place { reach, surface, .. }) = (&publisher.services, post.place);
    let (is_in_use, is_owed) = {
        let mut db = services.store.read().await?;
        (!db.channels_in_use(&[surface.channel]).await?.is_empty(), db.owes_messages(surface.channel).await?)
    };
    let is_wanted = !is_in_use && !is_owed;
    let done = if is_wanted { publisher.sender.chats.by(reach).archive_thread(surface.channel).await } else { Ok(()) };

    let now = services.clock.now();
    let again = match done {
        Ok(()) => (is_owed && !is_in_use).then(|| now + backoff(now.since(post.wanted_at))),
        Err(failure) => retry_at(failure, post, now),
    };
    publisher.retry_or_close(post, again.filter(|_| now.since(post.wanted_at) < ARCHIVE_PATIENCE)).await?;
    Ok(done)
}
