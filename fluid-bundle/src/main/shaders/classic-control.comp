#version 450
// Divergence control: how fast each air cell should swell. A sealed region cannot swell as a whole,
// so its mean is taken off. Regions.java describes the list.
#include "grid.glsl"
#include "sum.glsl"

const int ADD_UP = 0, SPREAD = 1; // `mode`
layout(constant_id = 4) const float CONTROL = 0; // metres a second for each unit of density

layout(binding = 2) restrict readonly buffer Gases { vec2 gases[]; };
layout(binding = 3) restrict readonly buffer Regions { int smallCells; int chunks; int regions[]; };
layout(binding = 4) restrict buffer Sums { float sums[]; };
layout(binding = 5) restrict writeonly buffer Swell { float swell[]; };

const int CELL = 0xffffff, FIRST = 0x1000000;

float densityAt(int at) {
  vec2 both = gases[regions[at] & CELL];
  return both.x + both.y;
}

void spreadSmall(int start) {
  int end = start + 1;
  float sum = densityAt(start);
  for (; end < smallCells && (regions[end] & FIRST) == 0; end++) sum += densityAt(end);
  for (int at = start; at < end; at++) {
    swell[regions[at] & CELL] = CONTROL * (densityAt(at) - sum / (end - start));
  }
}

void main() {
  int thread = int(gl_LocalInvocationIndex), groups = int(gl_NumWorkGroups.x);
  for (int chunk = int(gl_WorkGroupID.x); chunk < chunks; chunk += groups) {
    int table = size.x * size.y + 5 * chunk;
    int start = regions[table], end = regions[table + 1];
    int firstChunk = regions[table + 2], endChunk = regions[table + 3], cells = regions[table + 4];
    float sum = 0;
    if (mode == ADD_UP) {
      if (firstChunk == endChunk) continue;
      for (int at = start + thread; at < end; at += THREADS) sum += densityAt(at);
      sum = groupSum(vec4(sum)).x;
      if (thread == 0) sums[chunk] = sum;
    } else {
      for (int at = firstChunk + thread; at < endChunk; at += THREADS) sum += sums[at];
      float mean = groupSum(vec4(sum)).x / cells;
      for (int at = start + thread; at < end; at += THREADS) {
        swell[regions[at] & CELL] = CONTROL * (densityAt(at) - mean);
      }
    }
  }
  if (mode == ADD_UP) return;
  for (int at = int(gl_GlobalInvocationID.x); at < smallCells; at += groups * THREADS) {
    if ((regions[at] & FIRST) != 0) spreadSmall(at);
  }
}
