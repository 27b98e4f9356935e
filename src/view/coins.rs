//! Purses and ledgers.

use super::{
    Action, Draft,
    words::{coins, mention, relative, signed, who},
};
use crate::{
    chat::{Button, UserId},
    model::{Cause, Entry, Purse, SAFETY_NET},
};

pub const LEDGER_PAGE: i64 = 10;

pub fn purse(owner: UserId, asker: UserId, purse: &Purse) -> Draft {
    let has = if owner == asker { "You have".into() } else { format!("{} has", mention(owner)) };
    let mut lines = vec![format!("{has} **{}** free, and {} at stake.", coins(purse.free), purse.staked)];
    lines.extend(top_up(purse));
    lines.push("-# Coins are play money for this server: they cannot be bought, sold or given.".into());
    Draft::private(lines.join("\n"))
}

pub(super) fn top_up(purse: &Purse) -> Option<String> {
    purse.top_up_due().map(|due| format!("The next top-up to {SAFETY_NET} coins is due {}.", relative(due)))
}

/// `entries` run backward from the one numbered `newest`.
pub fn ledger(purse: &Purse, newest: i64, entries: &[Entry]) -> Draft {
    let mut lines = vec![format!("**Your ledger**: {} free, {} at stake", coins(purse.free), purse.staked)];
    lines.extend(entries.iter().map(line));
    if purse.entries <= LEDGER_PAGE {
        return Draft::private(lines.join("\n"));
    }
    let oldest = (newest - LEDGER_PAGE + 1).max(1);
    lines.push(format!("-# Entries {oldest} to {newest} of {}, newest first", purse.entries));
    Draft::private(lines.join("\n")).buttons([
        Button::new("Newer", Action::Ledger { newest: newest + LEDGER_PAGE }).enabled(newest < purse.entries),
        Button::new("Older", Action::Ledger { newest: oldest - 1 }).enabled(oldest > 1),
    ])
}

fn line(entry: &Entry) -> String {
    let cause = match entry.cause {
        Cause::Opening => "starting purse",
        Cause::TopUp => "safety net",
        Cause::Stake => "put up for",
        Cause::Payout => "paid out from",
        Cause::Refund => "returned from",
        Cause::Closing => "back to the mint",
    };
    let game =
        entry.game.as_ref().map_or_else(String::new, |(game, rival)| format!(" game {game} with {}", who(rival)));
    let change = signed(if entry.cause.fills_purse() { entry.amount } else { -entry.amount });
    format!("- **{change}** {cause}{game} → {} · <t:{}:d>", entry.balance, entry.at.seconds())
}
