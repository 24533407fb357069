"""python -m tools.puzzles"""

from collections import Counter
from pathlib import Path

import click

from exploding_tui import puzzles
from exploding_tui.puzzles.bank import BANK_FILE, dump_bank
from exploding_tui.puzzles.catalogue import BANDS, band_of
from tools.puzzles.candidates import candidate
from tools.puzzles.selection import select

SHIPPED_SEED, SHIPPED_CLIMBS = "1", 700


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=SHIPPED_SEED, help="The same seed makes the same bank.")
@click.option(
    "--climbs",
    type=click.IntRange(min=1),
    default=SHIPPED_CLIMBS,
    help="Searches to make. Each finds one puzzle at most.",
)
@click.option(
    "--work",
    type=click.Path(file_okay=False, path_type=Path),
    default=".puzzles",
    help="The folder of finished climbs. A run that was stopped goes on from them.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default=Path(puzzles.__file__).with_name(BANK_FILE),
    show_default="the game's own bank",
)
def generate(seed: str, climbs: int, work: Path, out: Path) -> None:
    """Make a bank of puzzles. With no options, it is the one that the game ships."""
    if not out.parent.is_dir():
        raise click.BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    with click.progressbar(range(climbs), label="Climbing") as numbers:
        layouts = filter(None, (candidate(seed, number, work) for number in numbers))
        entries = list(select(layouts, seed))
    out.write_bytes(dump_bank(entries))
    bands = Counter(band_of(entry.rating) for entry in entries)
    click.echo(f"{len(entries)} puzzles: {', '.join(f'{bands[band]} {band}' for band in BANDS)}")


if __name__ == "__main__":
    generate()
