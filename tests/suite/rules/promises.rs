//! What must hold for any input. The property tests and the fuzz targets both call these.

use hinkey::rules::pdn::{self, Tags};
use hinkey::rules::{Game, Position, Reading, Variant};

/// A game in which each byte picks the next move.
pub fn play_out(start: Position, picks: &[u8]) -> Game {
    let mut game = Game::from_position(start);
    for &pick in picks {
        let moves = game.legal_moves();
        if moves.is_empty() {
            break;
        }
        game.play(moves[usize::from(pick) % moves.len()]).unwrap();
    }
    game
}

/// Text is read as legal moves, or refused in plain words with the game unchanged.
pub fn typed_move(game: &Game, text: &str) {
    let (legal, suggested) = (game.legal_moves(), game.suggest(text));
    assert!(suggested.iter().all(|mv| legal.contains(mv)));

    let mut after = game.clone();
    match (game.read(text), after.play_text(text)) {
        (Ok(Reading::One(mv)), Ok(played)) => {
            assert!(mv == played && legal.contains(&mv), "{text:?} gave {mv} in {}", game.position());
            assert!(suggested.contains(&mv), "{text:?} does not suggest {mv} in {}", game.position());
            assert_eq!(after.undo(), Some(mv));
        }
        (Ok(Reading::Several(choices)), Err(refusal)) => {
            assert!(choices.len() > 1 && choices.iter().all(|mv| legal.contains(mv)));
            plain(&refusal.to_string());
        }
        (Err(refusal), Err(same)) if refusal == same => plain(&refusal.to_string()),
        answers => panic!("reading and playing {text:?} disagree: {answers:?}"),
    }
    assert_eq!(&after, game);
}

/// The position and each of its moves read back as themselves, and counting moves agrees with listing them.
pub fn notation(position: Position) {
    assert_eq!(Position::parse(position.variant(), &position.to_string()), Ok(position));
    let game = Game::from_position(position);
    let legal = game.legal_moves();
    assert!(legal.is_sorted_by(|a, b| a < b));
    assert_eq!(position.perft(1), legal.len() as u64);
    assert_eq!(legal.is_empty(), game.outcome().is_some());
    for mv in legal {
        let mut after = game.clone();
        assert_eq!(after.play_text(&mv.to_string()), Ok(mv), "in {position}");
        assert_eq!(Position::parse(position.variant(), &after.position().to_string()), Ok(after.position()));
    }
}

/// Text is a position that can be played from, or is refused in plain words.
pub fn typed_position(text: &str) {
    for variant in Variant::ALL {
        match Position::parse(variant, text) {
            Ok(position) => notation(position),
            Err(error) => plain(&error.to_string()),
        }
    }
}

/// Whatever is read from a file can be written and read again, and the rest is refused in plain words.
pub fn game_file(bytes: &[u8]) {
    let text = match pdn::decode(bytes) {
        Ok(text) => text,
        Err(error) => return plain(&error.to_string()),
    };
    let mut count = 0;
    for game in pdn::games(&text) {
        count += 1;
        match game {
            Ok(record) => {
                let players = record.players.map(Option::unwrap_or_default);
                written(&record.game, &Tags { players, outcome: record.outcome, ..Tags::default() });
            }
            Err(error) => plain(&error.to_string()),
        }
    }
    assert!(count > 0);
}

/// A written game reads back as one game with the same moves and ending, whatever its tags hold.
pub fn written(game: &Game, tags: &Tags) -> pdn::Record {
    let file = pdn::write(game, tags);
    let text = pdn::decode(file.as_bytes()).unwrap();
    let [record] = <[_; 1]>::try_from(pdn::games(&text).collect::<Vec<_>>()).expect(&file);
    let record = record.expect(&file);
    assert_eq!((&record.game, record.outcome), (game, tags.outcome.or(game.outcome())), "{file}");
    record
}

/// A message is one short line that a chat would show as it is.
fn plain(message: &str) {
    assert!((1..500).contains(&message.len()) && !message.ends_with('.'), "{message:?}");
    assert!(message.chars().all(|c| c.is_ascii_alphanumeric() || " ,:-()[{".contains(c) || c == '\''), "{message:?}");
}
