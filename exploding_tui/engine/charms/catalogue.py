"""Every charm. Saved games replay through these, so a released one never changes: add another.

Changes to plays are applied in the order of this file, whatever order a seat holds them in.
"""

from collections.abc import Callable

from msgspec.structs import replace

from exploding_tui.engine.cards import Card
from exploding_tui.engine.cards.actions import (
    REORDER_DEPTH,
    Action,
    Bury,
    EndTurn,
    LiftExplosives,
    PassTurns,
    Peek,
    Primitive,
    Reorder,
    Shuffle,
    SwapEnds,
    Take,
)
from exploding_tui.engine.charms.definition import (
    AddToPile,
    Change,
    Charm,
    Gain,
    MoreTurns,
    Recover,
    ShowTop,
    When,
)
from exploding_tui.engine.moves import Verb

_Edit = Callable[[Action], tuple[Primitive, ...]]

_ATTACKS: tuple[Verb, ...] = ("attack", "snipe")


def _changing(verbs: tuple[Verb, ...], edit: _Edit) -> Change:
    return lambda verb, action: replace(action, effect=edit(action)) if verb in verbs else action


def _beyond_noping(*verbs: Verb) -> Change:
    return lambda verb, action: replace(action, can_be_noped=False) if verb in verbs else action


def _passing_turns(attack: int) -> _Edit:
    return lambda action: (*(Bury(),) * action.buries, PassTurns(attack))


burying = _changing(("skip",), lambda _: (EndTurn(buries=True),))
"""The `bury` rule gives it to every seat."""

