#!/usr/bin/env python3
"""Times the yardsticks for `hotplate bench fluid` on an NVIDIA GPU, in float32, on the same scene.

It needs CuPy, and JAX for --solvers. The method is in docs/air.md.
"""
import argparse
import json
import math
import os
import statistics
import time
from pathlib import Path

import cupy as cp
import numpy as np

AIR, SOLID, SPACE = range(3)
ITERATIONS = 50
SAMPLES = 31
RUN_MS = 5


def ring(side):
    """The cells and wind of RingScene.java, indexed [y, x], with the wind in cells a step."""
    y, x = np.indices((side, side))
    room = side // 4

    def near(place, middle, reach):
        return (middle - reach <= place) & (place < middle + reach)

    def door(across, along):
        at_middle = near(along, room // 2, side // 64) | near(along, 3 * room + room // 2, side // 64)
        return at_middle & np.isin(across, [room, 2 * room, 3 * room])

    walls = (x % room == 0) | (y % room == 0) | (np.maximum(x, y) == side - 1)
    core = near(x, 2 * room, room) & near(y, 2 * room, room)
    breach = (y == 0) & near(x, room // 2, side // 128)
    cells = np.select([breach, door(x, y) | door(y, x), walls | core], [SPACE, AIR, SOLID], AIR)
    free = cells != SOLID
    turn = 2 * np.pi / side
    u = np.sin(turn * (7 * x + 3 * y)) * (free & np.roll(free, 1, 1))
    v = np.cos(turn * (5 * x - 9 * y)) * (free & np.roll(free, 1, 0))
    return cp.asarray(cells, cp.uint8), cp.asarray(u, cp.float32), cp.asarray(v, cp.float32)


def times_matrix(arrays, cells, pressure):
    """The pressure matrix times a field, in CuPy or JAX."""
    shifts = [(step, axis) for step in (-1, 1) for axis in (0, 1)]
    pulls = ((pressure - arrays.roll(pressure, *s)) * (arrays.roll(cells, *s) != SOLID) for s in shifts)
    return sum(pulls) * (cells == AIR)


def timed(launch, wait, samples=SAMPLES):
    """Median milliseconds of a launch: in an unbroken run, and when each is waited for."""

    def median(count):
        found = []
        for _ in range(samples):
            began = time.perf_counter()
            for _ in range(count):
                launch()
            wait()
            found.append((time.perf_counter() - began) * 1000 / count)
        return statistics.median(found)

    launch()
    wait()
    waited = median(1)
    return {"ms": median(math.ceil(RUN_MS / waited)) if waited < RUN_MS else waited, "waitedMs": waited}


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
        self.norms, self.curvatures = cp.zeros((2, ITERATIONS + 1))

    def fields(self, count):
        return [cp.zeros((self.side, self.side), cp.float32) for _ in range(count)]

    def call(self, name, *arguments, run=1):
        self.kernels.get_function(name)((self.side // 32, self.side // (8 * run)), (32, 8), arguments)

    def solve(self, wind):
        self.norms.fill(0)
        self.curvatures.fill(0)
        self.call("start", self.pressure, self.residual, self.directions[0], self.norms, *wind, self.cells)
        for k in map(np.int32, range(ITERATIONS)):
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


def timed_as_graph(work):
    cp.cuda.Device().synchronize()
    with cp.cuda.Stream(non_blocking=True) as stream:
        work()
        stream.begin_capture()
        work()
        graph = stream.end_capture()
        return timed(lambda: graph.launch(stream), stream.synchronize)


def library_solvers(cells, b):
    """Yields the name, times and answer of CuPy's and JAX's conjugate gradients."""
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    import jax
    from cupyx.scipy import sparse
    from cupyx.scipy.sparse.linalg import cg

    side, flat = len(cells), cells.ravel()
    air = (flat == AIR).astype(cp.float32)
    faces = sum((cp.roll(flat, stride) != SOLID) * air for stride in (-side, -1, 1, side))
    upper = sparse.diags([-air[:-1] * air[1:], -air[:-side] * air[side:]], [1, side], format="csr")
    matrix = upper + upper.T.tocsr() + sparse.diags(faces + 1 - air, format="csr")

    def with_cupy():
        return cg(matrix, b.ravel(), rtol=0, maxiter=ITERATIONS)[0]

    yield "cupy", timed(with_cupy, cp.cuda.Device().synchronize, 5), with_cupy().reshape(b.shape)

    @jax.jit
    def solved(flags, given):
        return jax.scipy.sparse.linalg.cg(
            lambda p: times_matrix(jax.numpy, flags, p), given, tol=0, maxiter=ITERATIONS)[0]

    inputs = jax.device_put((cells.get(), b.get()))
    times = timed(lambda: solved(*inputs).block_until_ready(), lambda: None, 5)
    yield "jax", times, cp.asarray(np.asarray(solved(*inputs)))


def measure(side, with_libraries):
    device = cp.cuda.runtime.getDeviceProperties(0)["name"].decode()
    classic = Classic(side)
    u, v = classic.wind
    b = (u + v - cp.roll(u, -1, 1) - cp.roll(v, -1, 0)) * (classic.cells == AIR)

    def report(name, times, **more):
        print(json.dumps({"name": name, "device": device, "size": side, **times, **more}), flush=True)

    def report_solve(name, times, pressure):
        rest = b - times_matrix(cp, classic.cells, pressure.astype(cp.float64))
        report(f"solve {name}", times, residual=float(cp.linalg.norm(rest) / cp.linalg.norm(b)))

    report_solve("cuda", timed_as_graph(lambda: classic.solve(classic.wind)), classic.pressure)
    for result in library_solvers(classic.cells, b) if with_libraries else ():
        report_solve(*result)
    report("classic cuda", timed_as_graph(classic.step), finite=bool(cp.isfinite(u).all()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sides", nargs="*", type=int, default=[256, 1024, 4096], help="multiples of 256")
    parser.add_argument("--solvers", action="store_true", help="also time CuPy's and JAX's solves")
    options = parser.parse_args()
    for side in options.sides:
        if side <= 0 or side % 256:
            parser.error(f"a side must be a multiple of 256, not {side}")
        measure(side, options.solvers)
