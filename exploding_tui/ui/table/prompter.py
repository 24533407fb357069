"""Which prompt is open, and the answers that the player's choices come to. No widget is here."""

from collections.abc import Callable

from exploding_tui.analysis.outlook import affects
from exploding_tui.engine import Card, IllegalMove, Move, View
from exploding_tui.engine import events as ev
from exploding_tui.engine.moves import NOPE, PASS, Verb
from exploding_tui.protocol.messages import Ask
from exploding_tui.protocol.moments import Moment
from exploding_tui.storage.settings import Settings
from exploding_tui.ui.kit.keys import DEFAULT_KEYS, picking_keys
from exploding_tui.ui.kit.notes import Headline, Note
from exploding_tui.ui.table import wording
from exploding_tui.ui.table.choices import Turn
from exploding_tui.ui.table.prompts import NOT_NOW, Caution, Choice, Prompt
from exploding_tui.ui.table.viewpoint import Viewpoint


class Prompter:
    """Each action does what fits the open prompt, or raises IllegalMove saying why not."""

    def __init__(
        self,
        viewpoint: Viewpoint,
        settings: Callable[[], Settings],
        send: Callable[[Ask, Move], None],
    ) -> None:
        self.prompt = Prompt("wait", Headline(""))
        self._viewpoint = viewpoint
        self._settings = settings
        self._send = send
        self._answered: set[int] = set()
        self._prompted: list[Ask] = []
        self._choice: Choice | None = None
        self._resting = False
        self._surprised = False
        """Something has happened since the last move that the player must have time to see."""

    def see(self, moment: Moment) -> None:
        viewpoint = self._viewpoint
        viewpoint.see(moment)
        self._surprised = self._surprised or any(
            event.seat not in viewpoint.info.mine or _is_a_shock(event)
            for event in moment.news(None)
        )
        if not self._asks or self._asks != self._prompted:
            self._prompt_anew()

    def draw(self) -> None:
        if turn := self._turn():
            self._follow(turn.draw())

    def play(self, card: Card) -> None:
        if self.prompt.kind == "nope" and card == "nope":
            self._answer(NOPE)
        elif turn := self._turn():
            self._follow(turn.play(card))

    def combo(self, verb: Verb, selected: Card | None) -> None:
        if turn := self._turn():
            self._follow(turn.combo(verb, selected))

    def choose_card(self, card: Card) -> None:
        if self.prompt.kind == "give":
            self._answer(Move("give", card))
        elif self.prompt.kind in ("turn", "nope"):
            self.play(card)

    def choose_slot(self, slot: int) -> None:
        self._answer(Move("insert", slot=slot))

    def choose_order(self, order: tuple[int, ...]) -> None:
        if self.prompt.kind == "order":
            self._answer(Move("order", order=order))

    def choose_option(self, index: int) -> None:
        if self.prompt.kind == "claim":
            self._claim(index)
        elif self._choice:
            self._follow(self._choice.outcomes[index])

    def let_pass(self, resting: bool = False) -> None:
        match self.prompt.kind:
            case "nope":
                self._resting = self._resting or resting
                self._answer(PASS)
            case "claim" if not resting:
                self._claim(len(self._asks))
            case "hide" if not resting:
                self._viewpoint.lower_curtain()
                self._prompt_anew()

    def lift_curtain(self) -> None:
        if self.prompt.kind == "curtain":
            seat = self._asks[0].seat
            self._viewpoint.turn_to(seat)
            self._reopen(self._viewpoint.recap_for(seat))

    def back_out(self) -> None:
        self._reopen(None)

    @property
    def _asks(self) -> list[Ask]:
        return [ask for ask in self._viewpoint.moment.asks if ask.id not in self._answered]

    def _turn(self) -> Turn | None:
        if self.prompt.kind == "slot" and self._viewpoint.moment.public.to_insert == "doom":
            raise IllegalMove("Doom must go back first.")
        if why := NOT_NOW.get(self.prompt.kind):
            raise IllegalMove(why)
        ask = self.prompt.ask
        if ask is None or self._choice:
            return None
        view, keys = self._viewpoint.moment.views[ask.seat], picking_keys(self._settings().keys)
        return Turn(view, self._viewpoint.narrator, keys, self._viewpoint.scene.deadly)

    def _follow(self, step: Move | Choice | None) -> None:
        if isinstance(step, Move):
            self._answer(step)
        elif step and self.prompt.ask:
            self._choice, self.prompt = step, wording.to_choose(step, self.prompt.ask)
        else:
            self.back_out()

    def _reopen(self, note: Note | None) -> None:
        self._choice = None
        if asks := self._asks:
            prompt = wording.to_move(self._viewpoint, asks[0])
            self.prompt = prompt._replace(note=note, caution=Caution.HELD_KEYS)

    def _answer(self, move: Move) -> None:
        ask = self.prompt.ask
        if ask is None or ask not in self._asks:
            return
        if move not in ask.legal:
            raise IllegalMove("you hold no Nope")
        self._surprised = self.prompt.kind == "nope"
        if self.prompt.kind != "nope":
            self._viewpoint.moved()
        self._reply(ask, move)

    def _reply(self, ask: Ask, move: Move) -> None:
        self._answered.add(ask.id)
        self._send(ask, move)

    def _claim(self, index: int) -> None:
        """Past the last of the people asked, it is nobody's claim."""
        asks = self._asks
        if index < len(asks) and NOPE not in asks[index].legal:
            raise IllegalMove(f"Refused: {self.prompt.options[index].label} cannot play a Nope")
        for place, ask in enumerate(asks[: index + 1]):
            self._reply(ask, NOPE if place == index else PASS)

    def _prompt_anew(self) -> None:
        self._choice, self._prompted = None, self._asks
        prompt = self._next_prompt()
        if prompt.kind != "hide" or self.prompt.kind != "hide":
            self.prompt = prompt

    def _next_prompt(self) -> Prompt:
        viewpoint, asks = self._viewpoint, self._asks
        if viewpoint.needs_curtain and self._has_left_the_viewer():
            if viewpoint.has_unread_card:
                return wording.to_hide(viewpoint)
            viewpoint.lower_curtain()
        if not asks:
            return wording.waiting(viewpoint)
        ask, view = asks[0], viewpoint.moment.views[asks[0].seat]
        if view.phase == "nope" and viewpoint.needs_curtain:
            keys = DEFAULT_KEYS | self._settings().keys
            return wording.to_claim_a_nope(viewpoint, asks, keys["pass"])
        if view.phase == "nope" and self._lets_it_go(view):
            self._reply(ask, PASS)
            return wording.waiting(viewpoint)
        if viewpoint.viewer != ask.seat and viewpoint.needs_curtain:
            return wording.to_lift_the_curtain(viewpoint, ask.seat)
        if viewpoint.viewer != ask.seat and view.rules.holdable:
            viewpoint.turn_to(ask.seat)
        self._resting = self._resting and view.phase != "turn"
        startling = self._surprised or view.phase in ("nope", "order")
        caution = Caution.ALL_KEYS if startling else Caution.NONE
        return wording.to_move(viewpoint, ask)._replace(caution=caution)

    def _has_left_the_viewer(self) -> bool:
        viewer, view = self._viewpoint.viewer, self._viewpoint.moment.public
        if viewer is None:
            return False
        if view.phase == "nope":
            return bool(self._asks)
        return view.to_act != viewer and (view.phase == "turn" or bool(self._asks))

    def _lets_it_go(self, view: View) -> bool:
        when = self._settings().nope
        cannot = NOPE not in view.legal and not self._viewpoint.info.networked
        if when == "never" or cannot:
            return True
        choosy = self._resting or when == "affected"
        return choosy and not affects(view, knows_the_pile=any(self._viewpoint.scene.known_pile))


def _is_a_shock(event: ev.AnyEvent) -> bool:
    drew_doom = isinstance(event, ev.Drew) and event.card == "doom"
    return drew_doom or isinstance(event, ev.Defused | ev.Exploded)
