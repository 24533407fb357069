//! A game's state, its set-up and its legal moves.

use crate::cards::{spread, Card, Card::*, Counts, CARDS, KINDS, PLAIN_JUNK};
use crate::chance::Chance;
use crate::moves::{Event, Move};

pub const MOST_SEATS: usize = 10;
const ORDERS: [&[&[usize]]; 3] = [
    &[&[0]],
    &[&[0, 1], &[1, 0]],
    &[&[0, 1, 2], &[0, 2, 1], &[1, 0, 2], &[1, 2, 0], &[2, 0, 1], &[2, 1, 0]],
];

/// The rules, and the style of each seat. Python fills it in as a row of numbers.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Table {
    pub players: usize,
    pub deal: usize,
    pub inserts: usize,
    pub buries: usize,
    pub combos: usize,
    pub hand: Counts,
    pub pile: Counts,
    pub styles: [usize; MOST_SEATS],
}

impl Table {
    pub fn count(&self, card: Card) -> usize {
        self.pile[card as usize] + self.players * self.hand[card as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Phase {
    Turn,
    Nope,
    Give,
    Insert,
    Order,
    Over,
}

pub struct Game {
    pub table: Table,
    pub chance: Chance,
    pub pile: Vec<Card>,
    pub hands: Vec<Counts>,
    pub discard: Counts,
    pub alive: Vec<usize>,
    pub phase: Phase,
    pub to_act: usize,
    pub turn: usize,
    pub owed: usize,
    pub attacked: bool,
    pub play: Option<Move>,
    pub nopes: usize,
    pub waiting: Vec<usize>,
    pub reversed: bool,
    pub to_insert: Card,
    pub doom_up: bool,
    /// What the last move did, each with its seat.
    pub events: Vec<(usize, Event)>,
}

impl Game {
    pub fn new(table: Table, seed: u64) -> Game {
        let mut chance = Chance(seed);
        let (lethal, mut pile): (Vec<Card>, Vec<Card>) =
            spread(&table.pile).iter().partition(|card| matches!(card, Explosive | Doom));
        chance.shuffle(&mut pile);
        let mut hands = vec![table.hand; table.players];
        for (dealt, card) in pile.drain(..table.deal * table.players).enumerate() {
            hands[dealt % table.players][card as usize] += 1;
        }
        pile.extend(lethal);
        chance.shuffle(&mut pile);
        Game {
            table,
            chance,
            pile,
            hands,
            discard: [0; KINDS],
            alive: (0..table.players).collect(),
            phase: Phase::Turn,
            to_act: 0,
            turn: 0,
            owed: 1,
            attacked: false,
            play: None,
            nopes: 0,
            waiting: vec![],
            reversed: false,
            to_insert: Explosive,
            doom_up: false,
            events: vec![],
        }
    }

    pub fn held(&self, seat: usize, card: Card) -> usize {
        self.hands[seat][card as usize]
    }

    pub fn hand_size(&self, seat: usize) -> usize {
        self.hands[seat].iter().sum()
    }

    pub fn doom_slot(&self) -> Option<usize> {
        self.pile.iter().position(|&card| self.doom_up && card == Doom).map(|at| at + 1)
    }

    /// The living seat so many places on from this one.
    pub fn seat_after(&self, seat: usize, places: usize) -> usize {
        let living = self.alive.len();
        let index = self.alive.iter().position(|&each| each == seat).unwrap();
        let step = if self.reversed { living - places % living } else { places };
        self.alive[(index + step) % living]
    }

    pub fn seats_after(&self, seat: usize) -> Vec<usize> {
        (1..self.alive.len()).map(|places| self.seat_after(seat, places)).collect()
    }

    /// Who would draw the card in this slot, if everyone only drew.
    pub fn drawer_at(&self, slot: usize) -> usize {
        self.seat_after(self.turn, slot.saturating_sub(self.owed))
    }

    pub fn seat_after_play(&self, play: Move) -> usize {
        match play {
            Move::Play(Snipe, Some(target)) => target,
            Move::Play(Reverse, _) => self.seat_after(self.turn, self.alive.len() - 1),
            _ => self.seat_after(self.turn, 1),
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let held = CARDS.into_iter().filter(|&card| self.held(self.to_act, card) > 0);
        match self.phase {
            Phase::Turn => held.fold(vec![Move::Draw], |moves, card| self.add_plays(moves, card)),
            Phase::Nope if self.held(self.to_act, Nope) > 0 => {
                vec![Move::Play(Nope, None), Move::Pass]
            }
            Phase::Nope => vec![Move::Pass],
            Phase::Give => held.map(Move::Give).collect(),
            Phase::Insert => (1..=self.pile.len() + 1).map(Move::Insert).collect(),
            Phase::Order => {
                ORDERS[self.pile.len().min(3) - 1].iter().map(|order| Move::Order(order)).collect()
            }
            Phase::Over => vec![],
        }
    }

    fn add_plays(&self, mut moves: Vec<Move>, card: Card) -> Vec<Move> {
        let rivals = || self.alive.iter().copied().filter(|&seat| seat != self.turn);
        let holders = || rivals().filter(|&seat| self.hand_size(seat) > 0);
        match card {
            Snipe => moves.extend(rivals().map(|seat| Move::Play(card, Some(seat)))),
            Favor | Spy => moves.extend(holders().map(|seat| Move::Play(card, Some(seat)))),
            Future | Alter | Skip | Reverse | Flee | Rig | Attack | Dig | Swap | Shuffle => {
                moves.push(Move::Play(card, None))
            }
            _ => {}
        }
        let jokers = if PLAIN_JUNK.contains(&card) { self.held(self.turn, Joker) } else { 0 };
        let usable = self.table.combos * (self.held(self.turn, card) + jokers);
        if usable >= 2 {
            moves.extend(holders().map(|seat| Move::Pair(card, seat)));
        }
        for seat in holders().filter(|_| usable >= 3) {
            let kinds = CARDS.iter().filter(|c| c.role().is_some() && self.table.count(**c) > 0);
            moves.extend(kinds.map(|&wanted| Move::Triple(card, seat, wanted)));
        }
        moves
    }
}
