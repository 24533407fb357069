"""The faces at the table, in three sizes and every mood."""

from exploding_tui.ui.art.portraits.painting import paint_face
from exploding_tui.ui.art.portraits.studio import LARGE, MEDIUM, TINY

__all__ = ["LARGE", "MEDIUM", "TINY", "paint_face"]
