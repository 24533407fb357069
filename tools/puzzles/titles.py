"""A name for each puzzle of the bank. It says nothing of the solution."""

from collections.abc import Iterator
from itertools import count, product

from exploding_tui.common.chance import shuffled

_FIRST = """Amber Bitter Brass Broken Chalk Cold Copper Crooked Distant Dusty Early False Glass
    Golden Hollow Idle Iron Lonely Lucky Midnight Narrow Paper Patient Quiet Restless Rusty
    Secret Silver Sleepy Slow Sly Stolen Sudden Tangled Velvet Winter"""
_SECOND = """anchor attic bargain bell bridge candle cellar clock compass corner crown echo
    ember errand feather fuse gambit garden harbour hinge kettle knot ladder lantern match
    mirror needle orchard parcel promise riddle spark stair thread whistle window"""


def titles(seed: str) -> Iterator[str]:
    """Without end, and never the same one twice."""
    pairs = shuffled(list(product(_FIRST.split(), _SECOND.split())), seed, 0)
    for lap in count(1):
        yield from (f"{first} {second}{f' {lap}' if lap > 1 else ''}" for first, second in pairs)
