//! Purses, ledgers and stats.

use strum::VariantArray;

use super::{
    context::{Context, ReadContext, server},
    effect::Effect,
    error::{Result, ensure},
    purses,
};
use crate::{
    chat::{Person, Request, ServerId, UserId},
    engine::Level,
    model::{ChartPoint, Family, PlayerId, Purse, Span, Standing},
    store::Connection,
    text::Locale,
    view::{self, Audience, Draft, Refusal, coins::LEDGER_PAGE, ledger_file, stats::Record},
};

/// How many games the chart goes back.
const CHARTED: i64 = 100;

fn check_person(person: &Person) -> Result {
    ensure(!person.is_bot, Refusal::BotsHaveNone)
}

/// Looking at someone else's purse stores nothing about them.
pub async fn others_purse(cx: &mut ReadContext<'_>, owner: &Person) -> Result<Draft> {
    let server = server(cx.request)?;
    check_person(owner)?;
    let purse = purses::peek_at_user(&mut cx.db, server, owner.id, cx.now).await?;
    Ok(view::coins::purse(owner, cx.request.asker.id, &purse))
}

/// Opens the asker's purse if it is new, and tops it up if that is due.
async fn ready_own(cx: &mut Context<'_>, request: &Request) -> Result<(ServerId, PlayerId, Purse)> {
    let server = server(request)?;
    cx.tx.lock_people([request.asker.id]).await?;
    let me = cx.tx.enrol_named(&request.asker, Some(server)).await?.id;
    Ok((server, me, purses::ready(cx, server, me).await?.0))
}

pub async fn own_purse(cx: &mut Context<'_>, request: &Request) -> Result {
    let (_, _, purse) = ready_own(cx, request).await?;
    cx.answer(view::coins::purse(&request.asker, request.asker.id, &purse));
    Ok(())
}

/// The page of the asker's ledger that starts with the entry `newest`.
pub async fn ledger(cx: &mut Context<'_>, request: &Request, newest: i64) -> Result {
    let (server, me, purse) = ready_own(cx, request).await?;
    let page = cx.tx.ledger_page(server, me, newest.max(1), LEDGER_PAGE).await?;
    cx.answer(view::coins::ledger(&purse, &page));
    Ok(())
}

/// The same as a file, with many more lines.
pub async fn ledger_file(cx: &mut Context<'_>, request: &Request, newest: i64) -> Result {
    let (server, me, purse) = ready_own(cx, request).await?;
    let page = cx.tx.ledger_page(server, me, newest.max(1), ledger_file::MOST_LINES).await?;
    cx.emit(Effect::Reply(ledger_file::ledger_file(&purse, &page, Locale::from_discord(&request.locale))));
    Ok(())
}

/// The person whose id a button holds, under the name that is stored.
pub async fn stored_person(db: &mut Connection, request: &Request, id: UserId) -> Result<Person> {
    if id == request.asker.id {
        return Ok(request.asker.clone());
    }
    let known = db.player(id, request.place.server()).await?.map(|player| player.name).unwrap_or_default();
    Ok(Person { id, username: known.username, name: known.display, is_bot: false, is_member: true })
}

/// The same record as a Share button stood under.
pub async fn shared_stats(cx: &mut ReadContext<'_>, player: UserId, versus: Option<UserId>) -> Result<Draft> {
    let mut people = Vec::new();
    for id in [player].into_iter().chain(versus) {
        people.push(stored_person(&mut cx.db, cx.request, id).await?);
    }
    stats(cx, people.first().cloned(), people.get(1).cloned(), Audience::Channel).await
}

pub async fn stats(
    cx: &mut ReadContext<'_>,
    person: Option<Person>,
    versus: Option<Person>,
    audience: Audience,
) -> Result<Draft> {
    let person = person.as_ref().unwrap_or(&cx.request.asker);
    if cx.request.place.server().is_none() && person.id == cx.request.asker.id && versus.is_none() {
        // The computer is the only opponent in a DM with the bot.
        let me = cx.me().await?.map(|me| me.id);
        return Ok(view::stats::against_computer(person, levels_beaten(&mut cx.db, me).await?));
    }
    let server = server(cx.request)?;
    versus.iter().chain([person]).try_for_each(check_person)?;
    ensure(versus.as_ref().is_none_or(|rival| rival.id != person.id), Refusal::VersusSelf)?;

    let player = cx.db.player(person.id, Some(server)).await?.map(|player| player.id);
    let mut record = Record {
        user: person.clone(),
        standings: Default::default(),
        coins: purses::peek_at_user(&mut cx.db, server, person.id, cx.now).await?.total(),
        beaten: levels_beaten(&mut cx.db, player).await?,
        history: Vec::new(),
        versus: versus.map(|rival| (rival, Default::default())),
        lead: None,
    };
    if let Some(player) = player {
        for (standing, &family) in record.standings.iter_mut().zip(Family::VARIANTS) {
            *standing = cx.db.standing(server, player, family).await?;
        }
        record.history = chart_points(cx, server, player, record.standings).await?;
        if let Some((rival, rivalries)) = &mut record.versus
            && let Some(rival) = cx.db.player(rival.id, Some(server)).await?
        {
            for (rivalry, &family) in rivalries.iter_mut().zip(Family::VARIANTS) {
                *rivalry = cx.db.rivalry(server, [player, rival.id], family).await?;
            }
            record.lead = cx.db.net_between(server, Span::All, [player, rival.id]).await?;
        }
    }
    Ok(view::stats::stats(&record, audience))
}

/// The highest level that the player has beaten in each game.
async fn levels_beaten(db: &mut Connection, player: Option<PlayerId>) -> Result<[Option<Level>; 2]> {
    let Some(player) = player else { return Ok([None; 2]) };
    Ok([db.ladder(player, Family::Checkers).await?.beaten, db.ladder(player, Family::Hinkey).await?.beaten])
}

/// Where the player stood after each of their latest games. A short history starts from before the first.
async fn chart_points(
    cx: &mut ReadContext<'_>,
    server: ServerId,
    player: PlayerId,
    [checkers, hinkey]: [Standing; 2],
) -> Result<Vec<ChartPoint>> {
    if checkers.score.games() + hinkey.score.games() == 0 {
        return Ok(Vec::new());
    }
    let now =
        ChartPoint { won: hinkey.net, checkers_rating: checkers.rating.rating, hinkey_rating: hinkey.rating.rating };
    let mut history = cx.db.chart_points(server, player, now, CHARTED).await?;
    if (history.len() as i64) < CHARTED {
        history.insert(0, ChartPoint::default());
    }
    Ok(history)
}
