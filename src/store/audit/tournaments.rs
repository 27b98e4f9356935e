//! Each tournament: its terms and results are those of its games, and its pot was filled and paid as the rules say.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::TryStreamExt;

use super::report::Mismatches;
use crate::{
    model::{
        ClubGame, Coins, Fixture, GameId, JobKind, Notes, Terms, Time,
        tournament::{Leg, Pairing, Stage, Tournament, Verdict},
    },
    store::{Connection, Error, Result},
};

/// The tournaments that are unfinished, and that no job will ever look at.
const UNATTENDED: &str = "SELECT id FROM tournaments t WHERE ended_at IS NULL
    AND NOT EXISTS (SELECT 1 FROM jobs WHERE subject = t.id AND kind IN ('tournament', 'abandon'))";

/// What each player has in each tournament's pot by their entries, and what they won from it.
const PAID: &str = "SELECT game, player,
        CAST(SUM(CASE cause WHEN 'entry' THEN amount WHEN 'entry-back' THEN -amount ELSE 0 END) AS BIGINT),
        CAST(SUM(CASE cause WHEN 'prize' THEN amount ELSE 0 END) AS BIGINT)
    FROM transfers WHERE cause IN ('entry', 'entry-back', 'prize') GROUP BY game, player";

/// The notes of every game that may be a tournament's.
const FIXTURES: &str = "SELECT id, notes FROM games WHERE notes LIKE '%\"fixture\"%' ORDER BY id";

/// The players whose prizes from a pot are on the coin leaderboards.
const COUNTED: &str = "SELECT player FROM prizes WHERE pot = $1";

/// By player: the fee and the prize.
type Payments = BTreeMap<i64, [Coins; 2]>;

pub async fn check(connection: &mut Connection, mismatches: &mut Mismatches) -> Result<()> {
    let ids: Vec<i64> = sqlx::query_scalar("SELECT id FROM tournaments ORDER BY id").fetch_all(connection.db()).await?;
    let unattended: Vec<i64> = sqlx::query_scalar(UNATTENDED).fetch_all(connection.db()).await?;
    let rows: Vec<(Option<i64>, i64, i64, i64)> = sqlx::query_as(PAID).fetch_all(connection.db()).await?;
    let mut paid = BTreeMap::<_, Payments>::new();
    for (pot, player, fee, prize) in rows.into_iter().filter(|&(_, _, fee, prize)| fee != 0 || prize != 0) {
        paid.entry(pot).or_default().insert(player, [Coins(fee), Coins(prize)]);
    }
    let mut played = games_by_tournament(connection).await?;
    for id in ids {
        let played = played.remove(&GameId(id)).unwrap_or_default();
        let paid = paid.remove(&Some(id)).unwrap_or_default();
        let fault = match find_fault(connection, GameId(id), &paid, &played, unattended.contains(&id)).await {
            Err(error @ Error::Damaged(_)) => Some(error.to_string()),
            found => found?,
        };
        if let Some(fault) = fault {
            mismatches.add(format_args!("tournament {id}"), fault);
        }
    }
    for id in played.into_keys() {
        mismatches.add(format_args!("tournament {id}"), "it has games, and is missing");
    }
    Ok(())
}

/// The games that say that they are each tournament's. Unreadable notes are for the audit of games to report.
async fn games_by_tournament(connection: &mut Connection) -> Result<BTreeMap<GameId, BTreeSet<GameId>>> {
    let mut games = BTreeMap::<_, BTreeSet<_>>::new();
    let mut rows = sqlx::query_as::<_, (i64, String)>(FIXTURES).fetch(connection.db());
    while let Some((id, notes)) = rows.try_next().await? {
        if let Ok(Notes { fixture: Some(fixture), .. }) = serde_json::from_str(&notes) {
            games.entry(fixture.tournament).or_default().insert(GameId(id));
        }
    }
    Ok(games)
}

