"""Why a move is worth making. The judge gives only figures, so a reason states only facts: how
things stand, and what the move does about it. It holds for any legal move."""

from collections.abc import Sequence

from exploding_tui.analysis.drawers import who_draws, who_draws_it_back
from exploding_tui.analysis.estimates import likely_hand
from exploding_tui.analysis.knowledge import Knowledge, percent
from exploding_tui.analysis.outlook import ways_out
from exploding_tui.analysis.review import ReviewedMove
from exploding_tui.bots.heuristics import cards_to_order, threat
from exploding_tui.common.errors import counted
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.cards import Cards, title
from exploding_tui.engine.cards.actions import Take
from exploding_tui.engine.cards.traits import WILD
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.moves import cards_laid, wilds_spent
from exploding_tui.engine.order import seat_after_play
from exploding_tui.narration.narrator import Narrator, a_card

_SHUFFLED_FIRST = "a charm mixes up the pile before anyone meets it"


def advice_for(
    slip: ReviewedMove, knowledge: Knowledge, events: Sequence[AnyEvent], narrator: Narrator
) -> str:
    command = narrator.command(slip.best, knowledge.view)
    reason = reason_for(slip.best, knowledge, events, narrator, instead_of=slip.move)
    spared = set(cards_laid(slip.move)) - set(cards_laid(slip.best)) - set(WILD)
    if slip.best.is_play and spared:
        reason += f" That keeps your {title(spared.pop())}."
    return f"Better: {command[0].lower()}{command[1:]}. {reason}"


def reason_for(
    move: Move,
    knowledge: Knowledge,
    events: Sequence[AnyEvent],
    narrator: Narrator,
    instead_of: Move | None = None,
) -> str:
    view = knowledge.view
    match move.verb:
        case "draw":
            return _draw_reason(knowledge, narrator, instead_of)
        case "give":
            return _gift_reason(move, view, narrator, instead_of)
        case "insert":
            return _trap_reason(move, knowledge, narrator)
        case "order":
            return _order_reason(move, view, cards_to_order(events), narrator)
        case "nope":
            return narrator.nope_effect(view)
        case "pass":
            return "Keep your Nope for later." if "nope" in view.hand else "You hold no Nope."
    if view.action(move.verb).pick and view.action(move.verb).escapes:
        theft = _theft_reason(move, knowledge, narrator)
        return f"{_danger(knowledge, narrator)}: {_remedy(move, knowledge, narrator)}. {theft}"
    if view.action(move.verb).pick:
        return _warning(knowledge) + _theft_reason(move, knowledge, narrator)
    if move.target and view.action(move.verb).spies:
        whose = narrator.possessive(move.target)
        return f"{_warning(knowledge)}It shows you {whose} hand, and your turn goes on."
    return f"{_danger(knowledge, narrator)}: {_remedy(move, knowledge, narrator)}."


def _warning(knowledge: Knowledge) -> str:
    """For a play that leaves a fatal card on top, since drawing is what a player does next."""
    view = knowledge.view
    if view.doom_slot != 1 and (knowledge.risk().chance < 1 or "defuse" in view.hand):
        return ""
    plan = "dodge it after this" if _can_get_out(view) else "look for a way out"
    return f"The top card would kill you, so {plan}. "


def _can_get_out(view: View) -> bool:
    """A charm can make a way out of a combo."""
    combos = (move for move in view.legal if len(cards_laid(move)) > 1)
    return bool(ways_out(view)) or any(view.action(move.verb).escapes for move in combos)


def _danger(knowledge: Knowledge, narrator: Narrator) -> str:
    view, risk = knowledge.view, knowledge.risk()
    if view.doom_slot == 1:
        return "Doom is on top"
    if risk.chance == 0:
        return "The top card is safe"
    danger = "The top card is an explosive" if risk.chance == 1 else f"The risk is {risk}"
    if risk.hider and risk.guessed:
        danger += f" since {narrator.object(risk.hider)} hid an explosive"
    return f"{danger}, and you hold {'a' if 'defuse' in view.hand else 'no'} Defuse"


def _draw_reason(knowledge: Knowledge, narrator: Narrator, instead_of: Move | None) -> str:
    view, danger = knowledge.view, _danger(knowledge, narrator)
    if len(view.legal) == 1:
        return "You have nothing else to play."
    if view.doom_slot == 1 and not _can_get_out(view):
        return "Doom is on top, and nothing that you hold gets you past it."
    laid = cards_laid(instead_of) if instead_of else ()
    kept = f"your {title(laid[0])}{' cards' if len(laid) > 1 else ''}" if laid else "your cards"
    plants = view.rules.inserts_for(view.seat) and "defuse" in view.hand and view.doom_slot != 1
    if plants and knowledge.risk().chance == 1:
        return f"{danger}: you choose where it goes back, and keep {kept}."
    return f"{danger}: drawing keeps {kept} for later."


