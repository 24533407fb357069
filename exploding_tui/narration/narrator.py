"""Events and moves in words, for every interface. Give it events already redacted."""

from collections.abc import Sequence
from typing import assert_never

from msgspec import Struct

from exploding_tui.common.errors import in_words, listed
from exploding_tui.engine import AnyEvent, Card, Move, Rules, View
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import DEFINITIONS, Cards, title
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.moves import cards_laid
from exploding_tui.engine.order import seat_after_play
from exploding_tui.narration.charms import (
    charms_awaiting,
    charms_on_play,
    takes_the_play_back,
    titles,
)

_ORDINALS = ("second", "third", "fourth", "fifth")
_USUAL_ATTACK = 2
"""So many turns go without saying."""


def a_card(card: Card | None) -> str:
    if card is None:
        return "a card"
    if not DEFINITIONS[card].takes_article:
        return title(card)
    return f"{'an' if title(card)[0] in 'AEIOU' else 'a'} {title(card)}"


def a_drawn_card(card: Card | None) -> str:
    """A deadly one is shouted."""
    return {"explosive": "an EXPLOSIVE", "doom": "DOOM"}.get(card or "", a_card(card))


def card_list(cards: Cards) -> str:
    """A hand, with equal cards stacked."""
    stacks = [(title(card), cards.count(card)) for card in dict.fromkeys(cards)]
    return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in stacks) or "nothing"


def slot_name(slot: int, slots: int | None = None) -> str:
    if slot == 1:
        return "on top"
    if slot == slots:
        return "at the bottom"
    return f"{_ORDINALS[slot - 2]} from the top" if slot <= 5 else f"in slot {slot}"


def order_name(order: tuple[int, ...]) -> str:
    if list(order) == sorted(order):
        return "as they were"
    return f"in the order {' '.join(map(str, order))}"


def play_name(move: Move) -> str:
    return title(cards_laid(move)[0]) if move.card is None else move.verb


def short_play_name(move: Move) -> str:
    """In one word."""
    return move.verb.capitalize() if move.card is None else move.verb


