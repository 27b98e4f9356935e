//! Hinkey endings of up to four coins against three.
//!
//! The board has 16 symmetries, so the mover's coins are first turned into the lowest of their images.

use std::sync::LazyLock;

use super::ending::{Ending, Material};
use super::subsets;
use crate::rules::hinkey::{BOARD, Point, Position, in_formation};
use crate::rules::{Side, Variant, bits};

/// Turns and reflections of the square, each with and without swapping the inner and outer rings.
pub const SYMMETRIES: usize = 16;
const POINTS: usize = 24;

impl Ending for Position {
    const GROUPS: &[&[Material]] = &[&[(3, 3)], &[(4, 3), (3, 4)]];

    fn arrangements((ours, theirs): Material) -> [Vec<u64>; 2] {
        [shapes(ours).lowest.clone(), subsets::all(POINTS, theirs)]
    }

    fn shape((ours, theirs): Material) -> (usize, usize) {
        (shapes(ours).lowest.len(), subsets::count(POINTS, theirs))
    }

    #[inline]
    fn arranged(variant: Variant, ours: u64, theirs: u64) -> Option<Self> {
        let position = Self::from_bitboards(variant, Side::First, [ours as u32, theirs as u32], [0, 0]);
        (ours & theirs == 0 && position.cell().1 == subsets::rank(theirs)).then_some(position)
    }

    #[inline]
    fn ending(&self) -> Option<Material> {
        let (us, them) = (self.turn(), self.turn().other());
        let (ours, theirs) = (usize::from(self.on_board(us)), usize::from(self.on_board(them)));
        (ours + theirs <= 7 && self.in_hand(us) + self.in_hand(them) == 0).then_some((ours, theirs))
    }

    #[inline]
    fn cell(&self) -> (usize, usize) {
        let (ours, theirs) = (self.coins(self.turn()), self.coins(self.turn().other()));
        let (row, symmetries) = shapes(ours.count_ones() as usize).by_rank[subsets::rank(ours.into())];
        let lowest = bits(symmetries.into()).fold(BOARD, |lowest, symmetry| lowest.min(image(theirs, symmetry.into())));
        (row.into(), subsets::rank(lowest.into()))
    }

    fn nears_ending(&self) -> bool {
        Side::ALL.iter().map(|&side| self.on_board(side) + self.in_hand(side)).sum::<u8>() <= 12
    }

    #[inline]
    fn retract(&self, mut found: impl FnMut(Self)) {
        let mover = self.turn().other();
        let coins = [self.coins(Side::First), self.coins(Side::Second)];
        let before = |moved: u32| {
            let mut coins = coins;
            coins[mover.index()] ^= moved;
            Self::from_bitboards(self.variant(), mover, coins, [0, 0])
        };
        // A coin in a formation would have taken something on arriving, if there was anything to take.
        let arrivals =
            self.coins(mover) & if before(0).takeable() == 0 { BOARD } else { !in_formation(self.coins(mover)) };
        for to in bits(arrivals).filter_map(|index| Point::new(index.into())) {
            let reach = if self.is_flying(mover) { BOARD } else { to.neighbour_bits() };
            for from in bits(reach & !(coins[0] | coins[1])) {
                found(before(1 << from | to.bit()));
            }
        }
    }
}

/// The ways to arrange some number of coins, up to symmetry.
struct Shapes {
    /// The lowest image of each.
    lowest: Vec<u64>,
    /// For every set of points, its shape's place in `lowest` and the symmetries that take it there, a bit each.
    by_rank: Vec<(u16, u16)>,
}

#[inline]
fn shapes(coins: usize) -> &'static Shapes {
    static SHAPES: LazyLock<[Shapes; 2]> = LazyLock::new(|| [3, 4].map(Shapes::new));
    &SHAPES[coins - 3]
}

impl Shapes {
    fn new(coins: usize) -> Self {
        let mut shapes = Self { lowest: Vec::new(), by_rank: Vec::new() };
        for set in subsets::all(POINTS, coins) {
            let images = (0..SYMMETRIES).map(|symmetry| u64::from(image(set as u32, symmetry)));
            let lowest = images.clone().fold(set, u64::min);
            if lowest == set {
                shapes.lowest.push(set);
            }
            let symmetries = images.enumerate().map(|(symmetry, image)| u16::from(image == lowest) << symmetry).sum();
            shapes.by_rank.push((shapes.lowest.partition_point(|&other| other < lowest) as u16, symmetries));
        }
        shapes
    }
}

/// Where a symmetry takes a set of points.
#[inline]
pub fn image(points: u32, symmetry: usize) -> u32 {
    static BY_BYTE: LazyLock<Vec<[[u32; 256]; 3]>> = LazyLock::new(|| {
        let of_set = |set, symmetry| bits(set).map(|point| image_of_point(point, symmetry)).sum();
        let of_bytes =
            |symmetry| [0, 8, 16].map(|at| std::array::from_fn(|byte| of_set((byte as u32) << at, symmetry)));
        (0..SYMMETRIES).map(of_bytes).collect()
    });
    let ([low, middle, high, _], table) = (points.to_le_bytes(), &BY_BYTE[symmetry]);
    table[0][usize::from(low)] | table[1][usize::from(middle)] | table[2][usize::from(high)]
}

fn image_of_point(index: u8, symmetry: usize) -> u32 {
    let from_centre = |point: Point| [point.file(), point.rank()].map(|line| i32::from(line) - 3);
    let Some([x, y]) = Point::new(index.into()).map(from_centre) else { return 0 };
    let (x, y) = (if symmetry & 1 == 0 { x } else { -x }, if symmetry & 2 == 0 { y } else { -y });
    let turned = if symmetry & 4 == 0 { [x, y] } else { [y, x] };
    let target = turned.map(|offset| if symmetry & 8 == 0 { offset } else { offset.signum() * 4 - offset });
    Point::all().find(|&point| from_centre(point) == target).map_or(0, Point::bit)
}
