// All the red-black sweeps of a solve. A thread keeps a block of 4 by SOLVE_RUN cells in registers,
// and trades only its rim. Each half sweep after the first spoils one more ring of the tile.

// The right-hand side that the advection leaves, and then the pressure; both with padded rows.
layout(binding = 3) readonly buffer Source { uvec4 source[]; };
layout(binding = 3) writeonly buffer Solution { vec4 solution[]; };

const int BLOCKS = SOLVE_COLUMNS / 4;
const int SOLVERS = BLOCKS * SOLVE_ROWS / SOLVE_RUN;
const int RIMS = (2 * SOLVE_RUN + 4) * SOLVERS;
#ifndef LEAST_RIMS // a kernel may ask for more, to use after the solve
#define LEAST_RIMS 0
#endif
shared float rims[RIMS > LEAST_RIMS ? RIMS : LEAST_RIMS];

float p[SOLVE_RUN][4], weight[SOLVE_RUN][4], given[SOLVE_RUN][4];

bool isSolver() { return SOLVERS == THREADS || gl_LocalInvocationIndex < SOLVERS; }

// Where this thread's block starts in the tile.
ivec2 blockPlace() {
  return ivec2(gl_LocalInvocationIndex % BLOCKS * 4, gl_LocalInvocationIndex / BLOCKS * SOLVE_RUN);
}

int rim(int x, int y) {
  return SOLVERS * (y == 0 ? x : y == SOLVE_RUN - 1 ? 4 + x : 6 + 2 * y + x / 3);
}

void publish(int colour) {
  [[unroll]] for (int y = 0; y < SOLVE_RUN; y++) {
    [[unroll]] for (int x = 0; x < 4; x++) {
      if ((x + y & 1) == colour && (x == 0 || x == 3 || y == 0 || y == SOLVE_RUN - 1)) {
        rims[rim(x, y) + int(gl_LocalInvocationIndex)] = p[y][x];
      }
    }
  }
}

// `near` holds the threads to the west, south, east and north.
void relax(int colour, ivec4 near) {
  barrier();
  if (!isSolver()) return;
  [[unroll]] for (int y = 0; y < SOLVE_RUN; y++) {
    [[unroll]] for (int x = 0; x < 4; x++) {
      if ((x + y & 1) == colour) {
        float around = (x == 0 ? rims[rim(3, y) + near.x] : p[y][max(x - 1, 0)])
            + (y == 0 ? rims[rim(x, SOLVE_RUN - 1) + near.y] : p[max(y - 1, 0)][x])
            + (x == 3 ? rims[rim(0, y) + near.z] : p[y][min(x + 1, 3)])
            + (y == SOLVE_RUN - 1 ? rims[rim(x, 0) + near.w] : p[min(y + 1, SOLVE_RUN - 1)][x]);
        p[y][x] = weight[y][x] * around + ((1 - RELAXATION) * p[y][x] + given[y][x]);
      }
    }
  }
  publish(colour);
}

// Solves a tile that owns all but `halo` cells on each side, a multiple of 4 across, and leaves each
// thread's block in `p`. The right-hand side starts at the word `start`.
void solve(ivec2 tile, ivec2 halo, int start) {
  ivec2 local = blockPlace(), owned = ivec2(SOLVE_COLUMNS, SOLVE_ROWS) - 2 * halo;
  ivec2 first = tile * owned - halo + local;
  ivec4 near = clamp(int(gl_LocalInvocationIndex) + ivec4(-1, -BLOCKS, 1, BLOCKS), 0, SOLVERS - 1);
  int red = halo.y & 1, black = 1 - red;

  if (isSolver()) [[unroll]] for (int y = 0; y < SOLVE_RUN; y++) {
    ivec2 cell = first + ivec2(0, y);
    uvec4 words = source[inside(cell) ? start + paddedIndexOf(cell) >> 2 : 0];
    uvec4 faces = words & (inside(cell) ? 7u : 0u);
    // The count goes into the mantissa of 2^23, which is quicker than converting it.
    vec4 count = uintBitsToFloat(faces | 0x4b000000u) - 8388608.0;
    vec4 share = clamp(count, 0.0, 1.0) / (count * (1 / RELAXATION) + (1 / COUPLING - 1) / RELAXATION);
    [[unroll]] for (int x = 0; x < 4; x++) {
      weight[y][x] = share[x];
      given[y][x] = share[x] * uintBitsToFloat(words[x] & ~7u);
      // From zero, the first red half sweep needs no neighbours.
      p[y][x] = (x + y & 1) == red ? given[y][x] : 0;
    }
  }
  if (isSolver()) publish(red);
  relax(black, near);
  [[dont_unroll]] for (int sweep = 1; sweep < SWEEPS; sweep++) {
    relax(red, near);
    relax(black, near);
  }

  if (isSolver()) [[unroll]] for (int y = 0; y < SOLVE_RUN; y++) {
    ivec2 cell = first + ivec2(0, y);
    if (inside(cell) && all(lessThan(uvec2(local + ivec2(0, y) - halo), uvec2(owned)))) {
      solution[paddedCells() + paddedIndexOf(cell) >> 2] = vec4(p[y][0], p[y][1], p[y][2], p[y][3]);
    }
  }
}
