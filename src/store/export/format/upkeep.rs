//! The records that keep the bot going: posts, jobs, outages and pulses.

use super::keys::{CHANNEL, COUNT, FRIENDS, JOINED, PARENT, SERVER, SERVER_OR_DM, SMALL, SURFACE, TIME};
use crate::{
    model::{JobKind, OutageScope, PostKind, Update},
    store::export::{
        field::{
            Kind::{Flag, Id, Json, Number, Serial, Word},
            field, reads_as, spelt_as,
        },
        record::Record,
    },
};

pub const RECORDS: &[Record] = &[
    Record {
        name: "post",
        table: "posts",
        order: "game, kind, part",
        since: 2,
        all_fields: &[
            field("game", Serial),
            field("kind", Word(spelt_as::<PostKind>)),
            field("part", SMALL),
            SERVER_OR_DM,
            CHANNEL,
            PARENT,
            SURFACE,
            JOINED,
            FRIENDS,
            field("message", Id).or_null(),
            field("v2", Flag),
            field("version", COUNT),
            field("owed", Json(reads_as::<Update>)).or_null(),
            field("priority", Number(0, 2)),
            field("wanted_at", TIME),
            field("retry_at", TIME).or_null(),
            field("hidden_since", TIME).or_null(),
            field("no_access", Flag),
        ],
    },
    Record {
        name: "job",
        table: "jobs",
        order: "subject, kind",
        since: 2,
        all_fields: &[
            field("kind", Word(spelt_as::<JobKind>)),
            field("subject", Id),
            SERVER_OR_DM,
            field("due_at", TIME),
        ],
    },
    Record {
        name: "outage",
        table: "outages",
        order: "scope, subject, shards, started_at",
        since: 2,
        all_fields: &[
            field("scope", Word(spelt_as::<OutageScope>)),
            field("subject", Id),
            field("shards", Number(1, u32::MAX as i64)),
            field("started_at", TIME),
            field("ended_at", TIME).or_null(),
        ],
    },
    Record { name: "server", table: "servers", order: "server", since: 2, all_fields: &[SERVER] },
    Record {
        name: "pulse",
        table: "pulses",
        order: "shard, shards",
        since: 1,
        all_fields: &[field("shard", COUNT), field("shards", COUNT), field("heard_at", TIME)],
    },
    Record {
        name: "interaction",
        table: "interactions",
        order: "id",
        since: 1,
        all_fields: &[field("id", Id), field("handled_at", TIME)],
    },
];
