#version 450
// Moves a strip that owns `mode` rows. A thread walks up one column, RUN rows at a time, while the
// next rows load.
#include "gas.glsl"
#include "move.glsl"

layout(constant_id = 18) const int TASKS = 0; // see move.glsl
const bool ENDS = (TASKS & END_STEP) != 0;
// How many rows are loaded before a strip's own and after them, and by how many the result lags.
const int LAG = (TASKS & DIFFUSE) != 0 ? HALO : HALO - 1;

// Whether it moves two further quantities in place of the gases, by a wind that is settled already.
layout(constant_id = 19) const bool QUANTITIES = false;
layout(constant_id = 20) const float FIRST_DIFFUSION = 0;
layout(constant_id = 21) const float SECOND_DIFFUSION = 0;
layout(constant_id = 22) const float FIRST_DECAY = 1;
layout(constant_id = 23) const float SECOND_DECAY = 1;

layout(binding = 3) buffer Solution { float solution[]; };

// What neighbours trade. A spare place at each end lets the halo read rubbish instead of clamping.
const int SLOTS = RUN * COLUMNS + 2;
shared vec2 doubled[SLOTS], westward[SLOTS], eastward[SLOTS], moved[SLOTS];
shared float speedsX[SLOTS];

// Each holds the last rows of the rounds before, and then this round's, from PAST on. Before
// the first round they are rubbish, which reaches only the halo.
const int PAST = 5;
uint flags[PAST + RUN];
vec2 speed[PAST + RUN];
float east[PAST + RUN];

vec2 held[RUN];

// Sweeps the rows in `held`, the first of which is `first` in the arrays above.
void sweepX(int first, bool sharesWind) {
  int slot = int(gl_LocalInvocationIndex) + 1;
  [[unroll]] for (int r = 0; r < RUN; r++) {
    doubled[slot + r * COLUMNS] = doubledOrEmpty(held[r]);
    if (sharesWind) speedsX[slot + r * COLUMNS] = speed[first + r].x;
  }
  barrier();
  vec2 low[RUN], high[RUN];
  [[unroll]] for (int r = 0; r < RUN; r++) {
    int at = slot + r * COLUMNS;
    if (sharesWind) east[first + r] = speedsX[at + 1];
    vec2 twice = doubledOrEmpty(held[r]);
    vec2 slope = halfSlope(twice - doubled[at - 1], doubled[at + 1] - twice, steepnessOf(flags[first + r], 0));
    westward[at] = low[r] = outflow(twice, -slope, -speed[first + r].x);
    eastward[at] = high[r] = outflow(twice, slope, east[first + r]);
  }
  barrier();
  [[unroll]] for (int r = 0; r < RUN; r++) {
    int at = slot + r * COLUMNS;
    held[r] += signOf(flags[first + r]) * ((eastward[at - 1] - low[r]) - (high[r] - westward[at + 1]));
  }
}

// What a sweep along y remembers of the two rows before the next.
struct Column {
  vec2 held[2];
  vec2 rise;      // from the first to the second
  vec2 flux;      // into the first, from below
  vec2 northward; // out of the first
};

// Feeds the rows in `held` to a sweep, and leaves there the rows that come out, which are two lower.
void sweepY(inout Column c, int first) {
  [[unroll]] for (int r = 0; r < RUN; r++) {
    int row = first + r;
    vec2 twice = doubledOrEmpty(c.held[1]), rise = doubledOrEmpty(held[r]) - twice;
    vec2 slope = halfSlope(c.rise, rise, steepnessOf(flags[row - 1], 1));
    vec2 flux = c.northward - outflow(twice, -slope, -speed[row - 1].y);
    vec2 done = c.held[0] + signOf(flags[row - 2]) * (c.flux - flux);
    c = Column(vec2[](c.held[1], held[r]), rise, flux, outflow(twice, slope, speed[row].y));
    held[r] = done;
  }
}

vec2 nextWind[RUN], nextGases[RUN];
float nextPressure[RUN], nextWest[RUN];
uint nextFlags[RUN];

// The pressure's buffer has room to stray into on both sides, where no inner face uses it.
void fetch(int firstIndex, int firstPadded) {
  [[unroll]] for (int r = 0; r < RUN; r++) {
    int index = orSpare(firstIndex + r * size.x);
    nextWind[r] = pushed[index];
    nextGases[r] = before[index];
    nextFlags[r] = flagPairs[index >> 1];
    if (QUANTITIES) continue;
    nextPressure[r] = solution[firstPadded + r * pitch()];
    nextWest[r] = solution[firstPadded + r * pitch() - 1];
  }
}

