//! The ledger: each purse's transfers add up one by one, and every account holds what was moved in and out.

use futures_util::TryStreamExt;
use sqlx::{FromRow, any::AnyRow};

use super::report::{Audit, AuditedPurse, Mismatches};
use crate::{
    chat::{ServerId, UserId},
    model::{Cause, Coins, DAY, PlayerId, SAFETY_NET, Time, Transfer},
    store::{Connection, Result, columns::Columns, ledger::TransferRow, values::Id},
};

const TRANSFERS: &str = "SELECT t.*, COALESCE(g.id, c.id) AS played FROM transfers t
    LEFT JOIN tournaments c ON c.id = t.game AND c.server = t.server AND t.cause IN ('entry', 'entry-back', 'prize')
    LEFT JOIN games g ON g.id = t.game AND g.server = t.server AND t.player IN (g.first_player, g.second_player)
    ORDER BY t.player, t.server, t.entry";

/// The accounts that differ from the sum of their transfers. Someone who was forgotten and came back may have a top-up
/// from before their purse was opened.
const WRONG_ACCOUNTS: &str =
    "SELECT kind, owner, server, CAST(SUM(held) AS BIGINT) AS held, CAST(SUM(moved) AS BIGINT) AS moved
    FROM (
        SELECT kind, owner, server, balance AS held, 0 AS moved, entries, COALESCE(topped_up_at, 0) AS topped_up_at,
            0 AS top_up, 0 AS opened_at FROM accounts
        UNION ALL
        SELECT debit, CASE debit WHEN 'purse' THEN player ELSE COALESCE(game, 0) END, server,
            0, -amount, -1, 0, 0, 0
            FROM transfers
        UNION ALL
        SELECT credit, CASE credit WHEN 'purse' THEN player ELSE COALESCE(game, 0) END, server,
            0, amount, -1, 0, CASE cause WHEN 'top-up' THEN made_at ELSE 0 END,
            CASE cause WHEN 'opening' THEN made_at ELSE 0 END FROM transfers
    ) AS lines
    GROUP BY kind, owner, server
    HAVING SUM(held) <> SUM(moved) OR SUM(entries) <> 0
        OR (MAX(topped_up_at) <> MAX(top_up) AND (MAX(top_up) <> 0 OR MAX(topped_up_at) > MAX(opened_at)))
    ORDER BY kind, owner, server";

const FILLED_ACCOUNTS: &str = "SELECT a.kind, a.owner, a.server, a.balance, p.user_id FROM accounts a
    LEFT JOIN people p ON p.player = a.owner
    WHERE a.kind = 'purse' OR (a.kind = 'pot' AND a.balance <> 0)
    ORDER BY a.server, a.owner";

pub async fn check(connection: &mut Connection, audit: &mut Audit) -> Result<()> {
    check_transfers(connection, audit).await?;
    check_accounts(connection, &mut audit.mismatches).await?;
    list_purses(connection, audit).await
}

/// A purse as its transfers so far have left it.
#[derive(Default)]
struct Running {
    owner: Option<(PlayerId, ServerId)>,
    entries: i64,
    balance: Coins,
    topped_up_at: Option<Time>,
}

async fn check_transfers(connection: &mut Connection, audit: &mut Audit) -> Result<()> {
    let mut purse = Running::default();
    let mut rows = sqlx::query(TRANSFERS).fetch(connection.db());
    while let Some(row) = rows.try_next().await? {
        audit.transfers += 1;
        if let Some(fault) = purse.follow(&row).unwrap_or_else(|error| Some(error.to_string())) {
            audit.mismatches.add(format_args!("transfer {:.80}", row.word::<String>("id")?), fault);
        }
    }
    Ok(())
}

impl Running {
    /// Moves on by one transfer, and says what is wrong with it.
    fn follow(&mut self, row: &AnyRow) -> Result<Option<String>> {
        let stored = TransferRow::from_row(row)?;
        let transfer = stored.transfer()?;
        let Transfer { server, cause, amount, at, .. } = transfer;
        let (owner, entry, balance) = (Some((transfer.player(), server)), stored.entry, Coins(stored.balance));
        let before = if self.owner == owner { std::mem::take(self) } else { Self::default() };
        let topped_up_at = if cause == Cause::TopUp { Some(at) } else { before.topped_up_at };
        // Going on from what is stored keeps one mismatch from being reported again on every later line.
        *self = Self { owner, entries: entry, balance, topped_up_at };

        let left = if cause.fills_purse() { before.balance + amount } else { before.balance - amount };
        let too_soon = before.topped_up_at.is_some_and(|last| at < last + DAY);
        let rules = [
            (transfer.follows_its_cause(), "it is between the wrong accounts"),
            (stored.id == transfer.id(entry), "its id does not come from its cause"),
            (
                stored.game.is_some() == transfer.pot().is_some() && stored.game == row.maybe_number("played")?,
                "it is for no game of this player's, and no tournament",
            ),
            (entry == before.entries.saturating_add(1), "the purse's transfer before it is missing"),
            ((cause == Cause::Opening) == (entry == 1), "a purse has one opening, which comes first"),
            (cause != Cause::TopUp || (balance <= SAFETY_NET && !too_soon), "it is more than the safety net gives"),
        ];
        let broken = rules.into_iter().find(|(holds, _)| !holds).map(|(_, fault)| fault.to_owned());
        Ok(broken.or_else(|| {
            (left != balance).then(|| format!("it leaves {left} coins in the purse, and records {balance}"))
        }))
    }
}

fn account(row: &AnyRow) -> Result<String> {
    let (kind, owner, server) =
        (row.word::<String>("kind")?, row.number("owner")?, ServerId::from_sql(row.number("server")?));
    Ok(match kind.as_str() {
        "purse" => format!("the purse of player {owner} in server {server}"),
        "pot" => format!("the pot of game {owner}"),
        _ => format!("the {kind} of server {server}"),
    })
}

async fn check_accounts(connection: &mut Connection, mismatches: &mut Mismatches) -> Result<()> {
    let mut rows = sqlx::query(WRONG_ACCOUNTS).fetch(connection.db());
    while let Some(row) = rows.try_next().await? {
        let (held, moved) = (row.number("held")?, row.number("moved")?);
        if held == moved {
            mismatches.add(account(&row)?, "its count of transfers or its last top-up is not the ledger's");
        } else {
            let (kind, owner, server) = (row.word::<String>("kind")?, row.number("owner")?, row.number("server")?);
            let key = format!("kind = '{kind}' AND owner = {owner} AND server = {server}");
            let mend = format!("mend it with UPDATE accounts SET balance = {moved} WHERE {key}");
            let fault = format!("it holds {held} coins, and its transfers come to {moved}; {mend}");
            mismatches.add(account(&row)?, fault);
        }
    }
    Ok(())
}

async fn list_purses(connection: &mut Connection, audit: &mut Audit) -> Result<()> {
    let mut rows = sqlx::query(FILLED_ACCOUNTS).fetch(connection.db());
    while let Some(row) = rows.try_next().await? {
        let (server, coins) = (Id::from_sql(row.number("server")?), Coins(row.number("balance")?));
        if row.word::<String>("kind")? == "pot" {
            audit.staked += coins;
        } else if let Some(user) = row.maybe_number("user_id")?.map(UserId::from_sql) {
            audit.purses.push(AuditedPurse { server, user, coins });
        } else if coins != Coins::ZERO {
            audit.mismatches.add(account(&row)?, format_args!("it holds {coins} coins, and its owner is forgotten"));
        }
    }
    Ok(())
}
