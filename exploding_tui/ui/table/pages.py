"""The table's two pages of text: its help, and the whole log."""

from collections import Counter
from collections.abc import Iterator, Mapping

from exploding_tui.engine import Rules
from exploding_tui.engine.cards import CARDS, JUNK, title
from exploding_tui.engine.cards.traits import REORDERS, WILD
from exploding_tui.narration.narrator import card_list
from exploding_tui.present.forecast import can_turn_round
from exploding_tui.present.scene import Scene
from exploding_tui.storage.keys import CARD_KEYS
from exploding_tui.ui.kit.paragraph import Paragraph


def game_help(
    rules: Rules, seat: int | None, goal: str, keys: Mapping[str, str], networked: bool
) -> Iterator[Paragraph]:
    yield from (Paragraph("This game", "heading"), Paragraph(goal))
    if rules.combos:
        yield Paragraph(
            "Any two cards of one kind are a pair, which steals a random card. "
            "Any three are a triple, which takes a card that you name, if the rival has it."
        )
    if not rules.solo:
        yield Paragraph(
            "A card named in a rival's panel is one that you know they hold. "
            "The log lists them all."
        )
    if not rules.solo and rules.inserts:
        yield Paragraph("A ~ marks a risk that allows for where a rival tends to hide explosives.")
    yield from (Paragraph(text) for text, applies in _signs(rules) if applies)
    yield from (Paragraph(), Paragraph("Keys", "heading"))
    passing = "Pass" if networked else "Hurry the bots along, or pass"
    leaving = "the table" if networked else "for the menu. The game is kept"
    for lead, text, applies in (
        (keys["draw"], "Draw a card, which ends your turn. Or click the pile.", True),
        (
            keys["left"] + keys["right"],
            f"Choose a card; {keys['select']} plays it.",
            rules.holdable,
        ),
        (f"{keys['pair']} {keys['triple']}", "Play a pair, or a triple.", rules.combos),
        (
            "1-3",
            f"Pick the top cards in their new order; {keys['select']} puts them back.",
            any(map(rules.count, REORDERS)),
        ),
        (keys["pass"], f"{passing}. It never draws.", not rules.solo),
        (keys["rest"], "Pass until your turn, unless a play affects you.", rules.has_nopes),
        (
            f"{keys['hint']} {keys['log']}",
            "A hint with its reason; the log and the discards.",
            True,
        ),
        (keys["back"], f"Back out of a choice, or leave {leaving}.", True),
        ("ctrl+p", "The command palette.", True),
    ):
        if applies:
            yield Paragraph(text, lead=lead)
    yield from (Paragraph(), Paragraph("Cards", "heading"))
    counts = dict(rules.counts)
    for card in sorted((card for card in CARDS if card in counts), key=lambda card: card in JUNK):
        key = f" · key {keys[card]}" if card in CARD_KEYS else ""
        lead = f"{title(card)} ×{counts[card]}{key}"
        yield from (Paragraph(rules.help(seat, card), lead=lead, card=card), Paragraph())


def _signs(rules: Rules) -> Iterator[tuple[str, bool]]:
    """What only some games show, each with whether this one does."""
    yield "The arrows between the panels show the direction of play.", can_turn_round(rules)
    yield (
        "A ~ also follows a rival's secret reordering of the top cards.",
        not rules.solo and any(map(rules.count, REORDERS)),
    )
    yield (
        "Play a Joker, or the junk that it is to match, to make a pair of the two.",
        rules.combos and any(map(rules.count, WILD)),
    )
    yield (
        "Face down, Doom adds nothing to the risk. Face up, a band counts the draws to it, and "
        "names who gets it if everyone only draws.",
        rules.count("doom") > 0,
    )


def _known_hands(scene: Scene) -> Iterator[Paragraph]:
    """A panel has no room for a whole hand, and a small one has room for none of it."""
    rivals = [rival for rival in scene.rivals if rival.known and not rival.out]
    if rivals:
        yield from (Paragraph(), Paragraph("Known to be held", "heading"))
        yield from (Paragraph(f"{rival.name}: {card_list(rival.known)}.") for rival in rivals)


def whole_log(scene: Scene) -> tuple[Paragraph, ...]:
    discards, counts = Counter(scene.view.discard), dict(scene.view.rules.counts)
    tally = (
        f"{title(c)} {discards[c]}/{counts[c]}".replace(" ", "\u00a0") for c in CARDS if c in counts
    )
    return (
        Paragraph("What happened", "heading"),
        *map(Paragraph, scene.log.lines),
        *_known_hands(scene),
        Paragraph(),
        Paragraph("Discarded, of all in the game", "heading"),
        Paragraph(" · ".join(tally).replace("See\u00a0the\u00a0", "")),
    )
