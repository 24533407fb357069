"""Charms: public rules that belong to one seat. `catalogue` defines each one."""

from exploding_tui.engine.charms.catalogue import CHARMS as CHARMS
from exploding_tui.engine.charms.catalogue import NEEDS as NEEDS
from exploding_tui.engine.charms.definition import Charm as Charm
