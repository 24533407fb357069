"""The numbers behind the classic bot's judgement."""

from functools import cache
from importlib.resources import files

import msgspec


class Weights(msgspec.Struct, frozen=True, kw_only=True):
    """Costs and gains share one scale, on which a Skip in hand is worth 1."""

    junk: float
    matched_junk: float
    future: float
    attack: float
    shuffle: float
    favor: float
    nope: float
    spare_defuse: float
    last_defuse: float
    scare: float
    """The share of a Defuse's worth that is lost in using it, since its user sets a trap."""
    death: float
    plenty: float
    """How much more freely it spends, the more escapes it holds for the turns that are left."""

    fresh_card: float
    """Gain from a safe draw."""
    kill: float
    burn: float
    """Gain when a rival must spend a Defuse."""
    push: float
    """The share of a passed-on danger that is expected to land."""
    extra_turn: float
    backfire: float
    """Cost of an Attack for each one that its target may answer with."""
    foresight: float
    """How much the second and third cards of a peek matter."""

    robbery: float
    """How much a rival's loss of a card counts, beside the gain of it."""
    disarm: float
    """Gain from taking a rival's last Defuse."""
    patience: float
    """The value of keeping a steal for later, while the pile is full."""
    triple_hope: float
    rescue: float
    """How far present danger raises the value of a steal."""

    nope_escape: float
    nope_shuffle: float
    nope_peek: float
    nope_theft: float
    insist: float
    """How much it minds a Nope on its own play."""

    trap_next: float
    trap_later: float
    trap_far: float
    trap_lead: float
    """How far a lead in escapes favors a trap on top."""
    trap_bottom: float
    trap_noise: float

    fear_top: float
    """The odds that a rival's secret slot is the top."""
    fear_near: float
    tell: float
    """How far a dodge by a rival who has seen the top raises the odds of an explosive."""


class Tuned(msgspec.Struct, frozen=True):
    duel: Weights
    crowd: Weights
    """While three or more are alive."""
    rabble: Weights
    """At any table where the rivals have been throwing their cards away."""


@cache
def tuned_weights() -> Tuned:
    return msgspec.json.decode(files(__package__).joinpath("weights.json").read_bytes(), type=Tuned)
