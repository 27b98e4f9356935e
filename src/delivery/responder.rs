//! Delivers a response's effects, through the interaction where it can.

use super::{
    interaction::Interaction,
    painter::Drawn,
    publisher::Publisher,
    sender::{Painted, Route},
};
use crate::{
    chat::{Failure, MessageId, Urgency},
    club::{Effect, Publication, Response, Task},
    model::PostKind,
    spectators::Viewer,
    text::Locale,
    view::{Art, Draft, ServiceError},
};

/// A response with its pictures drawn.
pub struct Parcel {
    response: Response,
    /// The pictures of each effect.
    drawn: Vec<Drawn>,
}

/// Whether a response starts with a replay, and if so whether it is private. A replay is too slow for a first answer.
pub fn has_replay(response: &Response) -> Option<bool> {
    let is_replay = |draft: &Draft| draft.art(Locale::default()).iter().any(|art| matches!(art, Art::Replay(_)));
    match response.effects.first()? {
        Effect::Reply(draft) if is_replay(draft) => Some(draft.private),
        _ => None,
    }
}

/// Draws a response's pictures. With `may_lose_files`, they are described in the text as well.
pub async fn prepare(publisher: &Publisher, mut response: Response, asker: Locale, may_lose_files: bool) -> Parcel {
    let mut drawn = Vec::new();
    for effect in &mut response.effects {
        drawn.push(match effect.draft_mut() {
            Some(draft) => {
                if may_lose_files {
                    draft.spell_out();
                }
                publisher.painter.paint(draft, draft.locale(asker)).await
            }
            None => Vec::new(),
        });
    }
    Parcel { response, drawn }
}

/// Returns the tasks that were put off. A job's response has no interaction, and holds nothing but tasks.
pub async fn deliver(
    publisher: &Publisher,
    Parcel { mut response, drawn }: Parcel,
    mut interaction: Option<&mut Interaction>,
) -> Vec<Task> {
    let mut tasks = Vec::new();
    for (effect, drawn) in std::mem::take(&mut response.effects).into_iter().zip(drawn) {
        match (effect, interaction.as_deref_mut()) {
            (Effect::Later(task), _) => tasks.push(task),
            (Effect::Delete(place, message), interaction) => {
                publisher.deleter.delete(place, message, interaction.and_then(|it| it.owning(message).cloned()));
            }
            (effect, Some(interaction)) => Responder { publisher, interaction, drawn }.send(effect).await,
            (_, None) => {}
        }
    }
    if let Some(interaction) = interaction {
        interaction.finish().await;
    }
    tasks
}

struct Responder<'a> {
    publisher: &'a Publisher,
    interaction: &'a mut Interaction,
    drawn: Drawn,
}

impl Responder<'_> {
    async fn send(mut self, effect: Effect) {
        let pressed_in_private =
            self.interaction.press.as_ref().filter(|press| press.private).map(|press| press.message);
        match (effect, pressed_in_private) {
            (Effect::Suggest(choices), _) => self.interaction.suggest(&choices).await,
            // Autocomplete can show no message, not even an apology.
            _ if self.interaction.is_autocomplete => {}
            (Effect::Answer(draft) | Effect::Close(draft), Some(pressed)) => self.edit(pressed, &draft).await,
            (Effect::Reply(draft) | Effect::Answer(draft), _) => {
                if self.reply(&draft).await.is_err() {
                    self.apologise().await;
                }
            }
            (Effect::Revise(draft), _) => self.revise(&draft).await,
            (Effect::Watch(viewing), _) => {
                if let Some(address) = self.interaction.private_address() {
                    let services = &self.publisher.services;
                    services.wakeup.at(services.spectators.add(Viewer { viewing, address }, services.clock.now()));
                }
            }
            (Effect::Edit(message, draft), _) => self.edit(message, &draft).await,
            (Effect::Publish(publication), _) => self.publish(&publication).await,
            (Effect::Close(_) | Effect::Delete(..) | Effect::Later(_), _) => {}
        }
    }

    async fn reply(&mut self, draft: &Draft) -> Result<(), Failure> {
        let painted = Painted { draft, drawn: &self.drawn, locale: draft.locale(self.interaction.locale) };
        let sent = self.publisher.sender.send(Route::Reply(self.interaction), painted, false).await;
        self.interaction.last_reply = sent.ok().and_then(|sent| sent.message);
        sent.map(drop)
    }

    async fn revise(&mut self, draft: &Draft) {
        let Some(address) = self.interaction.reply_address() else { return };
        let painted = Painted { draft, drawn: &self.drawn, locale: draft.locale(self.interaction.locale) };
        let _ = self.publisher.sender.send(Route::Revise(&address), painted, false).await;
    }

    async fn edit(&mut self, message: MessageId, draft: &Draft) {
        let painted = Painted { draft, drawn: &self.drawn, locale: draft.locale(self.interaction.locale) };
        let over_v2 = self.interaction.press.as_ref().is_some_and(|press| press.message == message && press.v2);
        let route = match self.interaction.can_edit(message) {
            true => Route::Update(self.interaction, message),
            false => Route::Edit { place: self.interaction.place, message, urgency: Urgency::Urgent },
        };
        let _ = self.publisher.sender.send(route, painted, over_v2).await;
    }

    async fn publish(&mut self, publication: &Publication) {
        let published = self.publisher.publish(publication, &self.drawn, Some(self.interaction)).await;
        let post = &publication.post;
        let is_new_card = post.subject.kind == PostKind::Card && post.message.is_none();
        match published {
            Ok(Ok(())) => {}
            Ok(Err(Failure::TextRefused)) if is_new_card => {
                let _ = self.reply(&ServiceError::ChallengeFiltered.into()).await;
            }
            Ok(Err(Failure::TurnedPrivate(_))) => {
                let why = if is_new_card { ServiceError::ChallengeTurnedPrivate } else { ServiceError::TurnedPrivate };
                let _ = self.reply(&why.into()).await;
            }
            Ok(Err(_)) if post.owed.as_ref().is_some_and(|update| update.needs_new_message()) => self.apologise().await,
            Ok(Err(_)) => {}
            Err(error) => tracing::error!(%error, "a delivery could not be recorded"),
        }
    }

    /// Says that a message could not be shown, rather than leave the asker with nothing.
    async fn apologise(&mut self) {
        if self.interaction.has_shown_nothing() {
            let _ = self.reply(&ServiceError::NotShown.into()).await;
        }
    }
}
