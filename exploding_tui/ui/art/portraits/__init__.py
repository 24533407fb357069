"""The faces at the table, in three sizes and every mood."""

from exploding_tui.ui.art.portraits.compose import LARGE, MEDIUM, TINY
from exploding_tui.ui.art.portraits.painting import paint_face

__all__ = ["LARGE", "MEDIUM", "TINY", "paint_face"]
