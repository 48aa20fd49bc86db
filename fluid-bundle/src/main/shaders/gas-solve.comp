#version 450
// All the red-black sweeps of a solve. A thread keeps a block of 4 by RUN cells in registers, and
// trades only its rim. Each half sweep spoils one more ring of the tile, hence the halo.
#include "gas.glsl"

layout(binding = 2) restrict readonly buffer Source { uvec4 source[]; };
layout(binding = 3) restrict writeonly buffer Pressure { vec4 pressure[]; };

const int HALO = 2 * SWEEPS;
const int BLOCKS = COLUMNS / 4;
shared float rims[(2 * RUN + 4) * THREADS];

int rim(int x, int y) {
  return THREADS * (y == 0 ? x : y == RUN - 1 ? 4 + x : 6 + 2 * y + x / 3);
}

void main() {
  if (groupIsDead()) return;
  int thread = int(gl_LocalInvocationIndex);
  ivec2 local = ivec2(thread % BLOCKS * 4, thread / BLOCKS * RUN);
  ivec2 owned = ivec2(COLUMNS, ROWS) - 2 * HALO;
  ivec2 first = ivec2(gl_WorkGroupID.xy) * owned - HALO + local;
  int west = max(thread - 1, 0), east = min(thread + 1, THREADS - 1);
  int south = max(thread - BLOCKS, 0), north = min(thread + BLOCKS, THREADS - 1);

  vec4 p[RUN], weight[RUN], given[RUN];
  [[unroll]] for (int y = 0; y < RUN; y++) {
    ivec2 cell = first + ivec2(0, y);
    uvec4 words = inside(cell) ? source[paddedIndexOf(cell) >> 2] : uvec4(0);
    [[unroll]] for (int x = 0; x < 4; x++) {
      uint faces = words[x] & 7u;
      float diagonal = float(faces) + (1 / COUPLING - 1);
      weight[y][x] = faces == 0u ? 0 : RELAXATION / diagonal;
      given[y][x] = weight[y][x] * uintBitsToFloat(words[x] & ~7u);
      // From zero, the first red half sweep needs no neighbours.
      p[y][x] = (x + y) % 2 == 0 ? given[y][x] : 0;
      if ((x + y) % 2 == 0 && (x % 3 == 0 || y == 0 || y == RUN - 1)) {
        rims[rim(x, y) + thread] = p[y][x];
      }
    }
  }

  [[dont_unroll]] for (int sweep = 0; sweep < SWEEPS; sweep++) {
    [[unroll]] for (int colour = 1; colour >= 0; colour--) {
      if (colour == 0 && sweep == SWEEPS - 1) continue;
      barrier();
      [[unroll]] for (int y = 0; y < RUN; y++) {
        [[unroll]] for (int pair = 0; pair < 2; pair++) {
          int x = 2 * pair + (y + colour) % 2;
          float around = (x == 0 ? rims[rim(3, y) + west] : p[y][max(x - 1, 0)])
              + (x == 3 ? rims[rim(0, y) + east] : p[y][min(x + 1, 3)])
              + (y == 0 ? rims[rim(x, RUN - 1) + south] : p[max(y - 1, 0)][x])
              + (y == RUN - 1 ? rims[rim(x, 0) + north] : p[min(y + 1, RUN - 1)][x]);
          p[y][x] = weight[y][x] * around + ((1 - RELAXATION) * p[y][x] + given[y][x]);
        }
      }
      [[unroll]] for (int y = 0; y < RUN; y++) {
        [[unroll]] for (int pair = 0; pair < 2; pair++) {
          int x = 2 * pair + (y + colour) % 2;
          if (x % 3 == 0 || y == 0 || y == RUN - 1) rims[rim(x, y) + thread] = p[y][x];
        }
      }
    }
  }

  [[unroll]] for (int y = 0; y < RUN; y++) {
    ivec2 cell = first + ivec2(0, y);
    if (inside(cell) && all(lessThan(uvec2(local + ivec2(0, y) - HALO), uvec2(owned)))) {
      pressure[paddedIndexOf(cell) >> 2] = p[y];
    }
  }
}
