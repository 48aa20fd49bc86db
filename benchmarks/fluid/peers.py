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

import cupy as cp
import numpy as np

from classic import ITERATIONS, MOST_ITERATIONS, Classic
from gas import Gas
from ring import AIR, SOLID, ring, times_matrix

TOLERANCE = 1e-4
GRAPH_STEPS = 8  # of the gas model, which is so quick that launching a graph would show
SAMPLES = 31
RUN_MS = 5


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


def timed_as_graph(work, samples=SAMPLES):
    cp.cuda.Device().synchronize()
    with cp.cuda.Stream(non_blocking=True) as stream:
        work()
        stream.begin_capture()
        work()
        graph = stream.end_capture()
        return timed(lambda: graph.launch(stream), stream.synchronize, samples)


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


def gas_step(side):
    """The times of the gas step, and how much gas it has made after 60 steps."""
    cells, *wind = ring(side)
    gas = Gas(cells, cp.stack(wind), cp.random.random((2, side, side), cp.float32) * (cells == AIR))
    start = gas.total()
    for _ in range(60):
        gas.step()
    balance = gas.total() / start - 1
    unbroken = timed_as_graph(lambda: [gas.step() for _ in range(GRAPH_STEPS)])["ms"] / GRAPH_STEPS
    return {**timed_as_graph(gas.step), "ms": unbroken, "balance": balance}


def convergence(classic, residual_of):
    """Iterates until the residual that the iterations track is under the tolerance.

    Returns that count, and the count at which the true residual, which float32 keeps from following
    it all the way, was first within a tenth of its least.
    """
    classic.norms.fill(0)
    classic.curvatures.fill(0)
    classic.solve(classic.wind, 0)
    stride = classic.side // 32
    true = {}
    for done in range(stride, MOST_ITERATIONS + 1, stride):
        classic.iterate(done - stride, done)
        true[done] = residual_of(classic.pressure)
        under = cp.flatnonzero(classic.norms[:done + 1] < TOLERANCE**2 * classic.norms[0])
        if under.size:
            return int(under[0]), next(count for count in true if true[count] < 1.1 * min(true.values()))
    raise SystemExit(f"no convergence in {MOST_ITERATIONS} iterations")


def measure(side, with_libraries, converging):
    device = cp.cuda.runtime.getDeviceProperties(0)["name"].decode()
    classic = Classic(side)
    u, v = classic.wind
    b = (u + v - cp.roll(u, -1, 1) - cp.roll(v, -1, 0)) * (classic.cells == AIR)

    def report(name, times, **more):
        print(json.dumps({"name": name, "device": device, "size": side, **times, **more}), flush=True)

    def residual_of(pressure):
        rest = b - times_matrix(cp, classic.cells, pressure.astype(cp.float64))
        return float(cp.linalg.norm(rest) / cp.linalg.norm(b))

    def report_solve(name, times, pressure, **more):
        report(f"solve {name}", times, residual=residual_of(pressure), **more)

    report("gas cuda", gas_step(side))
    if converging:
        tracked, floor = convergence(classic, residual_of)
        count = min(tracked, floor)
        times = timed_as_graph(lambda: classic.solve(classic.wind, count), 3 if side <= 1024 else 1)
        report_solve("cuda, converged", times, classic.pressure, iterations=count, trackedIterations=tracked)
    report_solve("cuda", timed_as_graph(lambda: classic.solve(classic.wind)), classic.pressure)
    for result in library_solvers(classic.cells, b) if with_libraries else ():
        report_solve(*result)
    report("classic cuda", timed_as_graph(classic.step), finite=bool(cp.isfinite(u).all()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sides", nargs="*", type=int, default=[256, 1024, 4096], help="multiples of 256")
    parser.add_argument("--solvers", action="store_true", help="also time CuPy's and JAX's solves")
    parser.add_argument("--converge", action="store_true", help="also time plain CG until it converges")
    options = parser.parse_args()
    for side in options.sides:
        if not 0 < side <= 4096 or side % 256:
            parser.error(f"a side must be a multiple of 256 up to 4096, not {side}")
        measure(side, options.solvers, options.converge)
