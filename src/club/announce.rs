//! Which posts a game's events call for, and whom they ping.

use super::{
    context::Context,
    effect::{Effect, Publication},
    error::Result,
    threads,
};
use crate::{
    chat::Venue,
    model::{
        Abort, ClubGame, Fate, GameEvent, Occasion, Offer, Player, PlayerId, Post, PostKind, Priority, Subject, Update,
    },
    rules::{Outcome, Reason, Side},
};

/// Where the board goes after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In place, in answer to a tap on it.
    Tapped,
    InPlace,
    /// In a new message at the bottom of the channel.
    Bottom,
    /// The move is being chosen in private, so the board stays as it is.
    Unchanged,
}

/// Those of these players who allow pings.
fn pings<'a>(players: impl IntoIterator<Item = &'a Player>) -> Vec<PlayerId> {
    players.into_iter().filter(|player| player.ping().is_some()).map(|player| player.id).collect()
}

pub async fn announce(cx: &mut Context<'_>, game: &ClubGame, events: &[GameEvent], placement: Placement) -> Result {
    // The answer to an interaction goes to the first post, and an offer that lapsed is the least of the news.
    let mut events = events.to_vec();
    events.sort_by_key(|event| matches!(event, GameEvent::OfferClosed(_, Fate::Lapsed)));
    let moved = Update { repost: placement == Placement::Bottom, ..Update::default() };
    let to_mover = |occasion| Update { occasion, repost: true, pings: pings([game.mover()]) };
    let is_pinged = game.mover().ping().is_some();
    for event in events {
        remind_by_dm(cx, game, event).await?;
        match event {
            GameEvent::Started { .. } if game.terms().level.is_some() => {
                new_turn(cx, game, Update::repost(), placement).await?
            }
            GameEvent::Started { challenger: None } => {
                let update = Update { pings: pings(game.players()), ..Update::repost() };
                new_turn(cx, game, update, placement).await?;
            }
            GameEvent::Started { challenger: Some(challenger) } => {
                let update =
                    Update { occasion: Occasion::Accepted, repost: true, pings: pings([game.player(challenger)]) };
                new_turn(cx, game, update, placement).await?;
            }
            GameEvent::TurnBegan { ping: true } if is_pinged => {
                new_turn(cx, game, to_mover(Occasion::Nudge), placement).await?
            }
            GameEvent::TurnBegan { .. } => new_turn(cx, game, moved.clone(), placement).await?,
            GameEvent::ChoiceChanged if placement == Placement::Unchanged => {}
            GameEvent::ChoiceChanged => replace_board(cx, game, moved.clone(), placement, false).await?,
            GameEvent::NudgeDue | GameEvent::ReminderDue if !is_pinged => {}
            GameEvent::NudgeDue => amend_board(cx, game, to_mover(Occasion::Nudge), Priority::Ping).await?,
            GameEvent::ReminderDue if game.choosing().is_some() => {
                let mut post = stored(cx, game, Subject::new(PostKind::Reminder, game.id())).await?;
                post.replace(to_mover(Occasion::Reminder), Priority::Ping, cx.now);
                publish(cx, game, post, &[]).await?;
            }
            GameEvent::ReminderDue => amend_board(cx, game, to_mover(Occasion::Reminder), Priority::Ping).await?,
            GameEvent::BoardWanted => repost(cx, game).await?,
            GameEvent::RedrawWanted => redraw(cx, game).await?,
            // The computer answers an offer at once and in private.
            GameEvent::OfferMade(_) | GameEvent::OfferClosed(..) if game.terms().level.is_some() => {}
            GameEvent::OfferMade(offer) => {
                let pings = pings([game.player(offer.by().other())]);
                let update = Update { occasion: Occasion::OfferMade(offer), repost: true, pings };
                show_offer(cx, game, offer, update, Priority::News).await?;
            }
            GameEvent::OfferClosed(..) if game.abort() == Some(Abort::Gone) => {}
            GameEvent::OfferClosed(offer, fate) => {
                let update = Update { occasion: Occasion::OfferClosed(offer, fate), ..Update::default() };
                show_offer(cx, game, offer, update, Priority::Redraw).await?;
            }
            GameEvent::Ended(outcome) => show_result(cx, game, outcome, moved.clone()).await?,
        }
    }
    Ok(())
}

/// A direct message goes with each ping that tells a player to move. Nobody needs one in the DM that they play in.
async fn remind_by_dm(cx: &mut Context<'_>, game: &ClubGame, event: GameEvent) -> Result {
    let occasion = match event {
        GameEvent::Started { challenger }
            if challenger.is_none_or(|side| side == game.state().turn()) && game.terms().level.is_none() =>
        {
            Occasion::Nudge
        }
        GameEvent::TurnBegan { ping: true } | GameEvent::NudgeDue => Occasion::Nudge,
        GameEvent::ReminderDue => Occasion::Reminder,
        _ => return Ok(()),
    };
    if game.mover().reminded_by_dm().is_none() || game.place().venue == Venue::BotDm || game.terms().pace.is_quick() {
        return Ok(());
    }
    let mut post = stored(cx, game, Subject::new(PostKind::Dm, game.id())).await?;
    post.replace(Update { occasion, repost: true, pings: vec![game.mover().id] }, Priority::Ping, cx.now);
    cx.owe(&post).await
}

