//! Which command or button leads where.

use std::str::FromStr;

use super::{
    pick::Wanted,
    work::{Done, Work, ensure},
};
use crate::{
    chat::{Input, Options, Press, Request},
    model::{OfferKind, Ranking},
    view::{self, Action, Home, Refusal, Topic},
};

/// An option with fixed choices. Discord checks them, but only against the commands as it last saw them.
pub fn choice<T: FromStr>(options: &Options, name: &'static str) -> Done<Option<T>> {
    options.text(name).map(|word| word.parse().map_err(|_| Refusal::BadOption(name).into())).transpose()
}

/// A forged id must not pass one public message off as another, such as a closed card as a game's board.
fn check_home(action: &Action, press: &Press) -> Done {
    let Some(home) = action.home().filter(|_| !press.private) else { return Ok(()) };
    let refusal = match home.0 {
        _ if !press.controls.is_empty() => Refusal::UnknownButton,
        // The tap may be honest, on a screen that was out of date.
        Home::Card => Refusal::ChallengeClosed,
        Home::Offer => Refusal::OfferClosed,
        Home::Board => Refusal::EmptiedBoard,
    };
    ensure(press.controls.iter().any(|id| id.parse().is_ok_and(|other: Action| other.home() == Some(home))), refusal)
}

impl Work<'_> {
    pub async fn route(&mut self, request: &Request) -> Done {
        // Boxed, or every request would carry the state of the largest handler.
        match &request.input {
            Input::Command { name, options } => Box::pin(self.command(request, name, options)).await,
            Input::Suggest { name, options, focus } => Box::pin(self.suggest(request, name, options, focus)).await,
            Input::Press(press) => Box::pin(self.button(request, press)).await,
        }
    }

    async fn command(&mut self, request: &Request, name: &str, options: &Options) -> Done {
        let action = match name {
            "challenge checkers" => return self.challenge(request, false, options).await,
            "challenge hinkey" => return self.challenge(request, true, options).await,
            "Challenge" => return self.ask_which_game(request, options),
            "move" => return self.typed_move(request, options).await,
            "replay" if options.text("pdn").is_some() => return self.replay_pasted(request, options).await,
            "purse" => return self.purse(request, options).await,
            "stats" => return self.stats(request, options).await,
            "leaderboard" => return self.leaderboard(request, choice(options, "by")?.unwrap_or(Ranking::Coins)).await,
            "preferences" => return self.preferences(request, options).await,
            "settings" => return self.settings(request, options).await,
            "forget" => return self.ask_forget(request).await,
            "void" => return self.void(request, options).await,
            // The rest do just what a button does.
            "board" => self.pick(request, options, Wanted::Live, Action::Board).await?,
            "resign" => self.pick(request, options, Wanted::Own, Action::AskResign).await?,
            "draw" | "takeback" => {
                let kind = if name == "draw" { OfferKind::Draw } else { OfferKind::Takeback };
                self.pick(request, options, Wanted::Own, |game| Action::Offer { game, kind }).await?
            }
            "watch" => self.pick(request, options, Wanted::Any, Action::Watch).await?,
            "replay" => self.pick(request, options, Wanted::Finished, Action::Replay).await?,
            "review" => self.pick(request, options, Wanted::Finished, Action::Review).await?,
            "games" => Action::Games { page: 0 },
            "ledger" => Action::Ledger { newest: i64::MAX },
            "help" => Action::Help(choice(options, "topic")?.unwrap_or(Topic::Start)),
            _ => return Err(Refusal::UnknownCommand.into()),
        };
        self.act(request, action).await
    }

    async fn button(&mut self, request: &Request, press: &Press) -> Done {
        let action = press.id.parse().map_err(|_| Refusal::UnknownButton)?;
        check_home(&action, press)?;
        self.act(request, action).await
    }

    async fn act(&mut self, request: &Request, action: Action) -> Done {
        match action {
            Action::Challenge(proposal) => self.propose(request, proposal, None).await?,
            Action::Rematch(game) => self.rematch(request, game).await?,
            Action::Accept(game) => self.accept(request, game).await?,
            Action::Decline(game) => self.decline(request, game).await?,
            Action::Cancel(game) => self.cancel(request, game).await?,
            Action::Play { game, turn, mv } => self.tapped_move(request, game, turn, Some(&mv)).await?,
            Action::Pick { game, turn, .. } => {
                let picked = request.press().and_then(|press| press.value.as_deref()).unwrap_or_default();
                self.tapped_move(request, game, turn, Some(picked)).await?;
            }
            Action::Back { game, turn } => self.tapped_move(request, game, turn, None).await?,
            Action::More { game, turn } => self.more(request, game, turn).await?,
            Action::Board(game) => self.bring_board(request, game).await?,
            Action::AskResign(game) => self.ask_resign(request, game).await?,
            Action::Resign { game, cost } => self.resign(request, game, cost).await?,
            Action::Offer { game, kind } => self.offer(request, game, kind).await?,
            Action::Answer { game, offer, accept } => self.answer_offer(request, game, offer, accept).await?,
            Action::Watch(game) => self.watch(request, game).await?,
            Action::View { game, ply, flipped, step } => self.step(request, game, (ply, flipped), step).await?,
            Action::Games { page } => self.games(request, page).await?,
            Action::Replay(game) => self.replay(request, game).await?,
            Action::Review(game) => self.review(request, game).await?,
            Action::Ledger { newest } => self.ledger(request, newest).await?,
            Action::Help(topic) => self.help(request, topic).await?,
            Action::Rules { variant, look } => self.reply(view::help::rules(variant, look)),
            Action::Pings(on) => self.prefer(request, |preferences| preferences.pings = on).await?,
            Action::TextBoard(on) => self.prefer(request, |preferences| preferences.text_board = on).await?,
            Action::ServerLooks => {
                self.prefer(request, |own| (own.checkers_look, own.hinkey_look) = (None, None)).await?
            }
            Action::Forget => self.forget(request).await?,
            Action::Never => self.answer(request, view::panel::unchanged()),
        }
        Ok(())
    }
}
