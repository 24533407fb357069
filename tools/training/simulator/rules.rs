//! What each move does: the engine's reducer, in place.

use crate::cards::{spread, Card, Card::*};
use crate::game::{Game, Phase};
use crate::moves::{Event, Move};

impl Game {
    pub fn make(&mut self, chosen: Move) {
        let doom_was_up = self.doom_up;
        self.events.clear();
        match chosen {
            Move::Draw => self.draw(true),
            Move::Pass => self.pass(),
            Move::Play(Nope, _) => {
                self.spend(self.to_act, Nope, 1);
                self.events.push((self.to_act, Event::Noped));
                self.open_round(self.nopes + 1);
            }
            Move::Give(card) => {
                let giver = self.to_act;
                (self.phase, self.to_act) = (Phase::Turn, self.turn);
                self.take(giver, card, chosen);
            }
            Move::Insert(slot) => self.insert(slot),
            Move::Order(order) => {
                let top: Vec<Card> = order.iter().map(|&at| self.pile[at]).collect();
                self.pile[..top.len()].copy_from_slice(&top);
                self.phase = Phase::Turn;
                self.tell(Event::Reordered(order));
            }
            play => self.announce(play),
        }
        let mover = self.events.iter().find(|(_, event)| doom_was_up && event.rearranges());
        if let (Some(&(seat, _)), Some(slot)) = (mover, self.doom_slot()) {
            self.events.push((seat, Event::DoomSeen(slot)));
        }
    }

    fn tell(&mut self, event: Event) {
        self.events.push((self.turn, event));
    }

    fn spend(&mut self, seat: usize, card: Card, count: usize) {
        self.hands[seat][card as usize] -= count;
        self.discard[card as usize] += count;
    }

    fn announce(&mut self, play: Move) {
        let card = play.card().unwrap();
        let jokers = play.cards_laid().saturating_sub(self.held(self.turn, card));
        self.spend(self.turn, card, play.cards_laid() - jokers);
        self.spend(self.turn, Joker, jokers);
        self.tell(Event::Played { play, jokers });
        if self.table.count(Nope) > 0 {
            self.play = Some(play);
            self.open_round(0);
        } else {
            self.resolve(play);
        }
    }

    fn open_round(&mut self, nopes: usize) {
        self.waiting = self.seats_after(self.to_act);
        (self.phase, self.nopes, self.to_act) = (Phase::Nope, nopes, self.waiting[0]);
    }

    fn pass(&mut self) {
        self.waiting.remove(0);
        if let Some(&next) = self.waiting.first() {
            self.to_act = next;
            return;
        }
        let (play, stands) = (self.play.take().unwrap(), self.nopes % 2 == 0);
        (self.phase, self.to_act, self.nopes) = (Phase::Turn, self.turn, 0);
        if stands {
            self.resolve(play);
        }
    }

    fn resolve(&mut self, play: Move) {
        match (play, play.target()) {
            (Move::Play(Attack | Snipe, _), _) => {
                let target = self.seat_after_play(play);
                let owed = if self.attacked { self.owed + 2 } else { 2 };
                self.tell(Event::Attacked { target, owed });
                self.hand_over(target, owed);
            }
            (_, Some(target)) => self.reach_into_hand(play, target),
            (Move::Play(card, _), None) => self.carry_out(card),
            _ => unreachable!(),
        }
    }