/// Draws the board again where it is.
pub async fn redraw(cx: &mut Context<'_>, game: &ClubGame) -> Result {
    amend_board(cx, game, Update::default(), Priority::Redraw).await
}

/// Posts the board again at the bottom of its channel.
pub async fn repost(cx: &mut Context<'_>, game: &ClubGame) -> Result {
    amend_board(cx, game, Update::repost(), Priority::News).await
}

async fn stored(cx: &mut Context<'_>, game: &ClubGame, subject: Subject) -> Result<Post> {
    Ok(cx.tx.post(subject).await?.unwrap_or_else(|| Post::new(subject, *game.place(), cx.now)))
}

async fn stored_board(cx: &mut Context<'_>, game: &ClubGame) -> Result<Post> {
    let mut post = stored(cx, game, Subject::new(PostKind::Board, game.id())).await?;
    (post.message, post.v2) = (game.board(), game.posted().board_is_v2);
    Ok(post)
}

async fn publish(cx: &mut Context<'_>, game: &ClubGame, post: Post, followers: &[Player]) -> Result {
    if game.awaits_thread() {
        return cx.owe(&post).await;
    }
    cx.publish(post, |post| Publication::of_game(post, game, followers)).await
}

async fn new_turn(cx: &mut Context<'_>, game: &ClubGame, update: Update, placement: Placement) -> Result {
    replace_board(cx, game, update, placement, true).await
}

/// Shows a board that makes any update still owed out of date. Until a new turn is shown, its clock stands still.
async fn replace_board(
    cx: &mut Context<'_>,
    game: &ClubGame,
    update: Update,
    placement: Placement,
    is_new_turn: bool,
) -> Result {
    let posted = game.posted();
    // A tap's board need not be stored, as long as the bot could draw it again by itself after a crash.
    let must_store = update.needs_new_message() || posted.board_is_owed || game.needs_claim();
    let is_plain_tap = placement == Placement::Tapped && !must_store;
    let mut post = if is_plain_tap {
        let post = Post::new(Subject::new(PostKind::Board, game.id()), *game.place(), cx.now);
        Post { message: posted.board, v2: posted.board_is_v2, no_access: posted.no_access, ..post }
    } else {
        stored_board(cx, game).await?
    };
    post.replace(update, Priority::News, cx.now);
    if is_new_turn {
        post.hidden_since = (!game.waits_on_computer()).then_some(cx.now);
    }
    if !is_plain_tap {
        return publish(cx, game, post, &[]).await;
    }
    cx.emit(Effect::Publish(Box::new(Publication { is_stored: false, ..Publication::of_game(post, game, &[]) })));
    Ok(())
}

/// Shows the same turn again.
async fn amend_board(cx: &mut Context<'_>, game: &ClubGame, update: Update, priority: Priority) -> Result {
    let mut post = stored_board(cx, game).await?;
    post.amend(update, priority, cx.now);
    publish(cx, game, post, &[]).await
}

async fn show_offer(cx: &mut Context<'_>, game: &ClubGame, offer: Offer, update: Update, priority: Priority) -> Result {
    let mut post = stored(cx, game, Subject::offer(game.id(), offer.number)).await?;
    post.message = game.offer_message();
    post.replace(update, priority, cx.now);
    publish(cx, game, post, &[]).await
}

/// The end card pings its followers, and the players who may not have seen the end.
async fn show_result(cx: &mut Context<'_>, game: &ClubGame, outcome: Outcome, update: Update) -> Result {
    threads::show_result(cx, game).await?;
    let mut followers = cx.tx.take_followers(game.id()).await?;
    if game.abort() == Some(Abort::Gone) {
        return Ok(cx.tx.delete_offer_posts(game.id()).await?);
    }
    followers.retain(|follower| follower.ping().is_some());
    let timed_out = outcome.reason == Reason::Timeout || game.abort() == Some(Abort::Unplayed);
    let absent = Side::ALL.into_iter().filter(|&side| timed_out || game.is_away(side, cx.now));
    let pinged = pings(absent.map(|side| game.player(side)).chain(&followers));

    let mut post = stored_board(cx, game).await?;
    post.replace(
        Update { occasion: Occasion::Ended(pings(&followers)), pings: pinged, ..update },
        Priority::News,
        cx.now,
    );
    post.hidden_since = None;
    publish(cx, game, post, &followers).await
}
