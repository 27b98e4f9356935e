//! Which games get a thread, and where a server lets games begin.

use hinkey::chat::{ChannelId, Place, Reach, SurfaceKind};

use super::state::{Facts, Model};

impl Model {
    pub(super) fn makes_threads(&self, place: Place) -> bool {
        self.settings(place.server()).threads && place.surface.kind == SurfaceKind::Text && place.reach == Reach::Bot
    }

    pub(super) fn is_at_home(&self, place: Place) -> bool {
        let is_inside = |home| place.channel() == home || place.parent() == Some(home);
        place.reach == Reach::TokenOnly || self.settings(place.server()).home.is_none_or(is_inside)
    }

    pub fn lose_home(&mut self, channel: ChannelId) {
        for settings in self.settings.values_mut() {
            settings.home.take_if(|home| *home == channel);
        }
    }

    /// Discord picks a thread's id, so a game that awaits one goes where it is stored. No other game may move.
    pub fn follow_threads(&mut self, stored: &Facts) {
        let waiting: Vec<_> = self.games.iter().filter(|(_, game)| game.awaits_thread).map(|(&id, _)| id).collect();
        for id in waiting {
            let Some(channel) = stored.get(&format!("channel {id}")).map(|id| id.parse().unwrap()) else { continue };
            let game = self.game_mut(id);
            if channel != game.place.channel() {
                (game.place, game.awaits_thread) = (game.place.thread(channel), false);
            } else if stored.contains_key(&format!("deadline {id}")) {
                game.awaits_thread = stored.contains_key(&format!("awaits-thread {id}"));
            }
        }
    }
}
