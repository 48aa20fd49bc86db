#version 450
// A whole stage in one dispatch, for a grid so small that starting a dispatch costs more than wide
// halos do: it solves, moves, and then advects for the stage that follows. If something has changed
// the air since the last step, a step begins with a dispatch that only advects.
// The wind goes from stage to stage before its push, and so serves as what the first stage keeps.
#include "gas.glsl"
#include "advect.glsl"
#include "move.glsl"

const int ONLY_ADVECT = 8; // a bit of `mode`, like those of move.glsl

// The push needs the moved gases one ring further out than the tile owns.
const int MOVE_HALO = HALO + 1;
const int OWNED_X = COLUMNS - 2 * MOVE_HALO, OWNED_Y = ROWS - 2 * MOVE_HALO;
const int MOVERS = COLUMNS * ROWS / RUN;

// Once the solve is over, its rims become four planes of the moved tile. Spare places at the ends of
// a plane let the halo read rubbish instead of clamping.
const int PLANE = (ROWS + 2) * COLUMNS;
const int PRESSURE = 0, FLOW = 2 * PLANE, CARRIED = 0, LOWWARD = 0, HIGHWARD = 2 * PLANE;
#define LEAST_RIMS (4 * PLANE)
#include "solve.glsl"
shared vec2 pairs[PLANE];

// The two stages keep their right-hand sides on either side of the pressure, so that neither writes
// what it reads. This kernel skips no tile, so the advected wind takes the place of the live tiles.
layout(binding = 1) writeonly buffer Advected { vec2 advected[]; };
layout(binding = 3) writeonly buffer NextSource { uint nextSource[]; };

vec2 fromPlanes(int slot) { return vec2(rims[slot], rims[slot + PLANE]); }

void toPlanes(int slot, vec2 both) {
  rims[slot] = both.x;
  rims[slot + PLANE] = both.y;
}

// A thread moves RUN cells, each MOVERS after the last.
#define EACH_CELL(i) if (gl_LocalInvocationIndex < MOVERS) [[unroll]] for (int i = 0; i < RUN; i++)
uint flags[RUN];
vec2 held[RUN], unpushed[RUN], low[RUN], high[RUN]; // the last two: the settled wind at a cell's faces

int slotOf(int i) { return COLUMNS + i * MOVERS + int(gl_LocalInvocationIndex); }

ivec2 placeOf(int i) {
  uint number = i * MOVERS + gl_LocalInvocationIndex;
  return ivec2(number % COLUMNS, number / COLUMNS) - MOVE_HALO;
}

bool owns(ivec2 corner, ivec2 place) {
  return all(lessThan(uvec2(place), uvec2(min(ivec2(OWNED_X, OWNED_Y), size - corner))));
}

vec2 pushAt(int slot) { return pushOf(vec2(pairs[slot - 1].x, pairs[slot - COLUMNS].x), pairs[slot].x); }

void solveAndSettle() {
  // Each half sweep spoils a ring. The solve's last good ones are the outermost that the sweeps need.
  ivec2 halo = (ivec2(SOLVE_COLUMNS, SOLVE_ROWS) - ivec2(OWNED_X, OWNED_Y)) / 2;
  EACH_CELL(i) pairs[slotOf(i)].x = densityOf(held[i]);
  solve(ivec2(gl_WorkGroupID.xy), halo, (mode & END_STEP) != 0 ? 2 * paddedCells() : 0);
  barrier();
  if (isSolver()) [[unroll]] for (int y = 0; y < SOLVE_RUN; y++) {
    [[unroll]] for (int x = 0; x < 4; x++) {
      uvec2 place = blockPlace() + ivec2(x, y) - (halo - MOVE_HALO);
      if (place.x < COLUMNS && place.y < ROWS) rims[PRESSURE + (place.y + 1) * COLUMNS + place.x] = p[y][x];
    }
  }
  barrier();
  EACH_CELL(i) {
    int at = PRESSURE + slotOf(i);
    vec2 speed = pushedWind(flags[i], unpushed[i], pushAt(slotOf(i)));
    low[i] = settled(flags[i], speed, vec2(rims[at - 1], rims[at - COLUMNS]), rims[at]);
    toPlanes(FLOW + slotOf(i), low[i]);
  }
  barrier();
  EACH_CELL(i) high[i] = vec2(rims[FLOW + slotOf(i) + 1], rims[FLOW + PLANE + slotOf(i) + COLUMNS]);
}

void sweep(int axis) {
  int stride = axis == 0 ? 1 : COLUMNS;
  EACH_CELL(i) pairs[slotOf(i)] = doubledOrEmpty(held[i]);
  barrier();
  vec2 down[RUN], up[RUN];
  EACH_CELL(i) {
    int slot = slotOf(i);
    vec2 twice = doubledOrEmpty(held[i]);
    vec2 slope = halfSlope(twice - pairs[slot - stride], pairs[slot + stride] - twice, steepnessOf(flags[i], axis));
    down[i] = outflow(twice, -slope, -low[i][axis]);
    up[i] = outflow(twice, slope, high[i][axis]);
    toPlanes(LOWWARD + slot, down[i]);
    toPlanes(HIGHWARD + slot, up[i]);
  }
  barrier();
  EACH_CELL(i) {
    vec2 lowFlux = fromPlanes(HIGHWARD + slotOf(i) - stride) - down[i];
    held[i] += signOf(flags[i]) * (lowFlux - (up[i] - fromPlanes(LOWWARD + slotOf(i) + stride)));
  }
}

