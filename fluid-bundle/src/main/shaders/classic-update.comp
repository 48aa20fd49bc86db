#version 450
// The classic model's work on single cells.
#include "grid.glsl"

// Bits of `mode`: keep the advected gases; take the pressure's slope off the wind; add the inflows;
// keep an advected wind that a solve has projected itself.
const int TAKE_GASES = 1, PROJECT = 2, END_STEP = 4, TAKE_WIND = 8;
// The model has no speed of sound. This limit only keeps a solve that diverges finite.
layout(constant_id = 4) const float WIND_LIMIT = 1;

layout(binding = 2) restrict readonly buffer Advected { vec2 advected[]; };
layout(binding = 3) restrict readonly buffer Pressure { float pressure[]; };
layout(binding = 4) restrict readonly buffer Inflows { vec2 inflows[]; };
layout(binding = 5) restrict buffer Gases { vec2 gases[]; };
// Comes as the wind before the solve, and leaves mirrored in the wind after it.
layout(binding = 6) restrict buffer Kept { vec2 kept[]; };
layout(binding = 7) restrict writeonly buffer Wind { vec2 wind[]; };

void main() {
  uint thread = gl_LocalInvocationIndex;
  ivec2 cell = ivec2(gl_WorkGroupID.xy * uvec2(COLUMNS, ROWS) + uvec2(thread % COLUMNS, thread / COLUMNS));
  if (!inside(cell)) return;
  int index = indexOf(cell);
  uint flags = flagsOf(index);
  bool air = has(flags, AIR);
  if ((mode & TAKE_GASES) != 0) {
    vec2 moved = mix(advected[index], vec2(0), lessThan(advected[index], vec2(1e-20)));
    gases[index] = air ? moved : gases[index] + moved;
  }
  if ((mode & PROJECT) != 0) {
    vec2 before = kept[index], after = vec2(0);
    [[unroll]] for (int axis = 0; axis < 2; axis++) {
      if (!has(flags, OPEN << axis)) continue;
      bool lowIsAir = has(flags, INNER << axis) || !air;
      float low = lowIsAir ? pressure[paddedIndexOf(cell - ivec2(1 - axis, axis))] : 0;
      after[axis] = clamp(before[axis] - ((air ? pressure[paddedIndexOf(cell)] : 0) - low), -WIND_LIMIT, WIND_LIMIT);
    }
    wind[index] = after;
    kept[index] = 2 * after - before;
  }
  if ((mode & TAKE_WIND) != 0) {
    vec2 after = clamp(advected[index], -WIND_LIMIT, WIND_LIMIT);
    wind[index] = after;
    kept[index] = 2 * after - kept[index];
  }
  if ((mode & END_STEP) != 0 && has(flags, INFLOW)) {
    gases[index] = max(gases[index] + inflows[index], 0);
  }
}
