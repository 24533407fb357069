"""An executor that needs no other process."""


class InlineExecutor:
    async def run(self, task, *arguments):
        return task(*arguments)

    async def close(self):
        pass