void diffuse() {
  EACH_CELL(i) pairs[slotOf(i)] = held[i];
  barrier();
  EACH_CELL(i) {
    int strides[4] = {-1, -COLUMNS, 1, COLUMNS};
    vec2 seep = vec2(0);
    [[unroll]] for (int face = 0; face < 4; face++) {
      vec2 other = pairs[slotOf(i) + strides[face]];
      if (has(flags[i], INNER << face)) seep += other - held[i];
    }
    held[i] += DIFFUSION * seep;
  }
}

void move(ivec2 corner) {
  EACH_CELL(i) held[i] *= signOf(flags[i]);
  sweep(0);
  sweep(1);
  sweep(1);
  sweep(0);
  if ((mode & DIFFUSE) != 0) diffuse();
  EACH_CELL(i) {
    int index = indexOf(corner + placeOf(i));
    held[i] *= signOf(flags[i]);
    if ((mode & END_STEP) != 0 && has(flags[i], INFLOW)) held[i] += inflows[index];
    held[i] = flushed(held[i]);
    if (owns(corner, placeOf(i))) {
      if ((mode & SETTLE) != 0) wind[index] = low[i];
      after[index] = held[i];
    }
  }
  barrier();
}

vec4 corners(int slot, int axis, float own, vec2 offset) {
  int along = axis == 0 ? 1 : COLUMNS, across = axis == 0 ? COLUMNS : 1, at = slot + axis * PLANE;
  int side = offset.x < 0 ? -along : along, line = at + (offset.y < 0 ? -across : across);
  return vec4(own, rims[at + side], rims[line], rims[line + side]);
}

// A thread takes one cell, from the ring before the owned ones to two rings after.
void advect(int stage, ivec2 corner, ivec2 place, uint bits) {
  EACH_CELL(i) {
    toPlanes(FLOW + slotOf(i), low[i]);
    toPlanes(CARRIED + slotOf(i), carriedBy(stage, low[i], unpushed[i]));
    pairs[slotOf(i)].x = densityOf(held[i]);
  }
  barrier();

  int slot = (place.y + MOVE_HALO + 1) * COLUMNS + place.x + MOVE_HALO;
  float cells = 2 * SWEEP_CELLS * dragOf(stage);
  vec2 flow = fromPlanes(FLOW + slot), carried = fromPlanes(CARRIED + slot), push = pushAt(slot);
  vec2 speed, least, most, ahead[2];
  [[unroll]] for (int axis = 0; axis < 2; axis++) {
    int along = axis == 0 ? 1 : COLUMNS, across = axis == 0 ? COLUMNS : 1, at = FLOW + (1 - axis) * PLANE + slot;
    vec4 other = vec4(rims[at - along], flow[1 - axis], rims[at - along + across], rims[at + across]);
    Midpoint mid = midpoint(flow[axis], other, cells);
    vec2 behind = vec2(-cells * bilinear(corners(FLOW + slot, axis, flow[axis], -mid.offset), mid.offset), mid.behind);
    ahead[axis] = vec2(cells * bilinear(corners(FLOW + slot, axis, flow[axis], mid.offset), mid.offset), mid.ahead);
    vec4 c = corners(CARRIED + slot, axis, carried[axis], behind);
    speed[axis] = has(bits, OPEN << axis) ? bilinear(c, behind) : 0;
    least[axis] = leastOf(c);
    most[axis] = mostOf(c);
  }
  barrier();

  if (MACCORMACK) {
    toPlanes(CARRIED + slot, speed);
    barrier();
    vec2 back = vec2(bilinear(corners(CARRIED + slot, 0, speed.x, ahead[0]), ahead[0]),
                     bilinear(corners(CARRIED + slot, 1, speed.y, ahead[1]), ahead[1]));
    speed = min(max(speed + 0.5 * (carried - back), least), most);
  }
  // The mirrored wind holds the first solve's push twice; once is right.
  speed = stage == FIRST ? speed * DRAG_FACTOR : speed - (carried - flow);
  vec2 result = pushedWind(bits, speed, push);
  toPlanes(FLOW + slot, result);
  barrier();

  if (owns(corner, place)) {
    float inflow = result.x - rims[FLOW + slot + 1] + result.y - rims[FLOW + PLANE + slot + COLUMNS];
    advected[indexOf(corner + place)] = mix(vec2(0), speed, lowFaces(bits, OPEN));
    nextSource[(stage == FIRST ? 0 : 2 * paddedCells()) + paddedIndexOf(corner + place)] = sourceWord(bits, inflow);
  }
}

void main() {
  ivec2 corner = ivec2(gl_WorkGroupID.xy) * ivec2(OWNED_X, OWNED_Y);
  ivec2 place = ivec2(gl_LocalInvocationIndex % (OWNED_X + 3), gl_LocalInvocationIndex / (OWNED_X + 3)) - 1;
  uint bits = flagsAt(corner + place);
  [[unroll]] for (int i = 0; i < RUN; i++) {
    int index = indexOrSpare(corner + placeOf(i));
    flags[i] = flagsOf(index);
    low[i] = unpushed[i] = pushed[index];
    held[i] = before[index];
  }
  if (mode != ONLY_ADVECT) {
    solveAndSettle();
    move(corner);
  }
  advect((mode & (END_STEP | ONLY_ADVECT)) != 0 ? FIRST : REFLECTED, corner, place, bits);
}
