"""One network learns to play like each heuristic, so that the simulator can seat them without a
copy of their code."""

from collections.abc import Callable, Sequence
from random import Random

import torch
from torch import Tensor

from exploding_tui.bots import Bot
from exploding_tui.bots.arena import play_out
from exploding_tui.bots.learned.features import Features
from exploding_tui.bots.learned.memory import Memory, remembered
from exploding_tui.bots.learned.network import Network
from exploding_tui.bots.learned.policy import candidates, likings
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import AnyEvent, Move, View, make_rules, new_game
from exploding_tui.engine.moves import DRAW
from tools.training.model import Batch, Model, drift, joined, log_chances, set_rate
from tools.training.tables import Style, Table, any_rules

TEACHERS = {
    Style.EASY: "easy",
    Style.NORMAL: "normal",
    Style.CLASSIC: "tools.benchmarks.classic:Classic",
}
Lesson = tuple[Tensor, Tensor, Tensor, Tensor]
"""A batch's three tensors, and the index of each move that was chosen."""

_EPOCHS = 14
_DECISIONS_A_LESSON = 32
_LESSONS_A_STEP = 16


class _Teacher:
    def __init__(self, style: Style, lessons: list[Lesson]) -> None:
        self._bot, self._lessons = make_bot(TEACHERS[style]), lessons
        self._name_tag = [style == each for each in TEACHERS]
        self._may_always_draw = style == Style.CLASSIC  # see `offer` in the simulator
        self._memory: Memory | None = None

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        move = self._bot.choose(view, events, rng)
        self._memory = remembered(self._memory, view, events)
        moves = candidates(view, self._memory)
        if self._may_always_draw and DRAW in view.legal and DRAW not in moves:
            moves.append(DRAW)
        if len(moves) > 1 and move in moves:
            features = Features(view, self._memory)
            situation = torch.tensor([features.situation() + self._name_tag], dtype=torch.float32)
            rows = torch.tensor(list(map(features.move, moves)), dtype=torch.float32)
            count, chosen = torch.tensor([[len(moves)], [moves.index(move)]])
            self._lessons.append((situation, rows, count, chosen))
        return move


class _Draft:
    """Plays as `hard` does, with weights that are not in the package yet."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._memory: Memory | None = None

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        self._memory = remembered(self._memory, view, events)
        moves, features = candidates(view, self._memory), Features(view, self._memory)
        return rng.choices(moves, likings(features, moves, self._network))[0]


def among_themselves(rng: Random) -> Table:
    while (rules := any_rules(rng)).solo or rules.players > 5:
        pass
    return Table(rules, tuple(rng.choices(list(TEACHERS), (1, 1, 3), k=rules.players)))


def against_the_draft(rng: Random) -> Table:
    """The draft leads the heuristics into positions that they never reach by themselves."""
    if rng.random() < 0.65:
        rules, rivals = make_rules("party", players=2), [Style.CLASSIC]
    else:
        rules, (_, *rivals) = among_themselves(rng)
    styles = [Style.HARD, *rivals]
    rng.shuffle(styles)
    return Table(rules, tuple(styles))


def watch(
    seed: str, games: int, table: Callable[[Random], Table], draft: Model
) -> list[list[Tensor]]:
    """Games on the real engine, in which `draft` takes any seat that is HARD."""
    rng, lessons = Random(seed), list[Lesson]()
    network = Network({name: each.numpy() for name, each in draft.state_dict().items()})
    for game in range(games):
        rules, styles = table(rng)
        bots: list[Bot] = [
            _Teacher(style, lessons) if style in TEACHERS else _Draft(network) for style in styles
        ]
        play_out(new_game(rules, f"{seed}/{game}"), bots, f"{seed}/{game}")
    rng.shuffle(lessons)
    starts = range(0, len(lessons), _DECISIONS_A_LESSON)
    return [joined(lessons[start : start + _DECISIONS_A_LESSON]) for start in starts]


def imitate(lessons: list[list[Tensor]]) -> Model:
    model = Model(extra_inputs=len(TEACHERS))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.1, fused=True)
    for epoch in range(_EPOCHS):
        set_rate(optimiser, 2e-3 * (1 - epoch / _EPOCHS))
        matches = []
        for picks in torch.split(torch.randperm(len(lessons)), _LESSONS_A_STEP):
            *columns, chosen = joined([lessons[pick] for pick in picks])
            batch = Batch(*columns)
            scores = model.scores(batch, model.thought(batch))
            odds = log_chances(scores, batch)
            agreement = odds[batch.starts + chosen]
            optimiser.zero_grad()
            torch.autograd.backward(drift(scores, odds, batch) - agreement.mean())
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            matches.append(agreement.detach().exp().mean())
    print(f"mimic: it gives the teacher's move a chance of {torch.stack(matches).mean():.1%}")
    return model
