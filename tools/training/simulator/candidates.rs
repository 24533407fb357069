//! The twin of `bots/learned/policy.py`.

use crate::cards::{worth, Card::*};
use crate::game::{Game, Phase};
use crate::memory::Memory;
use crate::moves::Move;

const WORTH_ASKING_FOR: f64 = 0.4;
const TOP_SLOTS: usize = 12;

pub fn candidates(game: &Game, memory: &Memory, mut legal: Vec<Move>) -> Vec<Move> {
    let size = game.pile.len();
    let deadly = |at: usize| memory.pile.dangers[at] == 1.0 || game.doom_slot() == Some(at + 1);
    let wary = game.phase == Phase::Turn && game.table.players > 1;
    let in_danger = wary && deadly(0);
    let can_get_out = in_danger && has_way_out(game, memory, deadly);
    let cornered = in_danger && !can_get_out;
    legal.retain(|each| match *each {
        Move::Draw => !can_get_out,
        Move::Play(Dig, _) if wary => {
            game.doom_slot() != Some(size) && (cornered || !deadly(size - 1))
        }
        Move::Insert(slot) => slot <= TOP_SLOTS || slot >= size,
        Move::Triple(_, _, wanted) => worth(Some(wanted)) >= WORTH_ASKING_FOR,
        _ => true,
    });
    legal
}

/// As `analysis.outlook.ways_out`, at a table with rivals.
fn has_way_out(game: &Game, memory: &Memory, deadly: impl Fn(usize) -> bool) -> bool {
    let held = |card| game.held(game.turn, card);
    let (size, explosives) = (game.pile.len(), memory.pile.explosives);
    let any_safe = size > explosives + usize::from(game.doom_up);
    let safe_bottom = any_safe && !deadly(size - 1);
    let doom_can_move = game.doom_slot() == Some(1) && size > 1;
    let enders = held(Skip) + held(Reverse) + held(Rig) + if safe_bottom { held(Dig) } else { 0 };
    held(Attack) + held(Snipe) + held(Flee) > 0
        || (held(Skip) > 0 && game.table.buries > 0)
        || (held(Shuffle) > 0 && any_safe)
        || (held(Alter) > 0 && any_safe && !(0..size.min(3)).all(&deadly))
        || (held(Swap) > 0 && safe_bottom)
        || (held(Rig) > 0 && doom_can_move && (held(Defuse) > 0 || explosives == 0))
        || enders >= game.owed
}
