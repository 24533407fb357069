"""What a run is made of. A run stores all that it has been offered, so these can be rebalanced."""

from collections import Counter
from typing import Literal, NamedTuple

from msgspec import convert

from exploding_tui.engine.cards import Card, Cards, Counts, as_counts
from exploding_tui.engine.charms.definition import Rarity

ACTS, DUELS_AN_ACT = 3, 3
LIVES, CHARM_SLOTS, CARDS_DEALT, SMALLEST_DECK = 3, 5, 4, 5
FIRST_COINS = 4

PRIZES = {"rival": 3, "elite": 6, "boss": 6}
COINS_A_SPARE_CARD, MOST_SPARE_CARDS = 1, 4
COINS_A_LONG_DRAW, LONG_ODDS = 2, 0.25
COINS_AS_A_REWARD = 8
CHARM_PRICES: dict[Rarity, int] = {"common": 9, "uncommon": 13, "rare": 18}
CARD_PRICES: dict[Card, int] = {
    "attack": 8, "flee": 7, "alter": 8, "skip": 6, "nope": 6, "dig": 4,
    "future": 4, "favor": 4, "swap": 3, "shuffle": 3, "duck": 2,
}  # fmt: skip
REMOVAL_PRICE = RESTOCK_PRICE = 5
HAULS = (0, 2, 5, 9, 14, 20, 27, 35)
"""In a vault, after so many blanks. It has one explosive besides."""
WAGER, WAGER_PRIZE = 5, 12
CHEST_RATINGS = ((0, 1000), (900, 1300), (1200, 1700))
"""By act."""

Deed = Literal["steal", "trap", "nope", "gamble"]


class Kit(NamedTuple):
    title: str
    text: str
    deck: Cards
    charm: str
    deed: Deed | None = None
    """What opens it. Without one, it is open from the start."""
    how_to_open: str = ""


def _cards(**counts: int) -> Cards:
    return convert([*Counter(counts).elements()], Cards)


KITS: dict[str, Kit] = {
    "seer": Kit(
        "Seer",
        "Look before you draw, and be paid for what you find.",
        _cards(future=3, skip=2, attack=1, nope=1, shuffle=1),
        "omen",
    ),
    "runner": Kit(
        "Runner",
        "Never draw. Let the pile run down, and leave the last card to them.",
        _cards(skip=3, flee=1, future=1, attack=2, nope=1),
        "boomerang",
    ),
    "thief": Kit(
        "Thief",
        "Take their ways out, and then their Defuse.",
        _cards(favor=3, duck=2, skip=2, future=1),
        "glove",
        "steal",
        "Take a rival's Defuse in a duel.",
    ),
    "trapper": Kit(
        "Trapper",
        "Meet the explosive on purpose, and put it where they cannot get past it.",
        _cards(attack=2, nope=1, future=2, skip=1, shuffle=1, swap=1),
        "spring",
        "trap",
        "Win a duel with an explosive that you hid.",
    ),
    "judge": Kit(
        "Judge",
        "Say no to their escape, and keep it for yourself.",
        _cards(nope=3, future=2, shuffle=2, dig=1),
        "gavel",
        "nope",
        "Cancel two plays in one duel.",
    ),
    "gambler": Kit(
        "Gambler",
        "Shuffle away every plan, theirs and yours, and let them take the risk.",
        _cards(shuffle=4, future=1, skip=1, attack=1, nope=1),
        "dice",
        "gamble",
        "Win a wager, or leave a vault with 9 coins or more.",
    ),
}
FIRST_KIT = next(iter(KITS))


class Stake(NamedTuple):
    title: str
    text: str


STAKES = (
    Stake("Spark", "The run as it comes."),
    Stake("Ember", "Everything in a shop costs 3 coins more."),
    Stake("Smoke", "Two Socks are added to your deck."),
    Stake("Flame", "Rivals, but not bosses, have one more charm."),
    Stake("Blaze", "Rivals, but not bosses, hold one more card."),
    Stake("Furnace", "You start with two lives."),
    Stake("Wildfire", "Rivals think ahead, as the elites do."),
    Stake("Inferno", "Bosses think ahead too."),
)
"""Each adds its hardship to those before. The names below say where each begins."""
DEAR_SHOPS, SOCKS, MORE_CHARMS, MORE_CARDS, FEWER_LIVES, CLEVER_RIVALS, CLEVER_BOSSES = range(2, 9)
SHOP_SURCHARGE = 3

