//! A post's message, from its subject and the update that it is owed.

use super::{board, card, draft::Draft, offer, thread, tournament};
use crate::model::{Challenge, ClubGame, Occasion, Player, Post, PostKind, tournament::Tournament};

/// The board, an offer or a reminder. `followers` are the spectators whom the update names.
pub fn of_game(post: &Post, game: &ClubGame, followers: &[Player]) -> Draft {
    let occasion = occasion(post);
    let draft = match *occasion {
        Occasion::OfferMade(made) => offer::offer(game, made),
        Occasion::OfferClosed(closed, fate) => offer::closed(game, closed, fate),
        _ if post.subject.kind == PostKind::Line => thread::line(game),
        _ if post.subject.kind == PostKind::Reminder => board::reminder(game),
        _ => board::board(game, occasion),
    };
    let draft = Draft { may_turn_private: game.terms().level.is_some(), ..draft }.in_language(game.terms().language);
    pinging(draft, post, game.players().iter().chain(followers))
}

pub fn direct_reminder(post: &Post, game: &ClubGame) -> Draft {
    board::direct_reminder(game, occasion(post)).in_language(game.terms().language)
}

fn occasion(post: &Post) -> &Occasion {
    post.owed.as_ref().map_or(&Occasion::Refresh, |update| &update.occasion)
}

pub fn of_challenge(post: &Post, challenge: &Challenge) -> Draft {
    pinging(card::card(challenge).in_language(challenge.terms.language), post, &challenge.opponent)
}

pub fn of_tournament(post: &Post, of: &Tournament) -> Draft {
    let pinged: Vec<_> =
        of.entrants.iter().map(|entrant| &entrant.player).filter(|player| pings(post, player)).collect();
    let draft =
        if post.subject.kind == PostKind::Podium { tournament::closing(of, &pinged) } else { tournament::live(of) };
    draft.in_language(of.language)
}

fn pings(post: &Post, player: &Player) -> bool {
    post.owed.as_ref().is_some_and(|update| update.pings.contains(&player.id))
}

fn pinging<'a>(draft: Draft, post: &Post, players: impl IntoIterator<Item = &'a Player>) -> Draft {
    draft.pinging(players.into_iter().filter(|player| pings(post, player)).filter_map(Player::ping))
}
