//! A tournament's live message at each stage, and the message that closes it.

use super::{
    lists::{DETAILS, Lists},
    poster,
};
use crate::{
    chat::{Style, limit},
    command::{Action, TournamentButton},
    model::{
        Player,
        tournament::{FEWEST_ENTRANTS, Format, Stage, Tournament},
    },
    text::{Text, text},
    view::{
        button::Button,
        draft::{Draft, Line, Prose, bullet, small},
        opening, pace,
        words::{coins, facts, relative, tournament_name, who},
    },
};

/// The most characters of a mention, with the space after it.
const MENTION: usize = 24;

pub(super) fn button(tournament: &Tournament, label: Text, button: TournamentButton) -> Button {
    Button::new(label, Action::Tournament { tournament: tournament.reference(), button })
}

/// A draft with as much detail as fits in `room` characters.
fn fitted(tournament: &Tournament, room: usize, lines: impl Fn(&Lists) -> Vec<Text>) -> Draft {
    let version = |detail| lines(&Lists { tournament, detail }).into_iter().map(Line::Always).collect();
    Draft::default().prose([Prose::Fitted { most: room, versions: DETAILS.map(version).into() }])
}

pub fn live(tournament: &Tournament) -> Draft {
    let button = |label, action| button(tournament, label, action);
    let leave = button(text!("button-leave"), TournamentButton::Leave);
    match tournament.stage {
        Stage::Open => fitted(tournament, limit::TEXT, open).buttons([
            button(text!("button-join"), TournamentButton::Join).style(Style::Success),
            leave,
            button(text!("button-start"), TournamentButton::Start).style(Style::Primary),
        ]),
        Stage::Running => fitted(tournament, limit::TEXT, running)
            .buttons([button(text!("button-standings"), TournamentButton::Show), leave]),
        Stage::Finished | Stage::Cancelled | Stage::Lapsed => closing(tournament, &[]),
    }
}

/// The live message for one person, with the table or bracket as it stands.
pub fn in_private(tournament: &Tournament) -> Draft {
    let draft = Draft { private: true, ..live(tournament) };
    if tournament.stage == Stage::Running { draft.picture(poster::poster(tournament)) } else { draft }
}

/// How a tournament ended. These players are pinged.
pub fn closing(tournament: &Tournament, pinged: &[&Player]) -> Draft {
    let (name, had_fee) = (tournament_name(tournament), tournament.pot().is_positive());
    let refund = had_fee.then(|| text!("tournament-fees-back"));
    let news = match tournament.stage {
        Stage::Finished => {
            let lines = |lists: &Lists| [vec![text!("tournament-over", name = name.clone())], lists.podium()].concat();
            let draft = fitted(tournament, limit::TEXT.saturating_sub(MENTION * (pinged.len() + 1)), lines);
            return draft.picture(poster::poster(tournament)).pinging(pinged.iter().filter_map(|it| it.ping()));
        }
        Stage::Lapsed => text!("tournament-lapsed", name),
        Stage::Open | Stage::Running | Stage::Cancelled => text!("tournament-cancelled", name),
    };
    Draft::public(Text::sentences([news].into_iter().chain(refund)))
}

fn open(lists: &Lists) -> Vec<Text> {
    let tournament = lists.tournament;
    let (count, most) = (tournament.entrants.len(), tournament.format.most_entrants());
    let format = match (tournament.format, tournament.rounds_wanted) {
        (Format::RoundRobin, _) => text!("tournament-round-robin"),
        (Format::Swiss, None) => text!("tournament-swiss"),
        (Format::Swiss, Some(rounds)) => text!("tournament-swiss-of", rounds),
        (Format::Knockout, _) => text!("tournament-knockout"),
    };
    let fee = text!("tournament-fee", fee = coins(tournament.entry));
    let clock = text!("tournament-pace", pace = pace::words(tournament.pace));
    let mut lines = vec![text!("tournament-open", name = tournament_name(tournament))];
    let opening =
        tournament.opening.map(|it| Text::sentences([opening::condition(it), text!("tournament-both-sides")]));
    let rules = (!tournament.variant.is_hinkey()).then(|| text!("card-checkers"));
    lines.extend(rules.into_iter().chain([format]).chain(opening).chain([clock, fee]).map(bullet));
    lines.push(text!("tournament-entrants", count, most));
    lines.extend(lists.entrants());
    let starter = text!("tournament-starter", creator = who(&tournament.creator), fewest = FEWEST_ENTRANTS);
    let expiry = text!("tournament-expires", at = relative(tournament.lapses_at()));
    lines.push(small(Text::sentences(pot(tournament).into_iter().chain([starter, expiry]))));
    lines
}

fn running(lists: &Lists) -> Vec<Text> {
    let tournament = lists.tournament;
    let heading = text!("tournament-running", name = tournament_name(tournament), round = poster::round(tournament));
    let footer = facts([pace::briefly(tournament.pace)].into_iter().chain(pot(tournament)));
    [vec![heading], lists.pairings(), lists.standings(), vec![small(footer)]].concat()
}

fn pot(tournament: &Tournament) -> Option<Text> {
    let prizes = Text::all_of(tournament.prizes_on_offer().into_iter().map(|prize| coins(prize).into()));
    let has_pot = tournament.pot().is_positive() && tournament.entrants.len() >= FEWEST_ENTRANTS;
    has_pot.then(|| text!("tournament-pot", pot = coins(tournament.pot()), prizes))
}
