#version 450
// Ends a step with `mode` additions: fans' pushes to the wind, and inflows to the further quantities.
#include "grid.glsl"

layout(constant_id = 4) const float WIND_LIMIT = 1;

layout(binding = 2) buffer Wind { float wind[]; };
layout(binding = 3) buffer FirstPair { float firstPair[]; };
layout(binding = 4) buffer SecondPair { float secondPair[]; };
layout(binding = 5) buffer ThirdPair { float thirdPair[]; };
// As in edit.comp, with the amount for the value.
layout(binding = 6) readonly buffer Edits { uvec2 edits[]; };

void main() {
  for (int at = int(gl_GlobalInvocationID.x); at < mode; at += allThreads()) {
    uint word = edits[at].x & 0x0fffffffu;
    float amount = uintBitsToFloat(edits[at].y);
    switch (edits[at].x >> 28) {
      case 2u: wind[word] = clamp(wind[word] + amount, -WIND_LIMIT, WIND_LIMIT); break;
      case 3u: firstPair[word] = max(0, firstPair[word] + amount); break;
      case 4u: secondPair[word] = max(0, secondPair[word] + amount); break;
      case 5u: thirdPair[word] = max(0, thirdPair[word] + amount); break;
    }
  }
}
