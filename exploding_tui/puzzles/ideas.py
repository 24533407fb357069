"""The ideas that the bank's puzzles turn on, each with a clue and what it teaches."""

from typing import NamedTuple


class Idea(NamedTuple):
    title: str
    clue: str
    lesson: str


IDEAS = {
    "rig": Idea(
        "Rigging",
        "After a Rig, only the explosives have a sure place. That may be enough.",
        "A Rig is no gamble when every order of the other cards wins.",
    ),
    "shuffle": Idea(
        "Safe shuffles",
        "Is there a moment when no order of the pile could hurt you?",
        "A Shuffle is safe when you can answer every order.",
    ),
    "future": Idea(
        "Looking",
        "Something will be hidden from you. Keep a way to look.",
        "See the Future is worth most just after a rival has hidden something.",
    ),
    "joker": Idea(
        "Jokers",
        "Count the Joker as junk of any kind.",
        "A Joker turns a stray piece of junk into a theft.",
    ),
    "triple": Idea(
        "Triples",
        "Three alike take the card that you name. Which one does the defence rest on?",
        "A triple gains you a card and takes away the one that mattered.",
    ),
    "give": Idea(
        "Spare cards",
        "You will be asked for a Favor. Keep a card that you can spare.",
        "A Favor costs only your worst card, so keep a bad one.",
    ),
    "reverse": Idea(
        "Reversing",
        "Who draws what, if play goes the other way round?",
        "A Reverse deals every card of the pile to someone else.",
    ),
    "patience": Idea(
        "Saving a Nope",
        "Not every play deserves your Nope.",
        "Let a play go when the one after it is worse.",
    ),
    "sacrifice": Idea(
        "Setting a trap",
        "An Explosive that you draw is one that you get to place.",
        "Spending a Defuse on purpose lets you choose where the Explosive lies.",
    ),
    "pair": Idea(
        "Stealing",
        "Any two alike make a pair. Steal when every card you might get will do.",
        "A steal is no gamble when each card in the hand wins for you.",
    ),
    "favor": Idea(
        "Timing a Favor",
        "A rival gives you their worst card. Ask when even that one hurts.",
        "A Favor is all timing: ask when there is nothing to spare.",
    ),
    "stack": Idea(
        "Stacking attacks",
        "Turns pile up when an attack answers an attack.",
        "Whoever attacks last hands over every turn that is owed.",
    ),
    "blind": Idea(
        "Hidden explosives",
        "You will lose sight of a card. Keep what you need to win wherever it is.",
        "You need not know where a card lies if one plan beats every place.",
    ),
    "doom": Idea(
        "Doom",
        "No Defuse stops Doom the second time. Count the draws down to it.",
        "Doom makes a hand full of Defuses worthless.",
    ),
    "nope": Idea(
        "Noping",
        "Which one play must you be able to stop?",
        "A Nope is worth as much as the play that it cancels.",
    ),
    "snipe": Idea(
        "Sniping",
        "A Snipe chooses who draws, and who goes after them.",
        "Aim a Snipe by the cards that it makes each player draw.",
    ),
    "flee": Idea(
        "Ways out",
        "A Flee ends all your turns, be they one or many.",
        "Choose each way out by what the others will be needed for.",
    ),
    "order": Idea(
        "Reordering",
        "An Alter deals the next three cards. Decide who gets each.",
        "Time an Alter for when the three cards on top are the ones that matter.",
    ),
    "swap": Idea(
        "Swapping",
        "Watch the bottom card. It need not stay there.",
        "A Swap moves two cards, and both of them count.",
    ),
    "dig": Idea(
        "Digging",
        "The pile has two ends.",
        "A Dig takes one card and leaves the top for later.",
    ),
    "insert": Idea(
        "Choosing a slot",
        "Plan where the Explosive goes back before you draw it.",
        "Choose a slot by who gets each card above it.",
    ),
    "count": Idea(
        "Counting draws",
        "Go down the pile, and work out who draws each card.",
        "The order in which you spend your cards decides who draws what.",
    ),
}
"""The rarest first. A key that is a verb stands for such a move being the only one that wins."""
