#version 450
// Keeps the wind as it is before the solve, and takes b as the first residual. Sums b·b, and the
// square of b's rounding noise.
#include "multigrid.glsl"
#include "sum.glsl"

layout(constant_id = 4) const float CONTROL = 0;

layout(binding = 4) restrict readonly buffer Wind { vec2 wind[]; };
layout(binding = 5) restrict readonly buffer Swell { float swell[]; };
layout(binding = 6) restrict readonly buffer Gases { vec2 gases[]; };
layout(binding = 7) restrict writeonly buffer Kept { vec2 kept[]; };

void main() {
  vec2 sum = vec2(0);
  for (int index = int(gl_GlobalInvocationID.x); index < cellCount(); index += allThreads()) {
    uint flags = flagsOf(index);
    vec2 high = vec2(wind[acrossOrSelf(index, flags, OPEN, 2)].x, wind[acrossOrSelf(index, flags, OPEN, 3)].y);
    vec4 through = vec4(wind[index], mix(vec2(0), high, bvec2(has(flags, 4 * OPEN), has(flags, 8 * OPEN))));
    float b = through.x - through.z + through.y - through.w + swell[index];
    float noise = 1e-6 * (dot(abs(through), vec4(0.25)) + CONTROL * (gases[index].x + gases[index].y));
    vec2 both = inverseDiagonal(flags) > 0 ? vec2(b, noise) : vec2(0);
    kept[index] = through.xy;
    storeResidual(index, flags, both.x);
    sum += both * both;
  }
  sum = groupSum(vec4(sum, 0, 0)).xy;
  if (gl_LocalInvocationIndex == 0u) sums[gl_WorkGroupID.x] = sum;
}
