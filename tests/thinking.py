"""A thinker that needs no other process."""


class InlineThinker:
    async def think(self, task, *arguments):
        return task(*arguments)

    async def close(self):
        pass
