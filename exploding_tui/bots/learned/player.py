"""What one seat has noticed about a player: their cards, what they know and how they play."""

from exploding_tui.bots.learned.roles import ROLE_OF, ROLES
from exploding_tui.engine.cards import Card, Cards


class PlayerMemory:
    def __init__(self, size: int, known: Cards) -> None:
        self.size = size
        self.traced = dict.fromkeys(ROLES, 0.0)
        """How many of each role were followed into the hand. A blind theft moves fractions."""
        self.show(known)
        self.looked = 0
        """How many of the top cards they have seen."""
        self.knows_a_trap = False
        self.turns = 0
        self.plays = 0
        self.blunders = 0
        """Good cards spent on combos, and Nopes spent on other people's business."""
        self.quick_traps = 0
        self.slow_traps = 0
        """Explosives that they hid, by whether the very next draw was one."""
        # Each is 1 just after they showed a lack, and fades with every card that they gain.
        self.lacks_nope = 0.0
        self.lacks_dodge = 0.0
        self.lacks_defuse = 0.0

    @property
    def untraced(self) -> float:
        return max(0.0, self.size - sum(self.traced.values()))

    def show(self, hand: Cards) -> None:
        self.traced = dict.fromkeys(ROLES, 0.0)
        for card in hand:
            self.traced[ROLE_OF[card]] += 1

    def gain(self, card: Card | None) -> None:
        self.size += 1
        if card:
            self.traced[ROLE_OF[card]] += 1
        self.lacks_nope *= 0.8
        self.lacks_dodge *= 0.8
        self.lacks_defuse *= 0.8

    def lose(self, card: Card) -> None:
        self.size -= 1
        role = ROLE_OF[card]
        self.traced[role] = max(0.0, self.traced[role] - 1)
        total = sum(self.traced.values())
        if total > self.size:
            self.traced = {role: count * self.size / total for role, count in self.traced.items()}

    def lose_unseen(self, thief: "PlayerMemory", chosen: bool) -> None:
        """A card that its owner chose is taken to be an untraced one, if there is any."""
        if not (chosen and self.untraced > 0.99):
            for role, count in self.traced.items():
                thief.traced[role] += count / self.size
                self.traced[role] -= count / self.size
        self.size -= 1
        thief.gain(None)
