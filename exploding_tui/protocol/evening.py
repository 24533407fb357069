"""A run of games at an online table: what is played for, the house rules, and how it stands."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MOST_GAMES, HIGHEST_SCORE = 20, 200

Reaction = Literal["laugh", "gasp", "clap", "cry"]
CharmRule = Literal["off", "dealt", "drafted"]
Deed = Literal["defused", "noped", "stole", "attacked", "was robbed", "foresaw"]


class Goal(Struct, frozen=True):
    """The evening ends at whichever is set. With neither, it has no end."""

    games: Annotated[int, Meta(ge=0, le=MOST_GAMES)] = 0
    points: Annotated[int, Meta(ge=0, le=HIGHEST_SCORE)] = 0


USUAL_GOAL = Goal(games=3)


class House(Struct, frozen=True):
    """They are laid over the table's game as it is dealt."""

    quick: bool = False
    charms: CharmRule = "off"


class Score(Struct, frozen=True, kw_only=True):
    name: str
    rank: int
    """Those who are level in everything share one."""
    points: int
    gained: int
    """From the last game."""
    wins: int
    missed: int
    """Games that count as an average one, since they were waiting or had not come yet."""
    side: int
    """From bets. It only breaks a tie."""


class Award(Struct, frozen=True):
    deed: Deed
    name: str
    count: int


class Evening(Struct, frozen=True):
    goal: Goal = Goal()
    played: int = 0
    standings: tuple[Score, ...] = ()
    is_over: bool = False
    awards: tuple[Award, ...] = ()


class Bet(Struct, frozen=True):
    kind: Literal["back", "call"]
    """That the player wins, or that they are the next to explode."""
    player: str
    fallen: int
    """How many were out when it was made."""

    def is_open(self, fallen: int) -> bool:
        """A call is settled by the next explosion."""
        return self.kind == "back" or self.fallen == fallen
