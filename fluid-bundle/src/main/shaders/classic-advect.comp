#version 450
// Carries the gases or a wind any distance. MacCormack takes two dispatches: a guess, and then its
// correction. At the grid's edge the wind slips freely.
#include "grid.glsl"

layout(constant_id = 4) const bool GASES = false;
layout(constant_id = 5) const bool CORRECT = false;
layout(constant_id = 6) const float CELLS = 1; // travelled for each metre a second

layout(binding = 2) readonly buffer Wind { vec2 wind[]; };
layout(binding = 3) readonly buffer Carried { vec2 carried[]; };
layout(binding = 4) readonly buffer Guess { vec2 guess[]; };
layout(binding = 5) writeonly buffer Result { vec2 result[]; };

const int WIND = 0, CARRIED = 1, GUESS = 2;

vec2 fetch(int field, int index) {
  return field == WIND ? wind[index] : field == CARRIED ? carried[index] : guess[index];
}

struct Square {
  ivec4 index;
  vec2 fraction;
  bvec2 beyond; // whether the high side is past the last cell
};

Square squareAt(vec2 at) {
  vec2 whole = floor(at);
  ivec2 low = clamp(ivec2(whole), ivec2(0), size - 1), high = clamp(ivec2(whole) + 1, ivec2(0), size - 1);
  ivec4 index = ivec4(low.yy, high.yy) * size.x + ivec4(low.x, high.x, low.x, high.x);
  return Square(index, at - whole, greaterThanEqual(whole, vec2(size - 1)));
}

float bilinear(vec4 c, vec2 at) { return mix(mix(c.x, c.y, at.x), mix(c.z, c.w, at.x), at.y); }

// The faces at the high edge of the grid are shut, and are not stored.
vec4 faces(int field, int axis, Square s) {
  vec4 c = vec4(fetch(field, s.index.x)[axis], fetch(field, s.index.y)[axis],
                fetch(field, s.index.z)[axis], fetch(field, s.index.w)[axis]);
  return !s.beyond[axis] ? c : c * (axis == 0 ? vec4(1, 0, 1, 0) : vec4(1, 1, 0, 0));
}

// Places are in cells from the centre of cell (0, 0); a face lies half a cell before its cell.
vec2 faceShift(int axis) { return axis == 0 ? vec2(0.5, 0) : vec2(0, 0.5); }

float sampleFaces(int field, int axis, vec2 place) {
  Square s = squareAt(place + faceShift(axis));
  return bilinear(faces(field, axis, s), s.fraction);
}

vec2 windAt(vec2 place) { return vec2(sampleFaces(WIND, 0, place), sampleFaces(WIND, 1, place)); }

vec2 trace(vec2 place, vec2 speed, float cells) {
  return place + cells * windAt(place + 0.5 * cells * speed);
}

float limited(float value, vec4 c) {
  return clamp(value, min(min(c.x, c.y), min(c.z, c.w)), max(max(c.x, c.y), max(c.z, c.w)));
}

vec2 moveWind(ivec2 cell, int index, uint flags) {
  vec2 moved = vec2(0);
  [[unroll]] for (int axis = 0; axis < 2; axis++) {
    if (!has(flags, OPEN << axis)) continue;
    vec2 place = cell - faceShift(axis), speed;
    speed[axis] = wind[index][axis];
    speed[1 - axis] = sampleFaces(WIND, 1 - axis, place);
    Square behind = squareAt(trace(place, speed, -CELLS) + faceShift(axis));
    vec4 c = faces(CARRIED, axis, behind);
    if (CORRECT) {
      float back = sampleFaces(GUESS, axis, trace(place, speed, CELLS));
      moved[axis] = limited(guess[index][axis] + 0.5 * (carried[index][axis] - back), c);
    } else {
      moved[axis] = bilinear(c, behind.fraction);
    }
  }
  return moved;
}

// A column for each gas. Space is empty, and a wall looks like the cell that asks.
mat2x4 densities(int field, Square s, vec2 own) {
  mat4x2 c;
  [[unroll]] for (int i = 0; i < 4; i++) {
    uint flags = flagsOf(s.index[i]);
    vec2 held = fetch(field, s.index[i]);
    c[i] = has(flags, AIR) ? held : has(flags, SPACE) ? vec2(0) : own;
  }
  return transpose(c);
}

vec2 bilinear(mat2x4 c, vec2 at) { return vec2(bilinear(c[0], at), bilinear(c[1], at)); }

vec2 moveGases(ivec2 cell, int index, uint flags) {
  if ((flags & (AIR | 15 * OPEN)) == 0u) return vec2(0);
  vec2 own = has(flags, AIR) ? carried[index] : vec2(0), speed = windAt(cell);
  Square behind = squareAt(trace(cell, speed, -CELLS));
  mat2x4 c = densities(CARRIED, behind, own);
  if (!CORRECT) return bilinear(c, behind.fraction);
  Square ahead = squareAt(trace(cell, speed, CELLS));
  vec2 back = bilinear(densities(GUESS, ahead, guess[index]), ahead.fraction);
  vec2 better = guess[index] + 0.5 * (own - back);
  return vec2(limited(better.x, c[0]), limited(better.y, c[1]));
}

void main() {
  uint thread = gl_LocalInvocationIndex;
  ivec2 cell = ivec2(gl_WorkGroupID.xy * uvec2(COLUMNS, ROWS) + uvec2(thread % COLUMNS, thread / COLUMNS));
  if (!inside(cell)) return;
  int index = indexOf(cell);
  uint flags = flagsOf(index);
  result[index] = GASES ? moveGases(cell, index, flags) : moveWind(cell, index, flags);
}
