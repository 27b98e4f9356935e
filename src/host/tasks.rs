//! Slow work that a response put off: the computer's moves, reviews, and recounts of spectators.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use super::guard::guarded;
use crate::{
    club::{Club, Effect, Task},
    delivery::{self, Interaction, Publisher},
    locks::lock,
    model::GameId,
    text::Locale,
};

pub struct Tasks {
    pub club: Club,
    pub publisher: Publisher,
    /// The games in which the computer has been asked for its move.
    thinking: Mutex<HashSet<GameId>>,
}

impl Tasks {
    pub fn new(club: Club, publisher: Publisher) -> Arc<Self> {
        Arc::new(Self { club, publisher, thinking: Mutex::default() })
    }

    /// Does the work, and delivers what comes of it through the same interaction if there is one.
    pub async fn run(&self, mut tasks: Vec<Task>, mut interaction: Option<&mut Interaction>, locale: Locale) {
        while let Some(task) = tasks.pop() {
            // If the computer is still thinking about an earlier turn, it starts again when it finds that out.
            if let Task::Think(game) = task
                && !lock(&self.thinking).insert(game)
            {
                continue;
            }
            let done = guarded(self.club.run_task(&task, interaction.as_deref().map(Interaction::channel))).await;
            if let Task::Think(game) = task {
                lock(&self.thinking).remove(&game);
            }
            let response = match (done, task) {
                (Ok(response), _) => response,
                (Err(error), Task::Review(_)) => Effect::Revise(error.into()).into(),
                (Err(_), Task::Recount(_)) => continue,
                // The game's job asks the computer again.
                (Err(_), Task::Think(_)) => continue,
            };
            let parcel = delivery::prepare(&self.publisher, response, locale, false).await;
            tasks.extend(delivery::deliver(&self.publisher, parcel, interaction.as_deref_mut()).await);
        }
    }
}
