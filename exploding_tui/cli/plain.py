"""Exploding as lines of text, for pipes and screen readers."""

import re
import sys
from collections.abc import Collection, Coroutine, Sequence

import click

from exploding_tui.analysis.knowledge import Knowledge, caught_up
from exploding_tui.cli.terminal import warn
from exploding_tui.coach.hints import hint
from exploding_tui.coach.reviews import describe_review, review_game
from exploding_tui.common.errors import BadInput, counted, printable, sentence
from exploding_tui.common.text import folded
from exploding_tui.engine import IllegalMove, Move, View, parse_move
from exploding_tui.engine.cards import spread, title
from exploding_tui.engine.moves import PASS
from exploding_tui.engine.refusals import why_illegal
from exploding_tui.host.bot_players import seat_bots
from exploding_tui.host.match import Ask, Match
from exploding_tui.host.runner import run_match
from exploding_tui.narration.listing import display_label
from exploding_tui.narration.narrator import Narrator, card_list
from exploding_tui.narration.story import daily_share, story
from exploding_tui.puzzles.catalogue import SOLVED
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.settings import Settings
from exploding_tui.storage.store import Store

_LONGEST_LINE = 4096
_SHORTCUTS = {"d": "draw", "f": "future", "s": "skip", "a": "attack", "x": "shuffle", "n": "nope"}


class _Left(Exception):
    """The player typed q, or the input ended."""


def play_plain(store: Store, game: SavedGame, custom_bots: Collection[str]) -> None:
    match = Match(game)
    narrator = Narrator(match.names, match.people[0] if len(match.people) == 1 else None)
    players = seat_bots(match, custom_bots, in_background=False)
    players |= {seat: _Typist(narrator, store.settings.values) for seat in match.people}
    told = 0

    async def publish() -> None:
        nonlocal told
        warn(*store.take_notices())
        logs = [match.events(seat) for seat in match.people or (None,)]
        public = match.events(None)
        for index in range(told, len(public)):
            # People who share these lines share their secrets, so tell the fullest version.
            event = next((log[index] for log in logs if log[index] != public[index]), public[index])
            if line := narrator.tell(event):
                click.echo(line)
        told = len(public)

    _introduce(match)
    try:
        _run(publish())
        _run(run_match(match, players, publish))
    except (_Left, KeyboardInterrupt):
        saved = " `exploding-tui resume` goes on from here." * store.database.saving
        click.echo(f"You left the game.{saved}")
    else:
        _conclude(match, narrator, store)


def _run(coroutine: Coroutine[object, None, None]) -> None:
    """Nothing here ever suspends, and without an event loop Ctrl+C can interrupt a read."""
    for _ in coroutine.__await__():
        raise RuntimeError("the plain interface cannot wait for an event loop")


def _introduce(match: Match) -> None:
    click.echo(f"Exploding: {display_label(match.label)}")
    click.echo(f"Cards: {card_list(spread(match.rules.counts))}.")
    if match.rules.solo:
        click.echo("Win by drawing until only explosives are left.")
    else:
        seats = (
            f"{number} {seat.name}" + f" ({seat.bot})" * bool(seat.bot)
            for number, seat in enumerate(match.seats, 1)
        )
        click.echo(f"Seats: {', '.join(seats)}. The last one alive wins.")
    click.echo("One move a line: d draws, ? lists the moves, h gives a hint, q leaves.")


def _conclude(match: Match, narrator: Narrator, store: Store) -> None:
    record = match.record
    lines = story(record, narrator)
    has_choices = set(match.rules.holdable) - {"defuse"}
    if match.rules.solo and has_choices and (review := review_game(record)):
        lines += describe_review(review)
    if record.origin == "daily":
        lines.append(daily_share(record))
    if record.origin == "puzzle" and match.view(None).winner == 1:
        store.key_values.mark(SOLVED, record.label)
    click.echo("\n".join([*lines, f"Seed: {printable(record.seed)}"]))


class _Typist:
    """One person's seat."""

    def __init__(self, narrator: Narrator, settings: Settings) -> None:
        self._narrator = narrator
        self._settings = settings
        self._knowledge: Knowledge | None = None

    async def decide(self, asks: Sequence[Ask]) -> Sequence[Move]:
        (ask,) = asks
        if ask.view.legal == (PASS,):
            return [PASS]
        click.echo("\n".join(self._situation(ask)))
        while True:
            try:
                if move := self._obey(_read_line(), ask):
                    return [move]
            except BadInput as error:
                click.echo(sentence(error))

    def _obey(self, line: str, ask: Ask) -> Move | None:
        match folded(line):
            case "":
                pass
            case "q" | "quit" | "exit":
                raise _Left
            case "?" | "help":
                click.echo(f"Legal moves: {', '.join(map(str, ask.view.legal))}")
            case "h" | "hint" if self._settings.hints:
                advice = hint(ask.view, ask.events, self._narrator.names)
                click.echo(f"Hint: {advice.move}. {advice.reason}")
            case "h" | "hint":
                click.echo("Hints are switched off in the settings.")
            case word:
                move = parse_move(_SHORTCUTS.get(word) or self._in_notation(line, ask.view))
                if move not in ask.view.legal:
                    raise IllegalMove(why_illegal(ask.view, move))
                return move
        return None

    def _in_notation(self, line: str, view: View) -> str:
        """Accept a name for a seat, and top or bottom for a slot."""
        text = folded(line)
        if text in ("insert top", "insert bottom"):
            return f"insert {1 if text.endswith('top') else view.pile_size + 1}"
        for seat, name in enumerate(self._narrator.names, 1):
            pattern = rf"(favou?r|(?:pair|triple) \w+) {re.escape(folded(name))}((?: \D+)?)"
            if not name.isdigit() and (named := re.fullmatch(pattern, text)):
                return f"{named[1]} {seat}{named[2]}"
        return line

    def _situation(self, ask: Ask) -> list[str]:
        view, narrator = ask.view, self._narrator
        knowledge = self._knowledge = caught_up(self._knowledge, view, ask.events)
        facts = [f"Pile: {view.pile_size}."]
        if self._settings.meter and view.phase != "insert":
            facts.append(f"Risk: {knowledge.risk()}.")
        known = [f"{at} {title(card)}" for at, card in enumerate(knowledge.known_pile, 1) if card]
        if known:
            facts.append(f"Known from the top: {', '.join(known)}.")
        facts.append(f"Hand: {card_list(view.hand)}.")
        rivals = [
            f"{seat} {narrator.names[seat - 1]} has {counted(view.hand_sizes[seat - 1], 'card')}"
            for seat in view.alive
            if seat != ask.seat
        ]
        if rivals and view.phase == "turn":
            facts.append(f"Rivals: {', '.join(rivals)}.")
        return [" ".join(facts), self._question(ask)]

    def _question(self, ask: Ask) -> str:
        view, narrator = ask.view, self._narrator
        name = "" if narrator.is_you(ask.seat) else f"{narrator.subject(ask.seat)}: "
        match view.phase:
            case "nope":
                return f"{name}{narrator.waiting_play(view)} Type nope or pass."
            case "give":
                return f"{name}{narrator.does(view.turn, 'want')} a favor. Type give CARD."
            case "insert":
                return f"{name}Type insert SLOT, from 1 (top) to {view.pile_size + 1} (bottom)."
        return f"{name}Your turn" + (f", with {view.owed} to take." if view.owed > 1 else ".")


def _read_line() -> str:
    line = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    if not line:
        raise _Left
    rest = line
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    return line.strip()
