"""The fields of the set-up screen. Each knows how it reads and changes a draft."""

from collections.abc import Callable, Sequence
from typing import get_args

from exploding_tui.common.cycling import cycled
from exploding_tui.engine import Card, Rules
from exploding_tui.engine.modes import MODES
from exploding_tui.engine.rules import AfterDefuse, SkipRule
from exploding_tui.narration.charms import own_rules_in_brief
from exploding_tui.play.draft import Draft, Holder
from exploding_tui.ui.kit.fields import Labelled, NumberStepper, Stepper

_WORD_WIDTH, _COUNT_WIDTH = 9, 3


class DraftField(Stepper):
    pictured: Card = "explosive"

    def __init__(self, label: str, about: str, value_width: int = _WORD_WIDTH) -> None:
        super().__init__(value_width)
        self.label, self._about = label, about

    def about(self, rules: Rules) -> str:
        return self._about

    def show_draft(self, draft: Draft) -> None:
        raise NotImplementedError

    def stepped(self, draft: Draft, by: int) -> Draft:
        raise NotImplementedError


class WordField(DraftField):
    def __init__(
        self,
        label: str,
        about: str,
        words: Sequence[str],
        read: Callable[[Rules], str],
        write: Callable[[Draft, str], Draft],
    ) -> None:
        super().__init__(label, about)
        self._words, self._read, self._write = words, read, write

    def show_draft(self, draft: Draft) -> None:
        self.show(Labelled(self.label, self._read(draft.shown)))

    def stepped(self, draft: Draft, by: int) -> Draft:
        return self._write(draft, cycled(self._words, self._read(draft.shown), by))


class NumberField(DraftField, NumberStepper):
    def __init__(
        self,
        label: str,
        about: str,
        read: Callable[[Draft], int],
        write: Callable[[Draft, int], Draft],
        value_width: int = _WORD_WIDTH,
    ) -> None:
        super().__init__(label, about, value_width)
        self._read, self.write = read, write

    def show_draft(self, draft: Draft) -> None:
        self.show(Labelled(self.label, str(self._read(draft))))

    def stepped(self, draft: Draft, by: int) -> Draft:
        return self.write(draft, self._read(draft) + by)


class CountField(NumberField):
    def __init__(self, holder: Holder, card: Card) -> None:
        super().__init__(
            card.capitalize(),
            "",
            lambda draft: draft.count(holder, card),
            lambda draft, count: draft.with_count(holder, card, count),
            _COUNT_WIDTH,
        )
        self.pictured = card

    def about(self, rules: Rules) -> str:
        return rules.help(None, self.pictured)


class SeatField(DraftField):
    """There is one for every seat that a table can have. It shows while its seat is taken."""

    def __init__(self, index: int) -> None:
        super().__init__("", "A person, or a bot: a level from easy to level8, planner or random.")
        self.index = index

    def about(self, rules: Rules) -> str:
        own = own_rules_in_brief(rules, self.index + 1)
        return f"This seat {own}." if own else super().about(rules)

    def show_draft(self, draft: Draft) -> None:
        self.display = self.index < len(draft.seats)
        if self.index < len(draft.seats):
            seat = draft.seats[self.index]
            self.label = f"{self.index + 1} {'Bot' if seat.bot else seat.name}"
            mark = "★" if self.index + 1 in draft.choices.seat else " "
            self.show(Labelled(f"{mark}{self.label}", seat.bot or "person"))

    def stepped(self, draft: Draft, by: int) -> Draft:
        return draft.with_next_kind(self.index, by)


def rule_fields() -> tuple[DraftField, ...]:
    return (
        WordField(
            "Start from",
            "The game to start from. Changing it resets the cards and the rules.",
            tuple(MODES),
            lambda rules: rules.mode,
            Draft.with_mode,
        ),
        NumberField(
            "Cards dealt",
            "Cards dealt to each player from the pile, besides the starting hand.",
            lambda draft: draft.shown.deal,
            Draft.with_deal,
        ),
        WordField(
            "After a defuse",
            "A defused explosive is shuffled back in, or inserted in secret.",
            get_args(AfterDefuse),
            lambda rules: rules.after_defuse,
            lambda draft, word: draft.with_rule("after_defuse", word),
        ),
        WordField(
            "Skipping",
            "A Skip buries the top card at the bottom, or passes it on untouched.",
            get_args(SkipRule),
            lambda rules: rules.skip,
            lambda draft, word: draft.with_rule("skip", word),
        ),
        WordField(
            "Combos",
            "Whether pairs and triples can steal.",
            ("off", "on"),
            lambda rules: "on" if rules.combos else "off",
            lambda draft, word: draft.with_rule("combos", word == "on"),
        ),
        NumberField(
            "Players",
            "From 1 to 10. Each seat is a person at this keyboard, or a bot.",
            lambda draft: len(draft.seats),
            Draft.with_players,
        ),
    )
