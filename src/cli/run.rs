//! `hinkey run`: the bot.

use std::{
    pin::pin,
    sync::{Arc, OnceLock},
};

use async_trait::async_trait;
use tokio::net::TcpListener;

use super::{failure::Failure, runtime::block_on};
use crate::{
    chat::{Event, InteractionToken, Request, UserId},
    clock::Clock,
    config::{Config, Logs, Shards},
    discord::{Gateway, INSTALL_SWITCH, Listener, Login},
    host::{Host, Setup},
    ops::{self, BotDatabase, monitor},
    picture,
    store::{Address, Store},
};

#[derive(Default, clap::Args)]
pub struct Args {
    /// Write the logs as JSON lines
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, config: &Config) -> Result<(), Failure> {
    config.token()?;
    let address = config.database()?;
    picture::add_fonts(&config.fonts).map_err(Failure::bad_input)?;
    let _logs = ops::init_logs(Logs { json: args.json || config.logs.json, ..config.logs });
    block_on(async {
        let signal = ops::shutdown_signal().map_err(|error| Failure::Other(format!("cannot hear signals: {error}")))?;
        let mut signal = pin!(signal);
        let mut database = tokio::select! {
            opened = BotDatabase::open(address, config.shards.unwrap_or(Shards::all(1))) => opened?,
            () = &mut signal => return Ok(()),
        };
        let store = database.store.clone();
        let must_stop = async {
            tokio::select! {
                () = signal => {}
                () = database.until_lost() => {}
            }
        };
        let played = play(config, store, must_stop).await;
        database.close().await?;
        played
    })
}

async fn play(config: &Config, store: Store, must_stop: impl Future<Output = ()>) -> Result<(), Failure> {
    let mut must_stop = pin!(must_stop);
    let (host, gateway) = tokio::select! {
        started = start(config, store) => started?,
        () = &mut must_stop => return Ok(()),
    };
    let mut running = pin!(gateway.run());
    let ended = tokio::select! {
        ended = &mut running => ended,
        () = must_stop => {
            tracing::info!("stopping");
            gateway.stop();
            running.await
        }
    };
    host.stop().await;
    Ok(ended?)
}

/// Logs nothing until all that can fail has worked, so that a failure is the only line.
async fn start(config: &Config, store: Store) -> Result<(Host, Arc<Gateway>), Failure> {
    let (database, is_new) = (config.database()?, store.is_new().await?);
    let bot = Arc::new(Bot { store: store.clone(), database: database.clone(), online: OnceLock::new() });
    let mut listening = None;
    if let Some(address) = config.listen {
        let taken =
            |error| Failure::of_io(&error, format!("cannot listen on {address} ({error}): check HINKEY_LISTEN"));
        let listener = TcpListener::bind(address).await.map_err(taken)?;
        listening = listener.local_addr().ok();
        tokio::spawn(monitor::serve(listener, bot.clone()));
    }
    let login = Login::new(config.token()?, config).await?;

    let version = env!("CARGO_PKG_VERSION");
    tracing::info!(version, name = login.name, shards = %login.shards, "logged in");
    let installs = login.installs;
    match login.invite_link() {
        Some(link) => tracing::info!(%link, "server installs are on: invite the bot to a server"),
        None => tracing::info!("server installs are off: {INSTALL_SWITCH}"),
    }
    match login.user_install_link() {
        Some(link) => tracing::info!(%link, "user installs are on: add the app to your account, to play in any chat"),
        None => tracing::info!("user installs are off: {INSTALL_SWITCH}"),
    }
    if let Some(address) = listening {
        tracing::info!(%address, "serving /healthz and /metrics");
    }
    if is_new {
        tracing::info!("the {database} is new: if you expected earlier games and coins, check HINKEY_DATABASE");
    } else {
        tracing::info!("using the {database}");
    }
    if let Some(advice) = login.diversion() {
        tracing::error!("{advice}");
    }

    let host = Host::start(setup(config, login.me, store), login.rest.clone());
    let rest = login.rest.clone();
    tokio::spawn(async move { rest.register_commands(installs).await });
    let gateway = Gateway::new(login, host.clone());
    bot.online.get_or_init(|| (host.clone(), gateway.clone()));
    Ok((host, gateway))
}

/// A host on the system's clock, with a random seed.
pub fn setup(config: &Config, me: UserId, store: Store) -> Setup {
    let Config { nudge_after, limits, .. } = *config;
    Setup {
        me,
        store,
        cache: config.cache.clone(),
        nudge_after,
        limits,
        clock: Clock::system(),
        seed: fastrand::u64(..),
    }
}

impl Listener for Host {
    fn serve(&self, request: Request, token: InteractionToken) {
        Host::serve(self, request, token);
    }

    fn notify(&self, event: Event) {
        Host::notify(self, event);
    }
}

/// The bot as `/healthz` and `/metrics` see it, from before it has logged in.
struct Bot {
    store: Store,
    database: Address,
    online: OnceLock<(Host, Arc<Gateway>)>,
}

#[async_trait]
impl monitor::Monitored for Bot {
    fn gateway_is_up(&self) -> bool {
        self.online.get().is_some_and(|(_, gateway)| gateway.is_up())
    }

    async fn database_is_up(&self) -> bool {
        let checked = self.store.check_writable(&self.database).await;
        checked.inspect_err(|error| tracing::warn!(%error, "the health check failed")).is_ok()
    }

    async fn metrics(&self) -> String {
        match self.online.get() {
            Some((host, gateway)) => gateway.metrics() + &host.metrics().await,
            None => "# EOF\n".into(),
        }
    }
}