def _remedy(play: Move, knowledge: Knowledge, narrator: Narrator) -> str:
    view, action = knowledge.view, knowledge.view.action(play.verb)
    if action.buries and action.attack:
        return f"send the top card to the bottom, and {_handing_over(play, view, narrator)}"
    if action.buries:
        return "send the top card to the bottom"
    if action.rigs and knowledge.explosives:
        if view.owed > 1:
            return "end one turn, though it puts an explosive on top for your next"
        return f"put an explosive on top for {narrator.object(seat_after_play(view, play))}"
    if action.rigs or (action.shuffles and action.escapes):
        return "shuffle the pile, and end a turn without drawing"
    if (action.ends_one_turn and view.owed > 1) or (action.escapes and view.rules.solo):
        return "end one turn without drawing"
    if action.escapes:
        return _handing_over(play, view, narrator)
    if action.shuffles:
        deadly = knowledge.explosives + bool(view.doom_slot)
        return f"a shuffle makes the risk {percent(deadly / view.pile_size)}"
    if action.digs or action.swaps:
        verb = "draw" if action.digs else "bring up"
        return f"{verb} the bottom card, whose risk is {knowledge.risk(view.pile_size - 1)}"
    if action.reorders:
        return "see the top cards, and choose their order"
    if action.peek_depth and (charm := _fired_by_danger(view)) and knowledge.risk().chance:
        return f"see the top cards, since an explosive there sets off your {charm}"
    if action.peek_depth:
        return "see the top cards before you decide"
    return "this play comes out best"


def _fired_by_danger(view: View) -> str | None:
    for name in view.rules.charms_of(view.turn):
        when = CHARMS[name].when
        if when and when.cue == "saw danger" and view.uses_left(view.turn, name) != 0:
            return CHARMS[name].title
    return None


def _handing_over(play: Move, view: View, narrator: Narrator) -> str:
    action, heir = view.action(play.verb), narrator.object(seat_after_play(view, play))
    if action.attack:
        return f"make {heir} draw instead, with extra turns to take"
    if action.turns_round:
        return f"turn play round, and leave the draw to {heir}"
    return f"leave the draw to {heir}"


def _theft_reason(move: Move, knowledge: Knowledge, narrator: Narrator) -> str:
    assert move.target
    owner, hand = narrator.subject(move.target), knowledge.hands[move.target]
    holds = narrator.does(move.target, "hold")
    wilds = wilds_spent(move, knowledge.view.hand)
    price = f" It takes your {title(wilds[0])} too." if wilds else ""
    action, protected = (
        knowledge.view.action(move.verb),
        knowledge.view.rules.protected(move.target),
    )
    if move.wanted in protected:
        return f"A charm keeps you from taking {a_card(move.wanted)}.{price}"
    if move.wanted and hand.sure[move.wanted]:
        return f"{holds} {a_card(move.wanted)}.{price}"
    if move.wanted:
        expected = likely_hand(knowledge, move.target)[move.wanted]
        odds = "may well" if expected >= 0.5 else "might" if expected else "does not"
        return f"{owner} {odds} hold {a_card(move.wanted)}.{price}"
    cards = counted(hand.size, "card")
    if protected:
        safe = " or ".join(map(a_card, protected))
        return f"{holds} {cards}, though a charm keeps you from taking {safe}.{price}"
    if hand.sure["defuse"]:
        cards = "only a Defuse" if hand.size == 1 else f"a Defuse among {cards}"
    if hand.size == 1:
        return f"{holds} {cards}, and you get it.{price}"
    taken = min(hand.size, action.effect.count(Take("random")))
    at_random = f"you take {'one' if taken == 1 else taken} at random"
    gain = "must give you one" if action.pick == "given" else at_random
    return f"{holds} {cards}, and {gain}.{price}"


def _gift_reason(move: Move, view: View, narrator: Narrator, instead_of: Move | None) -> str:
    assert move.card
    if len(view.legal) == 1:
        return "You have nothing else to give."
    if instead_of and instead_of.card:
        return f"That keeps your {title(instead_of.card)} from {narrator.object(view.turn)}."
    if view.hand.count(move.card) > 1:
        return "You have another."
    return "It is the card that you can best do without."


def _order_reason(move: Move, view: View, cards: Cards, narrator: Narrator) -> str:
    ordered = [cards[place - 1] for place in move.order]
    slot = next((slot for slot, card in enumerate(ordered, 1) if threat(card, view)), None)
    if slot is None:
        return f"No card here can hurt you now, and this puts {a_card(ordered[0])} on top."
    victim, card = who_draws(view, slot, ordered[slot - 1]), title(ordered[slot - 1])
    top = f"That puts {a_card(ordered[0])} on top. " if slot > 1 else ""
    fate = f"it goes to {narrator.object(victim)}" if victim else _SHUFFLED_FIRST
    return f"{top}{card} is then card {slot}, and if everyone only draws, {fate}."


def _trap_reason(move: Move, knowledge: Knowledge, narrator: Narrator) -> str:
    assert move.slot
    view = knowledge.view
    victim = who_draws_it_back(view, move.slot)
    when = " at once" if move.slot == 1 else f" after {counted(move.slot - 1, 'other card')}"
    if view.rules.heeded_cues:  # a charm may move it
        when = ""
    fate = f"it reaches {narrator.object(victim)}{when}" if victim else _SHUFFLED_FIRST
    reach = f"If everyone only draws, {fate}."
    return f"No Defuse stops it now. {reach}" if view.to_insert == "doom" else reach
