//! Making a challenge, and letting it expire.

use super::{
    accept::{self, restated},
    cards,
    context::{Context, ReadContext},
    effect::Publication,
    error::{Result, ensure},
    home, ladder, lobby,
};
use crate::{
    chat::{Person, Request, UserId},
    command::{LevelChoice, Proposal},
    engine::Level,
    model::{
        Challenge, ChallengeStatus, Coins, Family, GameId, GameRef, HOUR, Job, JobKind, LONGEST_MATCH, Opening, Player,
        Post, PostKind, Priority, Settings, SideChoice, Subject, Terms, Time, Update, Way,
    },
    picture::Look,
    rules::{Position, Variant},
    view::{self, Draft, Refusal, lobby::LobbyRefusal},
};

/// Of one person's challenges to another in a day with none accepted, so many ping, and so many are posted at all.
const PINGS_A_DAY: usize = 2;
const CARDS_A_DAY: usize = 6;
/// The same limit for all of one person's challenges together.
const UNACCEPTED_A_DAY: usize = 200;

/// A challenge as it was asked for.
pub struct Asked {
    pub proposal: Proposal,
    /// The opponent as Discord describes them now. A button knows only their id.
    pub opponent: Option<Person>,
    pub position: Option<String>,
    /// It is a press of Rematch, which accepts the rival's own.
    pub is_rematch: bool,
    /// The level that Easier or Harder leads to.
    pub step: Option<Level>,
}

impl From<Proposal> for Asked {
    fn from(proposal: Proposal) -> Self {
        Self { proposal, opponent: None, position: None, is_rematch: false, step: None }
    }
}

fn check_opponent(request: &Request, opponent: &Person, bot: UserId) -> Result {
    ensure(opponent.id != request.asker.id, Refusal::ChallengeSelf)?;
    ensure(opponent.id == bot || !opponent.is_bot, Refusal::ChallengeBot)?;
    ensure(opponent.id == bot || opponent.is_member, Refusal::NotAMember(opponent))
}

/// The answer to the `Challenge` entry in a member's menu.
pub fn ask_which_game(request: &Request, opponent: &Person, bot: UserId) -> Result<Draft> {
    check_opponent(request, opponent, bot)?;
    Ok(view::card::which_game(opponent))
}

/// The same terms as a finished game, with the sides swapped. With `way`, the computer is easier or harder.
pub async fn rematch(cx: &mut ReadContext<'_>, game: GameRef, way: Option<Way>) -> Result<Asked> {
    let game = cx.game(game).await?;
    let side = game.side_of(cx.request.asker.id).ok_or(Refusal::NotTheirRematch)?;
    let rival = game.player(side.other());
    ensure(rival.user.is_some() || rival.is_computer(), Refusal::RivalForgotten)?;
    let step = way.and_then(|way| game.level_towards(way));
    ensure(step.is_some() == way.is_some(), Refusal::UnknownButton)?;
    let position = game.terms().from.map(|position| position.to_string());
    let opening = game.terms().opening.map(if game.in_match().is_some() { Opening::afresh } else { Opening::next });
    let terms = Terms { opening, ..*game.terms() };
    Ok(Asked { position, is_rematch: true, step, ..restated(&terms, Some(rival), side.other().into()).into() })
}

