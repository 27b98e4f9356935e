//! The page's own words, in the language that its address asks for.

use axum::{Json, extract::Query, response::Html};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::text::{self, Locale};

/// Each `{{name}}` in it is an attribute of `demo` in the catalogue.
const INDEX: &str = include_str!("page/index.html");

/// The language that a request asks for.
#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    language: String,
}

impl Wanted {
    pub fn locale(&self) -> Locale {
        Locale::from_discord(&self.language)
    }
}

pub async fn index(Query(wanted): Query<Wanted>) -> Html<String> {
    let locale = wanted.locale();
    let escaped = |words: String| words.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    let page = INDEX.replace(r#"<html lang="en">"#, &format!(r#"<html lang="{locale}">"#));
    Html(
        text::demo_words().fold(page, |page, (name, words)| {
            page.replace(&["{{", name, "}}"].concat(), &escaped(words.plain(locale)))
        }),
    )
}

/// The same words for the page's scripts, and the languages to switch to.
pub async fn for_scripts(Query(wanted): Query<Wanted>) -> Json<Value> {
    let locale = wanted.locale();
    let words = text::demo_words().map(|(name, words)| (name, words.plain(locale)));
    let languages =
        Locale::all().map(|other| json!({ "tag": other.tag(), "name": text::language(other).plain(other) }));
    Json(json!({ "words": Value::from_iter(words), "languages": Value::from_iter(languages) }))
}
