//! What the lists share: their pages, and who sees a page that was turned to.

use super::{button::Button, draft::Draft};
use crate::{chat::Request, command::Action, model::Page, text::text};

/// Previous and Next, where there is such a page.
pub(super) fn turns<T>(page: &Page<T>, to: impl Fn(u32) -> Action) -> Vec<Button> {
    let previous = page.number.checked_sub(1).map(|number| Button::new(text!("button-previous"), to(number)));
    let next = page.has_next.then(|| Button::new(text!("button-next"), to(page.number.saturating_add(1))));
    previous.into_iter().chain(next).collect()
}

/// Adds "Page 2 of 3" with Previous and Next, unless there is only one page. `page` counts from 0.
pub(super) fn numbered(draft: Draft, page: u32, pages: u32, to: impl Fn(u32) -> Action) -> Draft {
    if pages <= 1 {
        return draft;
    }
    draft.notice(text!("games-page", page = page + 1, pages)).buttons([
        Button::new(text!("button-previous"), to(page.saturating_sub(1))).enabled(page > 0),
        Button::new(text!("button-next"), to(page + 1)).enabled(page + 1 < pages),
    ])
}

/// A command posts its list for everyone. A button shows another in private, so nobody turns a page that others read.
pub(super) fn answering(request: &Request, draft: Draft) -> Draft {
    Draft { private: request.press().is_some(), may_turn_private: true, ..draft }
}
