#version 450
// Carries the wind for half a step, pushes it down the slope of density, and leaves the solve's
// right-hand side. No trace is longer than a cell, so every sample comes from a 3 by 3 patch that a
// thread holds in registers.
#include "gas.glsl"

layout(constant_id = 14) const bool MACCORMACK = true;
layout(constant_id = 15) const int STAGE = 0;
// FIRST carries the wind and keeps it. REFLECTED carries the wind mirrored in what was kept, and
// SECOND what was kept.
const int FIRST = 0, REFLECTED = 1, SECOND = 2;

layout(binding = 2) restrict readonly buffer Wind { vec2 wind[]; };
layout(binding = 3) restrict readonly buffer Gases { vec2 gases[]; };
layout(binding = 4) restrict buffer Kept { vec2 kept[]; };
layout(binding = 5) restrict writeonly buffer Pushed { vec2 pushed[]; };
layout(binding = 6) restrict writeonly buffer Source { uint source[]; };

// A spare row at each end and a cell more, so that the rim reads rubbish instead of clamping.
shared vec2 tile[(ROWS + 2) * COLUMNS + 2];

// A patch is indexed [along][across] the axis of its faces. These are the four that a sample mixes.
vec4 corners(mat3 p, vec2 offset) {
  vec3 side = offset.x < 0 ? p[0] : p[2];
  bool below = offset.y < 0;
  return vec4(p[1][1], side[1], below ? p[1][0] : p[1][2], below ? side[0] : side[2]);
}

float bilinear(vec4 c, vec2 at) {
  float near = c.x + at.x * (c.y - c.x);
  return near + at.y * (c.z + at.x * (c.w - c.z) - near);
}

float sampleAt(mat3 p, vec2 offset) { return bilinear(corners(p, offset), abs(offset)); }

// The offset of a midpoint trace. `other` holds the four faces of the other axis round this one.
vec2 trace(mat3 own, vec4 other, float cells) {
  vec2 mid = vec2(own[1][1], 0.25 * (other.x + other.y + other.z + other.w)) * (0.5 * cells);
  return cells * vec2(sampleAt(own, mid), bilinear(other, mid + 0.5));
}

#define PATCH_X(f, r) mat3(f[r][0].x, f[r + 1][0].x, f[r + 2][0].x, f[r][1].x, f[r + 1][1].x, \
    f[r + 2][1].x, f[r][2].x, f[r + 1][2].x, f[r + 2][2].x)
#define PATCH_Y(f, r) mat3(f[r][0].y, f[r][1].y, f[r][2].y, f[r + 1][0].y, f[r + 1][1].y, \
    f[r + 1][2].y, f[r + 2][0].y, f[r + 2][1].y, f[r + 2][2].y)
#define PATCH(f, r, axis) (axis == 0 ? PATCH_X(f, r) : PATCH_Y(f, r))

float densityAt(ivec2 cell) {
  vec2 both = gases[indexOrZero(cell)];
  return both.x + both.y;
}

