#version 450
// One iteration of conjugate gradients in one dispatch. Every workgroup adds up the sums that the
// last dispatch left, which give both step lengths: the next |r|² follows from |Ap|², and is then
// found afresh, so that no error builds up. Ap is worked out twice instead of being stored.
// A thread takes 4 by RUN cells. The tile's halo is one such block wide and one row high.
#include "grid.glsl"
#include "sum.glsl"

layout(constant_id = 4) const bool BEGIN = false;
layout(constant_id = 5) const float CONTROL = 0;

// The directions and then the residuals, 0 outside the air. The last three bits of a direction count
// its cell's open faces, so that an iteration reads no flags; any direction that near will do.
layout(binding = 2) readonly buffer Before { uvec4 before[]; };
layout(binding = 2) readonly buffer BeforeByCell { uint beforeByCell[]; };
layout(binding = 2) readonly buffer Wind { vec2 wind[]; }; // instead, at the beginning
layout(binding = 3) restrict writeonly buffer After { uvec4 after[]; };
layout(binding = 4) buffer Pressure { vec4 pressure[]; };
layout(binding = 4) readonly buffer Swell { float swell[]; }; // instead, at the beginning
// Two halves, used in turn, each with a workgroup's r·r, p·Ap, Ap·Ap and rounding noise in b.
layout(binding = 5) restrict buffer Sums { vec4 sums[]; };
layout(binding = 6) restrict writeonly buffer Kept { vec2 kept[]; };
layout(binding = 7) restrict readonly buffer Gases { vec2 gases[]; };

const int BLOCKS = COLUMNS / 4;
// With a spare row at each end, so that the halo reads rubbish instead of clamping.
shared vec4 tile[(ROWS + 2) * BLOCKS];

uvec4 faces[RUN];
vec4 residual[RUN], direction[RUN], applied[RUN], found[RUN];

vec4 laplacian(uvec4 count, vec4 here, float west, vec4 south, float east, vec4 north) {
  // The count goes into the mantissa of 2^23, which is quicker than converting it.
  vec4 n = uintBitsToFloat(count | 0x4b000000u) - 8388608.0;
  vec4 around = vec4(west, here.xyz) + vec4(here.yzw, east) + (south + north);
  return clamp(n, 0.0, 1.0) * (n * here - around);
}

int blockOf(ivec2 cell) { return inside(cell) ? paddedIndexOf(cell) >> 2 : 0; }
int firstResidual() { return paddedIndexOf(ivec2(0, size.y)) >> 2; }

float directionAt(ivec2 cell) {
  float value = uintBitsToFloat(beforeByCell[inside(cell) ? paddedIndexOf(cell) : 0]);
  return inside(cell) ? value : 0;
}

void load(ivec2 first) {
  uvec4 rows[RUN + 2];
  [[unroll]] for (int r = -1; r <= RUN; r++) {
    ivec2 cell = first + ivec2(0, r);
    rows[r + 1] = before[blockOf(cell)] & (inside(cell) ? ~0u : 0u);
  }
  [[unroll]] for (int r = 0; r < RUN; r++) {
    ivec2 cell = first + ivec2(0, r);
    residual[r] = uintBitsToFloat(before[firstResidual() + blockOf(cell)]);
    found[r] = pressure[blockOf(cell)];
    faces[r] = rows[r + 1] & 7u;
    direction[r] = uintBitsToFloat(rows[r + 1]);
    applied[r] = laplacian(faces[r], direction[r],
        directionAt(cell - ivec2(1, 0)), uintBitsToFloat(rows[r]),
        directionAt(cell + ivec2(4, 0)), uintBitsToFloat(rows[r + 2]));
  }
}