class Narrator(Struct, frozen=True):
    names: Sequence[str]
    you: int | None = None
    """The seat that is addressed as "you", unless somebody has that for a name."""
    rules: Rules | None = None
    """With them, a play is told with the charms that change it."""

    def is_you(self, seat: int) -> bool:
        return self.names[seat - 1] == "You" if "You" in self.names else seat == self.you

    def subject(self, seat: int) -> str:
        return "You" if self.is_you(seat) else self.names[seat - 1]

    def object(self, seat: int) -> str:
        return "you" if self.is_you(seat) else self.names[seat - 1]

    def possessive(self, seat: int) -> str:
        return "your" if self.is_you(seat) else f"{self.names[seat - 1]}'s"

    def does(self, seat: int, verb: str) -> str:
        """The subject and a regular verb in the present tense."""
        return f"{self.subject(seat)} {verb}{'' if self.is_you(seat) else 's'}"

    def tell(self, event: AnyEvent) -> str | None:
        """None for an event that the line before it has already told."""
        who = self.subject(event.seat)
        match event:
            case ev.Drew():
                where = "" if event.place == "top" else f" from the {event.place}"
                if event.card == "explosive":
                    return f"{who} drew an EXPLOSIVE{where}!"
                if event.card == "doom":
                    return f"{who} drew DOOM{where}!"
                return f"{who} drew {a_card(event.card)}{where}."
            case ev.Defused():
                return f"{who} spent a Defuse and cut the fuse."
            case ev.Inserted():
                where = slot_name(event.slot) if event.slot else "somewhere secret"
                return f"{who} put it back {where}{', face up' if event.card == 'doom' else ''}."
            case ev.Shuffled(after_defuse=True):
                return "It went back in, and the pile was shuffled."
            case ev.Shuffled():
                return "The pile was shuffled."
            case ev.Exploded(by="doom"):
                return f"BOOM! No Defuse stops Doom: {self.object(event.seat)} exploded."
            case ev.Exploded():
                return f"BOOM! {who} exploded."
            case ev.Reordered():
                how = order_name(event.order) if event.order else "in a secret order"
                return f"{who} put the top cards back {how}."
            case ev.Swapped():
                return "The top and bottom cards changed places."
            case ev.Rigged():
                return "The pile was shuffled, and every EXPLOSIVE put on top!"
            case ev.Spied():
                seen = f": {card_list(event.hand)}" if event.hand else ""
                return f"{who} saw {self.possessive(event.target)} hand{seen}."
            case ev.DoomSeen():
                return f"Doom lies {slot_name(event.slot)}."
            case ev.Played() if event.wilds:
                return f"{who} played {self.played(event)}, using {card_list(event.wilds)}."
            case ev.Played():
                return f"{who} played {self.played(event)}."
            case ev.Noped():
                return f"{who} played Nope{' on the Nope' if event.count > 1 else ''}!"
            case ev.Cancelled():
                return f"Nope cancelled {self.possessive(event.seat)} {play_name(event.move)}."
            case ev.Peeked():
                return f"{who} saw: {', '.join(map(title, event.cards))}." if event.cards else None
            case ev.Skipped():
                return "The top card went to the bottom, unseen." if event.buried else None
            case ev.TurnedRound():
                return "The order of play turned round."
            case ev.Attacked():
                return f"{self.subject(event.target)} must take {event.owed} turns."
            case ev.Took(by="favor"):
                giver = self.subject(event.target)
                return f"{giver} gave {self.object(event.seat)} {a_card(event.card)}."
            case ev.Took():
                return f"{who} stole {a_card(event.card)} from {self.object(event.target)}."
            case ev.Missed():
                return self._missed(event)
            case ev.Shown():
                return self._shown(event)
            case ev.Triggered():
                return f"{self.charm(event.seat, event.charm)} fired."
            case ev.Gained() if event.new:
                return f"{who} gained a new {card_list(event.cards)}."
            case ev.Gained():
                return f"{who} took {card_list(event.cards)} from the discards."
            case ev.Added(card="doom"):
                return "DOOM went to the bottom of the pile, face up."
            case ev.Added():
                return f"A new {title(event.card).upper()} went to the bottom of the pile."
            case ev.Buried():
                return "The top card went to the bottom, unseen."
            case ev.Glimpsed():
                return self._glimpsed(event)
            case ev.Won():
                return f"{who} won!"
            case _:
                assert_never(event)

    def charm(self, seat: int, name: str) -> str:
        """To begin a sentence."""
        return f"{'Your' if self.is_you(seat) else self.possessive(seat)} {CHARMS[name].title}"

    def played(self, event: ev.Played) -> str:
        return self.play(event.move) + self._with_charms(event.seat, event.move)

    def _with_charms(self, seat: int, play: Move) -> str:
        names = charms_on_play(self.rules, seat, play.verb) if self.rules else ()
        return f" with {titles(names)}" if names else ""

    def _missed(self, event: ev.Missed) -> str:
        who = self.subject(event.target)
        if event.wanted and self.rules and event.wanted in self.rules.protected(event.target):
            return f"No {title(event.wanted)} can be taken from {self.object(event.target)}."
        lacking = f"no {title(event.wanted)}" if event.wanted else "no cards left to take"
        return f"{who} had {lacking}."

    def _glimpsed(self, event: ev.Glimpsed) -> str | None:
        if self.is_you(event.seat):
            return None
        where = "on top" if event.depth == 1 else f"in the top {in_words(event.depth)}"
        found = "an explosive" if event.explosive else "no explosive"
        return f"{self.subject(event.seat)} saw {found} {where}: a charm of theirs gives that away."

    def _shown(self, event: ev.Shown) -> str | None:
        if event.top:
            return f"The pile starts: {', '.join(map(title, event.top))}."
        if event.hand is None or self.is_you(event.seat):
            return None
        return f"{self.subject(event.seat)} holds {card_list(event.hand)}."

    def play(self, move: Move) -> str:
        what = play_name(move) if move.card is None else f"a {title(move.card)} {move.verb}"
        on = f" on {self.object(move.target)}" if move.target else ""
        asking = f", asking for {a_card(move.wanted)}" if move.wanted else ""
        return what + on + asking

    def command(self, move: Move, view: View) -> str:
        """A move as advice."""
        match move.verb:
            case "draw" | "pass":
                return move.verb.capitalize()
            case "give":
                return f"Give {a_card(move.card)}"
            case "insert":
                assert move.slot
                return f"Put it {slot_name(move.slot, view.pile_size + 1)}"
            case "order":
                return f"Put them back {order_name(move.order)}"
        return f"Play {self.play(move)}"

    def waiting_play(self, view: View) -> str:
        """The play that a Nope round is about, and the Nopes on it so far."""
        times = {1: "once", 2: "twice"}.get(view.nopes, f"{view.nopes} times")
        names = charms_on_play(view.rules, view.turn, view.play.verb) if view.play else ()
        asides = [titles(names)] if names else []
        asides += [f"Noped {times}"] if view.nopes else []
        return self._intent(view) + (f" ({'; '.join(asides)})." if asides else ".")

    def _intent(self, view: View) -> str:
        assert view.play
        play, seat, action = view.play, view.turn, view.action(view.play.verb)
        target = self.object(play.target or seat_after_play(view, play))
        if action.attack:
            owed = view.turns_after(play)
            how_long = f" for {owed} turns" if owed > _USUAL_ATTACK else ""
            return f"{self.does(seat, 'attack')} {target}{how_long}"
        means = f"a {play.verb}" if play.card else a_card(cards_laid(play)[0])
        match action.pick:
            case "given":
                return f"{self.does(seat, 'ask')} {target} for {means}"
            case "random":
                return f"{self.does(seat, 'rob')} {target} with {means}"
            case "named":
                return f"{self.does(seat, 'demand')} {a_card(play.wanted)} from {target}"
            case None:
                return f"{self.does(seat, 'play')} {self.play(play)}"

    def nope_effect(self, view: View) -> str:
        assert view.play
        play = f"{self.possessive(view.turn)} {play_name(view.play)}"
        if view.nopes % 2:
            return f"A Nope now lets {play} go ahead after all."
        cancels = f"A Nope cancels {play}, and it stays {self.possessive(view.turn)} turn."
        theirs = charms_awaiting(view, view.turn, "stopped")
        yours = charms_awaiting(view, view.seat, "noped") if view.seat else []
        if any(map(takes_the_play_back, theirs)):  # which fires first, and leaves nothing
            yours = [name for name in yours if not takes_the_play_back(name)]
        cued = [
            f"{self.possessive(seat)} {titles(names)}"
            for seat, names in ((view.seat, yours), (view.turn, theirs))
            if seat and names
        ]
        return f"{cancels} That can set off {listed(cued)}." if cued else cancels


def last_action(event: AnyEvent) -> str | None:
    """A few public words for a rival's panel."""
    match event:
        case ev.Drew():
            return "drew"
        case ev.Defused():
            return "defused!"
        case ev.Played():
            return f"played {short_play_name(event.move)}"
        case ev.Noped():
            return "played Nope"
        case ev.Inserted() | ev.Exploded() | ev.Cancelled() | ev.Peeked() | ev.Skipped():
            return None
        case ev.Shuffled() | ev.Attacked() | ev.Took() | ev.Missed() | ev.TurnedRound():
            return None
        case ev.Triggered():
            return f"{CHARMS[event.charm].title}!"
        case ev.Gained() | ev.Added() | ev.Buried() | ev.Glimpsed():
            return None
        case ev.Shown() | ev.Won():
            return None
        case ev.Reordered() | ev.Swapped() | ev.Rigged() | ev.Spied() | ev.DoomSeen():
            return None
        case _:
            assert_never(event)
