"""The scene on which every step is timed."""
import cupy as cp
import numpy as np

AIR, SOLID, SPACE = range(3)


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
