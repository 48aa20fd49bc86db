#version 450
// Settles the wind with the solved pressure, and moves both gases by it in four sweeps: x, y, y, x.
// A thread takes RUN cells in a line along each sweep's axis, and so shares slopes and fluxes.
// A space cell holds what it has vented, negated in the tile, where the sweeps see it as empty.
#include "gas.glsl"

const int SETTLE = 1, DIFFUSE = 2, END_STEP = 4; // bits of `mode`

layout(binding = 2) readonly buffer Pushed { vec2 pushed[]; };
layout(binding = 3) restrict readonly buffer Pressure { float pressure[]; };
layout(binding = 4) restrict readonly buffer Before { vec2 before[]; };
layout(binding = 5) restrict readonly buffer Inflows { vec2 inflows[]; };
layout(binding = 6) writeonly buffer Wind { vec2 wind[]; };
layout(binding = 7) restrict writeonly buffer After { vec2 after[]; };

const int HALO = 5;
const int PITCH = COLUMNS + 1; // odd, so that neither axis has bank conflicts
const int SPARE = 2 * PITCH;   // lets the halo read rubbish instead of clamping
shared vec2 tile[ROWS * PITCH + 2 * SPARE];

// A thread's line of cells. Flags become factors: a GPU multiplies twice as fast as it selects.
struct Line {
  float halfCourant[RUN + 1]; // at the faces of the line
  float steepness[RUN + 2];   // from the cell before the line: huge, or 0 beside a shut face
  float sign[RUN];            // -1 in space
};

float steepnessOf(uint flags, int axis) { return has(flags, AIR | 5 * OPEN << axis) ? 1e30 : 0; }
float signOf(uint flags) { return has(flags, SPACE) ? -1 : 1; }
vec2 saturate(vec2 value) { return clamp(value, 0.0, 1.0); }

// Half the monotonized-central slope. Saturated products give the sign, or 0 where the two differ.
vec2 halfSlope(vec2 low, vec2 high, float steepness) {
  vec2 magnitude = min(min(abs(low), abs(high)), 0.25 * abs(low + high));
  return magnitude * (saturate(low * steepness) - saturate(high * -steepness));
}

void sweep(Line line, int start, int stride) {
  vec2 held[RUN + 4], twice[RUN + 4], slope[RUN + 2], flux[RUN + 1];
  [[unroll]] for (int i = 0; i < RUN + 4; i++) {
    held[i] = tile[start + (i - 2) * stride];
    twice[i] = held[i] + abs(held[i]);
  }
  barrier();
  [[unroll]] for (int i = 0; i < RUN + 2; i++) {
    slope[i] = halfSlope(twice[i + 1] - twice[i], twice[i + 2] - twice[i + 1], line.steepness[i]);
  }
  [[unroll]] for (int i = 0; i <= RUN; i++) {
    vec2 way = saturate(vec2(line.halfCourant[i], -line.halfCourant[i]));
    flux[i] = way.x * (twice[i + 1] + (1 - 2 * way.x) * slope[i])
        - way.y * (twice[i + 2] - (1 - 2 * way.y) * slope[i + 1]);
  }
  [[unroll]] for (int i = 0; i < RUN; i++) {
    tile[start + i * stride] = held[i + 2] + line.sign[i] * (flux[i] - flux[i + 1]);
  }
  barrier();
}

// A place beside the grid wraps round to the next row, and one beyond it goes to cell 0. Either way
// a shut face lies between it and the grid.
int wrapped(int index) { return uint(index) < uint(size.x * size.y) ? index : 0; }

float pressureAt(ivec2 cell) {
  return pressure[min(uint(paddedIndexOf(cell)), uint(paddedIndexOf(size - 1)))];
}

