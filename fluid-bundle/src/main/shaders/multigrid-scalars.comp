#version 450
// One workgroup adds up the sums that the last dispatch left, and works out the scalar that `mode` names.
#include "multigrid.glsl"
#include "sum.glsl"

const int ENOUGH = 0, BETA = 1, ALPHA = 2, DONE = 3;

layout(constant_id = 4) const float TOLERANCE = 1;
layout(constant_id = 5) const int GROUPS = 1; // of the kernels that leave sums

layout(binding = 4) restrict buffer Progress { int iterationsSoFar; bool finished; }; // the host's

void main() {
  vec2 sum = vec2(0);
  for (int group = int(gl_LocalInvocationIndex); group < GROUPS; group += THREADS) sum += sums[group];
  sum = groupSum(vec4(sum, 0, 0)).xy;
  if (gl_LocalInvocationIndex > 0u || (done && mode != ENOUGH)) return;
  if (mode == ENOUGH) {
    // Below the noise a sealed region has no solution left to find; b = 0 ends there too.
    enough = max(TOLERANCE * TOLERANCE * sum.x, sum.y);
    iterations = 0;
    done = !(sum.x > enough);
  } else if (mode == BETA) {
    beta = iterations == 0 ? 0 : sum.x / agreement;
    agreement = sum.x;
  } else if (mode == ALPHA) {
    done = !(sum.x > 0 && agreement > 0);
    alpha = agreement / sum.x;
  } else {
    iterations++;
    done = !(sum.x > enough);
  }
  iterationsSoFar = iterations;
  finished = done;
}
