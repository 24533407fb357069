//! The twin of `bots/learned/memory.py`. It redacts each event as it reads it.

use crate::cards::{by_role, worth, Card, Card::*, JUNK};
use crate::game::Game;
use crate::moves::{Event, Move};
use crate::pile::PileMemory;
use crate::player::PlayerMemory;

const TOO_GOOD_FOR_A_COMBO: f64 = 0.4;

pub struct Memory {
    seat: usize,
    pub players: Vec<PlayerMemory>,
    pub pile: PileMemory,
    pub planter: Option<usize>,
    pub draws_since_plant: usize,
    pub dodges: f64,
    pub knowing_dodges: f64,
    pub altered: usize,
    debtor: Option<usize>,
    draws_owed: usize,
    play: (usize, Move),
    nopers: Vec<usize>,
}

impl Memory {
    pub fn new(game: &Game, seat: usize) -> Memory {
        let (size, traced) = (game.hand_size(seat) as f64, by_role(&game.table.hand));
        Memory {
            seat,
            players: vec![PlayerMemory { size, traced, ..Default::default() }; game.table.players],
            pile: PileMemory::new(game.pile.len(), game.table.count(Explosive)),
            planter: None,
            draws_since_plant: 0,
            dodges: 0.0,
            knowing_dodges: 0.0,
            altered: 0,
            debtor: None,
            draws_owed: 0,
            play: (0, Move::Pass),
            nopers: vec![],
        }
    }

    pub fn read(&mut self, events: &[(usize, Event)]) {
        for (index, (seat, event)) in events.iter().enumerate() {
            let doom = match events.get(index + 1) {
                Some((_, Event::DoomSeen(slot))) => Some(slot - 1),
                _ => None,
            };
            self.note(*seat, event, doom);
        }
    }

    fn note(&mut self, seat: usize, event: &Event, doom: Option<usize>) {
        let mine = seat == self.seat;
        match *event {
            Event::Drew { card, from_top } => self.drew(seat, card, from_top),
            Event::Defused => self.players[seat].lose(Defuse),
            Event::Inserted { slot, card } => {
                if mine || card == Doom {
                    self.pile.put(slot - 1, card);
                } else {
                    self.pile.hide(self.draws_owed, doom);
                }
                if card == Explosive {
                    (self.planter, self.draws_since_plant) = (Some(seat), 0);
                    self.players[seat].knows_a_trap = true;
                }
            }
            Event::Played { play, jokers } => self.played(seat, play, jokers),
            Event::Noped => self.noped(seat),
            Event::Peeked(ref cards) => {
                self.pile.see(if mine { cards } else { &[] }, 0);
                self.players[seat].looked = 3;
            }
            Event::Skipped { buried } => {
                self.end_turn(seat);
                self.dodged(seat);
                if buried {
                    self.pile.bury();
                    self.top_left();
                }
            }
            Event::Attacked { target, owed } => {
                self.players[seat].turns += 1.0;
                self.dodged(seat);
                self.players[target].lacks_nope = 1.0;
                (self.debtor, self.draws_owed) = (Some(target), owed);
            }
            Event::Shuffled { after_defuse } => {
                if after_defuse {
                    self.pile.put(0, Explosive);
                }
                self.pile.shuffle();
                self.forget_the_order();
            }
            Event::Rigged => {
                self.pile.rig();
                self.forget_the_order();
            }
            Event::Swapped => {
                self.pile.swap_ends();
                self.forget_dodges();
            }
            Event::Reordered(order) => self.reordered(seat, order, doom),
            Event::DoomSeen(slot) => self.pile.see(&[Doom], slot - 1),
            Event::Took { target, card, play } => self.took(seat, target, card, play),
            Event::Missed { target, wanted } => {
                if let Some(role) = wanted.and_then(Card::role).filter(|&role| role != JUNK) {
                    self.players[target].traced[role] = 0.0;
                }
                if wanted == Some(Defuse) {
                    self.players[target].lacks_defuse = 1.0;
                }
            }
            Event::Spied { target, ref hand } if mine => {
                self.players[target].traced = by_role(hand)
            }
            Event::Spied { .. } => {}
        }
    }

