"""An event loop whose clock jumps to the next timer, so that no test really waits."""

import asyncio
import functools
import selectors


class _Jumps(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "every task is waiting, and no timer is set"
        self.now += timeout
        return []


class _FakeClockLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._jumps = _Jumps()
        super().__init__(self._jumps)

    def time(self):
        return self._jumps.now

    def run_in_executor(self, executor, call, *arguments):
        """At once, since the clock would jump ahead of a thread."""
        done = self.create_future()
        done.set_result(call(*arguments))
        return done


def now():
    return asyncio.get_running_loop().time()


def on_fake_clock(test):
    """Makes a plain function of an async one. An error that no task caught fails it too."""

    @functools.wraps(test)
    def run(*arguments, **options):
        uncaught = []
        with asyncio.Runner(loop_factory=_FakeClockLoop) as runner:
            runner.get_loop().set_exception_handler(lambda _, context: uncaught.append(context))
            result = runner.run(test(*arguments, **options))
        assert not uncaught
        return result

    return run
