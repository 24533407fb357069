from tools.benchmarks.classic.bot import Classic as Classic
