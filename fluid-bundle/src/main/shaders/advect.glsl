// What the two kernels share that carry the wind for half a step, push it down the slope of density,
// and leave the solve's right-hand side. No trace is longer than a cell.

// The stages. FIRST carries the wind and keeps it. REFLECTED carries the wind mirrored in what was
// kept, and SECOND what was kept.
const int FIRST = 0, REFLECTED = 1, SECOND = 2;

// Advection is linear in what it carries, so the first stage's drag can wait until the end.
float dragOf(int stage) { return stage == REFLECTED ? 1 : DRAG_FACTOR; }

vec2 carriedBy(int stage, vec2 now, vec2 before) {
  return stage == FIRST ? now : stage == SECOND ? before : 2 * now - before;
}

// Offsets are [along, across] the axis of a face. `c` holds that face, the next along, the next
// across, and the one between those two.
float bilinear(vec4 c, vec2 offset) {
  float near = c.x + abs(offset.x) * (c.y - c.x);
  return near + abs(offset.y) * (c.z + abs(offset.x) * (c.w - c.z) - near);
}

float leastOf(vec4 c) { return min(min(c.x, c.y), min(c.z, c.w)); }
float mostOf(vec4 c) { return max(max(c.x, c.y), max(c.z, c.w)); }

// The midpoint traces with the wind and against it mirror each other's first half.
struct Midpoint {
  vec2 offset;         // with the wind
  float behind, ahead; // how far across each whole trace goes
};

// `other` holds the four faces of the other axis round this one.
Midpoint midpoint(float own, vec4 other, float cells) {
  float rising = other.x + other.w, falling = other.y + other.z;
  vec2 mid = vec2(own * (0.5 * cells), (rising + falling) * (0.125 * cells));
  float even = 2 * mid.y + mid.x * mid.y * cells * (rising - falling);
  float odd = (other.w - other.x) * (mid.x + mid.y) + (other.y - other.z) * (mid.x - mid.y);
  return Midpoint(mid, 0.5 * cells * odd - even, 0.5 * cells * odd + even);
}

float densityOf(vec2 both) { return both.x + both.y + EPSILON; }
vec2 pushOf(vec2 lowDensities, float density) { return (lowDensities - density) / (lowDensities + density); }
bvec2 lowFaces(uint bits, uint kind) { return bvec2(has(bits, kind), has(bits, 2 * kind)); }

vec2 pushedWind(uint bits, vec2 speed, vec2 push) {
  vec2 outward = vec2(has(bits, AIR) ? -BREACH_SPEED : BREACH_SPEED);
  return mix(mix(vec2(0), outward, lowFaces(bits, OPEN)), speed + 2 * STIFFNESS * push, lowFaces(bits, INNER));
}

// b over the coupling, with 1 + the count of inner faces in its last three bits: all that the solve
// needs, in one word.
uint sourceWord(uint bits, float inflow) {
  uint word = floatBitsToUint(inflow * (1 / STIFFNESS)) & ~7u | 1 + bitCount(bits & 15 * INNER);
  return has(bits, AIR) ? word : 0u;
}
