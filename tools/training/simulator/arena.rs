//! Many games at once, each waiting at a real decision. A game that ends is replaced.

use crate::candidates::candidates;
use crate::chance::Chance;
use crate::game::{Game, Phase, Table, MOST_SEATS};
use crate::memory::Memory;
use crate::moves::Move;
use crate::onlooker::STYLES;

pub const UNSETTLED: i8 = -1;
/// As `Style` in `tools/training/tables.py`.
const CLASSIC: usize = 4;

/// A game, with what each seat remembers of it.
pub struct Bout {
    pub table_index: usize,
    pub game: Game,
    pub memories: Vec<Memory>,
    pub offered: Vec<Move>,
}

impl Bout {
    pub fn new(tables: &[Table], chance: &mut Chance) -> Bout {
        let table_index = chance.below(tables.len());
        let game = Game::new(tables[table_index], chance.next());
        let memories = (0..game.table.players).map(|seat| Memory::new(&game, seat)).collect();
        Bout { table_index, game, memories, offered: vec![] }
    }

    pub fn make(&mut self, chosen: Move) {
        self.game.make(chosen);
        for &seat in &self.game.alive {
            self.memories[seat].read(&self.game.events);
        }
    }

    pub fn memory(&self) -> &Memory {
        &self.memories[self.game.to_act]
    }

    pub fn style(&self) -> usize {
        self.game.table.styles[self.game.to_act]
    }

    /// Make every forced move, and give the legal moves of the next real decision, if there is one.
    fn next_decision(&mut self) -> Vec<Move> {
        loop {
            match self.game.legal_moves()[..] {
                [forced] => self.make(forced),
                ref legal => return legal.to_vec(),
            }
        }
    }
}

pub struct Arena {
    tables: Vec<Table>,
    /// For each style, the percentage of its moves that are made at random.
    whims: [usize; STYLES],
    chance: Chance,
    pub bouts: Vec<Bout>,
}

impl Arena {
    pub fn new(tables: Vec<Table>, whims: [usize; STYLES], games: usize, seed: u64) -> Arena {
        let mut arena = Arena { tables, whims, chance: Chance(seed), bouts: vec![] };
        arena.bouts = (0..games).map(|_| arena.fresh_bout()).collect();
        arena
    }

    /// Make one of the offered moves. Each seat that is now out gets 0, and a winner 1.
    pub fn step(&mut self, index: usize, choice: usize) -> [i8; MOST_SEATS] {
        let bout = &mut self.bouts[index];
        let were_alive = bout.game.alive.clone();
        bout.make(bout.offered[choice]);
        let legal = bout.next_decision();
        let mut results = [UNSETTLED; MOST_SEATS];
        for seat in were_alive {
            if !bout.game.alive.contains(&seat) {
                results[seat] = 0;
            } else if bout.game.phase == Phase::Over {
                results[seat] = 1;
            }
        }
        if legal.is_empty() {
            self.bouts[index] = self.fresh_bout();
        } else {
            offer(bout, legal, &self.whims, &mut self.chance);
        }
        results
    }

    fn fresh_bout(&mut self) -> Bout {
        loop {
            let mut bout = Bout::new(&self.tables, &mut self.chance);
            let legal = bout.next_decision();
            if !legal.is_empty() {
                offer(&mut bout, legal, &self.whims, &mut self.chance);
                return bout;
            }
        }
    }
}

fn offer(bout: &mut Bout, legal: Vec<Move>, whims: &[usize; STYLES], chance: &mut Chance) {
    if chance.percent(whims[bout.style()]) {
        bout.offered = vec![legal[chance.below(legal.len())]];
        return;
    }
    // Unlike `hard`, the classic may draw an explosive on purpose, to plant it afresh.
    let may_draw = bout.style() == CLASSIC && legal.contains(&Move::Draw);
    bout.offered = candidates(&bout.game, bout.memory(), legal);
    if may_draw && !bout.offered.contains(&Move::Draw) {
        bout.offered.push(Move::Draw);
    }
}
