//! Reading what the bot has sent.

use std::sync::Arc;

use hinkey::{
    chat::Row,
    demo::room::{Posted, Produced},
};

/// Reading a message as a player does.
pub trait Seen {
    /// Each enabled control's label, id and value.
    fn controls(&self) -> Vec<(String, String, Option<String>)>;
    fn text(&self) -> String;

    fn labels(&self) -> Vec<String> {
        self.controls().into_iter().map(|(label, ..)| label).collect()
    }

    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "{words:?} is not in:\n{}", self.text());
        self
    }
}

impl Seen for Posted {
    fn controls(&self) -> Vec<(String, String, Option<String>)> {
        let in_row = |row: &Row| -> Vec<_> {
            match row {
                Row::Buttons(buttons) => {
                    buttons.iter().filter(|b| b.enabled).map(|b| (b.label.clone(), b.id.clone(), None)).collect()
                }
                Row::Menu(menu) => {
                    menu.options.iter().map(|o| (o.label.clone(), menu.id.clone(), Some(o.value.clone()))).collect()
                }
            }
        };
        self.message.rows().iter().flat_map(in_row).collect()
    }

    fn text(&self) -> String {
        self.message.text()
    }
}

/// What one action led to.
pub struct Outcome(pub Produced);

impl Outcome {
    #[track_caller]
    fn only(&self, private: bool) -> Arc<Posted> {
        let found = self.0.messages.iter().rfind(|posted| posted.only_for.is_some() == private);
        let texts: Vec<_> = self.0.messages.iter().map(|posted| posted.text()).collect();
        found.unwrap_or_else(|| panic!("no answer with private = {private} among {texts:#?}")).clone()
    }

    #[track_caller]
    pub fn private(&self) -> Arc<Posted> {
        self.only(true)
    }

    #[track_caller]
    pub fn public(&self) -> Arc<Posted> {
        self.only(false)
    }

    /// The private answer, which must hold these words.
    #[track_caller]
    pub fn told(&self, words: &str) -> Arc<Posted> {
        let answer = self.private();
        answer.says(words);
        answer
    }
}
