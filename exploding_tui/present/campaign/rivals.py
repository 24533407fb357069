"""Whom you face: a matchup, and the boss that an act announces."""

from typing import NamedTuple

from exploding_tui.common.errors import listed
from exploding_tui.engine.cards import spread
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.events import Exploded
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.replay import replay
from exploding_tui.narration.cast import CAST, DuelLines
from exploding_tui.narration.characters import habit_at
from exploding_tui.narration.charms import titles
from exploding_tui.narration.narrator import Narrator, a_card, card_list
from exploding_tui.play.campaign.content import BOSSES
from exploding_tui.play.campaign.games import YOU
from exploding_tui.play.campaign.run import Matchup, Opponent, Run

_SKILLS = {"easy": "plays loosely", "normal": "plays soundly", "planner": "thinks ahead"}


class RivalWords(NamedTuple):
    name: str
    about: str
    skill: str
    habit: str
    """Empty, like the advice, for a rival who has none."""
    advice: str
    hand: str
    charms: tuple[str, ...]
    """Each with its rule."""
    says: DuelLines


class MatchupWords(NamedTuple):
    title: str
    rule: str
    """The one that a boss changes."""
    advice: str
    rivals: tuple[RivalWords, ...]
    pile: str
    yours: tuple[str, ...]
    """Charms that you hold for this duel alone, each with its rule."""


class BossNotice(NamedTuple):
    title: str
    rule: str
    advice: str


def charm_line(name: str) -> str:
    return f"{CHARMS[name].title}: {CHARMS[name].text}"


def boss_title(name: str) -> str:
    """A stored run may have met a boss that has been retired since."""
    return BOSSES[name].title if name in BOSSES else f"The {name.title()}"


def boss_notice(run: Run) -> BossNotice:
    """Of the act in progress."""
    boss = BOSSES[run.bosses[run.act - 1]]
    others = [name for name in boss.loadout.charms if CHARMS[name].rarity != "boss"]
    return BossNotice(
        boss.title,
        boss.text,
        f"{boss.advice} It also holds {titles(others)}." if others else boss.advice,
    )


def matchup_title(matchup: Matchup) -> str:
    return boss_title(matchup.boss) if matchup.boss else listed(r.name for r in matchup.rivals)


def full_title(matchup: Matchup) -> str:
    """A boss is played by a character, and the table calls them by their name."""
    names = listed(rival.name for rival in matchup.rivals)
    return f"{names}, {boss_title(matchup.boss)}" if matchup.boss else names


def matchup_words(matchup: Matchup) -> MatchupWords:
    boss, pile = BOSSES.get(matchup.boss or ""), spread(matchup.pile)
    return MatchupWords(
        title=matchup_title(matchup),
        rule=boss.text if boss else "",
        advice=boss.advice if boss else "",
        rivals=tuple(map(_rival_words, matchup.rivals)),
        pile=f"{matchup.pile_name} of {len(pile)} cards: {card_list(pile)}",
        yours=tuple(map(charm_line, matchup.yours)),
    )


def _rival_words(rival: Opponent) -> RivalWords:
    character, habit = CAST[rival.name], habit_at(Seat(rival.name, rival.level))
    return RivalWords(
        name=rival.name,
        about=character.about,
        skill=_SKILLS.get(rival.level, "plays to win"),
        habit=habit or "",
        advice=character.advice if habit else "",
        hand=card_list(rival.hand),
        charms=tuple(map(charm_line, rival.charms)),
        says=character.duel,
    )


def last_explosion(duel: Record) -> str:
    """It is empty if the duel was given up."""
    blasts = [e for _, events in replay(duel) for e in events if isinstance(e, Exploded)]
    if not blasts:
        return ""
    who, what = Narrator(duel.names, YOU).subject(blasts[-1].seat), a_card(blasts[-1].by)
    return f"{who} drew {what} on turn {blasts[-1].turn_number}."
