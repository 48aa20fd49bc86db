"""The classic step in CUDA: the kernels of classic.cu, and their buffers."""
from pathlib import Path

import cupy as cp
import numpy as np

from ring import AIR, ring

ITERATIONS = 50
MOST_ITERATIONS = 40_000


class Classic:
    """The kernels of classic.cu, and their buffers."""

    def __init__(self, side):
        self.side = side
        self.run = max(1, min(8, side // 256))
        self.kernels = cp.RawModule(
            code=Path(__file__).with_name("classic.cu").read_text(encoding="utf-8"),
            options=("--std=c++17", f"-DSIDE={side}", f"-DRUN={self.run}"),
        )
        self.cells, *self.wind = ring(side)
        self.gases = [cp.random.random((side, side), cp.float32) * (self.cells == AIR) for _ in range(2)]
        self.half, self.mirrored, self.directions = (self.fields(2) for _ in range(3))
        self.pressure, self.residual, self.product, self.guessed, self.moved = self.fields(5)
        self.norms, self.curvatures = cp.zeros((2, MOST_ITERATIONS + 1))

    def fields(self, count):
        return [cp.zeros((self.side, self.side), cp.float32) for _ in range(count)]

    def call(self, name, *arguments, run=1):
        self.kernels.get_function(name)((self.side // 32, self.side // (8 * run)), (32, 8), arguments)

    def solve(self, wind, iterations=ITERATIONS):
        self.norms[:iterations + 1].fill(0)
        self.curvatures[:iterations + 1].fill(0)
        self.call("start", self.pressure, self.residual, self.directions[0], self.norms, *wind, self.cells)
        self.iterate(0, iterations)

    def iterate(self, first, end):
        """Goes on with a solve. The sums of these iterations must be 0."""
        for k in map(np.int32, range(first, end)):
            last, direction = self.directions[k % 2], self.directions[1 - k % 2]
            self.call("turn", direction, self.product, self.curvatures, last, self.residual,
                      self.norms, self.cells, k, run=self.run)
            self.call("descend", self.pressure, self.residual, self.norms, direction, self.product,
                      self.curvatures, k, run=self.run)

    def advect(self, out, field, wind, x, y, steps):
        where = np.float32([x, y, steps])
        self.call("guess", self.guessed, field, *wind, *where)
        self.call("improve", out, field, self.guessed, *wind, self.cells, *where)

    def step(self):
        for gas in self.gases:
            self.advect(self.moved, gas, self.wind, 0.5, 0.5, 1)
            gas[...] = self.moved
        for out, carried, wind in (self.half, self.wind, self.wind), (self.wind, self.mirrored, self.half):
            self.advect(out[0], carried[0], wind, 0, 0.5, 0.5)
            self.advect(out[1], carried[1], wind, 0.5, 0, 0.5)
            self.solve(out)
            self.call("project", *out, *self.mirrored, self.pressure, self.cells)
