//! One shard's life: identify, listen, and resume or start afresh after each cut.

use std::{collections::HashSet, sync::Arc, time::Duration};

use serde_json::json;
use serenity::{
    all::GatewayIntents,
    constants::{Opcode, close_codes},
};
use tokio::time::{Instant, sleep_until, timeout_at};
use url::Url;

use super::{
    Gateway,
    socket::{Cut, Socket},
};
use crate::{
    chat::{Event, ServerId, Shard},
    discord::Error,
};

/// The least time from one attempt to the next. It doubles with each that fails.
const SHORTEST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);
const READY_PATIENCE: Duration = Duration::from_secs(60);
/// After this many failures in a row, the session's own address is given up for the usual one, and then the session.
const RESUME_ATTEMPTS: u32 = 3;
/// Closing with this code ends the session, while any of Discord's own leaves it to be resumed.
const GOODBYE: u16 = 1000;
const INVALID_API_VERSION: u16 = 4012;

pub struct Session {
    pub(super) gateway: Arc<Gateway>,
    pub(super) shard: Shard,
    pub(super) resume: Option<Resume>,
    pub(super) servers: HashSet<ServerId>,
    /// While missed events are being replayed, the earliest that they can have happened.
    pub(super) replaying_since: Option<Instant>,
    connected: bool,
    failures: u32,
}

pub(super) struct Resume {
    pub id: String,
    pub url: Option<Url>,
    pub sequence: Option<u64>,
}

impl Session {
    pub fn new(gateway: Arc<Gateway>, shard: Shard) -> Self {
        let servers = HashSet::new();
        Self { gateway, shard, resume: None, servers, replaying_since: None, connected: false, failures: 0 }
    }

    pub async fn run(mut self) -> Result<(), Error> {
        let stopping = self.gateway.stopping.clone();
        loop {
            let started = Instant::now();
            let cut = match stopping.run_until_cancelled(self.open()).await {
                None => return Ok(()),
                Some(Err(cut)) => cut,
                Some(Ok(mut socket)) => match stopping.run_until_cancelled(self.listen(&mut socket)).await {
                    None => {
                        socket.close(GOODBYE).await.iter().for_each(|frame| self.dispatch(frame));
                        self.mark_cut_off(Duration::ZERO);
                        return Ok(());
                    }
                    Some(cut) => {
                        self.mark_cut_off(socket.silent_for());
                        if self.failures > RESUME_ATTEMPTS {
                            self.resume = None;
                        }
                        // What is still on its way will be replayed.
                        tokio::spawn(socket.close(close_codes::UNKNOWN_ERROR));
                        cut
                    }
                },
            };
            if let Cut::Closed(code) = cut {
                self.closed_with(code)?;
            }
            tracing::warn!(shard = self.shard.index, cause = %cut, "no gateway connection: trying again");
            let pause = (SHORTEST_PAUSE * (1 << self.failures.min(8))).min(LONGEST_PAUSE);
            self.failures = self.failures.saturating_add(1);
            stopping.run_until_cancelled(sleep_until(started + pause.mul_f32(1.0 + fastrand::f32() / 4.0))).await;
        }
    }

    async fn open(&self) -> Result<Socket, Cut> {
        let login = &self.gateway.login;
        let token = login.token.expose();
        if let Some(Resume { id, url, sequence }) = &self.resume {
            let own = url.as_ref().filter(|_| login.may_roam && self.failures < RESUME_ATTEMPTS);
            let mut socket = Socket::open(own.unwrap_or(&login.gateway)).await?;
            socket.send(Opcode::Resume, json!({ "token": token, "session_id": id, "seq": sequence })).await?;
            return Ok(socket);
        }
        let turn = self.gateway.starts.turn(self.shard).await;
        let mut socket = Socket::open(&login.gateway).await?;
        turn.spend();
        let identity = json!({
            "token": token,
            "intents": GatewayIntents::GUILDS,
            "shard": [self.shard.index, self.shard.total],
            "properties": { "os": std::env::consts::OS, "browser": "hinkey", "device": "hinkey" },
        });
        socket.send(Opcode::Identify, identity).await?;
        Ok(socket)
    }

    async fn listen(&mut self, socket: &mut Socket) -> Cut {
        let ready_by = Instant::now() + READY_PATIENCE;
        loop {
            let next = socket.next(self.resume.as_ref().and_then(|resume| resume.sequence));
            let frame = match self.connected {
                true => next.await,
                false => timeout_at(ready_by, next).await.unwrap_or_else(|_| Err(Cut::because("no session began"))),
            };
            match frame {
                Err(cut) => return cut,
                Ok(frame) if frame.op == Opcode::Reconnect => return Cut::because("Discord asked for a reconnection"),
                Ok(frame) if frame.op == Opcode::InvalidSession => {
                    self.resume.take_if(|_| !frame.data().unwrap_or(false));
                    return Cut::because("Discord invalidated the session");
                }
                Ok(frame) => self.dispatch(&frame),
            }
        }
    }

    /// Fails if connecting again could only end the same way, and use up the day's sessions.
    fn closed_with(&mut self, code: u16) -> Result<(), Error> {
        let reason = match code {
            close_codes::AUTHENTICATION_FAILED => "it refused the token, so set DISCORD_TOKEN to a new one",
            close_codes::INVALID_SHARD => "invalid shard, so check HINKEY_SHARDS",
            close_codes::SHARDING_REQUIRED => "more shards are required, so raise or unset HINKEY_SHARDS",
            INVALID_API_VERSION => "invalid API version, so upgrade hinkey",
            close_codes::INVALID_GATEWAY_INTENTS => "invalid intents, so upgrade hinkey",
            close_codes::DISALLOWED_GATEWAY_INTENTS => "disallowed intents, so upgrade hinkey",
            close_codes::NOT_AUTHENTICATED | close_codes::INVALID_SEQUENCE | close_codes::SESSION_TIMEOUT => {
                self.resume = None;
                return Ok(());
            }
            _ => return Ok(()),
        };
        Err(Error::Closed { shard: self.shard, code, reason })
    }

    pub(super) fn mark_connected(&mut self) {
        if !std::mem::replace(&mut self.connected, true) {
            self.failures = 0;
            self.gateway.connected.inc();
            self.gateway.listener.notify(Event::Connected(self.shard));
            tracing::info!(shard = self.shard.index, of = self.shard.total, "connected to the gateway");
        }
    }

    fn mark_cut_off(&mut self, silent_for: Duration) {
        if std::mem::take(&mut self.connected) {
            self.replaying_since = self.replaying_since.or(Instant::now().checked_sub(silent_for));
            self.gateway.connected.dec();
            self.gateway.listener.notify(Event::Disconnected { shard: self.shard, silent_for });
        }
    }
}
