//! What training knows and a bot does not. Only the critic sees the secrets, to tell luck from skill.

use crate::cards::{by_role, worth, Card::*, DEFUSE, ROLE_GROUPS};
use crate::game::Game;
use crate::row::Row;

pub const SECRETS_SIZE: usize = 50;
pub const STYLES: usize = 7;
pub const COMPANY_SIZE: usize = 3 * STYLES;

pub fn secrets(game: &Game, numbers: &mut [f32]) {
    let (row, seat) = (&mut Row(numbers.iter_mut()), game.to_act);
    for at in [0, 1, 2, 3, game.pile.len().wrapping_sub(1)] {
        let card = game.pile.get(at).copied();
        row.put(card == Some(Explosive)).put(card == Some(Doom)).put(worth(card));
    }
    let slot = game.pile.iter().position(|&card| card == Explosive).map(|at| at + 1);
    let drawer = slot.map(|slot| game.drawer_at(slot));
    row.put(slot.map_or(0.0, |slot| 1.0 / slot as f64));
    row.put(drawer == Some(seat)).put(drawer == Some(game.seat_after(seat, 1)));
    let others = game.seats_after(seat);
    hands(game, &others[..others.len().min(1)], row);
    hands(game, &others[others.len().saturating_sub(1)..], row);
    hands(game, &[game.turn], row);
    hands(game, &others, row);
}

/// The average of these seats' true hands.
fn hands(game: &Game, seats: &[usize], row: &mut Row) {
    let held: Vec<_> = seats.iter().map(|&seat| by_role(&game.hands[seat])).collect();
    let count = seats.len().max(1) as f64;
    for group in ROLE_GROUPS {
        let cards: f64 = held.iter().flat_map(|hand| group.iter().map(|&role| hand[role])).sum();
        row.scaled(cards / count, 1.5);
    }
    row.put(held.iter().filter(|hand| hand[DEFUSE] > 0.0).count() as f64 / count);
}

/// The style of the seat that acts, that of the next, and each style's share of the living rivals.
pub fn company(game: &Game, numbers: &mut [f32]) {
    let (row, styles) = (&mut Row(numbers.iter_mut()), game.table.styles);
    let rivals: Vec<usize> =
        game.seats_after(game.to_act).iter().map(|&seat| styles[seat]).collect();
    row.one_of(Some(styles[game.to_act]), 0..STYLES).one_of(rivals.first().copied(), 0..STYLES);
    for style in 0..STYLES {
        let alike = rivals.iter().filter(|&&rival| rival == style).count();
        row.put(alike as f64 / rivals.len().max(1) as f64);
    }
}
