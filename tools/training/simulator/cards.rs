//! The kinds of card, in the order of their names, as the engine sorts them.

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[rustfmt::skip]
pub enum Card {
    Alter, Attack, Banana, Blank, Cactus, Defuse, Dig, Doom, Duck, Explosive, Favor, Flee,
    Future, Joker, Nope, Reverse, Rig, Shuffle, Skip, Snipe, Sock, Spoon, Spy, Swap,
}
use Card::*;

pub const KINDS: usize = 24;
#[rustfmt::skip]
pub const CARDS: [Card; KINDS] = [
    Alter, Attack, Banana, Blank, Cactus, Defuse, Dig, Doom, Duck, Explosive, Favor, Flee,
    Future, Joker, Nope, Reverse, Rig, Shuffle, Skip, Snipe, Sock, Spoon, Spy, Swap,
];
pub const PLAIN_JUNK: [Card; 5] = [Sock, Duck, Spoon, Cactus, Banana];

/// How many there are of each kind.
pub type Counts = [usize; KINDS];

pub const ROLES: usize = 17;
pub const DEFUSE: usize = 0;
pub const NOPE: usize = 1;
pub const JUNK: usize = 16;
pub type ByRole = [f64; ROLES];

/// Roles that serve alike: Defuse, Nope, attacks, skips, gambles, peeks and the rest.
pub const ROLE_GROUPS: [&[usize]; 7] =
    [&[0], &[1], &[8, 9], &[4, 5, 6, 7], &[12, 10, 11], &[2, 3], &[16, 15, 13]];

impl Card {
    /// None for a kind that is never held.
    pub fn role(self) -> Option<usize> {
        Some(match self {
            Defuse => DEFUSE,
            Nope => NOPE,
            Future => 2,
            Alter => 3,
            Skip => 4,
            Reverse => 5,
            Flee => 6,
            Rig => 7,
            Attack => 8,
            Snipe => 9,
            Dig => 10,
            Swap => 11,
            Shuffle => 12,
            Favor => 13,
            Spy => 14,
            Joker => 15,
            Sock | Duck | Spoon | Cactus | Banana => JUNK,
            Blank | Doom | Explosive => return None,
        })
    }

    pub fn escapes(self) -> bool {
        matches!(self, Skip | Reverse | Flee | Rig | Attack | Snipe)
    }
}

pub fn worth(card: Option<Card>) -> f64 {
    match card {
        Some(Defuse) => 1.0,
        Some(Snipe) => 0.65,
        Some(Attack) => 0.6,
        Some(Rig) => 0.58,
        Some(Flee) => 0.57,
        Some(Alter) => 0.55,
        Some(Reverse) => 0.52,
        Some(Skip) => 0.5,
        Some(Nope) => 0.4,
        Some(Dig) => 0.35,
        Some(Future) => 0.3,
        Some(Swap) => 0.25,
        Some(Shuffle) => 0.2,
        Some(Favor) => 0.1,
        Some(Spy) => 0.08,
        Some(Joker) => 0.05,
        _ => 0.0,
    }
}

pub fn spread(counts: &Counts) -> Vec<Card> {
    CARDS.iter().flat_map(|&card| std::iter::repeat(card).take(counts[card as usize])).collect()
}

pub fn by_role(counts: &Counts) -> ByRole {
    let mut roles = [0.0; ROLES];
    for card in CARDS {
        if let Some(role) = card.role() {
            roles[role] += counts[card as usize] as f64;
        }
    }
    roles
}
