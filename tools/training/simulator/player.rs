//! The twin of `bots/learned/player.py`.

use crate::cards::{ByRole, Card};

#[derive(Clone, Default)]
pub struct PlayerMemory {
    pub size: f64,
    pub traced: ByRole,
    pub looked: usize,
    pub knows_a_trap: bool,
    pub turns: f64,
    pub plays: f64,
    pub blunders: f64,
    pub quick_traps: f64,
    pub slow_traps: f64,
    pub lacks_nope: f64,
    pub lacks_dodge: f64,
    pub lacks_defuse: f64,
}

impl PlayerMemory {
    pub fn untraced(&self) -> f64 {
        (self.size - self.traced.iter().sum::<f64>()).max(0.0)
    }

    pub fn gain(&mut self, card: Option<Card>) {
        self.size += 1.0;
        if let Some(card) = card {
            self.traced[card.role().unwrap()] += 1.0;
        }
        self.lacks_nope *= 0.8;
        self.lacks_dodge *= 0.8;
        self.lacks_defuse *= 0.8;
    }

    pub fn lose(&mut self, card: Card) {
        self.size -= 1.0;
        let role = card.role().unwrap();
        self.traced[role] = (self.traced[role] - 1.0).max(0.0);
        let total: f64 = self.traced.iter().sum();
        if total > self.size {
            self.traced = self.traced.map(|count| count * self.size / total);
        }
    }

    /// Gives the fractions of traced cards that go to the thief.
    pub fn lose_unseen(&mut self, chosen: bool) -> ByRole {
        let spared = chosen && self.untraced() > 0.99;
        let lost = self.traced.map(|count| if spared { 0.0 } else { count / self.size });
        self.traced.iter_mut().zip(lost).for_each(|(count, lost)| *count -= lost);
        self.size -= 1.0;
        lost
    }
}