PILES: dict[str, Counts] = {
    "A plain pile": as_counts({"explosive": 1, "blank": 7, "skip": 1, "future": 1}),
    "A short fuse": as_counts({"explosive": 1, "blank": 6, "future": 1}),
    "A junk drawer": as_counts({"explosive": 1, "blank": 4, "duck": 3, "favor": 1, "skip": 1}),
    "A minefield": as_counts({"explosive": 2, "blank": 7, "future": 2, "skip": 1}),
    "An armoury": as_counts({"explosive": 1, "blank": 5, "attack": 2, "nope": 1, "skip": 1}),
    "A fog": as_counts(
        {"explosive": 1, "blank": 5, "shuffle": 2, "future": 1, "swap": 1, "dig": 1}
    ),
}
PLAIN_PILE = next(iter(PILES))


class Loadout(NamedTuple):
    """A rival starts with a Defuse, and with more of each of these as the run goes on."""

    cards: Cards
    charms: tuple[str, ...]


def _loadout(cards: str, charms: str) -> Loadout:
    return Loadout(convert(cards.split(), Cards), tuple(charms.split()))


CARDS_BY_ACT, CHARMS_BY_ACT = (3, 6, 6), (0, 2, 4)
RIVALS: dict[str, Loadout] = {
    "Pip": _loadout("attack attack future skip attack nope skip", "sledge drum horn torch"),
    "Tilly": _loadout(
        "skip attack future skip nope flee attack", "mousetrap bandage clover umbrella"
    ),
    "Bram": _loadout(
        "skip skip shuffle future attack skip nope", "parachute boomerang cloak sneakers"
    ),
    "Otto": _loadout("future skip future attack skip nope attack", "candle omen spyglass compass"),
    "Juno": _loadout("nope skip nope attack future skip attack", "gavel whistle parrot candle"),
    "Wren": _loadout("skip future swap attack skip nope attack", "shovel fossil lantern sneakers"),
    "Hugo": _loadout(
        "skip future nope attack skip shuffle skip", "spring matchbox umbrella bandage"
    ),
    "Nell": _loadout("skip shuffle attack shuffle nope skip future", "dice top horseshoe clover"),
    "Arlo": _loadout("attack future attack skip nope skip future", "mirror sledge torch drum"),
    "Suki": _loadout("nope skip future attack nope skip attack", "stamp cushion bandage gavel"),
    "Ravi": _loadout("favor skip duck duck attack future nope", "magpie loupe straw boomerang"),
    "Edda": _loadout(
        "favor attack skip nope future skip attack", "strongbox mousetrap straw umbrella"
    ),
}
"""By the character's name. Only Ravi starts able to steal a Defuse, and you may pass him by."""
GENTLE_RIVALS = ("Pip", "Tilly", "Bram")
"""They are met in the first act."""
ELITES: dict[str, Loadout] = {
    "Mira": _loadout(
        "future skip attack future nope skip attack", "omen spyglass candle compass boomerang"
    ),
    "Vesper": _loadout(
        "nope attack skip nope future skip attack", "gavel stamp parrot whistle candle"
    ),
    "Kato": _loadout("attack skip alter nope attack future skip", "drum sledge mirror torch horn"),
}


class Boss(NamedTuple):
    title: str
    text: str
    """The rule that it changes."""
    advice: str
    act: int
    faces: tuple[str, ...]
    """The characters who play it."""
    loadout: Loadout
    yours: tuple[str, ...] = ()
    """Charms that you hold for this duel, whether or not you want them."""
    pile: str = PLAIN_PILE


