"""The game's pixel art, as SVG and CSS."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from itertools import chain, groupby
from urllib.parse import quote

import segno

from exploding_tui.art import stocks
from exploding_tui.art.banner import FIRE, SPRING, banner
from exploding_tui.art.palette import PALETTES
from exploding_tui.art.pictures import ART, picture
from exploding_tui.art.portraits.compose import FIGURES, LARGE, portrait
from exploding_tui.art.sheets import sheet_picture
from exploding_tui.art.sprites import Pixels, enlarged, sprite
from exploding_tui.engine.charms import CHARMS
from exploding_tui.narration.faces import MOODS

_BANNERS = {"EXPLODING": FIRE, "BOOM": FIRE, "NOPE": FIRE, "YOU WIN": SPRING, "WINNER": SPRING}


def art_files() -> dict[str, Callable[[], str]]:
    """By name, what makes each."""
    return {
        "art.css": _style_sheet,
        **{f"faces/{face}.svg": partial(_moods_of, face) for face in FIGURES},
        **{f"charms/{name}.svg": partial(_charm, name) for name in CHARMS},
        **{f"banners/{words}.svg": partial(_banner, words) for words in _BANNERS},
    }


@lru_cache(maxsize=64)
def qr_code(link: str) -> str:
    modules = segno.make_qr(link, error="L").matrix_iter(border=3)
    return _as_an_address([["#000" if dark else "#fff" for dark in row] for row in modules])


def svg(pixels: Pixels) -> str:
    """One path for each colour, with a stroke for each run of it."""
    runs: dict[str, list[str]] = defaultdict(list)
    for y, row in enumerate(pixels):
        x = 0
        for colour, run in groupby(row):
            length = len(list(run))
            if colour:
                runs[colour].append(f"M{x} {y}h{length}")
            x += length
    paths = "".join(f"<path stroke='{colour}' d='{''.join(d)}'/>" for colour, d in runs.items())
    width, height = len(pixels[0]), len(pixels)
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' "
        f"viewBox='0 -.5 {width} {height}' shape-rendering='crispEdges'>{paths}</svg>"
    )


def _as_an_address(pixels: Pixels) -> str:
    return "data:image/svg+xml," + quote(svg(pixels), safe=" '=/:.")


@cache
def _moods_of(face: str) -> str:
    """Side by side, so that a change of mood loads nothing."""
    pictures = [portrait(face, mood, LARGE) for mood in MOODS]
    return svg([list(chain(*rows)) for rows in zip(*pictures, strict=True)])


def _charm(name: str) -> str:
    return svg(sheet_picture("charms", name, large=True))


def _banner(words: str) -> str:
    return svg(banner(words, _BANNERS[words], large=True))


@cache
def _style_sheet() -> str:
    return "\n".join(_rules())


def _rules() -> Iterator[str]:
    palette = PALETTES["dark"]._asdict()
    colours = {name: value for name, value in palette.items() if str(value).startswith("#")}
    colours |= {
        "back": stocks.BACK_COLOUR,
        "back-stock": stocks.BACK_STOCK,
        "back-pattern": stocks.BACK_PATTERN,
    }
    yield f":root{{{''.join(f'--{name}:{value};' for name, value in colours.items())}}}"
    for index, mood in enumerate(MOODS):
        yield f".face.{mood}{{object-position:{index / (len(MOODS) - 1):.4%} 0}}"
    for card, art in ART.items():
        ink = "#fff" if card in stocks.DIRE_STOCKS else art.colour
        address = _as_an_address(enlarged(sprite(picture(card, small=False))))
        yield f'.is-{card}{{--ink:{ink};--stock:{stocks.stock(card)};--picture:url("{address}")}}'
