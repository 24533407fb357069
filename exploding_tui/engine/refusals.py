"""Why a move that is not legal was refused, in words that give no secret away."""

from exploding_tui.engine.cards import title
from exploding_tui.engine.choices import CHOICES
from exploding_tui.engine.moves import ACTIONS, COMBO_SIZES, Move, cards_laid, matching
from exploding_tui.engine.views import View


def why_illegal(view: View, move: Move) -> str:
    match view.phase, move.verb:
        case "over", _:
            return "the game is over"
        case _ if view.seat != view.to_act:
            return "it is not your move"
        case "give", "give" if move.card in view.rules.protected(view.to_act):
            return f"your charm keeps every {move.card} safe: give another card"
        case phase, verb if phase in CHOICES:
            choice = CHOICES[phase]
            refusal = choice.not_an_option if verb == phase else choice.comes_first
            card = "the explosive" if view.to_insert == "explosive" else title(view.to_insert)
            slots, example = view.pile_size + 1, view.legal[-1] if view.legal else ""
            return refusal.format(move=move, slots=slots, card=card, example=example)
        case "nope", "nope":
            return "you hold no Nope"
        case "nope", _:
            return "a play is waiting for an answer: nope or pass"
        case _, "nope" if not view.rules.has_nopes:
            return "this game has no Nope"
        case _, "nope" | "pass":
            return "there is no play to answer: a Nope is for a rival's play"
        case _, verb if verb in CHOICES:
            return CHOICES[verb].not_asked
    return _why_unplayable(view, move)


def _why_unplayable(view: View, move: Move) -> str:
    combo = move.verb in COMBO_SIZES
    if combo and not view.rules.combos:
        return "this game has no pairs or triples"
    cards = cards_laid(move)
    if cards and not combo and cards[0] not in view.rules.holdable:
        return f"this game has no {title(cards[0])}"
    if cards and len(usable := matching(cards[0], view.hand)) < len(cards):
        if combo:
            held = [f"{usable.count(card)} {card}" for card in dict.fromkeys((cards[0], *usable))]
            return f"a {move.verb} takes {len(cards)} of a kind, and you hold {' and '.join(held)}"
        return f"you hold no {title(cards[0])}"
    if cards and (action := ACTIONS[move.verb]).target != "nobody":
        if move.target == view.seat:
            return "the target must be another player"
        if move.target is None or not 1 <= move.target <= view.rules.players:
            return f"the target must be a seat from 1 to {view.rules.players}"
        if move.target in view.out:
            return f"seat {move.target} is out"
        if action.target == "holder" and not view.hand_sizes[move.target - 1]:
            return f"seat {move.target} holds no cards"
        if action.pick == "named":
            return f"no hand in this game can hold {move.wanted}: ask for another kind"
    return f"'{move}' is not a move"
