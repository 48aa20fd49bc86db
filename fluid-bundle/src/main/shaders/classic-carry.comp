#version 450
// Keeps two further quantities that classic-advect.comp has carried, and lets them diffuse and decay.
#include "grid.glsl"

layout(constant_id = 4) const float FIRST_DIFFUSION = 0;
layout(constant_id = 5) const float SECOND_DIFFUSION = 0;
layout(constant_id = 6) const float FIRST_DECAY = 1;
layout(constant_id = 7) const float SECOND_DECAY = 1;

layout(binding = 2) restrict readonly buffer Advected { vec2 advected[]; };
layout(binding = 3) restrict buffer Quantities { vec2 quantities[]; };

void main() {
  for (int index = int(gl_GlobalInvocationID.x); index < size.x * size.y; index += allThreads()) {
    uint flags = flagsOf(index);
    vec2 own = advected[index], seep = vec2(0);
    [[unroll]] for (int face = 0; face < 4; face++) seep += advected[acrossOrSelf(index, flags, INNER, face)] - own;
    own += has(flags, AIR) ? vec2(FIRST_DIFFUSION, SECOND_DIFFUSION) * seep : quantities[index];
    if (!has(flags, SPACE)) own *= vec2(FIRST_DECAY, SECOND_DECAY);
    quantities[index] = mix(own, vec2(0), lessThan(own, vec2(1e-20)));
  }
}