/// Posts a challenge's card, or starts a game against the computer.
pub async fn propose(cx: &mut Context<'_>, request: &Request, asked: Asked) -> Result {
    let (place, mut proposal) = (request.place, asked.proposal);
    home::check(&mut cx.tx, &place).await?;
    if let Some(opponent) = &asked.opponent {
        check_opponent(request, opponent, cx.services.me)?;
    }
    if proposal.opponent == Some(cx.services.me) || (place.server().is_none() && proposal.opponent.is_none()) {
        proposal.opponent = None;
        proposal.level.get_or_insert(LevelChoice::Fitted);
    }
    ensure(proposal.opponent.is_none_or(|user| user.0.cast_signed() > 0), Refusal::BadOption("opponent"))?;
    ensure(proposal.opponent != Some(request.asker.id), Refusal::ChallengeSelf)?;
    ensure(proposal.opponent.is_none() || place.server().is_some(), Refusal::PersonInDm)?;
    ensure(proposal.opponent.is_none() || proposal.level.is_none(), Refusal::LevelWithPerson)?;

    cx.tx.lock_people(proposal.opponent.into_iter().chain([request.asker.id])).await?;
    let challenger = cx.tx.enrol_named(&request.asker, place.server()).await?;
    let level = match proposal.level {
        Some(choice) => Some(ladder::level_for(cx, challenger.id, proposal.family, choice, asked.step).await?),
        None => None,
    };
    let settings = cx.tx.settings(place.server()).await?;
    let terms = terms(&proposal, asked.position.as_deref(), level, &challenger, &settings)?;
    let terms = Terms { language: settings.language_for(request), ..terms };
    let opponent = match (proposal.opponent, &asked.opponent) {
        (Some(_), Some(person)) => Some(cx.tx.enrol_named(person, place.server()).await?),
        (Some(user), None) => Some(cx.tx.enrol(user, place.server()).await?),
        (None, _) => terms.level.map(|_| Player::computer()),
    };
    let players: Vec<_> = [&challenger].into_iter().chain(&opponent).collect();
    accept::check_seats(cx, &place, &players, &terms, restated(&terms, opponent.as_ref(), proposal.side)).await?;

    let mut challenge = Challenge::new(GameId(0), place, terms, challenger, opponent, proposal.side, cx.now);
    if terms.level.is_some() {
        challenge.id = cx.tx.next_game_id().await?;
        challenge.status = ChallengeStatus::Accepted;
        let game = accept::begin(cx, &challenge, Player::computer()).await?;
        cx.close(view::card::begun(&challenge, &game, &place));
        return Ok(());
    }
    if challenge.opponent.is_none()
        && let Some(waiting) = lobby::waiting_for(cx, &challenge).await?
    {
        return Err(Refusal::Lobby(LobbyRefusal::Waiting { waiting: &waiting, new: &challenge }).into());
    }
    if asked.is_rematch
        && let Some(theirs) = countered(cx, &challenge).await?.filter(|theirs| theirs.fits(&challenge))
    {
        return accept::take(cx, request, theirs, challenge.challenger).await;
    }
    // A refused Accept offers other stakes in private. Pressing one declines the rival's challenge, and makes this one.
    let is_counter = request.pressed_in_private() && proposal.stake.is_some();
    post(cx, &mut challenge, is_counter).await
}

/// Posts the asker's own open challenge on the same terms as another, which they were offered instead.
pub async fn propose_like(
    cx: &mut Context<'_>,
    request: &Request,
    other: GameRef,
    side: SideChoice,
    look: Look,
) -> Result {
    let place = request.place;
    home::check(&mut cx.tx, &place).await?;
    let is_meant = |it: &Challenge| it.reference() == other && place.includes(&it.place);
    let theirs = cx.tx.challenge(other.number).await?.filter(is_meant).ok_or(Refusal::ChallengeClosed)?.terms;
    let terms = Terms { look, language: cx.tx.settings(place.server()).await?.language_for(request), ..theirs };
    ensure(look.suits(terms.variant), Refusal::BadOption("look"))?;
    cx.tx.lock_people([request.asker.id]).await?;
    let challenger = cx.tx.enrol_named(&request.asker, place.server()).await?;
    accept::check_seats(cx, &place, &[&challenger], &terms, restated(&terms, None, side)).await?;
    let mut challenge = Challenge::new(GameId(0), place, terms, challenger, None, side, cx.now);
    // A double tap posts one card.
    let made = cx.tx.unaccepted_by(challenge.challenger.id).await?;
    let is_twin =
        |it: &&Challenge| it.is_waiting(cx.now) && it.opponent.is_none() && (it.terms, it.side) == (terms, side);
    if let Some(twin) = made.iter().filter(is_twin).find(|it| it.place.shares_surface(&place)) {
        cx.close(view::card::done(twin));
        return Ok(());
    }
    post(cx, &mut challenge, false).await
}

/// The waiting challenge to the same game, here, that the opponent of a new one has made to its challenger.
async fn countered(cx: &mut Context<'_>, new: &Challenge) -> Result<Option<Challenge>> {
    let Some(opponent) = &new.opponent else { return Ok(None) };
    let theirs = cx.tx.unaccepted_by(opponent.id).await?;
    Ok(theirs.into_iter().find(|it| it.is_waiting(cx.now) && it.competes_with(new) && it.is_for(&new.challenger)))
}

