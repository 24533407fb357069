"""A finished game's story and reviews, which the executor works out while a screen waits."""

from collections.abc import Callable, Iterator

from exploding_tui.analysis.review import Review
from exploding_tui.coach.executor import Executor, ExecutorFailed
from exploding_tui.coach.reviews import review_game
from exploding_tui.coach.verdicts import NO_REVIEW, describe_accuracy, describe_review
from exploding_tui.common.errors import sentence
from exploding_tui.engine.record import Record
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.story import Passage, gist, story
from exploding_tui.present.notes import Note


class Hindsight:
    def __init__(self, record: Record, executor: Executor, changed: Callable[[], object]) -> None:
        self._record, self._executor, self._changed = record, executor, changed
        you = record.people[0] if len(record.people) == 1 else None
        self.narrator = Narrator(record.names, you)
        self._gist = [Passage(line) for line in gist(record, self.narrator)]
        self._story: list[Passage] = []
        self.reviews: dict[int, Review] = {}
        self._excuses: dict[int, str] = {}

    def expects(self, seat: int) -> bool:
        """Whether this seat's review is here, or may yet come."""
        return seat not in self._excuses

    async def work_out(self, seat: int | None) -> None:
        """The story, and this seat's review."""
        think = self._executor.run
        try:
            self._story = self._story or await think(story, self._record, self.narrator)
        except ExecutorFailed:
            self._story = [*self._gist, Passage("The rest of the story could not be worked out.")]
        self._changed()
        if seat and seat not in self.reviews:
            try:
                if review := await think(review_game, self._record, seat):
                    self.reviews[seat] = review
                else:
                    self._excuses[seat] = NO_REVIEW
            except ExecutorFailed:
                self._excuses[seat] = "the review could not be worked out"
            self._changed()

    def story(self, seat: int | None) -> list[Note]:
        """This seat's regret waits for its review, so that the two never disagree."""
        review = self.reviews.get(seat) if seat else None
        blameless = None if review and review.mistakes else seat
        lines = [passage.told(blameless) for passage in self._story or self._gist]
        return [Note(line) for line in ([" ".join(lines)] if self._record.rules.solo else lines)]

    def verdict(self, seat: int) -> Iterator[Note]:
        yield self.accuracy(seat)
        if review := self.reviews.get(seat):
            yield Note(describe_review(review)[0], "text" if review.solo else "dim")
        yield from self.mistakes(seat)

    def accuracy(self, seat: int) -> Note:
        if review := self.reviews.get(seat):
            you = self.narrator.is_you(seat) or review.solo
            whose = "" if you else f"{self.narrator.subject(seat)} · "
            return Note(whose + describe_accuracy(review), "accent")
        excuse = self._excuses.get(seat)
        return Note(sentence(excuse) if excuse else "Reviewing the moves…", "dim")

    def mistakes(self, seat: int) -> Iterator[Note]:
        review = self.reviews.get(seat)
        for mistake in describe_review(review)[1:] if review else ():
            yield from (Note(""), Note(mistake))
