//! Moves and events. Seats and positions count from 0; slots count from 1, as players say them.

use crate::cards::{Card, Counts};

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Draw,
    Pass,
    /// One card for its own effect, a Nope included.
    Play(Card, Option<usize>),
    Pair(Card, usize),
    Triple(Card, usize, Card),
    Give(Card),
    Insert(usize),
    Order(&'static [usize]),
}

impl Move {
    pub fn card(self) -> Option<Card> {
        match self {
            Move::Play(card, _) | Move::Pair(card, _) | Move::Triple(card, ..) => Some(card),
            Move::Give(card) => Some(card),
            _ => None,
        }
    }

    pub fn target(self) -> Option<usize> {
        match self {
            Move::Play(_, target) => target,
            Move::Pair(_, target) | Move::Triple(_, target, _) => Some(target),
            _ => None,
        }
    }

    pub fn wanted(self) -> Option<Card> {
        match self {
            Move::Triple(_, _, wanted) => Some(wanted),
            _ => None,
        }
    }

    pub fn cards_laid(self) -> usize {
        match self {
            Move::Play(..) => 1,
            Move::Pair(..) => 2,
            Move::Triple(..) => 3,
            _ => 0,
        }
    }

    pub fn escapes(self) -> bool {
        matches!(self, Move::Play(card, _) if card.escapes())
    }
}

/// The engine's notation.
impl std::fmt::Display for Move {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let text = match *self {
            Move::Draw => "draw".into(),
            Move::Pass => "pass".into(),
            Move::Play(card, None) => format!("{card:?}"),
            Move::Play(card, Some(target)) => format!("{card:?} {}", target + 1),
            Move::Pair(card, target) => format!("pair {card:?} {}", target + 1),
            Move::Triple(card, target, wanted) => {
                format!("triple {card:?} {} {wanted:?}", target + 1)
            }
            Move::Give(card) => format!("give {card:?}"),
            Move::Insert(slot) => format!("insert {slot}"),
            Move::Order(order) => {
                order.iter().fold("order".into(), |text, at| format!("{text} {}", at + 1))
            }
        };
        out.write_str(&text.to_lowercase())
    }
}

/// Unredacted: `Memory` reads only what its seat may know.
pub enum Event {
    Drew { card: Card, from_top: bool },
    Defused,
    Inserted { slot: usize, card: Card },
    Played { play: Move, jokers: usize },
    Noped,
    Peeked(Vec<Card>),
    Skipped { buried: bool },
    Shuffled { after_defuse: bool },
    Attacked { target: usize, owed: usize },
    Took { target: usize, card: Card, play: Move },
    Missed { target: usize, wanted: Option<Card> },
    Reordered(&'static [usize]),
    Swapped,
    Rigged,
    Spied { target: usize, hand: Counts },
    DoomSeen(usize),
}

impl Event {
    pub fn rearranges(&self) -> bool {
        use Event::*;
        matches!(
            self,
            Shuffled { .. }
                | Inserted { .. }
                | Reordered(_)
                | Swapped
                | Rigged
                | Skipped { buried: true }
        )
    }
}