/// Gives a challenge its number and its card, if its maker is within the limits.
async fn post(cx: &mut Context<'_>, challenge: &mut Challenge, is_counter: bool) -> Result {
    let now = cx.now;
    let is_open = |other: &&Challenge| other.is_waiting(now);
    let is_open_here = |other: &&Challenge| is_open(other) && other.competes_with(challenge);
    let is_recent = |other: &Challenge| now < other.counts_until();
    let mut made = cx.tx.unaccepted_by(challenge.challenger.id).await?;
    made.retain(is_recent);
    let (mut pings, countered) = (Vec::new(), countered(cx, challenge).await?);
    if let Some(opponent) = &challenge.opponent {
        let earlier: Vec<_> = made.iter().filter(|other| other.is_for(opponent)).collect();
        if let Some(open) = earlier.iter().copied().find(is_open_here) {
            return Err(Refusal::AlreadyChallenged(open).into());
        }
        if earlier.len() >= CARDS_A_DAY {
            return Err(Refusal::Pestering(earlier[0].counts_until()).into());
        }
        // A challenger who was forgotten since may be this same person, so their challenges count too.
        let received = cx.tx.unaccepted_to(opponent.id).await?;
        let nameless = received.iter().filter(|other| is_recent(other) && other.challenger.user.is_none()).count();
        if opponent.ping().is_some() && earlier.len() + nameless < PINGS_A_DAY {
            pings.push(opponent.id);
        }
    }
    if let Some(theirs) = countered.as_ref().filter(|_| !is_counter) {
        return Err(Refusal::TheyChallenged(theirs).into());
    }
    if made.len() >= UNACCEPTED_A_DAY {
        return Err(Refusal::Pestering(made[0].counts_until()).into());
    }
    let limit = cx.services.limits.open_challenges;
    ensure(made.iter().filter(is_open).count() < limit as usize, Refusal::TooManyChallenges(limit))?;

    // The counter's row is locked until the commit, so the number is taken last.
    challenge.id = cx.tx.next_game_id().await?;
    cx.tx.add_challenge(challenge).await?;
    cx.schedule(expiry(challenge, challenge.lapses_at())).await?;
    let mut card = Post::new(Subject::new(PostKind::Card, challenge.id), challenge.place, cx.now);
    card.replace(Update { pings, ..Update::repost() }, Priority::News, cx.now);
    cx.publish(card, |card| Publication::of_challenge(card, challenge)).await?;
    cx.close(view::card::done(challenge));
    match countered {
        Some(mut theirs) => cards::close(cx, &mut theirs, ChallengeStatus::Declined).await,
        None => Ok(()),
    }
}

fn expiry(challenge: &Challenge, due_at: Time) -> Job {
    Job::new(JobKind::Expire, challenge.id, &challenge.place, due_at)
}

/// Closes a challenge that has waited too long, and deletes one that is a day old or whose card Discord refused.
pub async fn expire(cx: &mut Context<'_>, id: GameId) -> Result {
    match cx.tx.challenge(id).await? {
        Some(challenge) if challenge.is_waiting(cx.now) => cx.schedule(expiry(&challenge, challenge.lapses_at())).await,
        Some(challenge) if !challenge.is_open() && cx.now < challenge.counts_until() => {
            cx.schedule(expiry(&challenge, challenge.counts_until())).await
        }
        Some(mut challenge) if challenge.is_open() && challenge.has_card => {
            cards::close(cx, &mut challenge, ChallengeStatus::Lapsed).await?;
            // The card needs the challenge until it has been redrawn.
            cx.schedule(expiry(&challenge, cx.now + HOUR)).await
        }
        _ => Ok(cx.tx.delete_challenge(id).await?),
    }
}

/// Fills in the defaults, and checks what a button's id could have got wrong.
fn terms(
    proposal: &Proposal,
    position: Option<&str>,
    level: Option<Level>,
    challenger: &Player,
    settings: &Settings,
) -> Result<Terms> {
    let variant = match proposal.family {
        Family::Hinkey => proposal.rules.unwrap_or(settings.rules),
        Family::Checkers => Variant::Checkers,
    };
    ensure(Family::from(variant) == proposal.family, Refusal::BadOption("rules"))?;
    let look = proposal.look.or(challenger.preferences.look(variant)).unwrap_or(settings.look(variant));
    ensure(look.suits(variant), Refusal::BadOption("look"))?;
    let from = position.map(|text| Position::parse(variant, text)).transpose();
    let usual_pace = if proposal.level.is_some() { settings.practice_pace(variant) } else { settings.pace(variant) };
    let mut terms = Terms {
        from: from.as_ref().map_err(Refusal::BadPosition).copied()?,
        pace: proposal.pace.unwrap_or(usual_pace).checked().map_err(Refusal::BadPace)?,
        look,
        level,
        // A set position may be won or lost already, so its result says nothing of the player.
        fitted: proposal.level == Some(LevelChoice::Fitted) && position.is_none(),
        unrated: proposal.unrated,
        best_of: proposal.best_of,
        opening: proposal.opening,
        ..Terms::new(variant)
    };
    ensure((1..=LONGEST_MATCH).contains(&terms.best_of), Refusal::BadOption("games"))?;
    ensure(terms.opening.is_none() || !variant.is_hinkey(), Refusal::BadOption("opening"))?;
    ensure(terms.opening.is_none() || terms.from.is_none(), Refusal::OpeningAndPosition)?;
    ensure(terms.new_game().outcome().is_none(), Refusal::PositionOver)?;
    if variant.is_hinkey() && terms.is_contest() {
        terms.stake = proposal.stake.unwrap_or(settings.stake_limit().min(Coins(1)));
        ensure(terms.stake >= Coins::ZERO, Refusal::BadOption("stake"))?;
    }
    Ok(terms)
}
