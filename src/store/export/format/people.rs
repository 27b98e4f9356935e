//! The records of the counters, of each person, and of each server's settings.

use super::keys::{FAMILY, INCREMENT, LANGUAGE, LOOK, PACE, PLAYER, SECONDS, SERVER, SERVER_OR_DM, SMALL, VARIANT};
use crate::{
    model::{Bottom, DailyResult},
    store::export::{
        field::{
            Kind::{Flag, Id, Level, Number, Serial, Text, Word},
            field, spelt_as,
        },
        record::Record,
    },
};

pub const RECORDS: &[Record] = &[
    Record {
        name: "counter",
        table: "counters",
        order: "name",
        since: 1,
        all_fields: &[field("name", Word(|word| matches!(word, "game" | "player"))), field("latest", Serial)],
    },
    Record {
        name: "person",
        table: "people",
        order: "player",
        since: 1,
        all_fields: &[
            PLAYER,
            field("user", Id).stored_in("user_id"),
            field("pings", Flag),
            field("text_board", Flag),
            field("forced_moves", Flag).since(2),
            field("ask_first", Flag).since(2),
            field("star_hints", Flag).since(2),
            field("dm_reminders", Flag).since(2),
            field("bottom", Word(spelt_as::<Bottom>)).since(2),
            field("checkers_look", LOOK).or_null(),
            field("hinkey_look", LOOK).or_null(),
        ],
    },
    Record {
        name: "name",
        table: "names",
        order: "player, server",
        since: 1,
        all_fields: &[PLAYER, SERVER_OR_DM, field("name", Text), field("username", Text)],
    },
    Record {
        name: "puzzles",
        table: "puzzle_records",
        order: "player, game",
        since: 2,
        all_fields: &[
            PLAYER,
            field("game", FAMILY),
            field("day", SMALL),
            field("result", Word(spelt_as::<DailyResult>)),
            field("plies_found", SMALL),
            field("streak", SMALL),
            field("best_streak", SMALL),
            field("next_easy", SMALL),
            field("next_medium", SMALL),
            field("next_hard", SMALL),
        ],
    },
    Record {
        name: "ladder",
        table: "ladders",
        order: "player, game",
        since: 2,
        all_fields: &[
            PLAYER,
            field("game", FAMILY),
            field("level", Level),
            field("streak", Number(-1_000_000_000, 1_000_000_000)),
            field("beaten", Level).or_null(),
        ],
    },
    Record {
        name: "settings",
        table: "settings",
        order: "server",
        since: 1,
        all_fields: &[
            SERVER,
            field("stakes", Flag),
            field("highest_stake", SMALL),
            field("starting_purse", SMALL),
            PACE,
            INCREMENT,
            field("hinkey_pace", SECONDS).since(2),
            field("hinkey_increment", SMALL).or_null().since(2),
            field("rules", VARIANT),
            field("checkers_look", LOOK),
            field("hinkey_look", LOOK),
            field("threads", Flag).since(2),
            field("home", Id).or_null().since(2),
            LANGUAGE,
        ],
    },
];