// The rows that are done, which with diffusion are one lower than those in `held`.
vec2 result[RUN];

// Takes and leaves the difference that diffuses southward into the last row that is done.
void diffuse(inout vec2 southward) {
  int slot = int(gl_LocalInvocationIndex) + 1;
  [[unroll]] for (int r = 0; r < RUN; r++) moved[slot + r * COLUMNS] = result[r];
  barrier();
  [[unroll]] for (int r = 0; r < RUN; r++) {
    vec2 west = moved[slot + r * COLUMNS - 1], east = moved[slot + r * COLUMNS + 1];
    vec2 seep = -southward;
    southward = has(flags[r], 8 * INNER) ? held[r] - result[r] : vec2(0);
    seep += southward;
    if (has(flags[r], INNER)) seep += west - result[r];
    if (has(flags[r], 4 * INNER)) seep += east - result[r];
    // Mesa 22 gets it wrong if a specialization constant chooses between two vectors.
    result[r] += vec2(QUANTITIES ? FIRST_DIFFUSION : DIFFUSION, QUANTITIES ? SECOND_DIFFUSION : DIFFUSION) * seep;
  }
}

// Stores the rows that are done, from `firstRow` of the strip on.
void finish(int firstIndex, int firstRow, uint ownedRows) {
  uint any = 0u;
  [[unroll]] for (int r = 0; r < RUN; r++) any |= flags[PAST - LAG + r];
  if (ENDS && !QUANTITIES && has(any, INFLOW)) {
    [[unroll]] for (int r = 0; r < RUN; r++) {
      if (has(flags[PAST - LAG + r], INFLOW)) result[r] += inflows[firstIndex + r * size.x];
    }
  }
  [[unroll]] for (int r = 0; r < RUN; r++) {
    if (ENDS && QUANTITIES && !has(flags[PAST - LAG + r], SPACE)) result[r] *= vec2(FIRST_DECAY, SECOND_DECAY);
    if (uint(firstRow + r) < ownedRows) after[firstIndex + r * size.x] = flushed(result[r]);
  }
}

void main() {
  ivec2 tile = listedTile();
  if (tile.x < 0) return;
  int thread = int(gl_LocalInvocationIndex);
  ivec2 reach = ivec2(COLUMNS - 2 * HALO, mode), owned = min(reach, size - tile * reach);
  uint ownedRows = uint(thread - HALO) < owned.x ? owned.y : 0;
  ivec2 start = tile * reach + ivec2(thread - HALO, -LAG);
  int index = indexOrHuge(start), padded = paddedCells() + paddedIndexOf(start);

  Column up = Column(vec2[](vec2(0), vec2(0)), vec2(0), vec2(0), vec2(0)), again = up;
  float south = 0;
  vec2 last = vec2(0), southward = vec2(0);
  fetch(index, padded);
  [[dont_unroll]] for (int row = -LAG; row < owned.y + LAG; row += RUN) {
    [[unroll]] for (int r = 0; r < PAST; r++) {
      flags[r] = flags[RUN + r];
      speed[r] = speed[RUN + r];
      east[r] = east[RUN + r];
    }
    [[unroll]] for (int r = 0; r < RUN; r++) {
      uint bits = flags[PAST + r] = nextFlags[r] >> flagShiftAt(start + ivec2(0, r));
      speed[PAST + r] =
          QUANTITIES ? nextWind[r] : settled(bits, nextWind[r], vec2(nextWest[r], south), nextPressure[r]);
      south = nextPressure[r];
      held[r] = signOf(bits) * nextGases[r];
    }
    int loaded = index;
    fetch(index += RUN * size.x, padded += RUN * pitch());

    sweepX(PAST, true);
    sweepY(up, PAST);
    sweepY(again, PAST - 2);
    [[unroll]] for (int r = 0; r < RUN; r++) {
      if ((TASKS & SETTLE) != 0 && uint(row + r) < ownedRows) wind[loaded + r * size.x] = speed[PAST + r];
    }
    // The first rows that come out of the sweeps along y are not needed.
    if (row + RUN <= 8 - LAG) continue;

    sweepX(PAST - 4, false);
    [[unroll]] for (int r = 0; r < RUN; r++) {
      result[r] = signOf(flags[PAST - LAG + r]) * (LAG == HALO ? last : held[r]);
      last = held[r];
    }
    if (LAG == HALO) diffuse(southward);
    finish(loaded - LAG * size.x, row - LAG, ownedRows);
  }
}
