//! The twin of `bots/learned/features.py`, for the seat that must act.

use crate::cards::{
    by_role, worth, ByRole, Card::*, CARDS, DEFUSE, PLAIN_JUNK, ROLES, ROLE_GROUPS,
};
use crate::game::Game;
use crate::memory::Memory;
use crate::moves::Move;
use crate::row::Row;

pub const SITUATION_SIZE: usize = 268;
pub const MOVE_SIZE: usize = 80;
const RIVAL_SIZE: usize = 24;
const PLAY_SIZE: usize = 27;
type Rival = [f32; RIVAL_SIZE];

pub struct Features<'a> {
    game: &'a Game,
    memory: &'a Memory,
    seat: usize,
    others: Vec<usize>,
    held: ByRole,
    unseen: ByRole,
    shares: ByRole,
    rivals: Vec<Rival>,
}

impl<'a> Features<'a> {
    pub fn new(game: &'a Game, memory: &'a Memory) -> Features<'a> {
        let seat = game.to_act;
        let held = by_role(&game.hands[seat]);
        let mut unseen = by_role(&CARDS.map(|card| {
            game.table.count(card) - game.discard[card as usize] - game.held(seat, card)
        }));
        for role in memory.pile.cards.iter().filter_map(|card| card.and_then(|card| card.role())) {
            unseen[role] -= 1.0;
        }
        for (_, player) in memory.players.iter().enumerate().filter(|(other, _)| *other != seat) {
            unseen.iter_mut().zip(player.traced).for_each(|(count, traced)| *count -= traced);
        }
        let unseen = unseen.map(|count| count.max(0.0));
        let total = unseen.iter().sum::<f64>().max(1.0);
        let (others, shares) = (game.seats_after(seat), unseen.map(|count| count / total));
        let mut features =
            Features { game, memory, seat, others, held, unseen, shares, rivals: vec![] };
        features.rivals = (0..features.others.len()).map(|place| features.rival(place)).collect();
        features
    }

    pub fn situation(&self, numbers: &mut [f32]) {
        let row = &mut Row(numbers.iter_mut());
        self.table(row);
        self.hand(row);
        self.pile(row);
        self.about(self.others.first().copied(), row);
        self.about(self.others.last().copied(), row);
        self.about(Some(self.game.turn), row);
        for column in 0..RIVAL_SIZE {
            let total: f32 = self.rivals.iter().map(|rival| rival[column]).sum();
            row.put(total / self.rivals.len().max(1) as f32);
        }
        self.waiting_play(row);
    }

    pub fn of_move(&self, each: Move, numbers: &mut [f32]) {
        let row = &mut Row(numbers.iter_mut());
        let verb = match each {
            Move::Play(..) => None,
            Move::Draw => Some(0),
            Move::Pass => Some(1),
            Move::Pair(..) => Some(2),
            Move::Triple(..) => Some(3),
            Move::Give(_) => Some(4),
            Move::Insert(_) => Some(5),
            Move::Order(_) => Some(6),
        };
        let held = each.card().map_or(0, |card| self.game.held(self.seat, card));
        row.one_of(verb, 0..7).one_of(each.card().and_then(|card| card.role()), 0..ROLES);
        row.scaled(held as f64, 3.0).put(each.cards_laid().saturating_sub(held) as f64 / 2.0);
        self.wanted(each, row);
        self.about(self.concerned(each), row);
        self.slot(each, row);
        self.order(each, row);
    }

    fn table(&self, row: &mut Row) {
        let (game, table) = (self.game, &self.game.table);
        let left = |card| (table.count(card) - game.discard[card as usize]) as f64;
        let (pile, explosives) = (game.pile.len(), self.memory.pile.explosives as f64);
        let size = pile.max(1) as f64;
        row.one_of(Some(game.phase as usize), 0..5);
        row.one_of(Some(game.alive.len()), 1..5).put(game.alive.len() as f64 / 5.0);
        row.one_of(Some(game.owed), 1..4).scaled(game.owed as f64, 4.0).put(game.attacked);
        row.one_of(Some(pile), 1..5).scaled(pile as f64, 20.0).put(1.0 / size).put(pile % 2 == 1);
        row.put(explosives / size).scaled(explosives, 3.0);
        row.scaled(explosives + table.count(Doom) as f64 - self.others.len() as f64, 3.0);
        row.put(left(Blank) / size)
            .put(left(Doom) > 0.0 && !game.doom_up)
            .put(game.to_insert == Doom);
        row.put(table.inserts > 0).put(table.buries > 0).put(table.combos > 0);
    }

    fn hand(&self, row: &mut Row) {
        let (me, size) = (&self.memory.players[self.seat], self.game.hand_size(self.seat) as f64);
        let junk = PLAIN_JUNK.map(|card| self.game.held(self.seat, card).min(3));
        let sets_of = |count| junk.iter().filter(|&&held| held == count).count() as f64;
        self.held.iter().fold(&mut *row, |row, &count| row.scaled(count, 2.0));
        self.held.iter().fold(&mut *row, |row, &count| row.put(count > 0.0));
        self.unseen.iter().fold(&mut *row, |row, &count| row.scaled(count, 4.0));
        row.scaled(size, 8.0).put(1.0 / (size + 1.0));
        row.scaled(sets_of(1), 3.0).scaled(sets_of(2), 2.0).scaled(sets_of(3), 2.0);
        row.put(self.shares[DEFUSE]).put(me.knows_a_trap).put(me.looked as f64 / 3.0);
    }

    fn pile(&self, row: &mut Row) {
        let (memory, dangers) = (self.memory, &self.memory.pile.dangers);
        for at in [0, 1, 2, dangers.len().wrapping_sub(1)] {
            row.all(&self.at(at));
        }
        (3..8).fold(&mut *row, |row, at| row.put(*dangers.get(at).unwrap_or(&0.0)));
        row.one_of(self.game.doom_slot(), 4..9);
        row.scaled(dangers.iter().take(self.game.owed).sum(), 1.0);
        self.countdown(dangers.iter().position(|&danger| danger == 1.0).map(|at| at + 1), row);
        self.countdown(self.game.doom_slot(), row);
        row.one_of(memory.planter.map(|_| memory.draws_since_plant.min(4)), 0..5);
        row.put(memory.planter == Some(self.seat)).scaled(memory.dodges, 2.0);
        row.scaled(memory.knowing_dodges, 2.0).put(memory.knowing_dodges > 0.0);
        row.one_of(Some(memory.altered), 1..4);
    }

    fn at(&self, position: usize) -> [f32; 6] {
        let mut numbers = [0.0; 6];
        if let Some(&danger) = self.memory.pile.dangers.get(position) {
            let card = self.memory.pile.cards[position];
            let row = &mut Row(numbers.iter_mut());
            row.put(danger).put(danger == 0.0).put(danger == 1.0);
            row.put(self.game.doom_up && card == Some(Doom))
                .put(card == Some(Doom))
                .put(worth(card));
        }
        numbers
    }

    fn countdown(&self, slot: Option<usize>, row: &mut Row) {
        let Some(slot) = slot else {
            row.zeros(4);
            return;
        };
        let drawer = self.game.drawer_at(slot);
        row.put(1.0).put(1.0 / slot as f64).put(drawer == self.seat);
        row.put(drawer == self.game.seat_after(self.seat, 1));
    }

    fn about(&self, seat: Option<usize>, row: &mut Row) {
        match self.others.iter().position(|&other| Some(other) == seat) {
            Some(place) => row.all(&self.rivals[place]),
            None => row.zeros(RIVAL_SIZE),
        };
    }

    fn likely(&self, seat: usize) -> ByRole {
        let rival = &self.memory.players[seat];
        let untraced = rival.untraced();
        std::array::from_fn(|role| rival.traced[role] + untraced * self.shares[role])
    }

    fn rival(&self, place: usize) -> Rival {
        let seat = self.others[place];
        let (rival, likely) = (&self.memory.players[seat], self.likely(seat));
        let traps = rival.quick_traps + rival.slow_traps + 1.0;
        let mut numbers = [0.0; RIVAL_SIZE];
        let row = &mut Row(numbers.iter_mut());
        row.scaled(rival.size, 8.0).put(1.0 / (rival.size + 1.0)).scaled(rival.untraced(), 8.0);
        for group in ROLE_GROUPS {
            row.scaled(group.iter().map(|&role| likely[role]).sum(), 1.5);
        }
        row.put(rival.traced[DEFUSE].min(1.0)).put(likely[DEFUSE] / rival.size.max(1.0));
        row.put(rival.looked as f64 / 3.0).put(rival.knows_a_trap);
        row.put(rival.lacks_nope).put(rival.lacks_dodge).put(rival.lacks_defuse);
        row.scaled(rival.blunders, 2.0).scaled(rival.plays, rival.turns + 1.0);
        row.put(rival.quick_traps / traps).put(rival.slow_traps / traps);
        row.put(seat == self.game.turn).put(self.game.play.and_then(Move::target) == Some(seat));
        row.put(1.0 / (place + 1) as f64);
        numbers
    }

    fn waiting_play(&self, row: &mut Row) {
        let (game, seat) = (self.game, self.seat);
        let Some(play) = game.play else {
            row.zeros(PLAY_SIZE);
            return;
        };
        let alone = play.card().filter(|_| play.cards_laid() == 1);
        let targeted = play.target() == Some(seat);
        let goes_next = play.escapes() && game.seat_after_play(play) == seat;
        row.one_of(Some(play.cards_laid()), 2..4)
            .one_of(alone.and_then(|card| card.role()), 0..ROLES);
        row.put(game.nopes % 2 == 0).scaled(game.nopes as f64, 2.0).put(game.turn == seat);
        row.put(targeted || goes_next).put(targeted).put(worth(play.wanted()));
        row.put(play.wanted().is_some_and(|card| game.held(seat, card) > 0));
        row.scaled((game.waiting.len() - 1) as f64, 3.0);
    }

    fn concerned(&self, each: Move) -> Option<usize> {
        match each {
            Move::Insert(slot) => Some(self.game.drawer_at(slot + 1)),
            _ if each.escapes() => Some(self.game.seat_after_play(each)),
            _ => each.target(),
        }
    }

    fn wanted(&self, each: Move, row: &mut Row) {
        let Move::Triple(_, target, wanted) = each else {
            row.zeros(5);
            return;
        };
        let role = wanted.role().unwrap();
        row.put(worth(Some(wanted))).put(wanted == Defuse).put(wanted == Nope);
        row.put(self.likely(target)[role].min(1.0));
        row.put(self.memory.players[target].traced[role].min(1.0));
    }

    fn slot(&self, each: Move, row: &mut Row) {
        let Move::Insert(slot) = each else {
            row.zeros(13);
            return;
        };
        let (game, size) = (self.game, self.game.pile.len());
        let doom = game.doom_slot().map(|doom| doom + usize::from(slot <= doom));
        let comes_back = |slot| game.drawer_at(slot + 1) == self.seat;
        row.put(slot < game.owed).one_of(slot.checked_sub(game.owed), 0..4).put(comes_back(slot));
        row.put(1.0 / slot as f64).put(slot as f64 / (size + 1) as f64).put(slot > size);
        row.scaled(slot as f64, 8.0).scaled(self.memory.pile.dangers[..slot - 1].iter().sum(), 1.0);
        row.put(doom != game.doom_slot()).put(doom.is_some_and(comes_back));
    }

    fn order(&self, each: Move, row: &mut Row) {
        let order = if let Move::Order(order) = each { order } else { &[] };
        order.iter().fold(&mut *row, |row, &at| row.all(&self.at(at)[2..]));
        row.zeros(4 * (3 - order.len()));
    }
}
