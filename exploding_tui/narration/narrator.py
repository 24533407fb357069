"""Events and moves in words, for every interface. Give it events already redacted."""

from collections.abc import Sequence

from msgspec import Struct

from exploding_tui.engine import AnyEvent, Card, Move, View
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import Cards, title
from exploding_tui.engine.effects import owed_after_attack
from exploding_tui.engine.moves import cards_laid
from exploding_tui.engine.state import seats_after

_ORDINALS = ("second", "third", "fourth", "fifth")


def a_card(card: Card | None) -> str:
    if card is None:
        return "a card"
    if card == "future":
        return title(card)
    return f"{'an' if card[0] in 'aeiou' else 'a'} {title(card)}"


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


def play_name(move: Move) -> str:
    return title(cards_laid(move)[0]) if move.card is None else move.verb


class Narrator(Struct, frozen=True):
    names: Sequence[str]
    you: int | None = None
    """The seat that is addressed as "you", unless somebody has that for a name."""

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
            case ev.Drew(card="explosive"):
                return f"{who} drew an EXPLOSIVE!"
            case ev.Drew():
                return f"{who} drew {a_card(event.card)}."
            case ev.Defused():
                return f"{who} spent a Defuse and cut the fuse."
            case ev.Inserted():
                where = slot_name(event.slot) if event.slot else "somewhere secret"
                return f"{who} put it back {where}."
            case ev.Shuffled(after_defuse=True):
                return "It went back in, and the pile was shuffled."
            case ev.Shuffled():
                return "The pile was shuffled."
            case ev.Exploded():
                return f"BOOM! {who} exploded."
            case ev.Played():
                return f"{who} played {self.play(event.move)}."
            case ev.Noped():
                return f"{who} played Nope{' on the Nope' if event.count > 1 else ''}!"
            case ev.Cancelled():
                return f"Nope cancelled {self.possessive(event.seat)} {play_name(event.move)}."
            case ev.Peeked() if event.cards:
                return f"{who} saw: {', '.join(map(title, event.cards))}."
            case ev.Skipped(buried=True):
                return "The top card went to the bottom, unseen."
            case ev.Attacked():
                return f"{self.subject(event.target)} must take {event.owed} turns."
            case ev.Took(by="favor"):
                giver = self.subject(event.target)
                return f"{giver} gave {self.object(event.seat)} {a_card(event.card)}."
            case ev.Took():
                return f"{who} stole {a_card(event.card)} from {self.object(event.target)}."
            case ev.Missed():
                lacking = f"no {title(event.wanted)}" if event.wanted else "no cards left"
                return f"{self.subject(event.target)} had {lacking}."
            case ev.Shown() if event.top:
                return f"The pile starts: {', '.join(map(title, event.top))}."
            case ev.Shown() if event.hand is not None and not self.is_you(event.seat):
                return f"{who} holds {card_list(event.hand)}."
            case ev.Won():
                return f"{who} won!"
        return None

    def play(self, move: Move) -> str:
        on = f" on {self.object(move.target)}" if move.target else ""
        if move.card is None:
            return play_name(move) + on
        asking = f", asking for {a_card(move.wanted)}" if move.wanted else ""
        return f"a {title(move.card)} {move.verb}{on}{asking}"

    def command(self, move: Move, view: View) -> str:
        """A move as advice."""
        match move.verb:
            case "draw" | "pass":
                return move.verb.capitalize()
            case "give":
                return f"Give {a_card(move.card)}"
            case "insert":
                return f"Put it {slot_name(move.slot or 1, view.pile_size + 1)}"
        return f"Play {self.play(move)}"

    def waiting_play(self, view: View) -> str:
        """The play that a Nope round is about, and the Nopes on it so far."""
        assert view.play
        play, seat = view.play, view.turn
        target = self.object(play.target or seats_after(view.alive, seat)[0])
        match play.verb:
            case "attack":
                owed = owed_after_attack(view.owed, view.attacked)
                text = f"{self.does(seat, 'attack')} {target}" + f" for {owed} turns" * (owed > 2)
            case "favor":
                text = f"{self.does(seat, 'ask')} {target} for a Favor"
            case "pair":
                text = f"{self.does(seat, 'rob')} {target} with a pair"
            case "triple":
                text = f"{self.does(seat, 'demand')} {a_card(play.wanted)} from {target}"
            case _:
                text = f"{self.does(seat, 'play')} {play_name(play)}"
        times = {1: "once", 2: "twice"}.get(view.nopes, f"{view.nopes} times")
        return text + (f" (Noped {times})." if view.nopes else ".")

    def nope_effect(self, view: View) -> str:
        assert view.play
        play = f"{self.possessive(view.turn)} {play_name(view.play)}"
        if view.nopes % 2:
            return f"A Nope now lets {play} go ahead after all."
        return f"A Nope cancels {play}, and it stays {self.possessive(view.turn)} turn."


def last_action(event: AnyEvent) -> str | None:
    """A few public words for a rival's panel."""
    match event:
        case ev.Drew():
            return "drew"
        case ev.Defused():
            return "defused!"
        case ev.Played():
            return f"played {'Future' if event.move.verb == 'future' else play_name(event.move)}"
        case ev.Noped():
            return "played Nope"
    return None
