"""Every kind of card: its name, and its one definition."""

from collections.abc import Callable
from typing import Literal, Protocol

from msgspec import Struct

from exploding_tui.common.errors import in_words
from exploding_tui.engine.cards.actions import (
    REORDER_DEPTH,
    Action,
    Draw,
    EndTurn,
    LiftExplosives,
    PassTurns,
    Peek,
    Reorder,
    SeeHand,
    Shuffle,
    SwapEnds,
    Take,
    TurnRound,
)


class HouseRules(Protocol):
    """As much of a game's `Rules` as a card's help may read."""

    @property
    def solo(self) -> bool: ...
    @property
    def inserts(self) -> bool: ...
    @property
    def combos(self) -> bool: ...
    @property
    def holdable(self) -> tuple[str, ...]: ...


class Definition(Struct, frozen=True, kw_only=True):
    title: str
    takes_article: bool = True
    spellings: tuple[str, ...] = ()
    """What else people type for it, in lower case. Its name, and that with an s, always work."""
    key: str | None = None
    """Plays the card, if it is played alone, and picks it from a list."""
    help: str | Callable[[HouseRules, Action], str]
    """A function is given the action as it is for the seat that reads it."""
    tip: str
    """Shown the first time that a player meets it."""
    worth: int = 0
    """A rank: of two cards, a careful player gives up the one that is worth less."""
    action: Action | None = None
    """What it does when it is played alone, on its holder's turn."""
    held: bool = True
    junk: bool = False
    wild: bool = False
    """It makes up for a missing card in a combo of other junk."""
    needs_rivals: bool = False
    """Only for a card whose action or being junk does not already imply it."""


ActionCard = Literal[
    "future", "skip", "shuffle", "attack", "favor",
    "alter", "dig", "swap", "reverse", "flee", "snipe", "spy", "rig",
]  # fmt: skip
"""The kinds that have an action. Each name is also the verb that plays it."""
JunkCard = Literal["sock", "duck", "spoon", "cactus", "banana", "joker"]
Card = Literal["explosive", "doom", "blank", "defuse", "nope", ActionCard, JunkCard]
Cards = tuple[Card, ...]

PEEK_DEPTH = 3


def _explosive_help(rules: HouseRules, _: Action) -> str:
    unless = " without a Defuse" if "defuse" in rules.holdable else ""
    return f"Draw it{unless} and {'you lose' if rules.solo else 'you are out'}."


def _defuse_help(rules: HouseRules, _: Action) -> str:
    if rules.inserts:
        return "Stops an explosive that you draw. You hide it in the pile again."
    return "Stops an explosive that you draw, which is shuffled back in."


def _future_help(_: HouseRules, action: Action) -> str:
    if action.peek_depth == 1:
        return "Look at the top card, in secret."
    return f"Look at the top {in_words(action.peek_depth)} cards, in secret. Their order stays."


def _attack_help(_: HouseRules, action: Action) -> str:
    return f"End your turns without drawing. The next player takes {action.attack} more."


def _skip_help(_: HouseRules, action: Action) -> str:
    if action.buries:
        return "End one turn without drawing. The top card goes to the bottom."
    return "End one turn without drawing."


def _junk_help(rules: HouseRules, _: Action) -> str:
    if rules.combos:
        return "Two alike steal a random card; three alike, a card that you name."
    return "Junk. It does nothing in a game without combos."


def _joker_help(rules: HouseRules, action: Action) -> str:
    if rules.combos:
        return "Stands in for a missing card in a pair or triple of junk."
    return _junk_help(rules, action)


def _junk(title: str, key: str, tip: str, spellings: tuple[str, ...] = ()) -> Definition:
    return Definition(
        title=title, spellings=spellings, key=key, help=_junk_help, tip=tip, junk=True
    )


