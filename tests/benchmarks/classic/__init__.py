from tests.benchmarks.classic.bot import Classic as Classic