void main() {
  if (groupIsDead()) return;
  ivec2 local = ivec2(gl_LocalInvocationIndex % COLUMNS, gl_LocalInvocationIndex / COLUMNS * RUN);
  ivec2 first = ivec2(gl_WorkGroupID.xy) * ivec2(COLUMNS - 3, ROWS - 3) - 1 + local;
  int slot = (local.y + 1) * COLUMNS + local.x + 1;
  float drag = STAGE == REFLECTED ? 1 : DRAG_FACTOR;
  float cells = 2 * SWEEP_CELLS * drag;

  vec2 flow[RUN + 2][3], carried[RUN + 2][3];
  [[unroll]] for (int r = 0; r < RUN + 2; r++) {
    [[unroll]] for (int c = 0; c < 3; c++) {
      int index = indexOrZero(first + ivec2(c - 1, r - 1));
      vec2 now = wind[index], before = STAGE == FIRST ? vec2(0) : kept[index];
      flow[r][c] = now;
      // Advection is linear in what it carries, so the first stage's drag can wait until the end.
      carried[r][c] = STAGE == FIRST ? now : STAGE == SECOND ? before : 2 * now - before;
    }
  }

  uint flags[RUN];
  vec2 result[RUN], least[RUN], most[RUN], ahead[RUN][2];
  [[unroll]] for (int r = 0; r < RUN; r++) {
    flags[r] = flagsAt(first + ivec2(0, r));
    [[unroll]] for (int axis = 0; axis < 2; axis++) {
      mat3 own = PATCH(flow, r, axis);
      mat3 cross = PATCH(flow, r, 1 - axis);
      vec4 other = vec4(cross[1][0], cross[1][1], cross[2][0], cross[2][1]);
      vec2 behind = trace(own, other, -cells);
      vec4 c = corners(PATCH(carried, r, axis), behind);
      result[r][axis] = has(flags[r], OPEN << axis) ? bilinear(c, abs(behind)) : 0;
      least[r][axis] = min(min(c.x, c.y), min(c.z, c.w));
      most[r][axis] = max(max(c.x, c.y), max(c.z, c.w));
      ahead[r][axis] = trace(own, other, cells);
    }
  }

  if (MACCORMACK) {
    [[unroll]] for (int r = 0; r < RUN; r++) tile[slot + r * COLUMNS] = result[r];
    barrier();
    vec2 guess[RUN + 2][3];
    [[unroll]] for (int r = 0; r < RUN + 2; r++) {
      [[unroll]] for (int c = 0; c < 3; c++) guess[r][c] = tile[slot + (r - 1) * COLUMNS + c - 1];
    }
    [[unroll]] for (int r = 0; r < RUN; r++) {
      [[unroll]] for (int axis = 0; axis < 2; axis++) {
        float back = sampleAt(PATCH(guess, r, axis), ahead[r][axis]);
        float better = result[r][axis] + 0.5 * (carried[r + 1][1][axis] - back);
        better = min(max(better, least[r][axis]), most[r][axis]);
        result[r][axis] = has(flags[r], OPEN << axis) ? better : 0;
      }
    }
    barrier();
  }

  bool owned[RUN];
  float density[RUN + 1], west[RUN];
  [[unroll]] for (int r = 0; r <= RUN; r++) density[r] = densityAt(first + ivec2(0, r - 1));
  [[unroll]] for (int r = 0; r < RUN; r++) west[r] = densityAt(first + ivec2(-1, r));
  [[unroll]] for (int r = 0; r < RUN; r++) {
    ivec2 cell = first + ivec2(0, r);
    ivec2 place = local + ivec2(0, r) - 1;
    owned[r] = inside(cell) && all(lessThan(uvec2(place), uvec2(COLUMNS - 3, ROWS - 3)));
    if (STAGE == FIRST) {
      result[r] *= drag;
      if (owned[r]) kept[indexOf(cell)] = result[r];
    }
    // The mirrored wind holds the first solve's push twice; once is right.
    if (STAGE == REFLECTED) result[r] -= carried[r + 1][1] - flow[r + 1][1];
    float here = density[r + 1];
    vec2 low = vec2(west[r], density[r]);
    vec2 inner = result[r] - 2 * STIFFNESS * (here - low) / (here + low + 2 * EPSILON);
    float outward = has(flags[r], AIR) ? -BREACH_SPEED : BREACH_SPEED;
    [[unroll]] for (int axis = 0; axis < 2; axis++) {
      result[r][axis] =
          has(flags[r], INNER << axis) ? inner[axis] : has(flags[r], OPEN << axis) ? outward : 0;
    }
    tile[slot + r * COLUMNS] = result[r];
  }
  barrier();

  [[unroll]] for (int r = 0; r < RUN; r++) {
    ivec2 cell = first + ivec2(0, r);
    int at = slot + r * COLUMNS;
    float b = (result[r].x - tile[at + 1].x + result[r].y - tile[at + COLUMNS].y) * (1 / STIFFNESS);
    // b over the coupling, with 1 + the count of inner faces in its last three bits: all that the
    // solve needs, in one word.
    uint faces = 1 + bitCount(flags[r] & 15 * INNER);
    if (owned[r]) {
      pushed[indexOf(cell)] = result[r];
      source[paddedIndexOf(cell)] = has(flags[r], AIR) ? floatBitsToUint(b) & ~7u | faces : 0u;
    }
  }
}