// Takes b as the residual, and leaves its rounding noise in `found`.
void begin(ivec2 first, ivec2 local) {
  [[unroll]] for (int r = 0; r < RUN; r++) {
    direction[r] = applied[r] = vec4(0);
    [[unroll]] for (int x = 0; x < 4; x++) {
      ivec2 cell = first + ivec2(x, r);
      int index = indexOrZero(cell);
      uint flags = flagsAt(cell);
      vec4 through = vec4(wind[index],
          wind[indexOrZero(cell + ivec2(1, 0))].x, wind[indexOrZero(cell + ivec2(0, 1))].y);
      float b = through.x - through.z + through.y - through.w + swell[index];
      float scale = dot(abs(through), vec4(0.25)) + CONTROL * (gases[index].x + gases[index].y);
      faces[r][x] = has(flags, AIR) ? bitCount(flags & 15 * OPEN) : 0;
      residual[r][x] = faces[r][x] > 0u ? b : 0;
      found[r][x] = faces[r][x] > 0u ? 1e-6 * scale : 0;
      uvec2 place = local + ivec2(-4, r - 1);
      if (inside(cell) && all(lessThan(place, uvec2(COLUMNS - 8, ROWS - 2)))) kept[index] = through.xy;
    }
  }
}

// `mode` counts the dispatches of a solve, from 0 for the beginning.
void main() {
  uint thread = gl_LocalInvocationIndex, group = gl_WorkGroupID.x, groups = gl_NumWorkGroups.x;
  uvec2 owned = uvec2(COLUMNS - 8, ROWS - 2), tiles = (size + owned - 1) / owned;
  ivec2 local = ivec2(thread % BLOCKS * 4, thread / BLOCKS * RUN);
  int slot = (local.y + 1) * BLOCKS + local.x / 4;

  vec4 last = vec4(0), sum = vec4(0);
  bool known = BEGIN;
  float alpha = 0, beta = 0;
  for (uint number = group; number < tiles.x * tiles.y; number += groups) {
    // The first two dispatches clear what other kernels have left in dead tiles.
    if (known && mode > 1 && isDead(number)) continue;
    ivec2 first = ivec2(uvec2(number % tiles.x, number / tiles.x) * owned) - ivec2(4, 1) + local;
    // There are no more workgroups than twice the threads. These loads overlap with the tile's.
    vec4 low, high;
    if (!known) {
      low = sums[(~mode & 1) * groups + min(thread, groups - 1)];
      high = sums[(~mode & 1) * groups + min(thread + THREADS, groups - 1)];
    }
    if (BEGIN) begin(first, local);
    else load(first);
    if (!known) {
      known = true;
      last = groupSum(low * float(thread < groups) + high * float(thread + THREADS < groups));
      // Below the noise, a sealed region has no solution left to find; b = 0 ends here too.
      if (last.x > last.w && last.y > 1e-12 * last.x) {
        alpha = last.x / last.y;
        beta = max(0, alpha * (last.z / last.y) - 1);
      }
      if (group == 0 && thread == 0) sum.w = last.w;
    } else {
      barrier();
    }
    vec4 next[RUN];
    [[unroll]] for (int r = 0; r < RUN; r++) {
      residual[r] = inside(first + ivec2(0, r)) ? residual[r] - alpha * applied[r] : vec4(0);
      next[r] = uintBitsToFloat(floatBitsToUint(residual[r] + beta * direction[r]) & ~7u | faces[r]);
      tile[slot + r * BLOCKS] = next[r];
    }
    barrier();
    [[unroll]] for (int r = 0; r < RUN; r++) {
      ivec2 cell = first + ivec2(0, r);
      int at = slot + r * BLOCKS, block = paddedIndexOf(cell) >> 2;
      vec4 again = laplacian(faces[r], next[r],
          tile[at - 1].w, r == 0 ? tile[at - BLOCKS] : next[max(r - 1, 0)],
          tile[at + 1].x, r == RUN - 1 ? tile[at + BLOCKS] : next[min(r + 1, RUN - 1)]);
      if (inside(cell) && all(lessThan(uvec2(local + ivec2(-4, r - 1)), owned))) {
        sum.xyz += vec3(dot(residual[r], residual[r]), dot(next[r], again), dot(again, again));
        after[block] = floatBitsToUint(next[r]) & ~7u | faces[r];
        after[firstResidual() + block] = floatBitsToUint(residual[r]);
        if (BEGIN) sum.w += dot(found[r], found[r]);
        else pressure[block] = (mode == 1 ? vec4(0) : found[r]) + alpha * direction[r];
      }
    }
  }
  sum = groupSum(sum);
  if (thread == 0) sums[(mode & 1) * groups + group] = sum;
}