async fn find_fault(
    db: &mut Connection,
    id: GameId,
    paid: &Payments,
    played: &BTreeSet<GameId>,
    has_no_job: bool,
) -> Result<Option<String>> {
    let Some(tournament) = db.tournament(id).await? else { return Ok(None) };
    for (round, pairings) in (1..).zip(&tournament.rounds) {
        for pairing in pairings {
            for (index, &leg) in pairing.legs.iter().enumerate() {
                if let Some(game) = leg.game
                    && let Some(fault) = fault_of_game(db, &tournament, round, pairing, index, leg).await?
                {
                    return Ok(Some(format!("its game {game} {fault}")));
                }
            }
        }
    }
    let is_stuck = has_no_job && tournament.live_games().is_empty();
    let counted: Vec<i64> = sqlx::query_scalar(COUNTED).bind(id.0).fetch_all(db.db()).await?;
    let was_paid = tournament.stage == Stage::Finished && tournament.entry.is_positive();
    let is_counted_rightly = if was_paid && db.are_prizes_earned(&tournament).await? {
        tournament.entrants.iter().all(|it| it.player.user.is_none() || counted.contains(&it.player.id.0))
    } else {
        counted.is_empty()
    };
    let rules = [
        (tournament.is_over() == tournament.ended_at.is_some(), "it has only one of a last stage and an end"),
        (!is_stuck, "it is unfinished, and has no game or job that would move it on"),
        (BTreeSet::from_iter(tournament.games()) == *played, "one of its games is in none of its rounds"),
        (tournament.follows_its_format(), "its rounds are not paired as its format says"),
        (tournament.has_reached_its_stage(), "its stage is not the one that its rounds have reached"),
        (prizes_follow(&tournament), "its prizes are not those that its table gives"),
        (*paid == due(&tournament), "the fees and prizes in the ledger are not its entrants'"),
        (is_counted_rightly, "the leaderboards count its prizes wrongly"),
    ];
    Ok(rules.into_iter().find(|(holds, _)| !holds).map(|(_, fault)| fault.into()))
}

async fn fault_of_game(
    db: &mut Connection,
    tournament: &Tournament,
    round: usize,
    pairing: &Pairing,
    index: usize,
    leg: Leg,
) -> Result<Option<&'static str>> {
    let (Some(id), Some(sides)) = (leg.game, pairing.sides(index)) else { return Ok(Some("is in a bye")) };
    let Some(game) = db.game_even_if_damaged(id, Time::default()).await? else { return Ok(Some("is missing")) };
    let is_its_own = game.fixture() == Some(Fixture { round, ..tournament.fixture() });
    if !is_its_own || game.player_ids() != sides.map(|seed| tournament.player(seed).id) {
        return Ok(Some("is not the one that was paired"));
    }
    if !is_in_its_place(&game, tournament) {
        return Ok(Some("is in another channel or server"));
    }
    if !is_on_its_terms(&game, tournament, index) {
        return Ok(Some("has another game, pace, look, language or opening"));
    }
    let played = Verdict::of(&game, sides);
    if leg.verdict.is_none() {
        let (job, fault) = match (played, tournament.is_over()) {
            (Some(_), false) => (JobKind::CountResult, "has ended, and no job will count it"),
            (None, true) => (JobKind::CallOff, "is still live, and no job will call it off"),
            _ => return Ok(None),
        };
        return Ok((!db.has_job(job, id).await?).then_some(fault));
    }
    // A result stands if its game was voided after it had decided a place or a prize.
    let is_voided = game.voiding().is_some();
    Ok((leg.verdict != played && !is_voided).then_some("did not end as it is counted"))
}

/// In the tournament's channel, or in a thread of it.
fn is_in_its_place(game: &ClubGame, tournament: &Tournament) -> bool {
    let (place, home) = (game.place(), tournament.place);
    place.venue == home.venue && (place.shares_surface(&home) || place.parent() == Some(home.channel()))
}

/// A damaged game loses its unreadable terms when it is ended, as no game or by `/forget`. A pairing's later game takes
/// its opening from the one before.
fn is_on_its_terms(game: &ClubGame, tournament: &Tournament, index: usize) -> bool {
    let may_be_salvaged = game.abort().is_some() || game.players().iter().any(|player| player.user.is_none());
    let opening = if index == 0 { tournament.opening } else { game.terms().opening };
    may_be_salvaged || game.terms().are_drawn_from(Terms { opening, ..tournament.terms() })
}

fn due(tournament: &Tournament) -> Payments {
    let fee = if matches!(tournament.stage, Stage::Cancelled | Stage::Lapsed) { Coins::ZERO } else { tournament.entry };
    let payments = tournament.entrants.iter().map(|entrant| (entrant.player.id.0, [fee, entrant.prize]));
    payments.filter(|(_, amounts)| *amounts != [Coins::ZERO; 2]).collect()
}

/// Prizes pass over those who were forgotten before the end. When that was is not stored, so then only the sum is
/// checked.
fn prizes_follow(tournament: &Tournament) -> bool {
    let total: Coins = tournament.entrants.iter().map(|entrant| entrant.prize).sum();
    if tournament.stage != Stage::Finished {
        return total == Coins::ZERO;
    }
    let any_forgotten = tournament.entrants.iter().any(|entrant| entrant.player.user.is_none());
    let were_paid = || tournament.prizes().into_iter().all(|(seed, prize)| tournament.entrants[seed].prize == prize);
    total == tournament.pot() && (any_forgotten || were_paid())
}
