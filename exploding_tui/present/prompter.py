"""Which prompt is open, and the answers that the player's choices come to."""

from collections.abc import Callable, Sequence

from exploding_tui.analysis.outlook import affects
from exploding_tui.engine import Card, IllegalMove, Move, View
from exploding_tui.engine import events as ev
from exploding_tui.engine.moves import NOPE, PASS, Verb
from exploding_tui.engine.refusals import why_illegal
from exploding_tui.present import prompts
from exploding_tui.present.choices import Turn, forced_answer, might_hold_a_nope, why_that_target
from exploding_tui.present.notes import Headline
from exploding_tui.present.prompts import NOT_NOW, Caution, Prompt, Question
from exploding_tui.present.viewpoint import Viewpoint
from exploding_tui.protocol.moments import Moment
from exploding_tui.protocol.table import Ask
from exploding_tui.storage.settings import Settings


class _Claims:
    """A Nope round among people who share a keyboard.

    They have one prompt between them. Whoever wants to Nope, or only to check, answers behind the
    curtain, so the table sees the same whether or not they hold one.
    """

    def __init__(self, asks: Sequence[Ask], public: View) -> None:
        self._asks = asks
        self.undecided = [ask for ask in asks if might_hold_a_nope(public, ask.seat)]

    def withdraw(self, ask: Ask) -> None:
        self.undecided.remove(ask)

    def answers(self, noper: Ask | None) -> list[tuple[Ask, Move]]:
        """Passes in turn order, as far as the Nope if there is one."""
        if noper is None:
            return [(ask, PASS) for ask in self._asks]
        earlier = self._asks[: self._asks.index(noper)]
        return [*((ask, PASS) for ask in earlier), (noper, NOPE)]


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
        self._choice: Question | None = None
        self._claims: _Claims | None = None
        self._resting = False
        self._surprised = False
        """Something has happened since the last move that the player must have time to see."""

    @property
    def holds_the_bots(self) -> bool:
        return self.prompt.kind == "hide" or bool(self._viewpoint.yet_to_look)

    @property
    def can_back_out(self) -> bool:
        if self._claims:
            return self.prompt.kind in ("curtain", "glance")
        return self.prompt.kind == "choice"

    @property
    def open_asks(self) -> list[Ask]:
        return [ask for ask in self._viewpoint.moment.asks if ask.id not in self._answered]

    def see(self, moment: Moment) -> None:
        viewpoint = self._viewpoint
        viewpoint.see(moment)
        self._surprised = self._surprised or any(
            event.seat not in viewpoint.info.mine or _is_a_shock(event)
            for event in moment.news(None)
        )
        if not self.open_asks or self.open_asks != self._prompted:
            self._prompt_anew()

    def draw(self) -> None:
        if turn := self._turn():
            self._follow(turn.draw())

    def play(self, card: Card) -> None:
        if self.prompt.kind in ("nope", "glance") and card == "nope":
            self._answer(NOPE)
        elif turn := self._turn():
            self._follow(turn.play(card))

    def combo(self, verb: Verb, selected: Card | None) -> None:
        if turn := self._turn():
            self._follow(turn.combo(verb, selected))

    def choose_card(self, card: Card) -> None:
        if self.prompt.kind == "give":
            self._answer(Move("give", card))
        elif self.prompt.kind in ("turn", "nope", "glance"):
            self.play(card)

    def choose_slot(self, slot: int) -> None:
        self._answer(Move("insert", slot=slot))

    def choose_order(self, order: tuple[int, ...]) -> None:
        if self.prompt.kind == "order":
            self._answer(Move("order", order=order))

    def choose_option(self, index: int) -> None:
        if self._claims and index < len(self._claims.undecided):
            seat = self._claims.undecided[index].seat
            self.prompt = prompts.to_lift_the_curtain(self._viewpoint, seat)
        elif self._claims:
            self._settle(self._claims, noper=None)
        elif self._choice:
            self._follow(self._choice.outcomes[index])

    def let_pass(self, resting: bool = False) -> None:
        match self.prompt.kind:
            case "nope":
                self._resting = self._resting or resting
                self._answer(PASS)
            case "glance" if not resting:
                self._answer(PASS)
            case "claim" if self._claims and not resting:
                self._settle(self._claims, noper=None)
            case "hide" if not resting:
                self._viewpoint.lower_curtain()
                self._prompt_anew()

    def lift_curtain(self) -> None:
        viewpoint, seat = self._viewpoint, self.prompt.behind
        if seat is None:
            return
        viewpoint.turn_to(seat)
        if viewpoint.yet_to_look:
            self.prompt = prompts.to_read_the_deal()
            return
        ask = next(ask for ask in self.open_asks if ask.seat == seat)
        word = prompts.to_glance if self._claims else prompts.after_the_curtain
        self.prompt = word(viewpoint, ask)

    def back_out(self) -> None:
        self._choice = None
        if self._claims:
            self._viewpoint.end_glance()
            self.prompt = self._offer(self._claims)
        elif asks := self.open_asks:
            prompt = prompts.to_move(self._viewpoint, asks[0])
            self.prompt = prompt._replace(caution=Caution.REPEATS)

    def _turn(self) -> Turn | None:
        kind, public = self.prompt.kind, self._viewpoint.moment.public
        if kind == "slot" and public.to_insert == "doom":
            raise IllegalMove("Doom must go back first.")
        if kind == "wait" and public.turn == self._viewpoint.viewer:
            raise IllegalMove("Your last move is not settled yet.")
        if why := NOT_NOW.get(kind):
            raise IllegalMove(why)
        ask = self.prompt.ask
        if ask is None or self._choice:
            return None
        view = self._viewpoint.moment.views[ask.seat]
        return Turn(view, self._viewpoint.narrator, self._viewpoint.scene.deadly)

    def _follow(self, step: Move | Question | None) -> None:
        if isinstance(step, Move):
            self._answer(step)
        elif step and self.prompt.ask:
            self._choice, self.prompt = step, prompts.to_choose(step, self.prompt.ask)
        else:
            self.back_out()

    def _answer(self, move: Move) -> None:
        ask = self.prompt.ask
        if ask is None or ask not in self.open_asks:
            return
        if move not in ask.legal:
            view = self._viewpoint.moment.views[ask.seat]
            raise IllegalMove("you hold no Nope" if move == NOPE else why_illegal(view, move))
        viewpoint = self._viewpoint
        self._surprised = self.prompt.kind in ("nope", "glance")
        if self._claims and move == PASS:
            self._claims.withdraw(ask)
            self.back_out()
        elif self._claims:
            viewpoint.end_glance()
            self._settle(self._claims, noper=ask)
        elif self.prompt.kind == "nope":
            self._reply(ask, move)
        else:
            viewpoint.moved()
            view = viewpoint.moment.views[ask.seat]
            viewpoint.chose_for(ask.seat, why_that_target(move, view, viewpoint.narrator))
            self._reply(ask, move)

    def _reply(self, ask: Ask, move: Move) -> None:
        self._answered.add(ask.id)
        self._send(ask, move)

    def _offer(self, claims: _Claims) -> Prompt:
        if claims.undecided:
            return prompts.to_claim_a_nope(self._viewpoint, claims.undecided)
        self._settle(claims, noper=None)
        return self.prompt

    def _settle(self, claims: _Claims, noper: Ask | None) -> None:
        for ask, move in claims.answers(noper):
            self._reply(ask, move)
        self._claims, self.prompt = None, prompts.waiting(self._viewpoint)

    def _prompt_anew(self) -> None:
        self._choice, self._claims, self._prompted = None, None, self.open_asks
        prompt = self._next_prompt()
        if prompt.kind != "hide" or self.prompt.kind != "hide":
            self.prompt = prompt

    def _next_prompt(self) -> Prompt:
        viewpoint, asks = self._viewpoint, self.open_asks
        if viewpoint.yet_to_look:
            if viewpoint.viewer is None:
                return prompts.to_lift_the_curtain(viewpoint, viewpoint.yet_to_look[0])
            return prompts.to_read_the_deal()
        if asks and (forced := forced_answer(viewpoint.moment.views[asks[0].seat])):
            viewpoint.chose_for(asks[0].seat, forced.why)
            self._reply(asks[0], forced.move)
            return prompts.waiting(viewpoint)
        if viewpoint.needs_curtain and self._has_left_the_viewer():
            if viewpoint.has_unread_card:
                return prompts.to_hide(viewpoint)
            viewpoint.lower_curtain()
        if not asks:
            return prompts.waiting(viewpoint)
        ask, view = asks[0], viewpoint.moment.views[asks[0].seat]
        if view.phase == "nope" and viewpoint.needs_curtain:
            self._claims = _Claims(asks, viewpoint.moment.public)
            return self._offer(self._claims)
        if view.phase == "nope" and self._lets_it_go(ask.seat, view):
            self._reply(ask, PASS)
            return prompts.waiting(viewpoint)
        if viewpoint.viewer != ask.seat and viewpoint.needs_curtain:
            return prompts.to_lift_the_curtain(viewpoint, ask.seat)
        if viewpoint.viewer != ask.seat and view.rules.holdable:
            viewpoint.turn_to(ask.seat)
        self._resting = self._resting and view.phase != "turn"
        startling = self._surprised or view.phase in ("nope", "order")
        caution = Caution.ALL if startling else Caution.NONE
        return prompts.to_move(viewpoint, ask)._replace(caution=caution)

    def _has_left_the_viewer(self) -> bool:
        viewer, view = self._viewpoint.viewer, self._viewpoint.moment.public
        if viewer is None:
            return False
        if view.phase == "nope":
            return any(might_hold_a_nope(view, ask.seat) for ask in self.open_asks)
        return view.to_act != viewer and (view.phase == "turn" or bool(self.open_asks))

    def _lets_it_go(self, seat: int, view: View) -> bool:
        when = self._settings().nope
        cannot = NOPE not in view.legal and not self._viewpoint.info.networked
        if when == "never" or cannot or not might_hold_a_nope(view, seat):
            return True
        choosy = self._resting or when == "affected"
        return choosy and not affects(view, knows_the_pile=any(self._viewpoint.scene.known_pile))


def _is_a_shock(event: ev.AnyEvent) -> bool:
    drew_doom = isinstance(event, ev.Drew) and event.card == "doom"
    return drew_doom or isinstance(event, ev.Defused | ev.Exploded)