DEFINITIONS: dict[Card, Definition] = {
    "explosive": Definition(
        title="Explosive",
        spellings=("bomb", "bombs"),
        help=_explosive_help,
        tip="every safe draw makes an Explosive likelier on the next one.",
        held=False,
    ),
    "doom": Definition(
        title="Doom",
        takes_article=False,
        help="Safe once, then it goes back face up. Next time, no Defuse helps.",
        tip="once Doom is face up, count the draws to see who gets it.",
        held=False,
        needs_rivals=True,
    ),
    "blank": Definition(
        title="Blank",
        help="Nothing happens. It goes to the discard pile.",
        tip="a Blank is harmless, but it leaves one card fewer to hide behind.",
        held=False,
    ),
    "defuse": Definition(
        title="Defuse",
        key="e",
        help=_defuse_help,
        tip="a Defuse is an extra life, and it spends itself when you need it.",
        worth=100,
    ),
    "future": Definition(
        title="See the Future",
        takes_article=False,
        spellings=("see the future", "see the futures", "see future", "seethefuture", "peek"),
        key="f",
        help=_future_help,
        tip="See the Future is worth most while you hold a way to dodge.",
        worth=30,
        action=Action((Peek(PEEK_DEPTH),)),
    ),
    "alter": Definition(
        title="Alter",
        spellings=("alter the future",),
        key="=",
        help="See the top three cards, and put them back in any order.",
        tip="an Alter can give you the safe card, and put the danger behind it.",
        worth=55,
        action=Action((Peek(REORDER_DEPTH), Reorder())),
    ),
    "skip": Definition(
        title="Skip",
        key="s",
        help=_skip_help,
        tip="keep a Skip for when you know, or fear, what is on top.",
        worth=50,
        action=Action((EndTurn(),)),
    ),
    "reverse": Definition(
        title="Reverse",
        key="r",
        help="Turn the order of play round, and end one turn without drawing.",
        tip="a Reverse hands a planted explosive back to whoever planted it.",
        worth=52,
        action=Action((TurnRound(), EndTurn())),
    ),
    "flee": Definition(
        title="Flee",
        key=">",
        help="End all your turns without drawing. The next player takes one.",
        tip="a Flee is wasted on one turn: keep it for an Attack.",
        worth=57,
        action=Action((PassTurns(),)),
    ),
    "rig": Definition(
        title="Rig",
        key="!",
        help="Shuffle, put every explosive on top, and end one turn.",
        tip="play a Rig on your last owed turn, or the explosives are yours.",
        worth=58,
        action=Action((LiftExplosives(), EndTurn())),
    ),
    "attack": Definition(
        title="Attack",
        key="a",
        help=_attack_help,
        tip="answer an Attack with an Attack, and the turns pile up.",
        worth=60,
        action=Action((PassTurns(attack=2),)),
    ),
    "snipe": Definition(
        title="Snipe",
        key="+",
        help="An Attack on any rival. Play goes on from them.",
        tip="aim a Snipe at whoever has the fewest ways out.",
        worth=65,
        action=Action((PassTurns(attack=2),), target="rival"),
    ),
    "dig": Definition(
        title="Dig",
        key="i",
        help="Draw the bottom card instead of the top one.",
        tip="a Dig gets you past a top card that you fear, but leaves it there.",
        worth=35,
        action=Action((Draw("bottom"),)),
    ),
    "swap": Definition(
        title="Swap",
        key="w",
        help="The top and bottom cards change places, unseen. You must still draw.",
        tip="a Swap sends a top card that you fear as far away as can be.",
        worth=25,
        action=Action((SwapEnds(),)),
    ),
    "shuffle": Definition(
        title="Shuffle",
        key="x",
        help="Mix up the whole pile. You must still draw.",
        tip="a Shuffle spoils a planted explosive, and all that anyone saw.",
        worth=20,
        action=Action((Shuffle(),)),
    ),
    "favor": Definition(
        title="Favor",
        spellings=("favour", "favours"),
        key="v",
        help="A rival hands you a card of their choice.",
        tip="ask a Favor of a small hand, which has only good cards to give.",
        worth=10,
        action=Action((Take("given"),), target="holder"),
    ),
    "spy": Definition(
        title="Spy",
        spellings=("spies",),
        key="y",
        help="Look at a rival's hand, in secret.",
        tip="a Spy shows what to ask for, and who could not survive a trap.",
        worth=8,
        action=Action((SeeHand(),), target="holder"),
    ),
    "nope": Definition(
        title="Nope",
        key="n",
        help="Cancel a rival's play, or their Nope. You are asked when you can.",
        tip="a Nope on a rival's escape makes them draw after all.",
        worth=40,
        needs_rivals=True,
    ),
    "sock": _junk("Sock", "k", "a Sock does nothing by itself. It is waiting for the other one."),
    "duck": _junk("Duck", "u", "a Duck is a fine thing to hand over when asked for a Favor."),
    "spoon": _junk(
        "Spoon", "o", "every Spoon you hold is one more card for a thief to take by mistake."
    ),
    "cactus": _junk(
        "Cactus",
        "c",
        "a Cactus pads your hand, which keeps your good cards hidden.",
        spellings=("cacti", "cactuses"),
    ),
    "banana": _junk("Banana", "b", "a Banana is junk, and junk is best collected by the bunch."),
    "joker": Definition(
        title="Joker",
        key="j",
        help=_joker_help,
        tip="a Joker turns any one piece of junk into a pair.",
        worth=5,
        junk=True,
        wild=True,
    ),
}

CARDS: Cards = tuple(DEFINITIONS)
"""In the order that a hand is laid out."""
