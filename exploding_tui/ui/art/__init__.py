"""Pictures, drawn on a canvas of cells. Nothing here is a widget."""

__all__: list[str] = []