CHARMS: dict[str, Charm] = {
    # Seeing
    "spyglass": Charm(
        title="Spyglass",
        text="Your See the Future shows five cards.",
        rarity="common",
        family="seeing",
        change=_changing(("future",), lambda _: (Peek(5),)),
    ),
    "prism": Charm(
        title="Prism",
        text="Your See the Future also lets you reorder the top three cards.",
        rarity="rare",
        family="seeing",
        change=_changing(
            ("future",), lambda action: (Peek(max(action.peek_depth, REORDER_DEPTH)), Reorder())
        ),
    ),
    "blindfold": Charm(
        title="Blindfold",
        text="Your See the Future shows only one card, whatever other charms you hold.",
        rarity="boss",
        change=_changing(("future",), lambda _: (Peek(1),)),
    ),
    "lantern": Charm(
        title="Lantern",
        text="When a rival has defused an explosive and it is back in the pile, you see the top "
        "card.",
        rarity="common",
        family="seeing",
        when=When("defused", "rival"),
        effect=(Peek(1),),
    ),
    "omen": Charm(
        title="Omen",
        text="Twice a game, when your See the Future or one of your charms shows you any "
        "explosive, you gain a new Skip.",
        rarity="uncommon",
        family="seeing",
        when=When("saw danger"),
        effect=(Gain("skip"),),
        uses=2,
    ),
    "candle": Charm(
        title="Candle",
        text="Three times a game, when the turn passes to you, you see the top card.",
        rarity="common",
        family="seeing",
        when=When("turn"),
        effect=(Peek(1),),
        uses=3,
    ),
    "periscope": Charm(
        title="Periscope",
        text="When you are attacked, you see the top three cards.",
        rarity="common",
        family="seeing",
        when=When("was attacked"),
        effect=(Peek(3),),
    ),
    "compass": Charm(
        title="Compass",
        text="Twice a game, when your See the Future or one of your charms shows you no "
        "explosive, you gain a new See the Future.",
        rarity="common",
        family="seeing",
        when=When("saw safety"),
        effect=(Gain("future"),),
        uses=2,
    ),
    "trapdoor": Charm(
        title="Trapdoor",
        text="Twice a game, when your See the Future or one of your charms shows you any "
        "explosive, you bury the top card, unless you are reordering the pile.",
        rarity="common",
        family="seeing",
        when=When("saw danger"),
        effect=(Bury(),),
        uses=2,
    ),
    # Running
    "shovel": Charm(
        title="Shovel",
        text="Your Skips bury the top card.",
        rarity="common",
        family="running",
        change=burying,
    ),
    "parachute": Charm(
        title="Parachute",
        text="Your Skips end all the turns that you owe.",
        rarity="common",
        family="running",
        change=_changing(("skip",), _passing_turns(0)),
    ),
    "slingshot": Charm(
        title="Slingshot",
        text="Your Skips end all your turns and attack the next player, as an Attack does.",
        rarity="rare",
        family="attacking",
        change=_changing(("skip",), _passing_turns(2)),
    ),
    "cloak": Charm(
        title="Cloak",
        text="Your Skips cannot be Noped.",
        rarity="common",
        family="running",
        change=_beyond_noping("skip"),
    ),
    "boomerang": Charm(
        title="Boomerang",
        text="Once a game, when a Skip that you played alone has resolved, it goes from the "
        "discards to your hand.",
        rarity="uncommon",
        family="running",
        when=When("played", verbs=("skip",)),
        effect=(Recover(),),
        uses=1,
    ),
    "sneakers": Charm(
        title="Sneakers",
        text="When your Skip has resolved, you see the top two cards.",
        rarity="common",
        family="running",
        when=When("played", verbs=("skip",)),
        effect=(Peek(2),),
    ),
    "umbrella": Charm(
        title="Umbrella",
        text="Twice a game, when you are attacked, one of your turns ends at once.",
        rarity="common",
        family="running",
        when=When("was attacked"),
        effect=(EndTurn(),),
        uses=2,
    ),
    "fossil": Charm(
        title="Fossil",
        text="Twice a game, when you bury the top card, you gain a new Skip.",
        rarity="common",
        family="running",
        when=When("buried"),
        effect=(Gain("skip"),),
        uses=2,
    ),
    # Attacking
    "sledge": Charm(
        title="Sledge",
        text="Your Attacks and Snipes give one more turn.",
        rarity="common",
        family="attacking",
        change=_changing(_ATTACKS, lambda action: (PassTurns(action.attack + 1),)),
    ),
    "anchor": Charm(
        title="Anchor",
        text="Your cards cannot attack: an Attack only ends your turns.",
        rarity="boss",
        change=lambda _, a: replace(a, effect=_passing_turns(0)(a)) if a.attack else a,
    ),
    "horn": Charm(
        title="Horn",
        text="Your Attacks and Snipes cannot be Noped.",
        rarity="common",
        family="attacking",
        change=_beyond_noping(*_ATTACKS),
    ),
    "drum": Charm(
        title="Drum",
        text="Once a game, when your Attack or Snipe has resolved, it goes from the discards to "
        "your hand.",
        rarity="rare",
        family="attacking",
        when=When("played", verbs=_ATTACKS),
        effect=(Recover(),),
        uses=1,
    ),
    "mirror": Charm(
        title="Mirror",
        text="Once a game, when you are attacked, you gain a new Attack.",
        rarity="rare",
        family="attacking",
        when=When("was attacked"),
        effect=(Gain("attack"),),
        uses=1,
    ),
    "torch": Charm(
        title="Torch",
        text="When you attack a rival, you see the top three cards.",
        rarity="common",
        family="attacking",
        when=When("attacked"),
        effect=(Peek(3),),
    ),
    "crowbar": Charm(
        title="Crowbar",
        text="Once a game, when you attack a rival, you steal a random card from them.",
        rarity="uncommon",
        family="attacking",
        when=When("attacked"),
        effect=(Take("random"),),
        uses=1,
    ),
    # Stealing
    "strongbox": Charm(
        title="Strongbox",
        text="Your Defuses cannot be taken.",
        rarity="common",
        family="stealing",
        protects=("defuse",),
    ),
    "glove": Charm(
        title="Glove",
        text="Your Favors take a random card, and not one that the rival picks.",
        rarity="common",
        family="stealing",
        change=_changing(("favor",), lambda _: (Take("random"),)),
    ),
    "net": Charm(
        title="Net",
        text="Your pairs steal two cards.",
        rarity="common",
        family="stealing",
        change=_changing(("pair",), lambda action: action.effect * 2),
    ),
    "mask": Charm(
        title="Mask",
        text="Your pairs also end one turn without drawing.",
        rarity="common",
        family="stealing",
        change=_changing(("pair",), lambda action: (*action.effect, EndTurn())),
    ),
    "loupe": Charm(
        title="Loupe",
        text="When you take a card from a rival, you see the top three cards.",
        rarity="common",
        family="stealing",
        when=When("stole"),
        effect=(Peek(3),),
    ),
    "magpie": Charm(
        title="Magpie",
        text="Twice a game, when you take a card from a rival, you gain a new Skip.",
        rarity="uncommon",
        family="stealing",
        when=When("stole"),
        effect=(Gain("skip"),),
        uses=2,
    ),
    "nest": Charm(
        title="Nest",
        text="Twice a game, when you draw a safe card, you gain a new Duck.",
        rarity="rare",
        family="stealing",
        when=When("drew"),
        effect=(Gain("duck"),),
        uses=2,
    ),
    "receipt": Charm(
        title="Receipt",
        text="Once a game, when your pair has resolved, its cards go from the discards to your "
        "hand.",
        rarity="common",
        family="stealing",
        when=When("played", verbs=("pair",)),
        effect=(Recover(),),
        uses=1,
    ),
    "mousetrap": Charm(
        title="Mousetrap",
        text="Twice a game, when a rival takes a card from you, you gain a new Attack.",
        rarity="common",
        family="stealing",
        when=When("was robbed"),
        effect=(Gain("attack"),),
        uses=2,
    ),
    # Noping
    "gavel": Charm(
        title="Gavel",
        text="Twice a game, when a play is cancelled and the last Nope was yours, that play's "
        "cards go from the discards to your hand.",
        rarity="uncommon",
        family="noping",
        when=When("noped"),
        effect=(Recover(),),
        uses=2,
    ),
    "whistle": Charm(
        title="Whistle",
        text="When your Nope cancels a rival's play, you attack them for one more turn.",
        rarity="common",
        family="noping",
        when=When("noped"),
        effect=(MoreTurns("rival"),),
    ),
    "stamp": Charm(
        title="Stamp",
        text="Once a game, when a rival ends a turn without drawing or attacking, you gain a new "
        "Nope.",
        rarity="uncommon",
        family="noping",
        when=When("dodged", "rival"),
        effect=(Gain("nope"),),
        uses=1,
    ),
    "parrot": Charm(
        title="Parrot",
        text="Once a game, when your Nope cancels a play, a Nope goes from the discards to your "
        "hand.",
        rarity="common",
        family="noping",
        when=When("noped"),
        effect=(Recover("nope"),),
        uses=1,
    ),
    "cushion": Charm(
        title="Cushion",
        text="Twice a game, when your play is cancelled, its cards go from the discards to your "
        "hand.",
        rarity="uncommon",
        family="noping",
        when=When("stopped"),
        effect=(Recover(),),
        uses=2,
    ),
    "toll": Charm(
        title="Toll",
        text="Twice a game, when your Nope cancels a rival's play, you steal a random card from "
        "them.",
        rarity="rare",
        family="noping",
        when=When("noped"),
        effect=(Take("random"),),
        uses=2,
    ),
    # Planting
    "pliers": Charm(
        title="Pliers",
        text="Once a game, when you have defused an explosive and it is back in the pile, a "
        "Defuse goes from the discards to your hand.",
        rarity="rare",
        family="planting",
        when=When("defused"),
        effect=(Recover("defuse"),),
        uses=1,
    ),
    "spring": Charm(
        title="Spring",
        text="When you defuse an explosive on the last turn that you owe, you attack the next "
        "player for one more turn.",
        rarity="common",
        family="planting",
        when=When("defused"),
        effect=(MoreTurns("rival"),),
    ),
    "matchbox": Charm(
        title="Matchbox",
        text="Once a game, when you have defused an explosive and it is back in the pile, you "
        "gain a new Nope.",
        rarity="uncommon",
        family="planting",
        when=When("defused"),
        effect=(Gain("nope"),),
        uses=1,
    ),
    "bandage": Charm(
        title="Bandage",
        text="Once a game, when a rival has defused an explosive and it is back in the pile, you "
        "gain a new Skip.",
        rarity="uncommon",
        family="planting",
        when=When("defused", "rival"),
        effect=(Gain("skip"),),
        uses=1,
    ),
    "tripwire": Charm(
        title="Tripwire",
        text="Once a game, when a rival has defused an explosive and it is back in the pile, you "
        "steal a random card from them.",
        rarity="uncommon",
        family="planting",
        when=When("defused", "rival"),
        effect=(Take("random"),),
        uses=1,
    ),
    # Gambling
    "dice": Charm(
        title="Dice",
        text="Your Shuffles also end one turn without drawing.",
        rarity="common",
        family="gambling",
        change=_changing(("shuffle",), lambda action: (*action.effect, EndTurn())),
    ),
    "horseshoe": Charm(
        title="Horseshoe",
        text="When your Shuffle or one of your charms shuffles the pile, you see the top three "
        "cards.",
        rarity="common",
        family="gambling",
        when=When("shuffled"),
        effect=(Peek(3),),
    ),
    "top": Charm(
        title="Spinning Top",
        text="Twice a game, when your Shuffle or one of your charms shuffles the pile, you gain a "
        "new Shuffle.",
        rarity="common",
        family="gambling",
        when=When("shuffled"),
        effect=(Gain("shuffle"),),
        uses=2,
    ),
    "fan": Charm(
        title="Fan",
        text="When a rival has defused an explosive and it is back in the pile, you shuffle the "
        "pile.",
        rarity="uncommon",
        family="gambling",
        when=When("defused", "rival"),
        effect=(Shuffle(),),
    ),
    "clover": Charm(
        title="Clover",
        text="Twice a game, when you draw a safe card and leave six or fewer in the pile, you "
        "gain a new Skip.",
        rarity="rare",
        family="gambling",
        when=When("drew", pile_at_most=6),
        effect=(Gain("skip"),),
        uses=2,
    ),
    "straw": Charm(
        title="Last Straw",
        text="Once a game, when the turn passes to you and you hold two cards or fewer, you gain "
        "a new Attack.",
        rarity="rare",
        family="gambling",
        when=When("turn", hand_at_most=2),
        effect=(Gain("attack"),),
        uses=1,
    ),
    # The bosses' own
    "hourglass": Charm(
        title="Hourglass",
        text="When the turn first passes to you, Doom goes face up to the bottom of the pile.",
        rarity="boss",
        when=When("turn"),
        effect=(AddToPile("doom"),),
        uses=1,
    ),
    "seesaw": Charm(
        title="Seesaw",
        text="As every third turn begins, the top and bottom cards change places.",
        rarity="boss",
        when=When("third turn", "anyone"),
        effect=(SwapEnds(),),
    ),
    "veto": Charm(
        title="Veto",
        text="Three times a game, when the turn passes to you, you gain a new Nope.",
        rarity="boss",
        when=When("turn"),
        effect=(Gain("nope"),),
        uses=3,
    ),
    "butterfingers": Charm(
        title="Butterfingers",
        text="An explosive that you defuse is shuffled back in, and you cannot hide it.",
        rarity="boss",
        fumbles=True,
    ),
    "factory": Charm(
        title="Factory",
        text="Twice a game, when the turn passes to you, a new explosive is shuffled "
        "into the pile.",
        rarity="boss",
        when=When("turn"),
        effect=(AddToPile("explosive"), Shuffle()),
        uses=2,
    ),
    "whirlpool": Charm(
        title="Whirlpool",
        text="When the turn passes to you, the pile is shuffled.",
        rarity="boss",
        when=When("turn"),
        effect=(Shuffle(),),
    ),
    "pickpocket": Charm(
        title="Pickpocket",
        text="Twice a game, when a rival draws a safe card, you steal a random card from them.",
        rarity="boss",
        when=When("drew", "rival"),
        effect=(Take("random"),),
        uses=2,
    ),
    "echo": Charm(
        title="Echo",
        text="Twice a game, when a rival's play has resolved, its cards go from the discards to "
        "your hand.",
        rarity="boss",
        when=When("played", "rival"),
        effect=(Recover(),),
        uses=2,
    ),
    "treadmill": Charm(
        title="Treadmill",
        text="Three times a game, when the turn passes to you, you owe one more turn.",
        rarity="boss",
        when=When("turn"),
        effect=(MoreTurns("you"),),
        uses=3,
    ),
    "jack": Charm(
        title="Jack-in-the-Box",
        text="Once a game, when the turn passes to a rival and the pile has seven cards or fewer, "
        "it is shuffled and every explosive goes on top.",
        rarity="boss",
        when=When("turn", "rival", pile_at_most=7),
        effect=(LiftExplosives(),),
        uses=1,
    ),
    "lighthouse": Charm(
        title="Lighthouse",
        text="Whenever the turn passes, everyone sees the top two cards.",
        rarity="boss",
        when=When("turn", "anyone"),
        effect=(ShowTop(2),),
    ),
}

NEEDS: dict[Card, tuple[str, ...]] = {
    "future": ("spyglass", "prism"),
    "skip": ("shovel", "parachute", "cloak", "sneakers", "boomerang", "slingshot"),
    "attack": ("sledge", "horn", "drum"),
    "favor": ("glove",),
    "nope": ("whistle", "gavel", "parrot", "toll"),
    "shuffle": ("dice", "horseshoe", "top"),
}
"""The charms that are of no use without each card."""
