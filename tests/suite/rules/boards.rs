//! What the boards tell a picture or a search.

use hinkey::rules::checkers::{Piece, Square};
use hinkey::rules::hinkey::{FORMATIONS, Point};
use hinkey::rules::{Move, MoveList, Position, Rules, Side, Variant, checkers};

use super::set_up;

fn names<T: ToString>(places: impl IntoIterator<Item = T>) -> String {
    places.into_iter().map(|place| place.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_jump_knows_its_path_its_prey_and_its_crown() {
    let game = set_up(Variant::Checkers, "B:W17,K26:B13");
    let (Position::Checkers(position), &[Move::Checkers(jump)]) = (game.position(), &game.legal_moves()[..]) else {
        panic!("one checkers move is legal");
    };
    assert_eq!([names(jump.path()), names(jump.taken())], ["13 22 31", "17 26"]);
    assert!(position.crowns(jump));
    assert_eq!(position.piece_at(Square::new(26).unwrap()), Some(Piece { side: Side::Second, king: true }));
    assert_eq!([0, 33].map(Square::new), [None, None]);
}

#[test]
fn formations_are_straight_and_every_point_is_on_two() {
    for [first, middle, last] in FORMATIONS {
        assert_eq!([first.file() + last.file(), first.rank() + last.rank()], [2 * middle.file(), 2 * middle.rank()]);
    }
    for point in Point::all() {
        assert_eq!(FORMATIONS.iter().filter(|line| line.contains(&point)).count(), 2);
    }
    let Position::Hinkey(position) = set_up(Variant::Hinkey, "H:Hd1,d2,d3:Ta1,a4,g1,g4:0:0").position() else {
        panic!("the position is Hinkey's");
    };
    assert_eq!(names(position.formations(Side::First).flatten()), "d1 d2 d3");
    assert_eq!(Side::ALL.map(|side| position.is_flying(side)), [true, false]);
}

/// A jumping piece stays within one of four sets of eight squares, and passes over the nine squares between them. The
/// sets are alike, so four times the most jumps within one is more than any position has.
#[test]
fn the_move_list_has_room_for_any_number_of_jumps() {
    let subsets = |numbers: &'static [u8]| {
        let pick = move |mask: u32| (0..).zip(numbers).map(|(i, number)| (mask >> i & 1) << (number - 1)).sum::<u32>();
        (0..1 << numbers.len()).map(pick)
    };
    let mut most = 0;
    for kings in subsets(&[1, 3, 10, 12, 17, 19, 26, 28]) {
        for prey in subsets(&[6, 7, 8, 14, 15, 16, 22, 23, 24]) {
            let position = checkers::Position::from_bitboards(Side::First, [0, prey], [kings, 0]);
            most = most.max(position.moves().iter().filter(|mv| mv.is_jump()).count());
        }
    }
    assert!((9..=MoveList::<checkers::Move>::new().capacity() / 4).contains(&most), "{most}");
}
