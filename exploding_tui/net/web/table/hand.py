"""A hand as the page lays it out: one stack of each kind, with what lifting it offers."""

from typing import NamedTuple

from exploding_tui.common.errors import sentence
from exploding_tui.engine import Card, IllegalMove
from exploding_tui.engine.cards import title
from exploding_tui.engine.moves import COMBO_SIZES, SINGLE_PLAYS, Verb
from exploding_tui.net.web.table.game import PageGame
from exploding_tui.present.card_notes import card_note
from exploding_tui.present.choices import Turn
from exploding_tui.present.scene import stacks


class Stack(NamedTuple):
    card: Card
    copies: int
    about: str
    action: str = ""
    """What the main button is called, if it can do anything with this card."""
    combos: tuple[Verb, ...] = ()
    """The other ways to play it."""


def hand_of(game: PageGame) -> list[Stack]:
    scene, prompt = game.viewpoint.scene, game.prompt
    view = scene.view
    legal = prompt.ask.legal if prompt.ask and game.is_asked else ()
    turn = Turn(view, game.viewpoint.narrator, scene.deadly)

    def stack(card: Card) -> Stack:
        plain = Stack(card, view.hand.count(card), card_note(view, card).text)
        verbs = {move.verb for move in legal if move.card == card}
        if "give" in verbs:
            return plain._replace(action=f"Give {title(card)}")
        if prompt.kind != "turn" or not legal:
            return plain
        combos = tuple(verb for verb in COMBO_SIZES if verb in verbs)
        try:
            turn.play(card)
        except IllegalMove as refusal:
            why = f" {sentence(refusal)}" if card in SINGLE_PLAYS else ""
            return plain._replace(about=plain.about + why, combos=combos)
        if card in SINGLE_PLAYS:
            return plain._replace(action=f"Play {card.capitalize()}", combos=combos)
        return plain._replace(action="Play pair", combos=tuple(v for v in combos if v != "pair"))

    return [stack(card) for card in stacks(view.hand)]
