//! Everything that the fake knows, which its servers and the tests share.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use serde_json::Value;
use tokio::sync::mpsc::UnboundedSender;

use super::{gateway::Gateway, message::Message};

#[derive(Clone, Default)]
pub struct Shared(Arc<Mutex<World>>);

#[derive(Default)]
pub struct World {
    pub messages: BTreeMap<u64, Message>,
    pub commands: Value,
    /// Each as `METHOD /path`, in order of arrival.
    pub requests: Vec<String>,
    /// The bot's mistakes.
    pub violations: Vec<String>,
    /// How many of them were classic edits of a V2 message.
    pub classic_over_v2: usize,
    pub gateway: Gateway,
    pub interactions: HashMap<u64, Interaction>,
    pub faults: Vec<(&'static str, Fault)>,
    pub nonces: HashMap<String, u64>,
    /// It is told the id of each message that is posted or edited.
    pub listener: Option<UnboundedSender<u64>>,
    last_id: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Channel {
    pub id: u64,
    pub server: u64,
}

#[derive(Default)]
pub struct Interaction {
    pub channel: u64,
    pub pressed: Option<u64>,
    /// The message that its token edits.
    pub own: Option<u64>,
    /// It may rightly be answered again: it reached two processes, or the answer's reply was lost.
    pub may_repeat: bool,
    pub answered: bool,
    pub choices: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// A status and an error code, instead of doing what was asked.
    Refuse(u16, u32),
    /// A 429 that asks for this wait.
    Limit(Duration),
    /// It is done, and the answer is a 502 all the same.
    LoseReply,
    /// It is done as usual, and the next fault is left for the next request.
    Spare,
}

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl World {
    /// Like Discord's, it holds a time. That is a day ahead, so no replayed interaction is too old in a slow test.
    pub fn new_id(&mut self) -> u64 {
        let now =
            SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64 - 1_420_070_400_000 + 86_400_000;
        self.last_id = (now << 22).max(self.last_id + 1);
        self.last_id
    }

    pub(super) fn announce(&self, message: u64) {
        if let Some(listener) = &self.listener {
            listener.send(message).ok();
        }
    }

    /// Newest first.
    pub fn public(&self, channel: Channel) -> impl Iterator<Item = &Message> {
        self.messages.values().rev().filter(move |message| message.channel == channel.id && !message.private)
    }
}
