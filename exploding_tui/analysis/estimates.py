"""What a rival's hand is likely to hold. Unlike the risk, these are estimates."""

from collections import Counter

from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.engine.cards import NEVER_HELD, Card


def likely_hand(knowledge: Knowledge, seat: int) -> dict[Card, float]:
    """The expected number of each kind. They add up to the hand, and none is impossible."""
    hand, rough = knowledge.hands[seat], rough_hand(knowledge, seat)
    at_large = knowledge.unseen - Counter(knowledge.pile.known().values())
    limits = {card: min(at_large[card], hand.unknown - hand.ruled_out[card]) for card in rough}
    leanings = {card: count - hand.sure[card] for card, count in rough.items()}
    shares = _share_out(hand.unknown, leanings, limits)
    return {card: hand.sure[card] + shares.get(card, 0.0) for card in rough}


def rough_hand(knowledge: Knowledge, seat: int) -> dict[Card, float]:
    """Each kind reckoned by itself, so the counts need not add up to the hand."""
    unseen, hands, holder = knowledge.unseen, knowledge.hands, knowledge.hands[seat]
    in_pile = Counter(knowledge.pile.likeliest().values())
    pile_room = len(knowledge.pile) - sum(unseen[card] for card in NEVER_HELD)
    pile_room -= sum(count for card, count in in_pile.items() if card not in NEVER_HELD)
    room = {s: max(0.0, h.unknown - sum(h.maybe.values())) for s, h in hands.items()}
    tracing = [hand for hand in hands.values() if hand.maybe]
    barred = {card for hand in hands.values() for card in hand.ruled_out}
    rough = {}
    for card in knowledge.view.rules.holdable:
        traced = sum(hand.maybe.get(card, 0.0) for hand in tracing)
        loose = max(0.0, unseen[card] - in_pile[card] - traced)
        fits = room
        if card in barred:
            fits = {s: max(0.0, room[s] - h.ruled_out[card]) for s, h in hands.items()}
        share = fits[seat] / max(sum(fits.values()) + pile_room, 1.0)
        rough[card] = holder.sure[card] + holder.maybe.get(card, 0.0) + loose * share
    return rough


def _share_out(
    cards: float, leanings: dict[Card, float], limits: dict[Card, int]
) -> dict[Card, float]:
    """In proportion to the leanings. What a full kind cannot take goes to the others."""
    weights = {card: max(leanings[card], 1e-9) for card, limit in limits.items() if limit > 0}
    shares = {}
    for card in sorted(weights, key=lambda card: limits[card] / weights[card]):
        shares[card] = min(limits[card], cards * (weights[card] / sum(weights.values())))
        cards -= shares[card]
        del weights[card]
    return shares