BOSSES: dict[str, Boss] = {
    "blindfold": Boss(
        "The Blindfold",
        "Your See the Future shows only one card.",
        "A peek now answers just one draw. Bring ways out, and charms that see.",
        1,
        ("Vesper",),
        _loadout("future skip attack nope skip attack", ""),
        yours=("blindfold",),
    ),
    "seesaw": Boss(
        "The Seesaw",
        "As every third turn begins, the top and bottom cards change places.",
        "Count the turns. The bottom of the pile is a trap that springs by itself.",
        1,
        ("Fizz",),
        _loadout("skip future attack nope attack", "seesaw"),
    ),
    "lighthouse": Boss(
        "The Lighthouse",
        "Whenever the turn passes, everyone sees the top two cards.",
        "Peeks are worth little here. Count who has more ways out, and spend none early.",
        1,
        ("Mira",),
        _loadout("skip attack nope skip flee", "lighthouse"),
    ),
    "butterfingers": Boss(
        "The Butter Dish",
        "An explosive that you defuse is shuffled back in, and you cannot hide it.",
        "Your Defuse sets no trap, so do not walk into the explosive. Make them meet it first.",
        1,
        ("Kato",),
        _loadout("skip future attack nope shuffle", ""),
        yours=("butterfingers",),
    ),
    "whirlpool": Boss(
        "The Whirlpool",
        "Each time that the turn passes to the boss, the pile is shuffled.",
        "No trap of yours survives. Attack when the pile is thin, and let the odds do it.",
        2,
        ("Fizz",),
        _loadout("attack skip future nope skip attack", "whirlpool clover boomerang"),
    ),
    "anchor": Boss(
        "The Anchor",
        "Your attacks give no extra turns.",
        "Attacks are only escapes here. Win by Nopes, thefts and a well-laid trap.",
        2,
        ("Kato",),
        _loadout("attack attack skip future nope skip", "drum torch cushion"),
        yours=("anchor",),
    ),
    "veto": Boss(
        "The Veto",
        "The boss gains a new Nope on each of its first three turns.",
        "Strike early, draw out its Nopes with plays that you can spare, or bring some that it "
        "cannot stop.",
        2,
        ("Vesper",),
        _loadout("skip attack future skip attack", "veto gavel"),
    ),
    "hourglass": Boss(
        "The Hourglass",
        "On the boss's first turn, Doom goes face up to the bottom of the pile.",
        "No Defuse stops Doom. Count the draws, and mind every shuffle and swap.",
        2,
        ("Mira",),
        _loadout("skip attack future nope skip attack nope", "hourglass drum"),
        pile="A short fuse",
    ),
    "pickpocket": Boss(
        "The Pickpocket",
        "The first two times that you draw safely, the boss steals a card. Your Defuse is safe.",
        "Pad your hand with junk, and dodge early: a draw that you do not make costs you nothing.",
        2,
        ("Kato",),
        _loadout("skip future shuffle attack nope", "pickpocket loupe"),
        yours=("strongbox",),
        pile="A junk drawer",
    ),
    "echo": Boss(
        "The Echo",
        "The boss takes the cards of your first two plays.",
        "Feed it two plays that it cannot use, and only then spend your best.",
        3,
        ("Vesper",),
        _loadout("defuse skip attack future nope skip attack", "echo candle stamp straw"),
    ),
    "treadmill": Boss(
        "The Treadmill",
        "The first three times that the turn passes to you, you owe one more turn.",
        "A Skip ends only one of them. Bring Attacks, which pass them all back with interest.",
        3,
        ("Kato",),
        _loadout("defuse skip attack future nope skip nope", "mirror boomerang clover straw"),
        yours=("treadmill",),
    ),
    "factory": Boss(
        "The Factory",
        "On each of the boss's first two turns, a new explosive is shuffled in.",
        "Every draw is soon a bad one, for both of you. Spend early, and make it draw.",
        3,
        ("Fizz",),
        _loadout(
            "defuse attack skip future nope skip attack", "factory horseshoe omen straw mirror"
        ),
    ),
    "jack": Boss(
        "The Jack-in-the-Box",
        "Once, as your turn begins with seven cards or fewer left, every explosive goes on top.",
        "It shuffles the rest, and you know just when. Have a way out ready, and one behind it.",
        3,
        ("Mira",),
        _loadout("defuse attack skip nope future attack nope", "jack mirror clover candle cushion"),
    ),
    "twins": Boss(
        "The Twins",
        "You face two rivals at once.",
        "They play against each other too. Keep your ways out for when an attack reaches you.",
        3,
        ("Mira", "Kato"),
        _loadout("skip attack future nope skip attack", "candle omen"),
        pile="A minefield",
    ),
}
