//! Preferences, server settings, and the help that follows them.

use super::{
    context::{Context, ReadContext, moderated},
    error::Result,
};
use crate::{
    chat::Request,
    command::Topic,
    model::{Job, JobKind, Preferences, Settings},
    rules::Variant,
    view::{self, Draft, help::Surroundings},
};

pub async fn show_preferences(cx: &mut ReadContext<'_>) -> Result<Draft> {
    Ok(view::settings::preferences(&cx.db.preferences(cx.request.asker.id).await?, false))
}

pub async fn edit_preferences(
    cx: &mut Context<'_>,
    request: &Request,
    edit: impl FnOnce(Preferences) -> Preferences,
) -> Result {
    cx.tx.lock_people([request.asker.id]).await?;
    let me = cx.tx.enrol(request.asker.id, None).await?;
    let preferences = edit(me.preferences);
    cx.tx.save_preferences(me.id, &preferences).await?;
    if preferences.forced_moves && !me.preferences.forced_moves {
        // A forced move may be waiting for them already.
        for game in cx.tx.live_of(me.id, cx.now).await? {
            if let Some(due_at) = game.forced_at() {
                cx.schedule(Job::new(JobKind::ForcedMove, game.id(), game.place(), due_at)).await?;
            }
        }
    }
    cx.answer(view::settings::preferences(&preferences, true));
    Ok(())
}

/// Shows the server's settings. `saving` says whether any option was given.
pub async fn edit_settings(
    cx: &mut Context<'_>,
    request: &Request,
    saving: bool,
    edit: impl FnOnce(Settings) -> Settings,
) -> Result {
    let server = moderated(request)?;
    let old = cx.tx.settings(Some(server)).await?;
    let settings = edit(old);
    if settings != old {
        cx.tx.save_settings(server, &settings).await?;
    }
    cx.answer(view::settings::settings(&settings, saving, request));
    Ok(())
}

pub async fn help(cx: &mut ReadContext<'_>, topic: Topic) -> Result<Draft> {
    let server = cx.request.place.server();
    let (settings, preferences) = (cx.db.settings(server).await?, cx.db.preferences(cx.request.asker.id).await?);
    let look = |variant| preferences.look(variant).unwrap_or(settings.look(variant));
    let surroundings = Surroundings {
        hinkey_rules: settings.rules,
        checkers_look: look(Variant::Checkers),
        hinkey_look: look(Variant::Hinkey),
        has_company: server.is_some(),
        in_guild: cx.request.place.guild().is_some(),
        reach: cx.request.place.reach,
        missing: &cx.request.missing,
    };
    Ok(view::help::help(topic, surroundings))
}
