#version 450
// Advects a strip that owns `mode` rows. A thread walks up one column, RUN rows at a time, while the
// next rows load, and takes every sample from a 3 by 3 patch in its registers.
#include "gas.glsl"
#include "advect.glsl"

layout(constant_id = 18) const int STAGE = FIRST;

// A right-hand side needs the wind from two cells before its own to three after.
const int BEFORE = 2, AFTER = 3;

layout(binding = 2) buffer Wind { vec2 wind[]; };
layout(binding = 3) buffer Gases { vec2 gases[]; };
layout(binding = 4) buffer Kept { vec2 kept[]; };
layout(binding = 5) writeonly buffer Pushed { vec2 pushed[]; };
layout(binding = 6) writeonly buffer Source { uint source[]; };

// What neighbours trade. A spare place at each end lets the halo read rubbish instead of clamping.
const int SLOTS = RUN * COLUMNS + 2;
shared vec2 flows[SLOTS], carrieds[SLOTS], guesses[SLOTS];
shared float densities[SLOTS], pushedX[SLOTS];

// A patch is indexed [along][across] the axis of its faces.
#define PATCH_X(f, r) mat3(f[r][0].x, f[r + 1][0].x, f[r + 2][0].x, f[r][1].x, f[r + 1][1].x, \
    f[r + 2][1].x, f[r][2].x, f[r + 1][2].x, f[r + 2][2].x)
#define PATCH_Y(f, r) mat3(f[r][0].y, f[r][1].y, f[r][2].y, f[r + 1][0].y, f[r + 1][1].y, \
    f[r + 1][2].y, f[r + 2][0].y, f[r + 2][1].y, f[r + 2][2].y)
#define PATCH(f, r, axis) (axis == 0 ? PATCH_X(f, r) : PATCH_Y(f, r))

bvec2 negative(vec2 offset) { return lessThan(offset, vec2(0)); }

vec4 corners(mat3 p, bvec2 low) {
  vec3 side = low.x ? p[0] : p[2];
  return vec4(p[1][1], side[1], low.y ? p[1][0] : p[1][2], low.y ? side[0] : side[2]);
}

vec2 nextWind[RUN], nextKept[RUN], nextGases[RUN];
uint nextFlags[RUN];

// Each holds the last rows of the round before, and then this round's. A guess lags the loaded rows
// by one, the pushed wind by two and the right-hand side by three.
vec2 flow[RUN + 2][3], carried[RUN + 2][3], guess[RUN + 2][3], push[RUN + 2];
vec2 least[RUN + 1], most[RUN + 1], ahead[RUN + 1][2];
uint flags[RUN + 3];
float density[RUN + 1], inflow[RUN + 1];

void fetch(int firstIndex) {
  [[unroll]] for (int r = 0; r < RUN; r++) {
    int index = orSpare(firstIndex + r * size.x);
    nextWind[r] = wind[index];
    nextKept[r] = STAGE == FIRST ? vec2(0) : kept[index];
    nextGases[r] = gases[index];
    nextFlags[r] = flagPairs[index >> 1];
  }
}

// Before the first round the last rows are rubbish, which reaches only the halo.
void keepLastRows() {
  [[unroll]] for (int r = 0; r < 2; r++) {
    [[unroll]] for (int c = 0; c < 3; c++) {
      flow[r][c] = flow[RUN + r][c];
      carried[r][c] = carried[RUN + r][c];
      guess[r][c] = guess[RUN + r][c];
    }
    push[r] = push[RUN + r];
    ahead[0][r] = ahead[RUN][r];
  }
  [[unroll]] for (int r = 0; r < 3; r++) flags[r] = flags[RUN + r];
  least[0] = least[RUN];
  most[0] = most[RUN];
  density[0] = density[RUN];
  inflow[0] = inflow[RUN];
}

void takeRow(int r, int slot, int flagShift) {
  flows[slot] = flow[r + 2][1] = nextWind[r];
  carried[r + 2][1] = carriedBy(STAGE, nextWind[r], nextKept[r]);
  if (STAGE != FIRST) carrieds[slot] = carried[r + 2][1];
  densities[slot] = density[r + 1] = densityOf(nextGases[r]);
  flags[r + 3] = nextFlags[r] >> flagShift;
}

