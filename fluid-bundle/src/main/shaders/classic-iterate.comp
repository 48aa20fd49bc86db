#version 450
// One iteration of conjugate gradients in one dispatch. Every workgroup adds up the sums that the
// last dispatch left, which give both step lengths: the next |r|² follows from |Ap|², and is then
// found afresh, so that no error builds up. Ap is worked out twice instead of being stored.
// A thread takes 4 by RUN cells. The tile's halo is one such block wide and one row high.
#include "grid.glsl"
#include "sum.glsl"

layout(constant_id = 4) const bool BEGIN = false;
layout(constant_id = 5) const float CONTROL = 0;
layout(constant_id = 6) const bool ONE_TILE = false; // whether each tile has its own workgroup
layout(constant_id = 7) const uint SHARE = 1;        // workgroups for each thread, rounded up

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
#define OWNED uvec2(COLUMNS - 8, ROWS - 2)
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

// The iterations write over the wind's spare cell, but cell 0's faces are always shut.
int indexOrZero(ivec2 cell) { return inside(cell) ? indexOf(cell) : 0; }
int blockOf(ivec2 cell) { return inside(cell) ? paddedIndexOf(cell) >> 2 : 0; }
int firstResidual() { return paddedCells() >> 2; }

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
      if (inside(cell) && all(lessThan(place, OWNED))) kept[index] = through.xy;
    }
  }
}

// Steps along the direction, turns it, and returns this thread's share of the new sums.
vec4 advance(ivec2 first, ivec2 local, float alpha, float beta) {
  int slot = (local.y + 1) * BLOCKS + local.x / 4;
  bool owned[RUN];
  vec4 next[RUN], sum = vec4(0);
  [[unroll]] for (int r = 0; r < RUN; r++) {
    ivec2 cell = first + ivec2(0, r);
    int block = paddedIndexOf(cell) >> 2;
    owned[r] = inside(cell) && all(lessThan(uvec2(local + ivec2(-4, r - 1)), OWNED));
    vec4 rest = inside(cell) ? residual[r] - alpha * applied[r] : vec4(0);
    uvec4 turned = floatBitsToUint(rest + beta * direction[r]) & ~7u | faces[r];
    tile[slot + r * BLOCKS] = next[r] = uintBitsToFloat(turned);
    if (owned[r]) {
      after[block] = turned;
      after[firstResidual() + block] = floatBitsToUint(rest);
      sum.x += dot(rest, rest);
      if (BEGIN) sum.w += dot(found[r], found[r]);
      else pressure[block] = (mode == 1 ? vec4(0) : found[r]) + alpha * direction[r];
    }
  }
  barrier();
  [[unroll]] for (int r = 0; r < RUN; r++) {
    int at = slot + r * BLOCKS;
    vec4 again = laplacian(faces[r], next[r],
        tile[at - 1].w, r == 0 ? tile[at - BLOCKS] : next[max(r - 1, 0)],
        tile[at + 1].x, r == RUN - 1 ? tile[at + BLOCKS] : next[min(r + 1, RUN - 1)]);
    if (owned[r]) sum.yz += vec2(dot(next[r], again), dot(again, again));
  }
  return sum;
}

// Alpha and beta. Below the noise a sealed region has no solution left to find; b = 0 ends there too.
vec2 stepLengths(vec4 share) {
  vec4 last = groupSum(share);
  if (!(last.x > last.w && last.y > 1e-12 * last.x)) return vec2(0);
  float alpha = last.x / last.y;
  return vec2(alpha, max(0, alpha * (last.z / last.y) - 1));
}

// `mode` counts the dispatches of a solve, from 0 for the beginning. The first two skip no tile, and
// so clear what other kernels have left in the dead ones, and in their sums.
void main() {
  uint thread = gl_LocalInvocationIndex, group = gl_WorkGroupID.x, groups = gl_NumWorkGroups.x;
  if (ONE_TILE && mode > 1 && isDead(group)) return;
  uvec2 tiles = (size + OWNED - 1) / OWNED;
  ivec2 local = ivec2(thread % BLOCKS * 4, thread / BLOCKS * RUN);

  vec4 share = vec4(0), sum = vec4(0);
  if (!BEGIN) {
    uint earlier = (~mode & 1) * groups;
    [[unroll]] for (uint i = 0; i < SHARE; i++) {
      uint other = thread + i * THREADS;
      share += sums[earlier + min(other, groups - 1)] * float(other < groups);
    }
    sum.w = sums[earlier + group].w * float(thread == 0);
  }
  vec2 lengths = BEGIN || ONE_TILE ? vec2(0) : stepLengths(share);
  for (uint number = group; number < tiles.x * tiles.y; number += groups) {
    if (!ONE_TILE && mode > 1 && isDead(number)) continue;
    ivec2 first = ivec2(uvec2(number % tiles.x, number / tiles.x) * OWNED) - ivec2(4, 1) + local;
    if (BEGIN) begin(first, local);
    else load(first);
    // This late, the tile and the sums wait for memory together.
    if (ONE_TILE && !BEGIN) lengths = stepLengths(share);
    sum += advance(first, local, lengths.x, lengths.y);
    if (ONE_TILE) break;
    barrier();
  }
  sum = groupSum(sum);
  if (thread == 0) sums[(mode & 1) * groups + group] = sum;
}
