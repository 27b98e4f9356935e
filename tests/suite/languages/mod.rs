//! Every language is whole, and fits wherever it is shown.
//!
//! `CATALOGUE=path/to/xx.ftl` checks that file in place of those in `locales`, with no new build, and `SAMPLES=folder`
//! writes the sample messages and pictures there.

mod choosing;
mod fonts;
mod fullest;
mod grammar;
mod lengths;
mod pictures;
mod samples;
pub mod syntax;
mod wholeness;
mod words;

use std::{env, fs, path::PathBuf, sync::LazyLock};

use hinkey::text::Locale;
use syntax::Catalogue;

pub const ENGLISH: &str = include_str!("../../../locales/en.ftl");

struct Language {
    locale: Locale,
    catalogue: Catalogue,
}

impl Language {
    fn new(tag: &str, source: &str) -> Self {
        Self {
            locale: Locale::load(tag, source).unwrap_or_else(|fault| panic!("{fault}")),
            catalogue: Catalogue::parse(source),
        }
    }
}

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let built_in = |locale| format!("{}/locales/{locale}.ftl", env!("CARGO_MANIFEST_DIR")).into();
    let paths: Vec<PathBuf> =
        env::var_os("CATALOGUE").map_or_else(|| Locale::all().map(built_in).collect(), |path| vec![path.into()]);
    let read =
        |path: &PathBuf| Language::new(path.file_stem().unwrap().to_str().unwrap(), &fs::read_to_string(path).unwrap());
    paths.iter().map(read).collect()
});

/// Fails with every fault of every language, one to a line.
#[track_caller]
fn check_each(faults_of: impl Fn(&Language) -> Vec<String>) {
    let named = |language| faults_of(language).into_iter().map(move |fault| format!("{}: {fault}", language.locale));
    let mut faults: Vec<_> = LANGUAGES.iter().flat_map(named).collect();
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

/// English with one piece of its catalogue replaced, to show that a check finds the fault.
fn spoilt(tag: &str, piece: &str, replacement: &str) -> Language {
    assert!(ENGLISH.contains(piece), "{piece}");
    Language::new(tag, &ENGLISH.replacen(piece, replacement, 1))
}

#[test]
fn every_language_is_one_that_discord_has() {
    let reached: Vec<_> = Locale::translated().map(|(_, locale)| locale).collect();
    assert!(Locale::all().skip(1).all(|locale| reached.contains(&locale)), "{reached:?}");
}
