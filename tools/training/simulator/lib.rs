//! A fast copy of the engine and of `bots/learned`, for training only.
//!
//! `tools/training/arena.py` calls these functions, with arrays of the sizes that they name.

mod arena;
mod candidates;
mod cards;
mod chance;
mod features;
mod game;
mod memory;
mod moves;
mod onlooker;
mod pile;
mod player;
mod row;
mod rules;
mod transcript;

use arena::Arena;
use features::{Features, MOVE_SIZE, SITUATION_SIZE};
use game::{Table, MOST_SEATS};
use onlooker::{COMPANY_SIZE, SECRETS_SIZE, STYLES};
use std::ffi::{c_char, CString};
use std::slice::{from_raw_parts, from_raw_parts_mut};

/// One decision that waits for Python.
#[repr(C)]
pub struct Ask {
    game: usize,
    table: usize,
    seat: usize,
    style: usize,
    moves: usize,
}

#[no_mangle]
pub unsafe extern "C" fn open_arena(
    tables: *const Table,
    count: usize,
    whims: &[usize; STYLES],
    games: usize,
    seed: u64,
) -> Box<Arena> {
    Box::new(Arena::new(from_raw_parts(tables, count).to_vec(), *whims, games, seed))
}

#[no_mangle]
pub extern "C" fn close_arena(_: Box<Arena>) {}

/// One ask a game, sorted by style, so that each network's rows lie together.
#[no_mangle]
pub unsafe extern "C" fn list_asks(arena: &Arena, asks: *mut Ask) {
    let asks = from_raw_parts_mut(asks, arena.bouts.len());
    for (game, (bout, ask)) in arena.bouts.iter().zip(asks.iter_mut()).enumerate() {
        let (seat, moves) = (bout.game.to_act, bout.offered.len());
        *ask = Ask { game, table: bout.table_index, seat, style: bout.style(), moves };
    }
    asks.sort_by_key(|ask| ask.style);
}

/// A row of each array for each ask, but that `moves` has a row for each move offered.
#[no_mangle]
pub unsafe extern "C" fn describe(
    arena: &Arena,
    asks: *const Ask,
    situations: *mut [f32; SITUATION_SIZE],
    secrets: *mut [f32; SECRETS_SIZE],
    company: *mut [f32; COMPANY_SIZE],
    mut moves: *mut [f32; MOVE_SIZE],
) {
    for (row, ask) in from_raw_parts(asks, arena.bouts.len()).iter().enumerate() {
        let bout = &arena.bouts[ask.game];
        let features = Features::new(&bout.game, bout.memory());
        features.situation(&mut *situations.add(row));
        onlooker::secrets(&bout.game, &mut *secrets.add(row));
        onlooker::company(&bout.game, &mut *company.add(row));
        for &each in &bout.offered {
            features.of_move(each, &mut *moves);
            moves = moves.add(1);
        }
    }
}

/// A choice for each ask. `results` has a row for each game.
#[no_mangle]
pub unsafe extern "C" fn answer(
    arena: &mut Arena,
    asks: *const Ask,
    choices: *const usize,
    results: *mut [i8; MOST_SEATS],
) {
    for (row, ask) in from_raw_parts(asks, arena.bouts.len()).iter().enumerate() {
        *results.add(ask.game) = arena.step(ask.game, *choices.add(row));
    }
}

/// The text is never freed, which only a test can afford.
#[no_mangle]
pub extern "C" fn random_game(table: &Table, seed: u64) -> *const c_char {
    CString::new(transcript::transcript(*table, seed)).unwrap().into_raw()
}
