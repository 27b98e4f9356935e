//! Hinkey positions as text: the side to move, each side's points, and each side's coins in hand.

use std::fmt;

use super::{COINS, Point, Position};
use crate::rules::error::bad_position;
use crate::rules::text::{Scanner, fields, join, unwrap_position};
use crate::rules::{PositionError, Rules, Side, Variant, bits};

const LETTERS: [&str; 2] = ["H", "T"];

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(LETTERS[self.turn().index()])?;
        for side in Side::ALL {
            write!(f, ":{}", LETTERS[side.index()])?;
            join(f, bits(self.coins(side)).map(Point), ",")?;
        }
        write!(f, ":{}:{}", self.in_hand(Side::First), self.in_hand(Side::Second))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({})", self.variant())
    }
}

pub(in crate::rules) fn parse_position(variant: Variant, text: &str) -> Result<Position, PositionError> {
    let text = unwrap_position(text)?;
    let [turn, mut heads, mut tails, heads_hand, tails_hand] = fields(&text)[..] else {
        return Err(bad_position!("a Hinkey position has five parts, like H:Ha1,d2:Tb4,g7:7:7"));
    };
    let turn = match turn.0 {
        b"h" => Side::First,
        b"t" => Side::Second,
        _ => return Err(bad_position!("a Hinkey position starts with the side to move, H or T")),
    };
    if !(heads.eat("h") && tails.eat("t")) {
        return Err(bad_position!("the first list of points must start with H and the second with T"));
    }
    let heads = points(heads, 0)?;
    let coins = [heads, points(tails, heads)?];
    validate(Position::from_bitboards(variant, turn, coins, [hand(heads_hand)?, hand(tails_hand)?]))
}

fn points(mut list: Scanner<'_>, occupied: u32) -> Result<u32, PositionError> {
    let mut coins = 0;
    while !list.skip(b" ,").is_empty() {
        let name = list.name().ok_or_else(|| bad_position!("list each side's coins by point, like Ha1,d2"))?;
        let point = Point::named(name).map_err(PositionError)?;
        if (coins | occupied) & point.bit() != 0 {
            return Err(bad_position!("point {point} is named twice"));
        }
        coins |= point.bit();
    }
    Ok(coins)
}

fn hand(mut field: Scanner<'_>) -> Result<u8, PositionError> {
    match field.number() {
        Some(count) if field.is_empty() && count <= COINS.into() => Ok(count as u8),
        _ => Err(bad_position!("coins in hand must be a number from 0 to {COINS}")),
    }
}

fn validate(position: Position) -> Result<Position, PositionError> {
    let name = |side| position.variant().side_name(side);
    for side in Side::ALL {
        let count = position.on_board(side) + position.in_hand(side);
        if count > COINS {
            return Err(bad_position!("{} has {count} coins, and a side has at most {COINS}", name(side)));
        }
    }
    if Side::ALL.iter().all(|&side| position.is_wiped_out(side)) {
        return Err(bad_position!("neither side has the three coins that it takes to play"));
    }
    // Otherwise one side would have to slide while the other was still placing.
    let (mover, waiting) = (position.in_hand(position.turn()), position.in_hand(position.turn().other()));
    if mover != waiting && mover != waiting + 1 {
        let side = name(position.turn());
        return Err(bad_position!(
            "coins are placed in turn, so {side}, to move, must have as many in hand as the other side or one more"
        ));
    }
    Ok(position)
}
