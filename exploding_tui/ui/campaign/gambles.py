"""The vault's row of cards, and the wager's three."""

from textual.geometry import Region

from exploding_tui.play.campaign.games import wager_cards, wins_the_wager
from exploding_tui.play.campaign.run import Vault, Wager
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import MEDIUM, SMALL, card_back, card_face, turned
from exploding_tui.ui.art.poker import POKER_SIZES, poker_card
from exploding_tui.ui.campaign.path import gold
from exploding_tui.ui.campaign.sheet import Caption, Sheet, middle


def draw_vault(sheet: Sheet, room: Region, vault: Vault, progress: float) -> None:
    """Under each card is the haul that it would bring. `progress` is that of the last turn."""
    count, palette = len(vault.hauls), sheet.palette
    size = MEDIUM if count * MEDIUM.width <= room.width and room.height > MEDIUM.height else SMALL
    pitch = min(size.width + 2, (room.width - size.width) // (count - 1))
    is_crowded = pitch < size.width
    room = middle(room, pitch * (count - 1) + size.width, size.height + 1)
    last = vault.draws - 1
    # In a narrow room they overlap, and the card that was just turned lies on top.
    for index in sorted(range(count), key=lambda index: -abs(index - last)):
        x, face = room.x + index * pitch, card_back(size)
        is_deadly = vault.exploded and index == last
        if index <= last:
            face = card_face("explosive" if is_deadly else "blank", size, index == last)
        _flip(sheet, x, room.y, card_back(size), face, progress if index == last else 1)
    for index, haul in enumerate(vault.hauls[1:]):
        shown = last if progress == 1 else last - 1
        is_held = index == shown and not (vault.exploded and progress == 1)
        text = str(haul) if is_crowded else f"● {haul}"
        x = room.x + index * pitch + (size.width - len(text) - 2) // 2
        if is_held:
            sheet.canvas.write(x, room.bottom - 1, f"[{text}]", palette.table, on=gold(sheet))
        else:
            colour = gold(sheet) if index > shown and not vault.exploded else palette.dim
            sheet.canvas.write(x + 1, room.bottom - 1, text, colour)


def draw_wager(sheet: Sheet, room: Region, wager: Wager, progress: float) -> None:
    """`progress` is that of turning the house's cards, one after the other."""
    palette = sheet.palette
    fits = (s for s in POKER_SIZES if 3 * s.width + 8 <= room.width and s.height < room.height)
    size = next(fits, POKER_SIZES[-1])
    gap = min(12, room.width - 3 * size.width - 1)
    room = middle(room, 3 * size.width + 1 + gap, size.height + 1)
    yours, *theirs = (holding.card for holding in wager_cards(wager))
    sheet.canvas.paste(room.x, room.y, poker_card(yours, size))
    sheet.canvas.write(
        room.x + size.width + gap // 2 - 1, room.y + size.height // 2, "vs", palette.dim
    )
    left = room.x + size.width + gap
    for index, card in enumerate(theirs):
        share = min(1.0, max(0.0, 2 * progress - index)) if wager.settled else 0
        x = left + index * (size.width + 1)
        _flip(sheet, x, room.y, poker_card(None, size), poker_card(card, size), share)
    is_known = wager.settled and progress == 1
    for name, x, width, wins in (
        ("You", room.x, size.width, is_known and wins_the_wager(wager)),
        ("The house", left, 2 * size.width + 1, is_known and not wins_the_wager(wager)),
    ):
        line = Caption(f"{name} ★", palette.accent, True) if wins else Caption(name, palette.text)
        sheet.write(Region(x, room.bottom - 1, width, 1), [line], centred=True)


def _flip(sheet: Sheet, x: int, y: int, back: Canvas, face: Canvas, progress: float) -> None:
    picture = turned(face if progress > 0.5 else back, abs(1 - 2 * progress), sheet.palette.table)
    sheet.canvas.paste(x + (face.width - picture.width) // 2, y, picture)
