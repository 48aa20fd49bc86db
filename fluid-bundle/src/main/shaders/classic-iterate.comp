#version 450
// One iteration of conjugate gradients in one dispatch. Every workgroup adds up the sums that the
// last dispatch left, which give both step lengths: the next |r|² follows from |Ap|², and is then
// found afresh, so that no error builds up. Ap is worked out twice instead of being stored.
#include "grid.glsl"
#include "sum.glsl"

layout(constant_id = 4) const bool BEGIN = false;
layout(constant_id = 5) const float CONTROL = 0;

// Pairs of residual and direction. When beginning, `before` is the wind instead.
layout(binding = 2) restrict readonly buffer Before { vec2 before[]; };
layout(binding = 3) restrict writeonly buffer After { vec2 after[]; };
// When beginning, it holds the swell, which neighbouring tiles read; the first iteration clears it.
layout(binding = 4) restrict buffer Pressure { float pressure[]; };
// Two halves, used in turn, each with a workgroup's r·r, p·Ap, Ap·Ap and rounding noise in b.
layout(binding = 5) restrict buffer Sums { vec4 sums[]; };
layout(binding = 6) restrict writeonly buffer Kept { vec2 kept[]; };
layout(binding = 7) restrict readonly buffer Gases { vec2 gases[]; };

shared float tile[(ROWS + 2) * COLUMNS]; // with a spare row at each end

float laplacian(uint flags, float here, vec4 around) {
  float sum = 0;
  [[unroll]] for (int face = 0; face < 4; face++) {
    if (has(flags, OPEN << face)) sum += here - around[face];
  }
  return has(flags, AIR) ? sum : 0;
}

// Other kernels borrow these buffers, so only open faces lead to values that mean something.
vec2 beforeAt(int index) { return before[clamp(index, 0, size.x * size.y - 1)]; }

uint flags[RUN];
float residual[RUN], direction[RUN], applied[RUN], found[RUN];

void load(ivec2 first) {
  int start = indexOf(first);
  vec2 column[RUN + 2];
  [[unroll]] for (int r = -1; r <= RUN; r++) column[r + 1] = beforeAt(start + r * size.x);
  [[unroll]] for (int r = 0; r < RUN; r++) {
    int index = start + r * size.x, safe = clamp(index, 0, size.x * size.y - 1);
    flags[r] = flagsAt(first + ivec2(0, r));
    found[r] = pressure[safe];
    vec2 here = column[r + 1], east = beforeAt(index + 1);
    if (BEGIN) {
      vec4 faces = vec4(here, has(flags[r], 4 * OPEN) ? east.x : 0,
                        has(flags[r], 8 * OPEN) ? column[r + 2].y : 0);
      residual[r] = faces.x - faces.z + faces.y - faces.w + found[r];
      direction[r] = 0;
      applied[r] = 0;
      found[r] = 1e-6 * (dot(abs(faces), vec4(0.25)) + CONTROL * (gases[safe].x + gases[safe].y));
    } else {
      vec4 around = vec4(beforeAt(index - 1).y, column[r].y, east.y, column[r + 2].y);
      [[unroll]] for (int face = 0; face < 4; face++) {
        if (!has(flags[r], INNER << face)) around[face] = 0;
      }
      residual[r] = here.x;
      direction[r] = here.y;
      applied[r] = laplacian(flags[r], here.y, around);
    }
  }
}

// `mode` counts the dispatches of a solve, from 0 for the beginning.
void main() {
  int thread = int(gl_LocalInvocationIndex), group = int(gl_WorkGroupID.x);
  int groups = int(gl_NumWorkGroups.x);
  ivec2 owned = ivec2(COLUMNS, ROWS) - 2, tiles = (size + owned - 1) / owned;
  ivec2 local = ivec2(thread % COLUMNS, thread / COLUMNS * RUN);
  int slot = (local.y + 1) * COLUMNS + local.x;

  vec4 last = vec4(0), sum = vec4(0);
  if (!BEGIN) {
    for (int at = thread; at < groups; at += THREADS) last += sums[(~mode & 1) * groups + at];
  }
  bool known = BEGIN;
  float alpha = 0, beta = 0;
  for (int number = group; number < tiles.x * tiles.y; number += groups) {
    if (known && !BEGIN && isDead(number)) continue;
    ivec2 first = ivec2(number % tiles.x, number / tiles.x) * owned - 1 + local;
    load(first);
    // After the first loads, so that they and the sums wait for memory together.
    if (!known) {
      known = true;
      last = groupSum(last);
      // Below the noise, a sealed region has no solution left to find; b = 0 ends here too.
      if (last.x > last.w && last.y > 1e-12 * last.x) {
        alpha = last.x / last.y;
        beta = max(0, alpha * (last.z / last.y) - 1);
      }
      if (group == 0 && thread == 0) sum.w = last.w;
    } else {
      barrier();
    }
    float next[RUN];
    [[unroll]] for (int r = 0; r < RUN; r++) {
      residual[r] = has(flags[r], AIR) ? residual[r] - alpha * applied[r] : 0;
      next[r] = has(flags[r], AIR) ? residual[r] + beta * direction[r] : 0;
      tile[slot + r * COLUMNS] = next[r];
    }
    barrier();
    [[unroll]] for (int r = 0; r < RUN; r++) {
      ivec2 cell = first + ivec2(0, r);
      bool mine = inside(cell) && all(lessThan(uvec2(local + ivec2(0, r) - 1), uvec2(owned)));
      int index = indexOf(cell), at = slot + r * COLUMNS;
      vec4 around = vec4(tile[at - 1], tile[at - COLUMNS], tile[at + 1], tile[at + COLUMNS]);
      float again = laplacian(flags[r], next[r], around);
      if (BEGIN && mine) kept[index] = before[index];
      if (mine && has(flags[r], AIR)) {
        sum.xyz += vec3(residual[r] * residual[r], next[r] * again, again * again);
        after[index] = vec2(residual[r], next[r]);
        if (BEGIN) sum.w += found[r] * found[r];
        else pressure[index] = (mode == 1 ? 0 : found[r]) + alpha * direction[r];
      }
    }
  }
  sum = groupSum(sum);
  if (thread == 0) sums[(mode & 1) * groups + group] = sum;
}
