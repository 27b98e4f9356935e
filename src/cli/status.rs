//! `hinkey status`: which database this is, and how much it holds.

use serde_json::json;

use super::{books::read_store, failure::Failure, output::print};
use crate::{config::Config, model::Time, store::Status};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, config: &Config) -> Result<(), Failure> {
    let address = config.database()?;
    let status = read_store(address, async |store| Ok(store.status().await?))?;
    let Status { is_new, servers, players, live_games, finished_games, latest_activity } = status;
    let (games, latest_activity) = (live_games + finished_games, latest_activity.map(date));
    if args.json {
        return print(json!({
            "database": address.to_string(), "new": is_new, "servers": servers, "players": players, "games": games,
            "live_games": live_games, "finished_games": finished_games, "latest_activity": latest_activity,
        }));
    }
    print(format_args!("database: {address}{}", if is_new { " (new: nobody has played in it)" } else { "" }))?;
    print(format_args!("servers: {servers}\nplayers: {players}"))?;
    print(format_args!("games: {games} ({live_games} live, {finished_games} finished)"))?;
    print(format_args!("latest activity: {}", latest_activity.as_deref().unwrap_or("none")))
}

/// Enough to tell the database from another, as part of a sentence.
pub fn summary(status: &Status) -> String {
    if status.is_new {
        return "it is new, and nobody has played in it".into();
    }
    let Status { servers, players, live_games, finished_games, latest_activity, .. } = status;
    let latest = latest_activity.map_or_else(|| "none".into(), date);
    format!("servers {servers}, players {players}, games {}, latest activity {latest}", live_games + finished_games)
}

fn date(milliseconds: i64) -> String {
    Time(milliseconds).rfc3339()
}
