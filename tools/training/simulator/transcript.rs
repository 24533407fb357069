//! A random game as lines of JSON, for the test that holds this simulator to the engine.

use crate::arena::Bout;
use crate::candidates::candidates;
use crate::cards::{spread, Card};
use crate::chance::Chance;
use crate::features::{Features, MOVE_SIZE, SITUATION_SIZE};
use crate::game::Table;
use crate::moves::Move;

pub fn transcript(table: Table, seed: u64) -> String {
    let chance = &mut Chance(seed);
    let (mut bout, mut lines) = (Bout::new(&[table], chance), String::new());
    loop {
        let legal = bout.game.legal_moves();
        lines += &format!("{{{}", position(&bout, &legal));
        if legal.is_empty() {
            return lines + "}\n";
        }
        // Without a liking for draws and passes, hands would empty at once.
        let quiet = legal.iter().find(|each| matches!(each, Move::Draw | Move::Pass));
        let chosen =
            *quiet.filter(|_| chance.percent(50)).unwrap_or(&legal[chance.below(legal.len())]);
        lines += &format!(r#", {}, "chosen": "{chosen}"}}"#, thoughts(&bout, &legal));
        lines += "\n";
        bout.make(chosen);
    }
}

fn position(bout: &Bout, legal: &[Move]) -> String {
    let game = &bout.game;
    let hands: Vec<_> = game.hands.iter().map(|hand| names(&spread(hand))).collect();
    let alive: Vec<_> = game.alive.iter().map(|seat| seat + 1).collect();
    format!(
        r#""pile": {:?}, "hands": {hands:?}, "alive": {alive:?}, "to_act": {}, "owed": {}, "legal": {:?}"#,
        names(&game.pile),
        game.to_act + 1,
        game.owed,
        notation(legal),
    )
}

fn thoughts(bout: &Bout, legal: &[Move]) -> String {
    let features = Features::new(&bout.game, bout.memory());
    let (mut situation, mut moves) = ([0.0; SITUATION_SIZE], vec![[0.0; MOVE_SIZE]; legal.len()]);
    features.situation(&mut situation);
    legal.iter().zip(&mut moves).for_each(|(&each, numbers)| features.of_move(each, numbers));
    let offered = notation(&candidates(&bout.game, bout.memory(), legal.to_vec()));
    format!(r#""situation": {situation:?}, "moves": {moves:?}, "candidates": {offered:?}"#)
}

fn names(cards: &[Card]) -> Vec<String> {
    cards.iter().map(|card| format!("{card:?}").to_lowercase()).collect()
}

fn notation(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}
