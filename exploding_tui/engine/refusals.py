"""Why a move that is not legal was refused, in words that give no secret away."""

from exploding_tui.engine.cards import title
from exploding_tui.engine.moves import COMBO_SIZES, Move, cards_laid
from exploding_tui.engine.views import View


def why_illegal(view: View, move: Move) -> str:
    match view.phase, move.verb:
        case "over", _:
            return "the game is over"
        case _ if view.seat != view.to_act:
            return "it is not your move"
        case "insert", "insert":
            return f"the slot must be from 1 (top) to {view.pile_size + 1} (bottom)"
        case "insert", _:
            return f"the explosive must go back first: insert 1 to {view.pile_size + 1}"
        case "give", "give":
            return f"you hold no {move.card} to give"
        case "give", _:
            return "the favor comes first: give a card"
        case "nope", "nope":
            return "you hold no Nope"
        case "nope", _:
            return "a play is waiting for an answer: nope or pass"
        case _, "nope" if not view.rules.has_nopes:
            return "this game has no Nope"
        case _, "nope" | "pass":
            return "there is no play to answer: a Nope is for a rival's play"
        case _, "give":
            return "nobody has asked for a favor"
        case _, "insert":
            return "there is no defused explosive to put back"
    return _why_unplayable(view, move)


def _why_unplayable(view: View, move: Move) -> str:
    combo = move.verb in COMBO_SIZES
    if combo and not view.rules.combos:
        return "this game has no pairs or triples"
    cards = cards_laid(move)
    if cards and not combo and cards[0] not in view.rules.holdable:
        return f"this game has no {title(cards[0])}"
    if cards and (held := view.hand.count(cards[0])) < len(cards):
        if combo:
            return f"a {move.verb} takes {len(cards)} of a kind, and you hold {held} {cards[0]}"
        return f"you hold no {title(cards[0])}"
    if cards and (combo or move.verb == "favor"):
        if move.target == view.seat:
            return "the target must be another player"
        if move.target is None or not 1 <= move.target <= view.rules.players:
            return f"the target must be a seat from 1 to {view.rules.players}"
        if move.target in view.out:
            return f"seat {move.target} is out"
        if not view.hand_sizes[move.target - 1]:
            return f"seat {move.target} holds no cards"
        if move.verb == "triple":
            return f"no hand in this game can hold {move.wanted}: ask for another kind"
    return f"'{move}' is not a move"
