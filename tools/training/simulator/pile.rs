//! The twin of `bots/learned/pile.py`.

use crate::cards::{Card, Card::*};

const SHORT_OF_CERTAIN: f64 = 0.99;
const ROUNDING: f64 = 1e-9;
const ANYWHERE: f64 = 0.4;

pub struct PileMemory {
    pub explosives: usize,
    pub cards: Vec<Option<Card>>,
    pub dangers: Vec<f64>,
}

fn danger_of(card: Card) -> f64 {
    f64::from(card == Explosive)
}

impl PileMemory {
    pub fn new(size: usize, explosives: usize) -> PileMemory {
        let dangers = vec![explosives as f64 / size as f64; size];
        PileMemory { explosives, cards: vec![None; size], dangers }
    }

    pub fn shuffle(&mut self) {
        *self = PileMemory::new(self.cards.len(), self.explosives);
    }

    pub fn rig(&mut self) {
        self.shuffle();
        self.see(&vec![Explosive; self.explosives], 0);
    }

    pub fn see(&mut self, cards: &[Card], start: usize) {
        for (at, &card) in (start..).zip(cards) {
            (self.cards[at], self.dangers[at]) = (Some(card), danger_of(card));
        }
        self.add_up();
    }

    pub fn take(&mut self, at: usize, explosive: bool) -> Option<Card> {
        self.dangers.remove(at);
        self.explosives -= usize::from(explosive);
        self.add_up();
        self.cards.remove(at)
    }

    pub fn put(&mut self, at: usize, card: Card) {
        self.cards.insert(at, Some(card));
        self.dangers.insert(at, danger_of(card));
        self.explosives += usize::from(card == Explosive);
    }

    pub fn reorder(&mut self, old_positions: &[usize]) {
        let (cards, dangers) = (self.cards.clone(), self.dangers.clone());
        for (at, &old) in old_positions.iter().enumerate() {
            (self.cards[at], self.dangers[at]) = (cards[old], dangers[old]);
        }
    }

    pub fn swap_ends(&mut self) {
        let bottom = self.cards.len() - 1;
        self.cards.swap(0, bottom);
        self.dangers.swap(0, bottom);
    }

    pub fn bury(&mut self) {
        self.cards.rotate_left(1);
        self.dangers.rotate_left(1);
    }

    pub fn mix_top(&mut self, doom: Option<usize>) {
        let depth = self.cards.len().min(3);
        let total: f64 = self.dangers[..depth].iter().sum();
        let others = (0..depth).filter(|&at| Some(at) != doom).count();
        for at in 0..depth {
            self.cards[at] = None;
            self.dangers[at] = if Some(at) == doom { 0.0 } else { total / others as f64 };
        }
    }

    pub fn hide(&mut self, draws_owed: usize, doom: Option<usize>) {
        let size = self.cards.len() + 1;
        let nearest = draws_owed.min(size - 1);
        let was = self.cards.iter().position(|&card| card == Some(Doom));
        let odd = |at: usize| match (doom, was) {
            (Some(now), Some(was)) if (at <= was) != (now > was) => 0.0,
            _ if at < nearest => ANYWHERE / size as f64,
            _ => ANYWHERE / size as f64 + (1.0 - ANYWHERE) * 0.5f64.powi((at - nearest + 1) as i32),
        };
        let total: f64 = (0..size).map(odd).sum();
        let before = [&[0.0], &self.dangers[..], &[0.0]].concat();
        let mut above = 0.0;
        self.dangers.clear();
        for at in 0..size {
            let below = total - above - odd(at);
            let danger = (odd(at) + above * before[at] + below * before[at + 1]) / total;
            self.dangers.push(if danger > ROUNDING { danger } else { 0.0 });
            above += odd(at);
        }
        self.cards = vec![None; size];
        self.explosives += 1;
        self.add_up();
    }

    fn add_up(&mut self) {
        let (mut left, mut unsure, mut total) = (self.explosives as f64, 0.0, 0.0);
        for danger in &mut self.dangers {
            if *danger > 1.0 - ROUNDING {
                *danger = 1.0;
                left -= 1.0;
            } else if *danger > 0.0 {
                unsure += 1.0;
                total += *danger;
            }
        }
        for danger in self.dangers.iter_mut().filter(|danger| 0.0 < **danger && **danger < 1.0) {
            let scaled = (*danger * left / total).min(SHORT_OF_CERTAIN);
            *danger = if left == unsure { 1.0 } else { scaled };
        }
    }
}
