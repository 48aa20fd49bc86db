"""The gas step in CUDA: the kernels of gas.cu, and their buffers."""
from pathlib import Path

import cupy as cp
import numpy as np

from ring import AIR, SOLID, SPACE

STEP_SPEED = 15  # metres a second that cross a cell in a step
LOW_MARGIN, HIGH_MARGIN = 32, 128
SOLVE_HALO = 16
SHAPE_NAMES = {
    "ADVECT": ("X", "Y", "RUN"),
    "SOLVE": ("X", "Y", "SPAN", "RUN", "BLOCKS"),
    "MOVE": ("X", "Y", "SPAN", "RUN", "BLOCKS"),
}
# For grids up to each side, the quickest shapes of those tried on an H200.
SHAPES = {
    512: {"ADVECT": (32, 8, 1), "SOLVE": (16, 16, 4, 4, 2), "MOVE": (16, 16, 2, 2, 1)},
    2048: {"ADVECT": (32, 8, 3), "SOLVE": (32, 16, 4, 8, 1), "MOVE": (16, 16, 4, 4, 2)},
    4096: {"ADVECT": (32, 4, 4), "SOLVE": (32, 16, 4, 6, 1), "MOVE": (16, 16, 4, 3, 2)},
}
KERNELS = ["advect<false>", "advect<true>", "move<false>", "move<true>"]


def compiled(shapes):
    defines = [f"-D{kernel}_{name}={value}" for kernel, names in SHAPE_NAMES.items()
               for name, value in zip(names, shapes[kernel])]
    code = Path(__file__).with_name("gas.cu").read_text(encoding="utf-8")
    return cp.RawModule(code=code, options=("--std=c++17", "--ftz=true", *defines), name_expressions=KERNELS)


def with_margin(field, fill=0):
    widths = [(0, 0)] * (field.ndim - 2) + [(LOW_MARGIN, HIGH_MARGIN)] * 2
    return cp.pad(field, widths, constant_values=fill)


def flags_of(cells):
    """The bits that gas.cu names, for cells that have a solid margin."""
    air = cells == AIR
    flags = air * 1 + (cells == SPACE) * 2
    for face, (shift, axis) in enumerate([(1, 1), (1, 0), (-1, 1), (-1, 0)]):
        other = cp.roll(cells, shift, axis)
        flags += ((cells != SOLID) & (other != SOLID) & (air | (other == AIR))) * (4 << face)
        flags += (air & (other == AIR)) * (64 << face)
    return flags.astype(cp.uint16)


class Gas:
    """Takes the cells, the wind in cells a step, and the two gases."""

    def __init__(self, cells, wind, gases, shapes=None):
        self.side = len(cells)
        self.shapes = shapes or SHAPES[min(side for side in SHAPES if side >= self.side)]
        self.kernels = compiled(self.shapes)
        self.flags = flags_of(with_margin(cells, SOLID))
        self.wind = with_margin(wind * STEP_SPEED) * cp.stack([self.flags & 4 > 0, self.flags & 8 > 0])
        self.gases = with_margin(gases)
        self.kept, self.pushed, self.half_moved, self.inflows = cp.zeros((4, *self.gases.shape), cp.float32)
        self.vented = cp.zeros(1)

        x, y, run = self.shapes["ADVECT"]
        self.advected = self.live_tiles(x - 2, y * run - 2)
        x, y, span, run, _ = self.shapes["SOLVE"]
        self.solved = self.live_tiles(x * span - 2 * SOLVE_HALO, y * run - 2 * SOLVE_HALO)
        x, y, span, run, _ = self.shapes["MOVE"]
        self.moved = [self.live_tiles(x * span - 8, y * run - 8),
                      self.live_tiles(x * span - 8 - 2 * span, y * run - 10)]

    def live_tiles(self, width, height):
        """The first cell of each tile that has air or an open face."""
        across, up = -(-self.side // width), -(-self.side // height)
        covered = self.flags[LOW_MARGIN:, LOW_MARGIN:][:up * height, :across * width]
        y, x = cp.nonzero((covered & 61).reshape(up, height, across, width).any(axis=(1, 3)))
        return ((LOW_MARGIN + y * height) * len(self.flags) + LOW_MARGIN + x * width).astype(cp.int32)

    def call(self, name, shape, tiles, *fields, copies=1):
        grid = tiles, np.int32(len(self.flags)), np.int32(self.flags.size), self.flags
        self.kernels.get_function(name)((copies * len(tiles),), self.shapes[shape][:2], grid + fields)

    def step(self):
        stages = ("false", self.gases, self.half_moved), ("true", self.half_moved, self.gases)
        for (last, before, after), moved in zip(stages, self.moved):
            self.call(f"advect<{last}>", "ADVECT", self.advected, self.wind, before, self.kept, self.pushed)
            self.call("solve", "SOLVE", self.solved, self.pushed, self.wind)
            self.call(f"move<{last}>", "MOVE", moved, self.wind, before, self.inflows, after, self.vented, copies=2)

    def total(self):
        """All the gas that is aboard or has been vented."""
        return float(self.gases.sum(dtype=cp.float64) + self.vented[0])
