class FireEscapeLogger:
    """A solution may give any global name a new meaning, even a built-in one, so this keeps its own."""

    import builtins as built
    import os
    import re
    import time
    import typing

    def __init__(self) -> None:
        self.counts: dict[int, int] = {}
        self.total = 0
        self.sampled = self.time.perf_counter()

    def words(self, value: "typing.Any", depth: int) -> "list[str]":
        built = self.built
        if value is None and depth == 0 or built.isinstance(value, (built.int, built.float)):
            return [f"{value}"]
        if built.isinstance(value, built.str):
            return [f"{value!r}"] if built.len(value) == 1 else self.re.findall(r"-?\d+", value[:40])
        if built.hasattr(value, "__dict__") and not built.isinstance(value, built.tuple):
            value = [*value.__dict__.values()]
        if depth < 2 and built.isinstance(value, (built.tuple, built.list)) and built.len(value) <= 6:
            return [word for item in value for word in self.words(item, depth + 1)]
        return []

    def probe(self, number: int, value: object) -> object:
        now = self.time.perf_counter()
        if now - self.sampled > 0.005:
            self.os.write(2, f"\2{number} {(now - self.sampled) * 1000:.0f}\n".encode())
            self.sampled = now
        count = self.counts.get(number, 0)
        if count < 2000 and self.total < 40000:
            self.total += 1
            self.counts[number] = count + 1
            self.os.write(2, f"\1{number} {' '.join(self.words(value, 0))}\n".encode())
        return value


fire_escape_probe = FireEscapeLogger().probe
