"""An evening's goal, standings and awards, and its reactions and bets, in words."""

from collections.abc import Iterator

from exploding_tui.common.errors import counted, listed
from exploding_tui.protocol.evening import Award, Bet, Deed, Evening, Goal, Reaction, Score

REACTIONS: dict[Reaction, tuple[str, str]] = {
    "laugh": ("Ha ha!", "😂"),
    "gasp": ("Oh no!", "😱"),
    "clap": ("Bravo!", "👏"),
    "cry": ("Boo hoo!", "😭"),
}
"""Each in words, and as a picture."""
_AWARDS: dict[Deed, tuple[str, str, str]] = {
    "defused": ("Bomb squad", "defused", "explosive"),
    "noped": ("Killjoy", "played", "Nope"),
    "stole": ("Pickpocket", "took", "card"),
    "attacked": ("Bully", "made", "attack"),
    "was robbed": ("Soft touch", "lost", "card"),
    "foresaw": ("Oracle", "won", "side point"),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
SCORING = (
    "A game is worth 1 point, 1 more for each rival that you outlast, and 1 more for the win. "
    "A game that you wait out counts as an average one. Bets only break a tie."
)


def goal_in_brief(goal: Goal) -> str:
    if goal.games:
        return counted(goal.games, "game")
    return f"to {goal.points} points" if goal.points else "no end"


def progress(evening: Evening) -> str:
    goal, played = evening.goal, evening.played
    if evening.is_over:
        return "Final standings"
    if goal.games:
        return f"After {played} of {counted(goal.games, 'game')}"
    return f"First to {goal.points}" if goal.points else f"After {counted(played, 'game')}"


def champions(evening: Evening) -> list[str]:
    return [standing.name for standing in evening.standings if standing.rank == 1]


def who_won_the_evening(evening: Evening, you: str = "") -> str:
    names = champions(evening)
    if names == [you]:
        return "You win the evening!"
    return f"{listed(names)} {'share' if len(names) > 1 else 'wins'} the evening!"


def details(standing: Score) -> str:
    parts = {
        counted(standing.wins, "win"): standing.wins,
        f"{standing.missed} missed": standing.missed,
        counted(standing.side, "side point"): standing.side,
    }
    return ", ".join(words for words, count in parts.items() if count)


def standing_in_words(standing: Score) -> str:
    more = f" ({words})" if (words := details(standing)) else ""
    return f"{standing.rank}. {standing.name}: {counted(standing.points, 'point')}{more}"


def award_title(award: Award) -> str:
    return _AWARDS[award.deed][0]


def award_reason(award: Award) -> str:
    _, verb, thing = _AWARDS[award.deed]
    return f"{award.name} {verb} {counted(award.count, thing)}."


def evening_in_lines(evening: Evening) -> Iterator[str]:
    yield f"{progress(evening)}:"
    yield from map(standing_in_words, evening.standings)
    if evening.is_over:
        yield who_won_the_evening(evening)
        yield from (f"{award_title(award)}: {award_reason(award)}" for award in evening.awards)


def text_to_share(evening: Evening) -> str:
    places = (
        f"{_MEDALS.get(each.rank, f'{each.rank}.')} {each.name} {each.points}"
        for each in evening.standings
    )
    awards = (f"{award_title(award)}: {award_reason(award)}" for award in evening.awards)
    return "\n".join((f"💣 Exploding, {counted(evening.played, 'game')}", *places, *awards))


def bet_in_words(bet: Bet) -> str:
    if bet.kind == "back":
        return f"You back {bet.player} to win."
    return f"You call {bet.player} to explode next."
