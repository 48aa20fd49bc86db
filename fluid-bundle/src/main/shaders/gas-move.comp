#version 450
// Settles the wind with the solved pressure, and moves both gases by it in four sweeps: x, y, y, x.
// A thread takes RUN cells in a line along each sweep's axis, and so shares slopes and fluxes.
// What flows into a space cell stays there, unseen by the sweeps, until it is measured.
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

// A thread's line of cells. The masks have a bit for each cell from -2 to RUN + 1.
struct Line {
  float courant[RUN + 1];
  uint sloped;
  uint vents;
};

// The outermost cells matter only as neighbours, so the face towards them tells enough.
void note(inout Line line, int cell, uint flags, int axis) {
  uint bit = 1u << cell + 2;
  if (has(flags, AIR | 5 * OPEN << axis)) line.sloped |= bit;
  if (has(flags, SPACE)) line.vents |= bit;
  if (cell == -1 && !has(flags, INNER << axis)) line.vents |= bit >> 1;
  if (cell == RUN && !has(flags, 4 * INNER << axis)) line.vents |= bit << 1;
}

vec2 saturate(vec2 value) { return clamp(value, 0.0, 1.0); }

// Half the monotonized-central slope. Saturated products give the sign, or 0 where the two differ.
vec2 halfSlope(vec2 low, vec2 high) {
  vec2 magnitude = min(min(abs(low), abs(high)), 0.25 * abs(low + high));
  return magnitude * (saturate(low * 1e30) - saturate(high * -1e30));
}

void sweep(Line line, int start, int stride) {
  vec2 held[RUN + 4], q[RUN + 4], slope[RUN + 2], flux[RUN + 1];
  [[unroll]] for (int i = 0; i < RUN + 4; i++) {
    held[i] = tile[start + (i - 2) * stride];
    q[i] = has(line.vents, 1u << i) ? vec2(0) : held[i];
  }
  barrier();
  [[unroll]] for (int i = 0; i < RUN + 2; i++) {
    vec2 found = halfSlope(q[i + 1] - q[i], q[i + 2] - q[i + 1]);
    slope[i] = has(line.sloped, 2u << i) ? found : vec2(0);
  }
  [[unroll]] for (int i = 0; i <= RUN; i++) {
    float up = clamp(line.courant[i], 0.0, 1.0), down = clamp(-line.courant[i], 0.0, 1.0);
    flux[i] = up * (q[i + 1] + (1 - up) * slope[i]) - down * (q[i + 2] - (1 - down) * slope[i + 1]);
  }
  [[unroll]] for (int i = 0; i < RUN; i++) {
    // Precise, or a large density could swallow a flux that its neighbour keeps.
    precise vec2 net = flux[i] - flux[i + 1];
    tile[start + i * stride] = held[i + 2] + net;
  }
  barrier();
}

float pressureAt(ivec2 cell) { return pressure[inside(cell) ? paddedIndexOf(cell) : 0]; }

void main() {
  if (groupIsDead()) return;
  uint thread = gl_LocalInvocationIndex;
  ivec2 local = ivec2(thread % COLUMNS, thread / COLUMNS * RUN);
  ivec2 owned = ivec2(COLUMNS, ROWS) - 2 * HALO;
  ivec2 first = ivec2(gl_WorkGroupID.xy) * owned - HALO + local;
  int columnStart = SPARE + local.y * PITCH + local.x;
  int rowStart = SPARE + int(thread % ROWS * PITCH + thread / ROWS * RUN);

  uint flags[RUN + 2];
  float p[RUN + 2], west[RUN];
  vec2 gas[RUN], speed[RUN + 1];
  [[unroll]] for (int i = -1; i <= RUN; i++) {
    ivec2 cell = first + ivec2(0, i);
    flags[i + 1] = flagsAt(cell);
    p[i + 1] = pressureAt(cell);
    if (i >= 0) speed[max(i, 0)] = pushed[indexOrZero(cell)];
  }
  [[unroll]] for (int i = 0; i < RUN; i++) {
    ivec2 cell = first + ivec2(0, i);
    west[i] = pressureAt(cell - ivec2(1, 0));
    gas[i] = before[indexOrZero(cell)];
  }

  Line column, row;
  column.sloped = column.vents = row.sloped = row.vents = 0u;
  [[unroll]] for (int i = -1; i <= RUN; i++) note(column, i, flags[i + 1], 1);
  [[unroll]] for (int i = 0; i <= RUN; i++) {
    if (has(flags[i + 1], INNER)) speed[i].x -= STIFFNESS * (p[i + 1] - west[min(i, RUN - 1)]);
    if (has(flags[i + 1], 2 * INNER)) speed[i].y -= STIFFNESS * (p[i + 1] - p[i]);
    speed[i] = clamp(speed[i], -SOUND_SPEED, SOUND_SPEED);
    column.courant[i] = speed[i].y * SWEEP_CELLS;
  }
  bool mine[RUN];
  [[unroll]] for (int i = 0; i < RUN; i++) {
    ivec2 cell = first + ivec2(0, i);
    mine[i] = inside(cell) && all(lessThan(uvec2(local + ivec2(0, i) - HALO), uvec2(owned)));
    if (mine[i] && (mode & SETTLE) != 0) wind[indexOf(cell)] = speed[i];
    // The flags ride in the mantissa of a normal number, which no device flushes.
    uint riding = flags[i + 1] & 0xffffu | 0x3f800000u;
    tile[columnStart + i * PITCH] = vec2(speed[i].x * SWEEP_CELLS, uintBitsToFloat(riding));
  }
  barrier();
  [[unroll]] for (int i = -1; i <= RUN; i++) {
    vec2 turned = tile[rowStart + i];
    note(row, i, floatBitsToUint(turned.y), 0);
    if (i >= 0) row.courant[max(i, 0)] = turned.x;
  }
  barrier();
  [[unroll]] for (int i = 0; i < RUN; i++) tile[columnStart + i * PITCH] = gas[i];
  barrier();

  sweep(row, rowStart, 1);
  sweep(column, columnStart, PITCH);
  sweep(column, columnStart, PITCH);
  sweep(row, rowStart, 1);

  [[unroll]] for (int i = 0; i < RUN; i++) {
    int at = columnStart + i * PITCH, index = indexOf(first + ivec2(0, i));
    uint own = flags[i + 1];
    vec2 q = tile[at];
    if ((mode & DIFFUSE) != 0) {
      vec2 seep = vec2(0);
      if (has(own, INNER)) seep += tile[at - 1] - q;
      if (has(own, 2 * INNER)) seep += tile[at - PITCH] - q;
      if (has(own, 4 * INNER)) seep += tile[at + 1] - q;
      if (has(own, 8 * INNER)) seep += tile[at + PITCH] - q;
      q += DIFFUSION * seep;
    }
    if ((mode & END_STEP) != 0) {
      if (mine[i] && has(own, INFLOW)) q += inflows[index];
      q = mix(q, vec2(0), lessThan(q, vec2(1e-20)));
    }
    if (mine[i]) after[index] = q;
  }
}
