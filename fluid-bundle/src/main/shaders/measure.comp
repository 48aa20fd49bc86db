#version 450
// The first `mode` workgroups each sum a share of the grid and empty its space cells. The others
// average the probes, which hold air cells only.
#include "grid.glsl"
#include "sum.glsl"

layout(binding = 2) restrict readonly buffer Wind { vec2 wind[]; };
layout(binding = 3) restrict buffer Gases { vec2 gases[]; };
// Where each probe's cells start in this same array, and where the last one's end; then the cells.
layout(binding = 4) restrict readonly buffer Probes { int probeCount; int probes[]; };
layout(binding = 5) restrict writeonly buffer Results { vec4 results[]; };

void main() {
  int group = int(gl_WorkGroupID.x), thread = int(gl_LocalInvocationIndex);
  int cells = size.x * size.y;
  if (group < mode) {
    // Kahan's sum: a thread of a large grid adds hundreds of cells.
    precise vec4 sum = vec4(0), lost = vec4(0);
    for (int cell = group * THREADS + thread; cell < cells; cell += mode * THREADS) {
      vec4 term = vec4(gases[cell], 0, 0);
      if (has(flagsOf(cell), SPACE)) {
        term = term.zwxy;
        gases[cell] = vec2(0);
      }
      precise vec4 corrected = term - lost, next = sum + corrected;
      lost = next - sum - corrected;
      sum = next;
    }
    vec4 total = groupSum(sum);
    if (thread == 0) results[group] = total;
    return;
  }
  for (int probe = group - mode; probe < probeCount; probe += int(gl_NumWorkGroups.x) - mode) {
    int start = probes[probe], end = probes[probe + 1];
    vec4 sum = vec4(0);
    for (int at = start + thread; at < end; at += THREADS) {
      int cell = probes[at];
      // Past the end of a row lies the next row's first face, which is shut like the one meant.
      vec2 high = vec2(cell + 1 < cells ? wind[cell + 1].x : 0,
                       cell + size.x < cells ? wind[cell + size.x].y : 0);
      sum += vec4(gases[cell], 0.5 * (wind[cell] + high));
    }
    sum = groupSum(sum);
    if (thread == 0) results[mode + probe] = sum / max(1, end - start);
  }
}