    fn drew(&mut self, seat: usize, card: Card, from_top: bool) {
        let explosive = card == Explosive;
        let known = self.pile.take(if from_top { 0 } else { self.pile.cards.len() - 1 }, explosive);
        self.end_turn(seat);
        if card.role().is_some() {
            self.players[seat].gain(if seat == self.seat { Some(card) } else { known });
        }
        if from_top {
            if let (Some(planter), 0) = (self.planter, self.draws_since_plant) {
                self.players[planter].quick_traps += f64::from(explosive);
                self.players[planter].slow_traps += f64::from(!explosive);
            }
            self.top_left();
        } else {
            self.dodged(seat);
        }
        if explosive {
            self.players[seat].lacks_dodge = 1.0;
            self.forget_traps();
        }
    }

    fn reordered(&mut self, seat: usize, order: &[usize], doom: Option<usize>) {
        if seat == self.seat {
            self.pile.reorder(order);
            self.altered = 0;
        } else {
            self.pile.mix_top(doom);
            self.altered = 3;
        }
        self.forget_dodges();
        for other in (0..self.players.len()).filter(|&other| other != seat) {
            self.players[other].looked = 0;
        }
    }

    fn played(&mut self, seat: usize, play: Move, jokers: usize) {
        self.play = (seat, play);
        self.nopers.clear();
        let (player, laid) = (&mut self.players[seat], play.cards_laid());
        for index in 0..laid {
            player.lose(if index < laid - jokers { play.card().unwrap() } else { Joker });
        }
        let asks_for_little =
            play.wanted().is_some() && worth(play.wanted()) < TOO_GOOD_FOR_A_COMBO;
        let spends_much = laid > 1 && worth(play.card()) >= TOO_GOOD_FOR_A_COMBO;
        player.plays += 1.0;
        player.blunders += f64::from(asks_for_little || spends_much);
    }

    fn noped(&mut self, seat: usize) {
        let (player, play) = self.play;
        let involved = seat == player || Some(seat) == play.target();
        let meddles = if self.nopers.is_empty() {
            !involved && play.target().is_some()
        } else {
            !involved && !self.nopers.contains(&seat) && !play.escapes()
        };
        self.players[seat].lose(Nope);
        self.players[seat].blunders += f64::from(meddles);
        self.nopers.push(seat);
    }

    fn took(&mut self, thief: usize, owner: usize, card: Card, play: Move) {
        let given = matches!(play, Move::Give(_));
        if self.seat == thief || self.seat == owner || play.wanted().is_some() {
            self.players[owner].lose(card);
            self.players[thief].gain(Some(card));
        } else {
            let lost = self.players[owner].lose_unseen(given);
            let traced = &mut self.players[thief].traced;
            traced.iter_mut().zip(lost).for_each(|(count, lost)| *count += lost);
            self.players[thief].gain(None);
        }
        if !given {
            self.players[owner].lacks_nope = 1.0;
        }
    }

    fn dodged(&mut self, seat: usize) {
        let player = &self.players[seat];
        self.dodges += 1.0;
        self.knowing_dodges += f64::from(player.looked > 0 || player.knows_a_trap);
    }

    fn end_turn(&mut self, seat: usize) {
        self.players[seat].turns += 1.0;
        let owes = Some(seat) == self.debtor;
        self.draws_owed = if owes { self.draws_owed.saturating_sub(1) } else { 0 };
    }

    fn top_left(&mut self) {
        self.draws_since_plant += 1;
        self.forget_dodges();
        self.altered = self.altered.saturating_sub(1);
        self.players.iter_mut().for_each(|player| player.looked = player.looked.saturating_sub(1));
    }

    fn forget_dodges(&mut self) {
        (self.dodges, self.knowing_dodges) = (0.0, 0.0);
    }

    fn forget_traps(&mut self) {
        self.planter = None;
        self.players.iter_mut().for_each(|player| player.knows_a_trap = false);
    }

    fn forget_the_order(&mut self) {
        self.forget_traps();
        self.forget_dodges();
        self.altered = 0;
        self.players.iter_mut().for_each(|player| player.looked = 0);
    }
}
