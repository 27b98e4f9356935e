//! The records of coins, results, ratings and seasons.

use super::keys::{COUNT, FAMILY, PLAYER, SERVER, SIGNED, SMALL, TIME};
use crate::{
    model::{AccountKind, Cause, Span},
    store::export::{
        field::{
            Field,
            Kind::{self, Flag, Number, Real, Serial, Text, Word},
            field, spelt_as,
        },
        record::Record,
    },
};

/// 32 bytes in hexadecimal.
const DIGEST: Kind =
    Word(|word| word.len() == 64 && word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f')));
const ACCOUNT: Kind = Word(spelt_as::<AccountKind>);
const RIVAL: Field = field("rival", Serial);
const NET: Field = field("net", SIGNED);
const SEASON: Field = field("season", Number(1, 1_000_000_000));

pub const RECORDS: &[Record] = &[
    Record {
        name: "account",
        table: "accounts",
        order: "kind, owner, server",
        since: 1,
        all_fields: &[
            field("kind", ACCOUNT),
            field("owner", Serial),
            SERVER,
            field("balance", SIGNED),
            field("entries", COUNT),
            field("topped_up_at", TIME).or_null(),
        ],
    },
    Record {
        name: "transfer",
        table: "transfers",
        order: "player, server, entry",
        since: 1,
        all_fields: &[
            field("id", Text),
            SERVER,
            PLAYER,
            field("entry", COUNT),
            field("cause", Word(spelt_as::<Cause>)),
            field("game", Serial).or_null(),
            field("debit", ACCOUNT),
            field("credit", ACCOUNT),
            field("amount", COUNT),
            field("balance", COUNT),
            field("made_at", TIME),
        ],
    },
    Record {
        name: "standing",
        table: "standings",
        order: "player, server, game",
        since: 1,
        all_fields: &[
            PLAYER,
            SERVER,
            field("game", FAMILY),
            field("wins", COUNT),
            field("draws", COUNT),
            field("losses", COUNT),
            field("streak", SIGNED),
            field("net", SIGNED),
            field("optimal_losses", COUNT),
            field("rating", Real),
            field("deviation", Real),
            field("volatility", Real),
        ],
    },
    Record {
        name: "rivalry",
        table: "rivalries",
        order: "player, server, rival, game",
        since: 1,
        all_fields: &[
            PLAYER,
            SERVER,
            field("rival", Serial),
            field("game", FAMILY),
            field("wins", COUNT),
            field("draws", COUNT),
            field("losses", COUNT),
            field("net", SIGNED),
        ],
    },
    Record {
        name: "result",
        table: "results",
        order: "game",
        since: 2,
        all_fields: &[
            field("game", Serial),
            SERVER,
            field("family", FAMILY),
            SEASON,
            field("ended_at", TIME),
            PLAYER,
            RIVAL,
            field("winner", Serial).or_null(),
            NET,
            field("staked", Flag),
            field("rated", Flag),
            field("first_release", Flag),
            field("voided", Flag),
            field("recent", Word(|word| matches!(word, "tonight" | "week"))).or_null(),
        ],
    },
    Record {
        name: "rating",
        table: "ratings",
        order: "player, server, family, entry",
        since: 2,
        all_fields: &[
            PLAYER,
            SERVER,
            field("family", FAMILY),
            field("entry", COUNT),
            field("game", Serial),
            field("undoes", Flag),
            field("made_at", TIME),
            field("rating", Real),
            field("deviation", Real),
            field("volatility", Real),
            field("rival_rating", Real),
            field("rival_deviation", Real),
        ],
    },
    Record {
        name: "tally",
        table: "tallies",
        order: "player, server, rival, span",
        since: 2,
        all_fields: &[PLAYER, SERVER, RIVAL, field("span", Word(spelt_as::<Span>)), field("games", COUNT), NET],
    },
    Record {
        name: "winnings",
        table: "winnings",
        order: "player, server, season",
        since: 2,
        all_fields: &[PLAYER, SERVER, field("season", SMALL), field("games", COUNT), NET],
    },
    Record {
        name: "prize",
        table: "prizes",
        order: "pot, player",
        since: 2,
        all_fields: &[field("pot", Serial), PLAYER, SERVER, SEASON, NET],
    },
    Record {
        name: "season",
        table: "seasons",
        order: "server, season",
        since: 2,
        all_fields: &[SERVER, SEASON, field("ended_at", TIME), field("purse", SMALL)],
    },
    Record {
        name: "closed-purse",
        table: "closed_purses",
        order: "server, hash",
        since: 2,
        all_fields: &[SERVER, field("hash", DIGEST), field("coins", COUNT), field("topped_up_at", TIME).or_null()],
    },
    Record {
        name: "secret",
        table: "secrets",
        order: "name",
        since: 2,
        all_fields: &[field("name", Word(|word| word == "closed-purses")), field("secret", DIGEST)],
    },
    Record {
        name: "stake",
        table: "stakes",
        order: "pot, player",
        since: 2,
        all_fields: &[field("pot", Serial), PLAYER, SERVER, field("amount", COUNT)],
    },
];

/// The records that only older formats have. The migrations turn their tables into today's.
pub const RETIRED: &[Record] = &[Record {
    name: "milestone",
    table: "history",
    order: "player, server, ended_at, game",
    since: 1,
    all_fields: &[
        PLAYER.until(1),
        SERVER.until(1),
        field("ended_at", TIME).until(1),
        field("game", Serial).until(1),
        field("coins", COUNT).until(1),
        field("checkers_rating", Real).until(1),
        field("hinkey_rating", Real).until(1),
    ],
}];
