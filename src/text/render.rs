//! Turns a text into a string.

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{
    escape,
    grammar::Phrase,
    locale::Locale,
    value::{Joint, Node, Text, text},
};

/// How a text is to be written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    pub locale: Locale,
    pub markup: Markup,
    pub names: Names,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    /// A message's text, where names and quotes must be escaped.
    Markdown,
    /// A label, a choice, alt text or a caption.
    Plain,
}

/// Whether text that users supplied may appear. A server's AutoMod can refuse a message for a name in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Names {
    #[default]
    Shown,
    /// People become mentions, or "Player" where there is no markdown. Quotes are left out.
    Hidden,
}

impl Text {
    /// For a place with no markdown.
    pub fn plain(&self, locale: Locale) -> String {
        self.render(Wording { locale, markup: Markup::Plain, names: Names::Shown })
    }

    pub fn render(&self, wording: Wording) -> String {
        match &self.0 {
            Node::Message { id, variables } => message(id, variables, wording),
            Node::Number(number) => number.to_string(),
            Node::Decimal(number) => number.replace('.', &text!("decimal-mark").render(wording)),
            Node::Verbatim(text) => text.clone(),
            Node::Person { user, name } => users_text(name, wording).unwrap_or_else(|| match wording.markup {
                Markup::Markdown => format!("<@{user}>"),
                Markup::Plain => text!("name-unknown").render(wording),
            }),
            Node::Quote(text) => users_text(text, wording).unwrap_or_else(|| "…".into()),
            Node::Series(joint, items) => series(*joint, items, wording),
        }
    }

    /// A message's attribute, such as its dative, or a series with each item in that form. `None` if there is none.
    fn in_form(&self, form: &str, wording: Wording) -> Option<String> {
        match &self.0 {
            Node::Message { id, variables } => {
                wording.locale.bundle().get_message(id)?.get_attribute(form)?;
                Some(message(&format!("{id}.{form}"), variables, wording))
            }
            Node::Series(joint, items) => {
                let forms: Vec<_> = items.iter().map(|item| item.in_form(form, wording)).collect();
                forms.iter().any(Option::is_some).then(|| {
                    let item =
                        |(form, item): (Option<String>, &Self)| form.map_or_else(|| item.clone(), Self::verbatim);
                    series(*joint, &forms.into_iter().zip(items).map(item).collect::<Vec<_>>(), wording)
                })
            }
            _ => None,
        }
    }

    fn as_variable(&self, wording: Wording) -> FluentValue<'_> {
        match &self.0 {
            Node::Number(number) => number.into(),
            Node::Verbatim(text) => text.as_str().into(),
            _ => {
                let text = self.clone();
                let in_form = Arc::new(move |form: &str| text.in_form(form, wording));
                FluentValue::Custom(Box::new(Phrase { plain: self.render(wording), in_form }))
            }
        }
    }
}

/// `None` if it is hidden or blank.
fn users_text(text: &str, wording: Wording) -> Option<String> {
    let line = escape::one_line(text);
    match wording.markup {
        _ if wording.names == Names::Hidden || line.is_empty() => None,
        Markup::Markdown => Some(escape::markdown(&line)),
        Markup::Plain => Some(line),
    }
}

/// A message that the locale lacks is taken from English. One that English lacks too is shown as its id.
fn message(id: &str, variables: &[(&'static str, Text)], wording: Wording) -> String {
    let found = [wording.locale, Locale::default()].into_iter().find_map(|locale| {
        let bundle = locale.bundle();
        let pattern = match id.split_once('.') {
            Some((message, attribute)) => bundle.get_message(message)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        Some((bundle, pattern))
    });
    let Some((bundle, pattern)) = found else {
        tracing::error!(id, "the catalogue lacks a message");
        return id.to_owned();
    };
    let arguments: FluentArgs = variables.iter().map(|(name, text)| (*name, text.as_variable(wording))).collect();
    let mut errors = Vec::new();
    let rendered = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    if !errors.is_empty() {
        tracing::error!(id, ?errors, "a message of the catalogue has a fault");
    }
    // A name that was cut short ends its sentence well enough.
    if rendered.contains("….") { rendered.replace("….", "…") } else { rendered }
}

fn series(joint: Joint, items: &[Text], wording: Wording) -> String {
    let separated = |separator: &str| {
        let rendered = items.iter().map(|item| item.render(wording)).filter(|item| !item.is_empty());
        rendered.collect::<Vec<_>>().join(separator)
    };
    match (joint, items) {
        (_, []) => String::new(),
        (_, [only]) => only.render(wording),
        (Joint::Separator(separator), _) => separated(separator),
        (Joint::Semicolon, _) => separated(&text!("list-semicolon").render(wording)),
        (Joint::And | Joint::Or, [earlier @ .., last]) => {
            let (earlier, last) = (Text::joined(", ", earlier.to_vec()), last.clone());
            let list =
                if joint == Joint::And { text!("list-and", earlier, last) } else { text!("list-or", earlier, last) };
            list.render(wording)
        }
    }
}
