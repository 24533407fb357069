"""The table's pages of text: its help, the charms, and the whole log."""

from collections import Counter
from collections.abc import Iterator, Mapping

from exploding_tui.engine import Rules
from exploding_tui.engine.cards import JUNK, title
from exploding_tui.engine.cards.traits import WILD
from exploding_tui.narration.charms import card_help, charms_on_card, titles
from exploding_tui.narration.narrator import card_list
from exploding_tui.present.forecast import can_turn_round
from exploding_tui.present.scene import Scene, stacks
from exploding_tui.storage.keys import CARD_KEYS
from exploding_tui.ui.kit.paragraph import Paragraph


def game_help(
    scene: Scene, seat: int | None, goal: str, keys: Mapping[str, str], networked: bool
) -> Iterator[Paragraph]:
    rules = scene.view.rules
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
            _can_reorder(rules),
        ),
        (keys["charms"], "Read every charm and habit. Or click one.", rules.seat),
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
    for card in sorted(stacks(rules.kinds), key=lambda card: card in JUNK):
        key = f" · key {keys[card]}" if card in CARD_KEYS else ""
        count = f" ×{n}" if (n := scene.view.count(card)) else ", which a charm can make"
        charms = f" · with {titles(on)}" if (on := charms_on_card(rules, seat, card)) else ""
        lead = f"{title(card)}{count}{key}{charms}"
        yield from (Paragraph(card_help(rules, seat, card), lead=lead, card=card), Paragraph())


def all_charms(scene: Scene) -> Iterator[Paragraph]:
    """The viewer's own, which they know best, come last."""
    for rack in sorted(scene.racks, key=lambda rack: rack.seat == scene.view.seat):
        if not rack.is_empty:
            yield Paragraph(rack.name, "heading")
        if rack.charms and rack.seat != scene.view.seat:
            yield Paragraph(f"In these charms, “you” is {rack.name}.", "dim")
        if rack.habit:
            yield from (Paragraph(f"Habit: {rack.habit}. {rack.advice}"), Paragraph())
        for charm in rack.charms:
            yield from (Paragraph(charm.text, lead=charm.heading, charm=charm.name), Paragraph())


def _can_reorder(rules: Rules) -> bool:
    return any(action.reorders for action in rules.possible_actions)


def _signs(rules: Rules) -> Iterator[tuple[str, bool]]:
    """What only some games show, each with whether this one does."""
    yield (
        "Charms bend the rules for the seat that holds them. Yours lie above your hand. A ● is a "
        "use that is left. A ★ marks a charm that has just worked, and a card that one changes.",
        rules.has_charms,
    )
    yield "The arrows between the panels show the direction of play.", can_turn_round(rules)
    yield (
        "A ~ also follows a rival's secret reordering of the top cards.",
        not rules.solo and _can_reorder(rules),
    )
    yield (
        "Play a Joker, or the junk that it is to match, to make a pair of the two.",
        rules.combos and any(map(rules.count, WILD)),
    )
    yield (
        "Face down, Doom adds nothing to the risk. Face up, a band counts the draws to it, and "
        "names who gets it if everyone only draws.",
        "doom" in rules.kinds,
    )


def _known_hands(scene: Scene) -> Iterator[Paragraph]:
    """A panel has no room for a whole hand, and a small one has room for none of it."""
    rivals = [rival for rival in scene.rivals if rival.known and not rival.out]
    if rivals:
        yield from (Paragraph(), Paragraph("Known to be held", "heading"))
        yield from (Paragraph(f"{rival.name}: {card_list(rival.known)}.") for rival in rivals)


def whole_log(scene: Scene) -> tuple[Paragraph, ...]:
    view, discards = scene.view, Counter(scene.view.discard)
    tally = (
        f"{title(card)} {discards[card]}/{view.count(card)}".replace(" ", "\u00a0")
        for card in stacks(view.rules.kinds)
    )
    return (
        Paragraph("What happened", "heading"),
        *map(Paragraph, scene.log.lines),
        *_known_hands(scene),
        Paragraph(),
        Paragraph("Discarded, of all in the game", "heading"),
        Paragraph(" · ".join(tally).replace("See\u00a0the\u00a0", "")),
    )
