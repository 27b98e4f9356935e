//! Who the players are, and erasing that.

use super::{
    database::{Connection, Result, Transaction},
    rows::{join_player, player, select_player},
    values::{Id, damaged, delete, update, upsert, values},
};
use crate::{
    chat::{Person, ServerId, UserId},
    model::{Player, PlayerId, Preferences},
    picture::Name,
};

/// Twice what Discord allows.
const LONGEST_NAME: usize = 64;

macro_rules! select_person {
    ($condition:literal) => {
        sqlx::query(concat!(
            "SELECT ",
            select_player!("me.player", "p"),
            "FROM people me",
            join_player!("me.player", "$2", "p"),
            $condition
        ))
    };
}

impl Connection {
    /// The player that this user is, under the name that they have in this server.
    pub async fn player(&mut self, user: UserId, server: Option<ServerId>) -> Result<Option<Player>> {
        let query = select_person!("WHERE me.user_id = $1").bind(user.sql()).bind(server.sql());
        query.fetch_optional(self.db()).await?.map(|row| player(&row, "p")).transpose()
    }

    /// The defaults for someone whom the bot does not know.
    pub async fn preferences(&mut self, user: UserId) -> Result<Preferences> {
        Ok(self.player(user, None).await?.map(|player| player.preferences).unwrap_or_default())
    }

    pub async fn player_by_id(&mut self, id: PlayerId, server: Option<ServerId>) -> Result<Player> {
        let query = select_person!("WHERE me.player = $1").bind(id.0).bind(server.sql());
        query.fetch_optional(self.db()).await?.map_or(Ok(Player::forgotten(id)), |row| player(&row, "p"))
    }
}

impl Transaction {
    /// The player that this user is, who is added if they are new.
    pub async fn enrol(&mut self, user: UserId, server: Option<ServerId>) -> Result<Player> {
        if let Some(player) = self.player(user, server).await? {
            return Ok(player);
        }
        let id = self.next_id("player").await?;
        // Another transaction may be enrolling the same user.
        sqlx::query(
            "INSERT INTO people (player, user_id, pings, text_board) VALUES ($1, $2, 1, 0) ON CONFLICT DO NOTHING",
        )
        .bind(id)
        .bind(user.sql())
        .execute(self.db())
        .await?;
        self.player(user, server).await?.ok_or_else(|| damaged("user_id"))
    }

    /// The same, under the name that the person has now.
    pub async fn enrol_named(&mut self, person: &Person, server: Option<ServerId>) -> Result<Player> {
        let mut player = self.enrol(person.id, server).await?;
        self.rename(&mut player, person, server).await?;
        Ok(player)
    }

    /// Notes what the player is called now, if that has changed.
    pub async fn rename(&mut self, player: &mut Player, person: &Person, server: Option<ServerId>) -> Result<()> {
        // PostgreSQL cannot store a NUL.
        let storable = |text: &str| text.chars().filter(|&c| c != '\0').take(LONGEST_NAME).collect::<String>();
        let name = Name { display: storable(&person.name), username: storable(&person.username) };
        if (&name.display, &name.username) != (&player.name.display, &player.name.username) {
            let key = values! { player: player.id, server: server.sql() };
            let row = values! { name: name.display.clone(), username: name.username.clone() };
            upsert("names", key, row).execute(self.db()).await?;
            player.name = name;
        }
        Ok(())
    }

    pub async fn save_preferences(&mut self, player: PlayerId, preferences: &Preferences) -> Result<()> {
        let row = values! {
            pings: preferences.pings,
            text_board: preferences.text_board,
            forced_moves: preferences.forced_moves,
            ask_first: preferences.ask_first,
            star_hints: preferences.star_hints,
            dm_reminders: preferences.dm_reminders,
            bottom: preferences.bottom.to_string(),
            checkers_look: preferences.checkers_look.map(|look| look.to_string()),
            hinkey_look: preferences.hinkey_look.map(|look| look.to_string()),
        };
        update("people", values! { player: player }, row).execute(self.db()).await?;
        Ok(())
    }

    /// Leaves only anonymous games, transfers, tallies, past seasons and closed challenges.
    pub async fn erase(&mut self, player: PlayerId) -> Result<()> {
        let own = [
            "people",
            "names",
            "followers",
            "pastes",
            "standings",
            "rivalries",
            "ratings",
            "ladders",
            "puzzle_records",
        ];
        for table in own {
            delete(table, values! { player: player }).execute(self.db()).await?;
        }
        self.erase_winnings(player).await?;
        // The id of someone's DM with the bot would lead back to them.
        for sql in [
            "DELETE FROM posts WHERE game IN (SELECT id FROM games WHERE first_player = $1 AND server = 0
                 UNION ALL SELECT id FROM games WHERE second_player = $1 AND server = 0)",
            "UPDATE games SET channel = 0 WHERE first_player = $1 AND server = 0",
            "UPDATE games SET channel = 0 WHERE second_player = $1 AND server = 0",
        ] {
            sqlx::query(sql).bind(player.0).execute(self.db()).await?;
        }
        Ok(())
    }
}
