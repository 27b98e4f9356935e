//! Words that the bot puts into a sentence are in the sentence's language.

use crate::club::bot::*;

const ANYA: User = User { locale: "ru", ..ANN };

#[tokio::test]
async fn every_other_kind_of_draughts_is_named_in_the_readers_language() {
    let e = TestBot::new().await;
    let mut refusals = Vec::new();
    for number in (22..=31).chain([20, 40, 41]) {
        let pasted = format!("[GameType \"{number}\"] 1. 32-28");
        refusals.push(e.slash(ANYA, "watch", with!("pdn": pasted.as_str())).await.private().message.text());
    }
    assert!(refusals[3].contains("русские шашки"), "{}", refusals[3]);
    for refusal in refusals {
        assert!(!refusal.contains(|c: char| c.is_ascii_alphabetic()) && !refusal.contains("другие"), "{refusal}");
    }
}

#[tokio::test]
async fn french_has_a_space_before_a_semicolon() {
    let e = TestBot::new().await;
    let rules = e.slash(User { locale: "fr", ..ANN }, "help", with!("topic": "checkers")).await.private();
    let alt = rules.message.files()[0].alt.clone().unwrap();
    assert!(alt.contains("\u{a0}; une dame en 8"), "{alt}");
}
