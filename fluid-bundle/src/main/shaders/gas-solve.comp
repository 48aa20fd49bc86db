#version 450
// All the red-black sweeps of a solve. A thread keeps a block of 4 by RUN cells in registers, and
// trades only its rim. Each half sweep spoils one more ring of the tile, hence the halo.
#include "gas.glsl"

layout(binding = 2) restrict readonly buffer Source { uvec4 source[]; };
layout(binding = 3) restrict writeonly buffer Pressure { vec4 pressure[]; };

const int HALO = 2 * SWEEPS;
const int RED = 0, BLACK = 1;
const int BLOCKS = COLUMNS / 4;
shared float rims[(2 * RUN + 4) * THREADS];

float p[RUN][4], weight[RUN][4], given[RUN][4];

int rim(int x, int y) {
  return THREADS * (y == 0 ? x : y == RUN - 1 ? 4 + x : 6 + 2 * y + x / 3);
}

void publish(int colour) {
  [[unroll]] for (int y = 0; y < RUN; y++) {
    [[unroll]] for (int x = 0; x < 4; x++) {
      if ((x + y & 1) == colour && (x == 0 || x == 3 || y == 0 || y == RUN - 1)) {
        rims[rim(x, y) + int(gl_LocalInvocationIndex)] = p[y][x];
      }
    }
  }
}

// `near` holds the threads to the west, south, east and north.
void relax(int colour, ivec4 near) {
  barrier();
  [[unroll]] for (int y = 0; y < RUN; y++) {
    [[unroll]] for (int x = 0; x < 4; x++) {
      if ((x + y & 1) == colour) {
        float around = (x == 0 ? rims[rim(3, y) + near.x] : p[y][max(x - 1, 0)])
            + (y == 0 ? rims[rim(x, RUN - 1) + near.y] : p[max(y - 1, 0)][x])
            + (x == 3 ? rims[rim(0, y) + near.z] : p[y][min(x + 1, 3)])
            + (y == RUN - 1 ? rims[rim(x, 0) + near.w] : p[min(y + 1, RUN - 1)][x]);
        p[y][x] = weight[y][x] * around + ((1 - RELAXATION) * p[y][x] + given[y][x]);
      }
    }
  }
  publish(colour);
}

void main() {
  if (groupIsDead()) return;
  uint thread = gl_LocalInvocationIndex;
  ivec2 local = ivec2(thread % BLOCKS * 4, thread / BLOCKS * RUN);
  ivec2 owned = ivec2(COLUMNS, ROWS) - 2 * HALO;
  ivec2 first = ivec2(gl_WorkGroupID.xy) * owned - HALO + local;
  ivec4 near = clamp(int(thread) + ivec4(-1, -BLOCKS, 1, BLOCKS), 0, THREADS - 1);

  [[unroll]] for (int y = 0; y < RUN; y++) {
    ivec2 cell = first + ivec2(0, y);
    uvec4 words = source[inside(cell) ? paddedIndexOf(cell) >> 2 : 0];
    uvec4 faces = words & (inside(cell) ? 7u : 0u);
    vec4 share = min(vec4(faces), 1) * RELAXATION / (vec4(faces) + (1 / COUPLING - 1));
    [[unroll]] for (int x = 0; x < 4; x++) {
      weight[y][x] = share[x];
      given[y][x] = share[x] * uintBitsToFloat(words[x] & ~7u);
      // From zero, the first red half sweep needs no neighbours.
      p[y][x] = (x + y & 1) == RED ? given[y][x] : 0;
    }
  }
  publish(RED);
  relax(BLACK, near);
  [[dont_unroll]] for (int sweep = 1; sweep < SWEEPS; sweep++) {
    relax(RED, near);
    relax(BLACK, near);
  }

  [[unroll]] for (int y = 0; y < RUN; y++) {
    ivec2 cell = first + ivec2(0, y);
    if (inside(cell) && all(lessThan(uvec2(local + ivec2(0, y) - HALO), uvec2(owned)))) {
      pressure[paddedIndexOf(cell) >> 2] = vec4(p[y][0], p[y][1], p[y][2], p[y][3]);
    }
  }
}
