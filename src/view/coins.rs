//! Purses and ledgers.

use super::{
    button::Button,
    draft::Draft,
    words::{coins, person, relative, signed, who},
};
use crate::{
    chat::{Person, UserId},
    command::Action,
    model::{Cause, Coins, Entry, LedgerPage, Purse, SAFETY_NET},
    text::{Text, text},
};

pub const LEDGER_PAGE: i64 = 10;

pub fn purse(owner: &Person, asker: UserId, purse: &Purse) -> Draft {
    let (free, staked) = (coins(purse.free), coins(purse.staked));
    let amounts = if owner.id == asker {
        text!("purse-own", free, staked)
    } else {
        text!("purse-other", name = person(owner), free, staked)
    };
    Draft::private(amounts).lines(top_up(purse)).notice(text!("play-money"))
}

pub(super) fn top_up(purse: &Purse) -> Option<Text> {
    purse.top_up_due().map(|due| text!("purse-top-up", purse = coins(SAFETY_NET), due = relative(due)))
}

pub fn ledger(purse: &Purse, page: &LedgerPage) -> Draft {
    let turn =
        |label, to: Option<i64>| Button::new(label, Action::Ledger { newest: to.unwrap_or(0) }).enabled(to.is_some());
    let turns = [turn(text!("button-newer"), page.newer), turn(text!("button-older"), page.older)];
    Draft::private(text!("ledger-heading", free = coins(purse.free), staked = coins(purse.staked)))
        .lines(page.with_totals(purse).map(|(entry, total)| line(entry, total)))
        .buttons(turns.into_iter().filter(|_| page.newer.or(page.older).is_some()))
        .buttons([Button::new(text!("button-ledger-file"), Action::LedgerFile { newest: i64::MAX })])
}

/// `total` is what the owner had afterwards, free and at stake.
fn line(entry: &Entry, total: Coins) -> Text {
    let game = match &entry.game {
        Some((game, rival)) => text!("ledger-game", number = game.0, rival = who(rival)),
        None if entry.cause == Cause::Entry => text!("ledger-tournament"),
        None => text!("ledger-unknown-game"),
    };
    let date = Text::verbatim(format_args!("<t:{}:d>", entry.at.seconds()));
    let cause = match entry.cause {
        Cause::Entry if entry.net != Coins::ZERO => text!("ledger-entry"),
        Cause::Stake | Cause::Entry => return text!("ledger-stake", staked = coins(entry.amount), game, date),
        Cause::Opening => text!("ledger-opening"),
        Cause::TopUp => text!("ledger-top-up"),
        Cause::Payout => game,
        Cause::Refund => text!("ledger-refund", game),
        Cause::EntryBack => text!("ledger-entry-back"),
        Cause::Prize => text!("ledger-prize"),
        Cause::Closing | Cause::Unclaimed => text!("ledger-closing"),
        Cause::Clawback | Cause::Restitution => text!("ledger-voided", game),
        Cause::SeasonGrant | Cause::SeasonReturn => text!("ledger-season"),
    };
    text!("ledger-line", change = signed(coins(entry.net)), cause, total = coins(total), date)
}
