//! `/tally`: who is up on whom.

use strum::VariantArray;

use super::{
    button::Button,
    diagram::drawn_name,
    draft::{Draft, bullet},
    illustration::Illustration,
    paging,
    words::{coins, person, who},
};
use crate::{
    chat::{Person, Request},
    command::Action,
    model::{Coins, Lead, Page, Period, Season},
    picture::{TallyRow, TallySheet},
    text::{Locale, Text, text},
};

#[derive(Clone, Debug)]
pub struct Tally {
    pub period: Period,
    /// The one that is running.
    pub season: Season,
    /// The one person whom it is about, with what they have won from everyone.
    pub person: Option<(Person, Coins)>,
    pub page: Page<Lead>,
}

pub fn tally(tally: &Tally, request: &Request) -> Draft {
    let Tally { period, page, .. } = tally;
    let (key, season) = (Text::verbatim(period), tally.season.0);
    let heading = match &tally.person {
        Some((whose, _)) => text!("tally-heading-of", name = person(whose), period = key, season),
        None => text!("tally-heading", period = key, season),
    };
    let mut draft = Draft::public(heading);
    draft = if page.lines.is_empty() {
        draft.line(text!("tally-empty"))
    } else {
        draft
            .lines(page.lines.iter().map(sentence).map(bullet))
            .lines(tally.person.as_ref().map(in_all))
            .picture(picture(tally))
    };

    let player = tally.person.as_ref().map(|(whose, _)| whose.id);
    let other_periods = Period::VARIANTS.iter().filter(|&other| other != period).map(|&period| {
        Button::new(text!("button-period", period = Text::verbatim(period)), Action::Tally { period, player, page: 0 })
    });
    let turns = paging::turns(page, |page| Action::Tally { period: *period, player, page });
    paging::answering(request, draft.buttons(turns).buttons(other_periods))
}

fn sentence(Lead { leader, other, coins: lead }: &Lead) -> Text {
    text!("tally-lead", leader = who(leader), other = who(other), lead = coins(*lead))
}

fn in_all((whose, net): &(Person, Coins)) -> Text {
    match (person(whose), coins(*net)) {
        (name, net @ 0..) => text!("tally-up-in-all", name, net),
        (name, net) => text!("tally-down-in-all", name, net = -net),
    }
}

fn picture(tally: &Tally) -> Illustration {
    let (period, season, lines) = (tally.period, tally.season.0, tally.page.lines.clone());
    let alt = text!("tally-alt", count = lines.len());
    Illustration::tally(alt, move |locale| TallySheet {
        title: text!("caption-tally").plain(locale),
        period: text!("caption-period", period = Text::verbatim(period), season).plain(locale),
        unnamed: text!("name-unknown").plain(locale),
        rows: lines.iter().map(|lead| row(lead, locale)).collect(),
    })
}

fn row(lead: &Lead, locale: Locale) -> TallyRow {
    let name = |player| drawn_name(player, locale);
    TallyRow { leader: name(&lead.leader), other: name(&lead.other), coins: coins(lead.coins).unsigned_abs() }
}
