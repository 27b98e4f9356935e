//! Who has left a server. Discord announces that only under a privileged intent, so the bot asks about one at a time.

use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use futures_util::future::join_all;

use crate::{
    chat::{Chat, Reach, Request, ServerId, UserId},
    expiring::Expiring,
    locks::lock,
    model::{HOUR, MINUTE, SECOND, Time},
};

/// How long an answer is believed.
const ANSWER_LIFE: Duration = HOUR;
/// How long a question that has had no answer is not asked again.
const RETRY_AFTER: Duration = MINUTE;
/// The longest that a leaderboard waits for all of its answers.
const LONGEST_WAIT: Duration = SECOND;

type Known = Expiring<(ServerId, UserId), bool, Time>;

pub struct Members {
    chat: Arc<dyn Chat>,
    is_member: Mutex<Known>,
}

impl Members {
    pub fn new(chat: Arc<dyn Chat>) -> Self {
        Self { chat, is_member: Mutex::default() }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        lock(&self.is_member)
    }

    /// Those of these users who have left the asker's server. Anyone of whom that is not known is taken to be there.
    pub async fn who_left(&self, request: &Request, users: &[UserId], now: Time) -> Vec<UserId> {
        let Some(server) = request.place.guild().filter(|_| request.place.reach == Reach::Bot) else {
            return Vec::new();
        };
        self.known().insert((server, request.asker.id), true, now, now + ANSWER_LIFE);
        let asking = join_all(users.iter().map(|&user| self.ask(server, user, now)));
        let _ = tokio::time::timeout(LONGEST_WAIT, asking).await;
        let mut known = self.known();
        users.iter().copied().filter(|&user| known.get(&(server, user), now) == Some(&mut false)).collect()
    }

    async fn ask(&self, server: ServerId, user: UserId, now: Time) {
        {
            let mut known = self.known();
            if known.get(&(server, user), now).is_some() {
                return;
            }
            known.insert((server, user), true, now, now + RETRY_AFTER);
        }
        if let Ok(is_member) = self.chat.is_member(server, user).await {
            self.known().insert((server, user), is_member, now, now + ANSWER_LIFE);
        }
    }
}
