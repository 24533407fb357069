"""Real messages with one thing wrong."""

import json

from hypothesis import strategies as st

GONE = object()
ODD_VALUES = [
    *(None, True, -1, 0, 1, 2, 3, 4, 11, 999, 10**30, 0.5, 1e300, [], {}, [1], [0, 9], [[]], GONE),
    *("", " ", "You", "Ann", "\x1b[2J", "\x9b2J", "a\nb", "[bold]", "\ud800", "x" * 500),
    *("nope", "pass", "draw", "give", "insert", "over", "turn", "pair", "triple", "attack"),
    *("explosive", "blank", "defuse", "drew", "won", "exploded", "shown", "shuffled", "defused"),
    *(["explosive"], ["duck"] * 9, {"verb": "pair"}, {"verb": "favor"}, {"verb": "insert"}),
]


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def mutated(message, path, odd):
    root = holder = [json.loads(message)]
    *way, last = (0, *path)
    for key in way:
        holder = holder[key]
    if odd is GONE:
        del holder[last]
    else:
        holder[last] = odd
    return json.dumps(root)[1:-1].encode()


def mutants(message):
    paths = st.sampled_from(list(places(json.loads(message))))
    return st.builds(mutated, st.just(message), paths, st.sampled_from(ODD_VALUES))


noise = st.binary(max_size=40) | st.sampled_from([b"[" * 5000, b"null", b'{"type": "room"}'])
