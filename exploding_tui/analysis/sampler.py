"""Whole games that a seat could not tell from the real one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.analysis.layouts import CARD_OF, GAP
from exploding_tui.engine import AnyEvent, State, View
from exploding_tui.engine.cards import NEVER_HELD, Card, Cards
from exploding_tui.engine.state import Hands


class Sampler:
    """Each state has the view that the knowledge was made from, and all that it is sure of."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._view = knowledge.view
        self._unseen = +knowledge.unseen
        self._worlds = list(knowledge.pile.worlds)
        self._weights = list(accumulate(knowledge.pile.worlds.values()))
        self._known = {seat: hand.known for seat, hand in knowledge.hands.items()}
        self._barred = [+hand.ruled_out for hand in knowledge.hands.values()]

    def sample(self, rng: Random) -> State:
        view = self._view
        layout, held = rng.choices(self._worlds, cum_weights=self._weights)[0]
        pile = [CARD_OF.get(mark) for mark in layout]
        loose = self._unseen - Counter([*filter(None, pile), *(card for _, card in held)])
        gaps = [at for at, mark in enumerate(layout) if mark == GAP]
        for at in rng.sample(gaps, loose.pop("explosive", 0)):
            pile[at] = "explosive"
        only_in_the_pile = [card for card in NEVER_HELD for _ in range(loose.pop(card, 0))]
        cards = list(loose.elements())
        rng.shuffle(cards)
        known = [
            [*sure, *(card for holder, card in held if holder == seat)]
            for seat, sure in self._known.items()
        ]
        hands = _filled(known, view.hand_sizes, self._barred, cards)
        cards += only_in_the_pile
        rng.shuffle(cards)
        seed = str(rng.getrandbits(64))
        full_pile = tuple([card or cards.pop() for card in pile])
        return state_behind(view, full_pile, hands, seed)


def sample_states(view: View, events: Sequence[AnyEvent], rng: Random) -> Iterator[State]:
    """Without end. What a rival hid is taken to be in any slot alike."""
    sampler = Sampler(Knowledge(view, events))
    while True:
        yield sampler.sample(rng)


def state_behind(view: View, pile: Cards, hands: Hands, seed: str) -> State:
    """All that is public, with these secrets."""
    return State(
        rules=view.rules,
        seed=seed,
        rolls=0,
        pile=pile,
        hands=hands,
        discard=view.discard,
        alive=view.alive,
        out=view.out,
        phase=view.phase,
        to_act=view.to_act or view.turn,
        turn=view.turn,
        turn_number=view.turn_number,
        owed=view.owed,
        attacked=view.attacked,
        play=view.play,
        nopes=view.nopes,
        waiting=view.waiting,
        winner=view.winner,
        direction=view.direction,
        to_insert=view.to_insert,
        doom_up=view.doom_slot is not None,
        fired=view.fired,
        made=view.made,
    )


def _filled(
    hands: list[list[Card]],
    sizes: Sequence[int],
    barred: Sequence[Counter[Card]],
    cards: list[Card],
) -> Hands:
    """From the end of `cards`. `barred` says how many of a hand's new ones are not of each kind.

    The places that bar the most are filled first, while there are still cards that fit them.
    """
    places = [
        (hand, [card for card, count in bars.items() if count > nth])
        for hand, size, bars in zip(hands, sizes, barred, strict=True)
        for nth in range(size - len(hand))
    ]
    places.sort(key=lambda place: -len(place[1]))
    picked: list[Card] = []
    for _, kinds in places:
        fits = (at for at in reversed(range(len(cards))) if cards[at] not in kinds)
        card = cards.pop(next(fits, -1))
        if card in kinds:  # nothing that is left fits, so it trades with an earlier place
            for nth, earlier in enumerate(picked):
                if earlier not in kinds and card not in places[nth][1]:
                    picked[nth], card = card, earlier
                    break
        picked.append(card)
    for (hand, _), card in zip(places, picked, strict=True):
        hand.append(card)
    return tuple([tuple(sorted(hand)) for hand in hands])