    fn carry_out(&mut self, card: Card) {
        match card {
            Future | Alter => {
                self.tell(Event::Peeked(self.pile.iter().copied().take(3).collect()));
                if card == Alter {
                    self.phase = Phase::Order;
                }
            }
            Dig => self.draw(false),
            Swap => {
                let bottom = self.pile.len() - 1;
                self.pile.swap(0, bottom);
                self.tell(Event::Swapped);
            }
            Shuffle => {
                self.chance.shuffle(&mut self.pile);
                self.tell(Event::Shuffled { after_defuse: false });
            }
            Flee => {
                self.tell(Event::Skipped { buried: false });
                self.hand_over(self.seat_after(self.turn, 1), 1);
            }
            Skip => self.skip(self.table.buries > 0),
            Reverse => {
                self.reversed = !self.reversed;
                self.skip(false);
            }
            Rig => {
                self.chance.shuffle(&mut self.pile);
                self.pile.sort_by_key(|&card| card != Explosive);
                self.tell(Event::Rigged);
                self.skip(false);
            }
            _ => unreachable!(),
        }
    }

    fn skip(&mut self, buried: bool) {
        if buried {
            self.pile.rotate_left(1);
        }
        self.tell(Event::Skipped { buried });
        self.end_turn();
    }

    fn reach_into_hand(&mut self, play: Move, target: usize) {
        let (size, wanted) = (self.hand_size(target), play.wanted());
        if size == 0 || wanted.is_some_and(|card| self.held(target, card) == 0) {
            return self.tell(Event::Missed { target, wanted });
        }
        match play {
            Move::Triple(_, _, card) => self.take(target, card, play),
            Move::Pair(..) => {
                let card = spread(&self.hands[target])[self.chance.below(size)];
                self.take(target, card, play);
            }
            Move::Play(Spy, _) => self.tell(Event::Spied { target, hand: self.hands[target] }),
            _ => (self.phase, self.to_act) = (Phase::Give, target),
        }
    }

    fn take(&mut self, target: usize, card: Card, play: Move) {
        self.hands[target][card as usize] -= 1;
        self.hands[self.turn][card as usize] += 1;
        self.tell(Event::Took { target, card, play });
    }

    fn draw(&mut self, from_top: bool) {
        let card = self.pile.remove(if from_top { 0 } else { self.pile.len() - 1 });
        self.tell(Event::Drew { card, from_top });
        match card {
            Explosive if self.held(self.turn, Defuse) > 0 => return self.defuse(),
            Doom if !self.doom_up => return (self.phase, self.to_insert) = (Phase::Insert, Doom),
            Explosive | Doom => return self.explode(card),
            Blank => self.discard[Blank as usize] += 1,
            _ => self.hands[self.turn][card as usize] += 1,
        }
        if self.table.players == 1 && self.pile.iter().all(|&left| left == Explosive) {
            self.phase = Phase::Over;
        } else {
            self.end_turn();
        }
    }

    fn defuse(&mut self) {
        self.spend(self.turn, Defuse, 1);
        self.tell(Event::Defused);
        if self.table.inserts > 0 {
            self.phase = Phase::Insert;
            return;
        }
        self.pile.push(Explosive);
        self.chance.shuffle(&mut self.pile);
        self.tell(Event::Shuffled { after_defuse: true });
        self.end_turn();
    }

    fn insert(&mut self, slot: usize) {
        let card = std::mem::replace(&mut self.to_insert, Explosive);
        self.pile.insert(slot - 1, card);
        self.doom_up |= card == Doom;
        self.phase = Phase::Turn;
        self.tell(Event::Inserted { slot, card });
        self.end_turn();
    }

    fn explode(&mut self, card: Card) {
        let (seat, next) = (self.turn, self.seat_after(self.turn, 1));
        self.doom_up &= card != Doom;
        self.discard[card as usize] += 1;
        self.alive.retain(|&other| other != seat);
        if self.alive.len() > 1 {
            self.hand_over(next, 1);
        } else {
            self.phase = Phase::Over;
        }
    }

    fn end_turn(&mut self) {
        if self.owed > 1 {
            self.owed -= 1;
        } else {
            self.hand_over(self.seat_after(self.turn, 1), 1);
        }
    }

    fn hand_over(&mut self, seat: usize, owed: usize) {
        (self.turn, self.to_act, self.owed, self.attacked) = (seat, seat, owed, owed > 1);
    }
}
