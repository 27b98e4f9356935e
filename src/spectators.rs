//! Who has a viewer open on each live game, and when each game is next looked at for them.
//!
//! A viewer is reached through its interaction's token, which is a credential, so all of this is in memory alone.

use std::{
    collections::{HashMap, HashSet},
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use crate::{
    chat::{InteractionId, InteractionToken, MessageId, UserId},
    locks::{Locks, lock},
    model::{GameId, MINUTE, Preferences, SECOND, Spectated, Stamped, Time},
    text::Locale,
};

/// A token is safe to use for 14 minutes, and the last of them is left for saying that the viewer has stopped.
pub const FOLLOWS_FOR: Duration = MINUTE.saturating_mul(13);
/// The viewers of a game are updated no more often than this.
const SHORTEST_GAP: Duration = SECOND.saturating_mul(2);
/// They are updated this long after a move, so that the players' board goes first.
const LAG: Duration = Duration::from_millis(300);
/// A game is looked at this often anyway, since another process may have changed it.
const LONGEST_GAP: Duration = SECOND.saturating_mul(30);
const MOST_GAMES: usize = 1000;
const MOST_IN_GAME: usize = 100;
/// Of one person's viewers of one game.
const MOST_EACH: usize = 3;

/// What the club says of a viewer that it has drawn.
#[derive(Clone, Copy, Debug)]
pub struct Viewing {
    pub game: GameId,
    pub user: UserId,
    /// A player's own viewer follows the game too, but is not counted.
    pub is_player: bool,
    pub until: Time,
    /// The turn that it shows, if it is at the latest move and so follows the game.
    pub turn: Option<Stamped<u32>>,
    pub flipped: bool,
    pub is_follower: bool,
    pub preferences: Preferences,
}

/// How a reply can be edited by its token. The bot's own token cannot edit a private one.
#[derive(Clone)]
pub struct Address {
    pub token: InteractionToken,
    /// Discord gives no id for a message that fills a placeholder.
    pub message: Option<MessageId>,
    /// It is one of the token's follow-ups, and not its own message.
    pub is_follow_up: bool,
    pub v2: bool,
    pub locale: Locale,
}

#[derive(Clone)]
pub struct Viewer {
    pub viewing: Viewing,
    pub address: Address,
}

impl Viewer {
    fn may_be(&self, user: UserId, message: Option<MessageId>) -> bool {
        self.viewing.user == user && (self.address.message.is_none() || self.address.message == message)
    }
}

#[derive(Default)]
struct Watched {
    viewers: Vec<Viewer>,
    due_at: Time,
    looked_at: Time,
    is_being_updated: bool,
    /// When the board was last redrawn only for its count.
    recounted_at: Time,
}

#[derive(Default)]
pub struct Spectators {
    games: Mutex<HashMap<GameId, Watched>>,
    /// Held while someone's viewer is edited, so that their own tap is not overwritten by an edit on its way.
    pub editing: Locks<UserId>,
}

impl Spectators {
    fn games(&self) -> MutexGuard<'_, HashMap<GameId, Watched>> {
        lock(&self.games)
    }

    /// Whether a further viewer of this game could be kept up to date.
    pub fn has_room(&self, game: GameId) -> bool {
        let games = self.games();
        games.get(&game).map_or(games.len() < MOST_GAMES, |watched| watched.viewers.len() < MOST_IN_GAME)
    }

    /// Notes a viewer that has just been shown, and says when its game should be looked at.
    pub fn add(&self, viewer: Viewer, now: Time) -> Time {
        let (Viewing { game, user, .. }, mut games) = (viewer.viewing, self.games());
        let watched = games.entry(game).or_default();
        watched.viewers.retain(|other| !other.may_be(user, viewer.address.message));
        let own: Vec<_> = (0..watched.viewers.len()).filter(|&at| watched.viewers[at].viewing.user == user).collect();
        if own.len() >= MOST_EACH {
            watched.viewers.remove(own[0]);
        }
        watched.viewers.push(viewer);
        // A move may have been made since the viewer was drawn.
        watched.due_at = watched.due_at.min(now.max(watched.looked_at + SHORTEST_GAP));
        watched.due_at
    }

    /// Stops editing a viewer that is about to be replaced, and waits a moment for any edit on its way.
    pub async fn release(&self, game: GameId, user: UserId, message: MessageId) {
        if let Some(watched) = self.games().get_mut(&game) {
            watched.viewers.retain(|viewer| !viewer.may_be(user, Some(message)));
        }
        let _ = tokio::time::timeout(SECOND, self.editing.lock(user)).await;
    }

    pub fn forget(&self, user: UserId) {
        self.games().values_mut().for_each(|watched| watched.viewers.retain(|viewer| viewer.viewing.user != user));
    }

    /// Notes that a game may have changed. If it has viewers, says when they should be updated.
    pub fn touch(&self, game: GameId, now: Time) -> Option<Time> {
        let mut games = self.games();
        let watched = games.get_mut(&game)?;
        watched.due_at = watched.due_at.min((now + LAG).max(watched.looked_at + SHORTEST_GAP));
        Some(watched.due_at)
    }

    /// How many people other than its players are watching a game.
    pub fn count(&self, game: GameId, now: Time) -> Option<Spectated> {
        let games = self.games();
        let viewings = games.get(&game)?.viewers.iter().map(|viewer| &viewer.viewing);
        let counted = viewings.filter(|viewing| !viewing.is_player && now < viewing.until);
        let until = counted.clone().map(|viewing| viewing.until).max()? + MINUTE;
        Some(Spectated { count: counted.map(|viewing| viewing.user).collect::<HashSet<_>>().len(), until })
    }

    /// Starts on the games that are due, until `most` are being updated. Also says when the next falls due.
    pub fn start_due(&self, now: Time, most: usize) -> (Vec<GameId>, Option<Time>) {
        let mut games = self.games();
        let free = most.saturating_sub(games.values().filter(|watched| watched.is_being_updated).count());
        let mut waiting: Vec<_> = games.iter_mut().filter(|(_, watched)| !watched.is_being_updated).collect();
        waiting.sort_by_key(|(game, watched)| (watched.due_at, **game));
        let next = waiting.iter().map(|(_, watched)| watched.due_at).find(|&due_at| due_at > now);
        let due = waiting.into_iter().take_while(|(_, watched)| watched.due_at <= now).take(free);
        let started = due.map(|(&game, watched)| {
            let ends = watched.viewers.iter().map(|viewer| viewer.viewing.until).filter(|&until| until > now);
            (watched.looked_at, watched.due_at) = (now, ends.fold(now + LONGEST_GAP, Time::min));
            watched.is_being_updated = true;
            game
        });
        (started.collect(), next)
    }

    pub fn viewers(&self, game: GameId) -> Vec<Viewer> {
        self.games().get(&game).map(|watched| watched.viewers.clone()).unwrap_or_default()
    }

    pub fn is_open(&self, game: GameId, token: InteractionId) -> bool {
        self.games().get(&game).is_some_and(|watched| watched.viewers.iter().any(|it| it.address.token.id == token))
    }

    /// Notes the turn that a viewer now shows, or with `None` that it is done with.
    pub fn record(&self, game: GameId, token: InteractionId, turn: Option<Stamped<u32>>) {
        let mut games = self.games();
        let Some(watched) = games.get_mut(&game) else { return };
        watched.viewers.retain_mut(|viewer| {
            if viewer.address.token.id == token {
                viewer.viewing.turn = turn;
            }
            viewer.address.token.id != token || turn.is_some()
        });
    }

    /// Whether the game's board may be redrawn now for its count alone, which is allowed twice a minute.
    pub fn may_recount(&self, game: GameId, now: Time) -> bool {
        let mut games = self.games();
        let Some(watched) = games.get_mut(&game) else { return false };
        let is_allowed = now.since(watched.recounted_at) >= LONGEST_GAP;
        if is_allowed {
            watched.recounted_at = now;
        }
        is_allowed
    }

    /// Ends what [`Self::start_due`] started. Viewers whose tokens are dead are dropped, whatever became of it.
    pub fn finish(&self, game: GameId, now: Time) {
        let mut games = self.games();
        let Some(watched) = games.get_mut(&game) else { return };
        watched.is_being_updated = false;
        watched.viewers.retain(|viewer| now < viewer.viewing.until + MINUTE);
        if watched.viewers.is_empty() && now.since(watched.recounted_at) >= LONGEST_GAP {
            games.remove(&game);
        }
    }
}
