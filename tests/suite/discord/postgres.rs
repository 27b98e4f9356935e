//! Several processes on one PostgreSQL.
//!
//! `HINKEY_TEST_POSTGRES` is the URL of a server whose user may create databases, and `HINKEY_TEST_POSTGRES_RESTART`
//! is a shell command that restarts it. So nothing else may be using that server.

use std::{cell::Cell, process::Command};

use futures_util::future::join_all;

use super::{
    deployment::Deployment,
    fake::{SERVERS, eventually},
    players::Game,
};
use crate::database::Database;

const STAKES: [Option<u32>; 3] = [Some(1), Some(5), None];
const MOST_TAPS: usize = 5000;

fn setting(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("{name} must be set"))
}

/// Taps as people do when things go wrong: again, and if it is refused then the other player has a go.
/// `replaced` counts the processes that were killed and are running again. A killed process answers no tap.
async fn keep_tapping(game: &mut Game, taps: usize, replaced: &Cell<u32>) {
    let mut side = 0;
    for _ in 0..taps {
        // A board has no move to tap while a forced one is being played, or before a piece is picked up to fly.
        let next = async || {
            let board = game.board();
            let control = game.choose(&board).or_else(|| board.control("Fly").cloned());
            (control.is_some() || game.is_over()).then_some((board, control))
        };
        let (board, Some(control)) = eventually("a move or the end", next).await else { return };
        let tap = game.discord.press(game.players[side], game.channel, &board, &control);
        let replaced_before = replaced.get();
        let refused = || game.discord.world().messages.values().any(|it| it.private && it.source == Some(tap));
        let is_settled = || game.board() != board || refused() || replaced.get() != replaced_before;
        eventually("an answer to the tap", async || is_settled().then_some(())).await;
        let is_half_made = control.label.starts_with("Fly") || game.board().control("Take").is_some();
        side = if is_half_made && game.board() != board { side } else { 1 - side };
    }
}

async fn all_keep_tapping(games: &mut [Game], taps: usize, replaced: &Cell<u32>) {
    join_all(games.iter_mut().map(|game| keep_tapping(game, taps, replaced))).await;
}

#[tokio::test]
#[ignore = "restarts a PostgreSQL server"]
async fn two_processes_finish_every_game_through_a_kill_a_restart_and_an_overlap() {
    let deployment = Deployment::on(Database::postgres(&setting("HINKEY_TEST_POSTGRES")).await).await;
    let start = async |shard| deployment.start(&[("HINKEY_SHARDS", shard), ("HINKEY_LISTEN", "127.0.0.1:0")]).await;
    let (first, second) = tokio::join!(start("0/2"), start("1/2"));

    let mut games = Vec::new();
    for (seed, (server, stake)) in (1..).zip(SERVERS.into_iter().flat_map(|it| STAKES.map(|stake| (it, stake)))) {
        games.push(Game {
            dice: fastrand::Rng::with_seed(seed),
            ..Game::start(&deployment.discord, server, stake).await
        });
    }
    assert_eq!(deployment.books().await["staked"], 2 * 18 * (1 + 5));

    // Each upset comes with taps in flight.
    let replaced = Cell::new(0);
    let taps_under_way = async || {
        let (discord, before) = (&deployment.discord, deployment.discord.arrivals("/callback"));
        eventually("some answers", async || (discord.arrivals("/callback") >= before + 3).then_some(())).await;
    };
    let kill = async {
        taps_under_way().await;
        drop(second);
        let second = start("1/2").await;
        replaced.set(1);
        second
    };
    let ((), second) = tokio::join!(all_keep_tapping(&mut games, 10, &replaced), kill);

    let restart = async {
        taps_under_way().await;
        let restart = || Command::new("sh").args(["-c", &setting("HINKEY_TEST_POSTGRES_RESTART")]).status().unwrap();
        assert!(tokio::task::spawn_blocking(restart).await.unwrap().success());
        let import = deployment.run(&["import"], &[]).await;
        assert!(import.failure(1).contains("stop the bot first"), "the bots must lock the database again");
    };
    tokio::join!(all_keep_tapping(&mut games, 10, &replaced), restart);
    tokio::join!(first.until_health(200), second.until_health(200));
    assert!(games.iter().all(|game| !game.is_over()), "the upsets must come in mid-game");

    // From here on, as during a deploy, every tap in the first server reaches two processes.
    let _overlapping = start("0/2").await;
    all_keep_tapping(&mut games, MOST_TAPS, &replaced).await;
    for game in &games {
        eventually(&format!("the end card after {:?}", game.board().text), async || game.is_over().then_some(())).await;
    }

    let (stored, books) = (deployment.games().await, deployment.books().await);
    assert_eq!(stored.iter().filter(|game| game["outcome"].is_object()).count(), games.len());
    let purses: Vec<_> = books["purses"].as_array().unwrap().iter().map(|it| it["coins"].as_i64().unwrap()).collect();
    assert_eq!((books["staked"].as_i64(), purses.iter().sum::<i64>()), (Some(0), 100 * purses.len() as i64));
    assert!(purses.iter().any(|coins| *coins != 100));
    // A process may edit a board before the other has recorded that it became V2. It then posts a new one.
    let world = deployment.discord.world();
    assert_eq!(world.violations.len(), world.classic_over_v2, "{:?}", world.violations);
}
