//! `hinkey demo`: the bot in a browser tab, with no token.

use std::{io::ErrorKind, net::Ipv4Addr, sync::Arc};

use tokio::net::TcpListener;

use super::{failure::Failure, output::print, run::setup, runtime::block_on};
use crate::{
    chat::{Event, Shard},
    config::Config,
    demo::{self, room::Room},
    host::Host,
    ops, picture,
    store::{Address, Store},
};

const USUAL_PORT: u16 = 8390;
/// Messages kept in all the chats, private ones included.
const HISTORY: usize = 500;

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on, or 0 for any free one [default: 8390 if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

pub fn run(args: &Args, config: &Config) -> Result<(), Failure> {
    picture::add_fonts(&config.fonts).map_err(Failure::bad_input)?;
    let _logs = ops::init_logs(config.logs);
    block_on(serve(args.port, config))
}

async fn listen(port: Option<u16>) -> Result<TcpListener, Failure> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let wanted = port.unwrap_or(USUAL_PORT);
    match bind(wanted).await {
        Err(error) if port.is_none() && error.kind() == ErrorKind::AddrInUse => bind(0).await,
        bound => bound,
    }
    .map_err(|error| {
        Failure::of_io(&error, format!("cannot listen on port {wanted} ({error}): pick another with --port"))
    })
}

async fn serve(port: Option<u16>, config: &Config) -> Result<(), Failure> {
    let stop = ops::shutdown_signal().map_err(Failure::other)?;
    let listener = listen(port).await?;
    let folder = tempfile::Builder::new().prefix("hinkey-demo-").tempdir();
    let folder = folder.map_err(|error| Failure::other(format!("cannot make a temporary folder: {error}")))?;
    let store = Store::open(&Address::file(&folder.path().join("demo.db"))).await?;

    let room = Arc::new(Room::keeping(HISTORY));
    let host = Host::start(setup(config, demo::BOT, store.clone()), room.clone());
    host.notify(Event::Connected(Shard::ONLY));
    let bot = host.clone();
    let site = demo::router(room, move |request, token| bot.serve(request, token));

    let address = listener.local_addr().map_err(Failure::other)?;
    print(format_args!("Open http://{address}/ to play. Ctrl-C stops the demo and discards its games."))?;
    tokio::select! {
        served = axum::serve(listener, site) => served.map_err(Failure::other)?,
        () = stop => {}
    }
    host.stop().await;
    store.close().await;
    Ok(())
}
