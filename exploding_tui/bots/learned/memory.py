"""All that the networks remember of a game, built from one seat's events.

`tools/training/simulator` does the same in Rust, and a test holds the two equal.
"""

from collections.abc import Sequence
from typing import assert_never

from exploding_tui.analysis.ledger import first_hands, spent
from exploding_tui.bots.learned.pile import PileMemory
from exploding_tui.bots.learned.player import PlayerMemory
from exploding_tui.bots.learned.roles import ROLE_OF, worth
from exploding_tui.engine import Move, View
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import NEVER_HELD, spread
from exploding_tui.engine.cards.actions import REORDER_DEPTH
from exploding_tui.engine.cards.catalogue import PEEK_DEPTH
from exploding_tui.engine.moves import ACTIONS

_TOO_GOOD_FOR_A_COMBO = 0.4


class Memory:
    def __init__(self, view: View, events: Sequence[ev.AnyEvent]) -> None:
        rules = view.rules
        self._eyes = (view.seat, rules)
        self._seen: list[ev.AnyEvent] = []
        sizes, _ = first_hands(view, events)
        self.players = {
            seat: PlayerMemory(size, spread(rules.hand)) for seat, size in enumerate(sizes, 1)
        }
        cards = sum(count for _, count in rules.counts)
        self.pile = PileMemory(cards - sum(sizes), rules.count("explosive"))
        self.planter: int | None = None
        """Who last hid an explosive, until one is drawn or the pile is shuffled."""
        self.draws_since_plant = 0
        self.dodges = 0
        """How often this top card was dodged."""
        self.knowing_dodges = 0
        """How often by someone who may have known what it is."""
        self.altered = 0
        """How many of the top cards a rival put in order."""
        self._debtor, self._draws_owed = 0, 0
        self._play: ev.Played | None = None
        self._nopers: list[int] = []

    def follows(self, view: View, events: Sequence[ev.AnyEvent]) -> bool:
        """False if these are another game's events, or another seat's."""
        return (view.seat, view.rules) == self._eyes and (
            list(events[: len(self._seen)]) == self._seen
        )

    def read(self, events: Sequence[ev.AnyEvent]) -> None:
        """Take in those that are new."""
        news = list(events[len(self._seen) :])
        for event, following in zip(news, [*news[1:], None], strict=False):
            self._note_hands(event)
            self._note(event, following.slot - 1 if isinstance(following, ev.DoomSeen) else None)
        self._seen += news

    def _note_hands(self, event: ev.AnyEvent) -> None:
        for card in spent(event):
            self.players[event.seat].lose(card)

    def _note(self, event: ev.AnyEvent, doom: int | None) -> None:
        """`doom` is where this event left face-up Doom, if it may have moved it."""
        player, pile = self.players[event.seat], self.pile
        match event:
            case ev.Shown():
                if event.hand is not None:
                    player.show(event.hand)
                pile.see(event.top)
            case ev.Drew():
                self._drew(event)
            case ev.Inserted():
                self._inserted(event, doom)
            case ev.Played():
                self._played(event)
            case ev.Noped():
                self._noped(event.seat)
            case ev.Peeked():
                pile.see(event.cards or ())
                player.looked = PEEK_DEPTH
            case ev.Skipped():
                self._end_turn(event.seat)
                self._dodged(player)
                if event.buried:
                    pile.bury()
                    self._top_left()
            case ev.Attacked():
                player.turns += 1
                self._dodged(player)
                self._let_through(event.target)
                self._debtor, self._draws_owed = event.target, event.owed
            case ev.Shuffled():
                if event.after_defuse:
                    pile.put(0, "explosive")
                pile.shuffle()
                self._forget_the_order()
            case ev.Rigged():
                pile.rig()
                self._forget_the_order()
            case ev.Swapped():
                pile.swap_ends()
                self.dodges = self.knowing_dodges = 0
            case ev.Reordered():
                self._reordered(event, doom)
            case ev.DoomSeen():
                pile.see(("doom",), event.slot - 1)
            case ev.Took():
                self._took(event)
            case ev.Missed():
                self._missed(event)
            case ev.Spied():
                if event.hand:
                    self.players[event.target].show(event.hand)
            case ev.Triggered() | ev.Gained() | ev.Added() | ev.Buried() | ev.Glimpsed():
                raise AssertionError("only a charm does this, and charms are not in KNOWN_RULES")
            case ev.Defused() | ev.Exploded() | ev.Cancelled() | ev.TurnedRound() | ev.Won():
                pass
            case _:
                assert_never(event)

    def _drew(self, event: ev.Drew) -> None:
        player, explosive = self.players[event.seat], event.card == "explosive"
        known = self.pile.take(0 if event.place == "top" else -1, explosive)
        self._end_turn(event.seat)
        if event.card not in NEVER_HELD:
            player.gain(event.card or known)
        if event.place == "bottom":
            self._dodged(player)
        else:
            if self.planter and self.draws_since_plant == 0:
                self.players[self.planter].quick_traps += explosive
                self.players[self.planter].slow_traps += not explosive
            self._top_left()
        if explosive:
            player.lacks_dodge = 1.0
            self._forget_traps()

    def _inserted(self, event: ev.Inserted, doom: int | None) -> None:
        if event.slot is None:
            self.pile.hide(self._draws_owed, doom)
        else:
            self.pile.put(event.slot - 1, event.card)
        if event.card == "explosive":
            self.planter, self.draws_since_plant = event.seat, 0
            self.players[event.seat].knows_a_trap = True

    def _reordered(self, event: ev.Reordered, doom: int | None) -> None:
        if event.order is None:
            self.pile.mix_top(REORDER_DEPTH, doom)
        else:
            self.pile.move([place - 1 for place in event.order])
        self.altered = REORDER_DEPTH if event.order is None else 0
        self.dodges = self.knowing_dodges = 0
        for seat, player in self.players.items():
            if seat != event.seat:
                player.looked = 0

    def _played(self, event: ev.Played) -> None:
        self._play, self._nopers = event, []
        player = self.players[event.seat]
        player.plays += 1
        player.blunders += _is_wasteful(event.move)

    def _noped(self, seat: int) -> None:
        assert self._play
        move = self._play.move
        involved = seat in (self._play.seat, move.target)
        if self._nopers:
            meddles = not involved and seat not in self._nopers and not ACTIONS[move.verb].escapes
        else:
            meddles = not involved and move.target is not None
        self.players[seat].blunders += meddles
        self._nopers.append(seat)

    def _took(self, event: ev.Took) -> None:
        thief, owner = self.players[event.seat], self.players[event.target]
        if event.card:
            owner.lose(event.card)
            thief.gain(event.card)
        else:
            owner.lose_unseen(thief, chosen=event.by == "favor")
        if event.by != "favor":
            self._let_through(event.target)

    def _missed(self, event: ev.Missed) -> None:
        owner = self.players[event.target]
        if event.wanted and ROLE_OF[event.wanted] == event.wanted:
            owner.traced[event.wanted] = 0.0
        if event.wanted == "defuse":
            owner.lacks_defuse = 1.0

    def _let_through(self, victim: int) -> None:
        self.players[victim].lacks_nope = 1.0

    def _dodged(self, player: PlayerMemory) -> None:
        self.dodges += 1
        self.knowing_dodges += player.looked > 0 or player.knows_a_trap

    def _end_turn(self, seat: int) -> None:
        self.players[seat].turns += 1
        self._draws_owed = max(0, self._draws_owed - 1) if seat == self._debtor else 0

    def _top_left(self) -> None:
        self.draws_since_plant += 1
        self.dodges = self.knowing_dodges = 0
        self.altered = max(0, self.altered - 1)
        for player in self.players.values():
            player.looked = max(0, player.looked - 1)

    def _forget_traps(self) -> None:
        self.planter = None
        for player in self.players.values():
            player.knows_a_trap = False

    def _forget_the_order(self) -> None:
        self._forget_traps()
        self.dodges = self.knowing_dodges = self.altered = 0
        for player in self.players.values():
            player.looked = 0


def _is_wasteful(play: Move) -> bool:
    asks_for_little = play.wanted is not None and worth(play.wanted) < _TOO_GOOD_FOR_A_COMBO
    return asks_for_little or worth(play.card) >= _TOO_GOOD_FOR_A_COMBO


def remembered(memory: Memory | None, view: View, events: Sequence[ev.AnyEvent]) -> Memory:
    """This memory brought up to date, or a new one if it is of some other game."""
    if memory and memory.follows(view, events):
        memory.read(events)
        sizes = tuple([player.size for player in memory.players.values()])
        if (sizes, len(memory.pile.cards)) == (view.hand_sizes, view.pile_size):
            return memory
    memory = Memory(view, events)
    memory.read(events)
    return memory
