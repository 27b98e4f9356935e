//! Keeps the viewers of a live game up to date, through their interactions' tokens.
//!
//! This takes no game's lock, draws with a painter of its own, and spends none of a channel's rate limit, so the
//! players never wait for it.

use std::collections::{HashMap, hash_map::Entry};

use futures_util::{StreamExt, stream};

use super::{
    painter::{Drawn, Painter},
    publisher::Publisher,
    sender::{Painted, Route},
};
use crate::{
    chat::Failure,
    model::{GameId, SECOND, Studied},
    spectators::Viewer,
    store,
    view::{self, Draft},
};

/// How many of one game's viewers are edited at once.
const EDITS_AT_ONCE: usize = 8;

/// Shows each viewer that follows the game its latest move, and tells those whose time is up that they have stopped.
/// Returns whether the game's board has the wrong number of spectators.
pub async fn update_viewers(publisher: &Publisher, painter: &Painter, id: GameId) -> store::Result<bool> {
    let (services, now) = (&publisher.services, publisher.services.clock.now());
    let spectators = &services.spectators;
    let found = services.store.read().await?.game_even_if_damaged(id, now).await?;
    let Some(game) = found else {
        spectators.viewers(id).iter().for_each(|viewer| spectators.record(id, viewer.address.token.id, None));
        return Ok(false);
    };

    let (studied, mut pictures, mut edits) = (Studied::from(game.clone()), HashMap::new(), Vec::new());
    for viewer in spectators.viewers(id) {
        let (viewing, locale) = (viewer.viewing, viewer.address.locale);
        let goes_on = game.is_live() && now < viewing.until;
        if viewing.turn.is_none() || now >= viewing.until + 45 * SECOND {
            if !goes_on {
                spectators.record(id, viewer.address.token.id, None);
            }
        } else if !goes_on || viewing.turn != Some(game.turn()) {
            let mut draft = view::viewer::followed(&studied, &viewing, goes_on);
            let drawn = match pictures.entry((viewing.flipped, locale)) {
                Entry::Occupied(drawn) => drawn.into_mut(),
                Entry::Vacant(place) => place.insert(painter.paint(&mut draft, locale).await),
            };
            edits.push((viewer, draft, drawn.clone(), goes_on));
        }
    }
    let turn = game.turn();
    let edit = async |(viewer, draft, drawn, goes_on): (Viewer, Draft, Drawn, bool)| {
        let (token, _lock) = (viewer.address.token.id, spectators.editing.lock(viewer.viewing.user).await);
        if !spectators.is_open(id, token) {
            return;
        }
        let painted = Painted { draft: &draft, drawn: &drawn, locale: viewer.address.locale };
        match publisher.sender.send(Route::Revise(&viewer.address), painted, viewer.address.v2).await {
            Ok(_) => spectators.record(id, token, goes_on.then_some(turn)),
            // The next look at the game tries again.
            Err(Failure::Unavailable | Failure::RateLimited(_)) => {}
            Err(_) => spectators.record(id, token, None),
        }
    };
    let edits: Vec<_> = edits.into_iter().map(&edit).collect();
    stream::iter(edits).buffer_unordered(EDITS_AT_ONCE).count().await;

    let count = spectators.count(id, now).map_or(0, |spectated| spectated.count);
    Ok(game.may_redraw_for_spectators(now) && count != game.spectators())
}
