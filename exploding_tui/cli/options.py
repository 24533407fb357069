"""Options that never let a second value silently replace the first."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from exploding_tui.common.errors import BadInput, quoted

Command = TypeVar("Command", bound=Callable[..., Any])


def value_option(
    *names: str, default: str | None = None, **settings: Any
) -> Callable[[Command], Command]:
    def only_one(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> str | None:
        if len(distinct := list(dict.fromkeys(values))) > 1:
            first, second = map(quoted, distinct[:2])
            raise BadInput(f"{names[0]} is given twice, as {first} and {second}: keep one")
        return values[0] if values else default

    return click.option(
        *names, multiple=True, callback=only_one, show_default=default or False, **settings
    )


def list_option(*names: str, **settings: Any) -> Callable[[Command], Command]:
    """A comma list, which goes on each time that the option is given."""

    def joined(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> str | None:
        return ",".join(values) if values else None

    return click.option(*names, multiple=True, callback=joined, **settings)
