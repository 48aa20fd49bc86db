// What the two kernels share that settle the wind with the solved pressure, and move both gases by it
// in four sweeps: x, y, y, x. A space cell holds what it has vented. That is negated while the gases
// move, and the sweeps see the cell as empty.

const int SETTLE = 1, DIFFUSE = 2, END_STEP = 4; // what a move does besides

// Less is 0, so that no density is negative or slow to work with.
const float LEAST_DENSITY = 1e-20;

// Two cells for each sweep of an axis, and one for diffusion.
const int HALO = 5;

layout(binding = 2) buffer Pushed { vec2 pushed[]; };
layout(binding = 4) buffer Before { vec2 before[]; };
layout(binding = 5) readonly buffer Inflows { vec2 inflows[]; };
layout(binding = 6) writeonly buffer Wind { vec2 wind[]; };
layout(binding = 7) writeonly buffer After { vec2 after[]; };

vec2 settled(uint bits, vec2 speed, vec2 lowPressures, float pressure) {
  if (has(bits, INNER)) speed.x -= STIFFNESS * (pressure - lowPressures.x);
  if (has(bits, 2 * INNER)) speed.y -= STIFFNESS * (pressure - lowPressures.y);
  return clamp(speed, -SOUND_SPEED, SOUND_SPEED);
}

// Flags become factors: a GPU multiplies twice as fast as it selects.
float steepnessOf(uint bits, int axis) { return has(bits, AIR | 5 * OPEN << axis) ? 1e30 : 0.0; }
float signOf(uint bits) { return has(bits, SPACE) ? -1.0 : 1.0; }
vec2 doubledOrEmpty(vec2 held) { return held + abs(held); }

// Half the monotonized-central slope. Saturated products give the sign, or 0 where the two differ.
vec2 halfSlope(vec2 low, vec2 high, float steepness) {
  vec2 magnitude = min(min(abs(low), abs(high)), 0.25 * abs(low + high));
  return magnitude * (clamp(low * steepness, 0.0, 1.0) - clamp(high * -steepness, 0.0, 1.0));
}

// What leaves a cell through a face, given the wind out of it and the slope towards it.
vec2 outflow(vec2 twice, vec2 slope, float speed) {
  float way = clamp(speed * (SWEEP_CELLS / 2), 0.0, 1.0);
  return way * (twice + (1 - 2 * way) * slope);
}

vec2 flushed(vec2 gases) { return mix(gases, vec2(0), lessThan(gases, vec2(LEAST_DENSITY))); }
