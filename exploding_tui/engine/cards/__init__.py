"""The kinds of card. `catalogue` defines each one, and all else is read from there."""

from exploding_tui.engine.cards.catalogue import CARDS as CARDS
from exploding_tui.engine.cards.catalogue import DEFINITIONS as DEFINITIONS
from exploding_tui.engine.cards.catalogue import Card as Card
from exploding_tui.engine.cards.catalogue import Cards as Cards
from exploding_tui.engine.cards.names import Counts as Counts
from exploding_tui.engine.cards.names import as_counts as as_counts
from exploding_tui.engine.cards.names import find_card as find_card
from exploding_tui.engine.cards.names import parse_card as parse_card
from exploding_tui.engine.cards.names import spread as spread
from exploding_tui.engine.cards.names import title as title
from exploding_tui.engine.cards.traits import JUNK as JUNK
from exploding_tui.engine.cards.traits import NEEDS_RIVALS as NEEDS_RIVALS
from exploding_tui.engine.cards.traits import NEVER_HELD as NEVER_HELD
