//! A tournament's table or bracket.

mod bracket;
mod sheet;
mod table;

pub use bracket::Slot;
pub use table::Placing;

/// Any text may hold anything: what cannot be drawn is dropped, and what is too long is cut.
#[derive(Clone, Debug)]
pub struct Poster {
    pub title: String,
    pub subtitle: String,
    /// Stands in for a name that cannot be drawn.
    pub unnamed: String,
    pub results: Results,
}

#[derive(Clone, Debug)]
pub enum Results {
    Table(Vec<Placing>),
    /// Each round's places from the top, two to a pairing. A place is empty in a bye, and until someone has reached it.
    Bracket(Vec<Vec<Option<Slot>>>),
}

/// The poster as a PNG.
pub fn poster(poster: &Poster) -> Vec<u8> {
    let mut frame = match &poster.results {
        Results::Table(placings) => table::draw(placings, &poster.unnamed),
        Results::Bracket(rounds) => bracket::draw(rounds, &poster.unnamed),
    };
    sheet::head(&mut frame, &poster.title, &poster.subtitle);
    frame.png()
}