void guessRow(int r, int slot) {
  [[unroll]] for (int c = 0; c < 3; c += 2) {
    flow[r + 2][c] = flows[slot + c - 1];
    carried[r + 2][c] = STAGE == FIRST ? flow[r + 2][c] : carrieds[slot + c - 1];
  }
  push[r + 2] = pushOf(vec2(densities[slot - 1], density[r]), density[r + 1]);
  float cells = 2 * SWEEP_CELLS * dragOf(STAGE);
  [[unroll]] for (int axis = 0; axis < 2; axis++) {
    mat3 own = PATCH(flow, r, axis), other = PATCH(flow, r, 1 - axis);
    Midpoint mid = midpoint(own[1][1], vec4(other[1].xy, other[2].xy), cells);
    bvec2 low = negative(mid.offset);
    vec2 behind = vec2(-cells * bilinear(corners(own, not(low)), mid.offset), mid.behind);
    ahead[r + 1][axis] = vec2(cells * bilinear(corners(own, low), mid.offset), mid.ahead);
    vec4 c = corners(PATCH(carried, r, axis), negative(behind));
    guess[r + 2][1][axis] = has(flags[r + 2], OPEN << axis) ? bilinear(c, behind) : 0;
    least[r + 1][axis] = leastOf(c);
    most[r + 1][axis] = mostOf(c);
  }
  guesses[slot] = guess[r + 2][1];
}

vec2 correctRow(int r) {
  vec2 first = guess[r + 1][1], back;
  [[unroll]] for (int axis = 0; axis < 2; axis++) {
    back[axis] = bilinear(corners(PATCH(guess, r, axis), negative(ahead[r][axis])), ahead[r][axis]);
  }
  return MACCORMACK ? min(max(first + 0.5 * (carried[r][1] - back), least[r]), most[r]) : first;
}

void main() {
  ivec2 tile = listedTile();
  if (tile.x < 0) return;
  int thread = int(gl_LocalInvocationIndex), slot = thread + 1;
  ivec2 reach = ivec2(COLUMNS - (BEFORE + AFTER), mode), owned = min(reach, size - tile * reach);
  uint ownedRows = uint(thread - BEFORE) < owned.x ? owned.y : 0;
  ivec2 start = tile * reach + ivec2(thread, 0) - BEFORE;
  int index = indexOrHuge(start);

  fetch(index);
  [[dont_unroll]] for (int row = -BEFORE; row < owned.y + AFTER; row += RUN) {
    keepLastRows();
    [[unroll]] for (int r = 0; r < RUN; r++) takeRow(r, slot + r * COLUMNS, flagShiftAt(start + ivec2(0, r)));
    int done = index - 2 * size.x;
    fetch(index += RUN * size.x);
    barrier();
    [[unroll]] for (int r = 0; r < RUN; r++) guessRow(r, slot + r * COLUMNS);
    barrier();
    [[unroll]] for (int r = 0; r < RUN; r++) {
      guess[r + 2][0] = guesses[slot + r * COLUMNS - 1];
      guess[r + 2][2] = guesses[slot + r * COLUMNS + 1];
    }
    // The first rows that could be corrected are not needed.
    if (row + RUN <= 2) continue;

    vec2 advected[RUN], result[RUN];
    [[unroll]] for (int r = 0; r < RUN; r++) {
      vec2 speed = correctRow(r) * (STAGE == FIRST ? DRAG_FACTOR : 1);
      advected[r] = mix(vec2(0), speed, lowFaces(flags[r + 1], OPEN));
      // The mirrored wind holds the first solve's push twice; once is right.
      if (STAGE == REFLECTED) speed -= carried[r][1] - flow[r][1];
      result[r] = pushedWind(flags[r + 1], speed, push[r]);
      pushedX[slot + r * COLUMNS] = result[r].x;
    }
    barrier();

    [[unroll]] for (int r = 0; r < RUN; r++) {
      inflow[r + 1] = result[r].x - pushedX[slot + r * COLUMNS + 1] + result[r].y;
      if (uint(row + r - 2) < ownedRows) {
        pushed[done + r * size.x] = result[r];
        if (STAGE == FIRST) kept[done + r * size.x] = advected[r];
      }
      if (uint(row + r - 3) < ownedRows) {
        source[paddedIndexOf(start + ivec2(0, BEFORE + row + r - 3))] = sourceWord(flags[r], inflow[r] - result[r].y);
      }
    }
  }
}
