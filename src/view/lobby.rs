//! `/games`, and the answers that point someone to an opponent or to the place to play.

use super::{
    button::Button,
    draft::{Draft, Prose, small},
    pace, paging,
    words::{
        self, channel, coins, facts, game_link, game_name, link, relative, seats, stakes, title, versus, who,
        who_within,
    },
};
use crate::{
    chat::{ChannelId, Place, Style, UserId},
    command::Action,
    model::{Challenge, ClubGame, Standing},
    text::{Text, text},
};

/// An entry takes up to about 350 characters with its link and its escaped names, and a classic message holds 2,000.
pub const PAGE: usize = 5;
/// Short enough for two names and their ratings to share a line.
const NAME: usize = 16;

/// With the ratings of its challenger or its players.
pub enum Entry<'a> {
    Challenge(&'a Challenge, Option<Standing>),
    Game(&'a ClubGame, [Option<Standing>; 2]),
}

pub struct Lobby<'a> {
    pub asker: UserId,
    pub place: Place,
    /// The server's home, if that is another channel.
    pub home: Option<ChannelId>,
    /// How many of each there are on all the pages.
    pub challenges: usize,
    pub games: usize,
    pub page: u32,
    pub pages: u32,
    /// Those of this page, challenges first.
    pub entries: Vec<Entry<'a>>,
}

pub fn list(lobby: &Lobby) -> Draft {
    let Lobby { page, pages, ref entries, .. } = *lobby;
    let home = lobby.home.map(|home| text!("games-home", home = channel(home)));
    if entries.is_empty() {
        return Draft::private(text!("games-none")).lines(home);
    }
    let (mut challenges, mut games) = (Vec::new(), Vec::new());
    for entry in entries {
        match *entry {
            Entry::Challenge(it, rating) => challenges.push(challenge(lobby, it, rating)),
            Entry::Game(it, ratings) => games.push(game(lobby, it, ratings)),
        }
    }
    let mut draft = Draft { private: true, may_use_v2: true, ..Draft::default() }
        .lines((!challenges.is_empty()).then(|| text!("games-challenges", count = lobby.challenges)))
        .prose(challenges)
        .lines((!games.is_empty()).then(|| text!("games-heading", count = lobby.games)))
        .prose(games)
        .lines(home.map(small));
    if entries.iter().any(|entry| matches!(entry, Entry::Game(game, _) if game.side_of(lobby.asker).is_some())) {
        draft = draft.notice(text!("games-find-board"));
    }
    paging::numbered(draft, page, pages, |page| Action::Games { page })
}

fn rated(name: Text, standing: Option<Standing>) -> Text {
    match standing.map(|standing| (standing.points(), standing.is_provisional())) {
        Some((rating, true)) => text!("games-rated", name, rating = text!("rating-provisional", rating)),
        Some((rating, false)) => text!("games-rated", name, rating),
        None => name,
    }
}

fn challenge(lobby: &Lobby, challenge: &Challenge, rating: Option<Standing>) -> Prose {
    let (id, terms, number) = (challenge.reference(), &challenge.terms, challenge.id.0);
    let (challenger, game) = (rated(who_within(&challenge.challenger, NAME), rating), game_name(terms.variant));
    let headline = match &challenge.opponent {
        Some(opponent) => text!("card-headline", challenger, opponent = who_within(opponent, NAME), game),
        None => text!("card-headline-open", challenger, game),
    };
    let button = if challenge.invites(lobby.asker) {
        let accept = Button::new(text!("button-accept"), Action::Accept(id)).style(Style::Success);
        accept.apart(text!("button-accept-challenge", number))
    } else {
        Button::new(text!("button-cancel"), Action::Cancel(id)).apart(text!("button-cancel-numbered", number))
    };
    Prose::Section(Text::joined("\n", [headline, small(conditions(challenge))]), button)
}

/// All that someone agrees to with Accept, and the way to the whole card.
fn conditions(challenge: &Challenge) -> Text {
    let terms = &challenge.terms;
    let played_for = match coins(terms.most_lost()) {
        0 => stakes(terms),
        most => Some(text!("games-at-stake", most, games = terms.best_of)),
    };
    let unrated = (!terms.is_rated()).then(|| text!("title-unrated"));
    let side = challenge.side.side().map(|side| {
        text!("games-order", name = who_within(&challenge.challenger, NAME), starts = side == terms.new_game().turn())
    });
    let card = text!("games-card", number = challenge.id.0, link = link(&challenge.place, challenge.card));
    let best_of = (terms.best_of > 1).then(|| text!("games-best-of", games = terms.best_of));
    let opening = terms.opening.map(|it| words::opening(&it.game()).unwrap_or_else(|| text!("games-ballot")));
    let played = best_of.into_iter().chain(opening).chain([pace::briefly(terms.pace)]);
    facts(played.chain(played_for).chain(unrated).chain(side).chain([card]))
}

fn game(lobby: &Lobby, game: &ClubGame, [first_rating, second_rating]: [Option<Standing>; 2]) -> Prose {
    let [first, second] = seats(game, NAME);
    let players = versus([rated(first, first_rating), rated(second, second_rating)]);
    let (title, link) = (title(game), game_link(game));
    let title = if lobby.place.includes(game.place()) {
        text!("games-entry", title, link)
    } else if game.place().guild().is_none() {
        text!("games-entry-in-dm", title, link)
    } else {
        text!("games-entry-elsewhere", title, link, channel = channel(game.place().channel()))
    };
    let progress = text!("games-move", number = move_number(game));
    let turn = game.waits_on(lobby.asker).then(|| text!("games-your-move", due = relative(game.deadline())));
    let text = Text::joined("\n", [players].into_iter().chain(turn).chain([small(facts([progress, title]))]));
    let watch = Button::new(text!("button-watch"), Action::Watch(game.reference()));
    Prose::Section(text, watch.apart(text!("button-watch-game", number = game.id().0)))
}

/// The number of the move that is being played, as the game's record will give it.
fn move_number(game: &ClubGame) -> usize {
    (game.state().moves().len() + game.terms().new_game().turn().index()) / 2 + 1
}

pub enum LobbyRefusal<'a> {
    /// Someone has asked for the same game as the `new` challenge does.
    Waiting {
        waiting: &'a Challenge,
        new: &'a Challenge,
    },
    NotHome {
        from: &'a Place,
        home: ChannelId,
    },
}

impl LobbyRefusal<'_> {
    pub(super) fn text(&self) -> Text {
        match *self {
            Self::Waiting { waiting, .. } => {
                let (name, game) = (who(&waiting.challenger), game_name(waiting.terms.variant));
                Text::joined("\n", [text!("no-need-to-wait", name, game), small(conditions(waiting))])
            }
            Self::NotHome { from, home } => {
                let place = from.guild().map_or(*from, |server| Place::in_server(server, home));
                text!("no-away-from-home", home = channel(home), link = link(&place, None))
            }
        }
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        let Self::Waiting { waiting, new } = *self else { return Vec::new() };
        let anyway = Action::ChallengeLike { other: waiting.reference(), side: new.side, look: new.terms.look };
        vec![
            Button::new(text!("button-accept"), Action::Accept(waiting.reference())).style(Style::Success),
            Button::new(text!("button-post-mine"), anyway),
        ]
    }
}
