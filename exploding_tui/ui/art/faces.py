"""How each kind of card looks, which key it has, and what the help says about it."""

from collections.abc import Callable
from typing import NamedTuple

from exploding_tui.engine import Card, Rules


class Face(NamedTuple):
    colour: str
    key: str
    """Plays the card, if it is played alone, and picks it from a list."""
    help: Callable[[Rules], str]
    tip: str


def _says(text: str) -> Callable[[Rules], str]:
    return lambda _: text


def _explosive(rules: Rules) -> str:
    fate = "you lose" if rules.solo else "you are out"
    return f"Draw it{' without a Defuse' * ('defuse' in rules.holdable)} and {fate}."


def _defuse(rules: Rules) -> str:
    if rules.after_defuse == "insert":
        return "Stops an explosive that you draw. You hide it in the pile again."
    return "Stops an explosive that you draw, which is shuffled back in."


def _skip(rules: Rules) -> str:
    if rules.skip == "bury":
        return "End one turn without drawing. The top card goes to the bottom."
    return "End one turn without drawing."


def _junk(rules: Rules) -> str:
    if rules.combos:
        return "Two alike steal a random card; three alike, a card that you name."
    return "Junk. It does nothing in a game without combos."


FACES: dict[Card, Face] = {
    "explosive": Face(
        "#ff5a5f", "", _explosive, "every safe draw makes an Explosive likelier on the next one."
    ),
    "blank": Face(
        "#a9aec4",
        "",
        _says("Nothing happens. It goes to the discard pile."),
        "a Blank is harmless, but it leaves one card fewer to hide behind.",
    ),
    "defuse": Face(
        "#58d683", "e", _defuse, "a Defuse is an extra life, and it spends itself when you need it."
    ),
    "future": Face(
        "#b98cff",
        "f",
        _says("Look at the top three cards, in secret. Their order stays."),
        "See the Future is worth most while you hold a way to dodge.",
    ),
    "skip": Face("#5aa9ff", "s", _skip, "keep a Skip for when you know, or fear, what is on top."),
    "attack": Face(
        "#ff9a3d",
        "a",
        _says("End your turns without drawing. The next player takes 2 more."),
        "answer an Attack with an Attack, and the turns pile up.",
    ),
    "shuffle": Face(
        "#5ee6dc",
        "x",
        _says("Mix up the whole pile. You must still draw."),
        "a Shuffle spoils a planted explosive, and all that anyone saw.",
    ),
    "favor": Face(
        "#ff8ac6",
        "v",
        _says("A rival hands you a card of their choice."),
        "ask a Favor of a small hand, which has only good cards to give.",
    ),
    "nope": Face(
        "#ff7b7b",
        "n",
        _says("Cancel a rival's play, or their Nope. You are asked when you can."),
        "a Nope on a rival's escape makes them draw after all.",
    ),
    "sock": Face(
        "#9fb4ff", "k", _junk, "a Sock does nothing by itself. It is waiting for the other one."
    ),
    "duck": Face(
        "#ffdd4a", "u", _junk, "a Duck is a fine thing to hand over when asked for a Favor."
    ),
    "spoon": Face(
        "#c9d1e3",
        "o",
        _junk,
        "every Spoon you hold is one more card for a thief to take by mistake.",
    ),
    "cactus": Face(
        "#a3d95b", "c", _junk, "a Cactus pads your hand, which keeps your good cards hidden."
    ),
    "banana": Face(
        "#e8c96a", "b", _junk, "a Banana is junk, and junk is best collected by the bunch."
    ),
}
"""In the order that a hand is laid out. The pictures are in `pictures`."""