void main() {
  if (groupIsDead()) return;
  uint thread = gl_LocalInvocationIndex;
  ivec2 local = ivec2(thread % COLUMNS, thread / COLUMNS * RUN);
  ivec2 corner = ivec2(gl_WorkGroupID.xy) * (ivec2(COLUMNS, ROWS) - 2 * HALO);
  ivec2 first = corner - HALO + local;
  int columnStart = SPARE + local.y * PITCH + local.x;
  int rowStart = SPARE + int(thread % ROWS * PITCH + thread / ROWS * RUN);
  uvec2 owned = min(ivec2(COLUMNS, ROWS) - 2 * HALO, size - corner);
  uint ownedRows = uint(local.x - HALO) < owned.x ? owned.y : 0u;

  uint flags[RUN + 2];
  float p[RUN + 2], west[RUN];
  vec2 gas[RUN], speed[RUN + 1];
  [[unroll]] for (int i = -1; i <= RUN; i++) {
    ivec2 cell = first + ivec2(0, i);
    flags[i + 1] = flagsOf(wrapped(indexOf(cell)));
    p[i + 1] = pressureAt(cell);
    if (i >= 0) speed[max(i, 0)] = pushed[wrapped(indexOf(cell))];
  }
  [[unroll]] for (int i = 0; i < RUN; i++) {
    west[i] = pressureAt(first + ivec2(-1, i));
    gas[i] = before[wrapped(indexOf(first + ivec2(0, i)))];
  }

  Line column, row;
  [[unroll]] for (int i = 0; i < RUN + 2; i++) column.steepness[i] = steepnessOf(flags[i], 1);
  [[unroll]] for (int i = 0; i <= RUN; i++) {
    if (has(flags[i + 1], INNER)) speed[i].x -= STIFFNESS * (p[i + 1] - west[min(i, RUN - 1)]);
    if (has(flags[i + 1], 2 * INNER)) speed[i].y -= STIFFNESS * (p[i + 1] - p[i]);
    speed[i] = clamp(speed[i], -SOUND_SPEED, SOUND_SPEED);
    column.halfCourant[i] = speed[i].y * (SWEEP_CELLS / 2);
  }
  [[unroll]] for (int i = 0; i < RUN; i++) {
    if (uint(local.y + i - HALO) < ((mode & SETTLE) != 0 ? ownedRows : 0u)) {
      wind[indexOf(first + ivec2(0, i))] = speed[i];
    }
    column.sign[i] = signOf(flags[i + 1]);
    // The rows' threads need these too. One number tells both the steepness and the sign.
    float kind = column.sign[i] + steepnessOf(flags[i + 1], 0);
    tile[columnStart + i * PITCH] = vec2(speed[i].x * (SWEEP_CELLS / 2), kind);
  }
  barrier();
  [[unroll]] for (int i = -1; i <= RUN; i++) {
    vec2 turned = tile[rowStart + i];
    row.steepness[i + 1] = turned.y > 1 ? turned.y : 0;
    if (i >= 0) row.halfCourant[max(i, 0)] = turned.x;
    if (i >= 0 && i < RUN) row.sign[clamp(i, 0, RUN - 1)] = min(turned.y, 1);
  }
  barrier();
  [[unroll]] for (int i = 0; i < RUN; i++) tile[columnStart + i * PITCH] = column.sign[i] * gas[i];
  barrier();

  sweep(row, rowStart, 1);
  sweep(column, columnStart, PITCH);
  sweep(column, columnStart, PITCH);
  sweep(row, rowStart, 1);

  [[unroll]] for (int i = 0; i < RUN; i++) gas[i] = column.sign[i] * tile[columnStart + i * PITCH];
  if ((mode & DIFFUSE) != 0) {
    [[unroll]] for (int i = 0; i < RUN; i++) {
      int at = columnStart + i * PITCH;
      vec2 around[4] = {tile[at - 1], tile[at - PITCH], tile[at + 1], tile[at + PITCH]};
      vec2 seep = vec2(0);
      [[unroll]] for (int face = 0; face < 4; face++) {
        if (has(flags[i + 1], INNER << face)) seep += around[face] - gas[i];
      }
      gas[i] += DIFFUSION * seep;
    }
  }
  float least = (mode & END_STEP) != 0 ? 1e-20 : 0;
  uint flowing = (mode & END_STEP) != 0 ? INFLOW : 0u;
  [[unroll]] for (int i = 0; i < RUN; i++) {
    int index = indexOf(first + ivec2(0, i));
    if (uint(local.y + i - HALO) < ownedRows) {
      if ((flags[i + 1] & flowing) != 0u) gas[i] += inflows[index];
      after[index] = mix(gas[i], vec2(0), lessThan(gas[i], vec2(least)));
    }
  }
}
