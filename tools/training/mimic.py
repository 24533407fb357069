"""The first stage: one network learns to play like each heuristic, so that the simulator can seat
them without a copy of their code."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor

from exploding_tui.bots.arena import play_out
from exploding_tui.bots.learned.candidates import candidates
from exploding_tui.bots.learned.features import Features
from exploding_tui.bots.learned.memory import Memory, remembered
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import AnyEvent, Move, View, new_game
from tools.training.model import Batch, Model, drift, joined, log_chances, set_rate
from tools.training.tables import Style, any_rules

TEACHERS = {
    Style.EASY: "easy",
    Style.NORMAL: "normal",
    Style.CLASSIC: "tests.benchmarks.classic:Classic",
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
        self._memory: Memory | None = None

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        move = self._bot.choose(view, events, rng)
        self._memory = remembered(self._memory, view, events)
        moves = candidates(view, self._memory)
        if len(moves) > 1 and move in moves:
            features = Features(view, self._memory)
            situation = torch.tensor([features.situation() + self._name_tag], dtype=torch.float32)
            rows = torch.tensor(list(map(features.move, moves)), dtype=torch.float32)
            count, chosen = torch.tensor([[len(moves)], [moves.index(move)]])
            self._lessons.append((situation, rows, count, chosen))
        return move


def watch(seed: str, games: int) -> list[list[Tensor]]:
    """Games between the heuristics, on the real engine."""
    rng, lessons = Random(seed), list[Lesson]()
    for game in range(games):
        while (rules := any_rules(rng)).solo or rules.players > 5:
            pass
        styles = rng.choices(list(TEACHERS), (1, 1, 3), k=rules.players)
        bots = [_Teacher(style, lessons) for style in styles]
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
        for picks in torch.randperm(len(lessons)).split(_LESSONS_A_STEP):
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
