"""What each card does, and a tip the first time that it appears."""

from exploding_tui.engine import Card, View
from exploding_tui.engine.cards import DEFINITIONS, Cards, title
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.narration.charms import card_help, charms_on_card, titles
from exploding_tui.present.notes import Note
from exploding_tui.present.scene import stacks
from exploding_tui.storage.key_values import KeyValues

_GROUP, _CHARMS = "tip", "charms"


def card_note(view: View, card: Card) -> Note:
    return Note(f"{card_name(view, card)}: {card_help(view.rules, view.seat, card)}", "dim")


def card_name(view: View, card: Card) -> str:
    charms = charms_on_card(view.rules, view.seat, card)
    return f"{title(card)}, with {titles(charms)}" if charms else title(card)


class Tips:
    def __init__(self, key_values: KeyValues) -> None:
        self._key_values = key_values
        self._given = key_values.marked(_GROUP)
        self._hand: frozenset[str] = frozenset()

    def next_for(self, view: View, shared: bool) -> Note | None:
        """The newest card first. At a shared keyboard a tip about a hand would give it away."""
        hand = [] if shared else stacks(view.hand)
        gained = [card for card in hand if card not in self._hand]
        self._hand = frozenset(hand)
        if view.rules.has_charms and _CHARMS not in self._given:
            return self._give(_CHARMS, "charms bend the rules. Click or tap one to read it.")
        face_up: Cards = ("doom",) if view.doom_slot else ()
        lurking = filter(view.count, reversed(LETHAL))
        in_sight = (*face_up, *gained, *reversed(view.discard), *hand, *lurking)
        card = next((card for card in in_sight if card not in self._given), None)
        return self._give(card, DEFINITIONS[card].tip) if card else None

    def _give(self, subject: str, tip: str) -> Note:
        self._given.add(subject)
        self._key_values.mark(_GROUP, subject)
        return Note(f"Tip: {tip}", "good")
