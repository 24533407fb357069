"""The question that leads from a replay to a practice game."""

from functools import partial

from exploding_tui.coach.executor import ExecutorFailed
from exploding_tui.engine.record import Record
from exploding_tui.play.practice import take_over
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.page import Page


def offer_to_take_over(page: Page, record: Record, seat: int, moment: int) -> None:
    async def begin(afresh: bool) -> None:
        try:
            practice = await page.context.executor.run(take_over, record, seat, moment, afresh)
        except ExecutorFailed:
            page.post_message(requests.Warn("the practice game could not be dealt"))
        else:
            page.post_message(requests.Depart(requests.Begin(practice)))

    def offer(label: str, key: str, afresh: bool) -> requests.Offer:
        return requests.Offer(label, partial(page.work, partial(begin, afresh), "practice"), key)

    name = record.names[seat - 1]
    whose = "" if name == "You" or record.rules.solo else f" as {name}"
    others = any(not each.bot for number, each in enumerate(record.seats, 1) if number != seat)
    bots = " Bots play for the others." if others else ""
    about = f"You play on{whose}, as practice that counts in no statistics.{bots}"
    offers = [
        offer("With the same deal", "s", afresh=False),
        offer("With unseen cards dealt afresh", "a", afresh=True),
    ]
    page.post_message(requests.AskToChoose(f"Take over at move {moment + 1}?", about, offers))
