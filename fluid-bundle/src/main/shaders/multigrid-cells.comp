#version 450
// An iteration's work on cells: the finest level of the V-cycle, and the conjugate gradients.
// No pressure is stored, since a float that large would round away its own slope. Each step along
// the direction goes straight into the wind.
#include "multigrid.glsl"
#include "sum.glsl"

// The values of `mode`, in the order of an iteration. The coarse levels come after the first.
const int BLACK_DOWN = 0, BLACK_UP = 1, RED_UP = 2, TURN = 3, CURVATURE = 4, ADVANCE = 5;

layout(binding = 4) restrict buffer Wind { vec2 wind[]; };
layout(binding = 5) restrict buffer Direction { float direction[]; };
layout(binding = 6) restrict readonly buffer Parents { int parents[]; };
layout(binding = 7) restrict readonly buffer Values { vec2 values[]; }; // see multigrid-nodes.comp

float correctionsAround(int index, uint flags) {
  float sum = 0;
  [[unroll]] for (int face = 0; face < 4; face++) {
    float correction = values[parents[acrossOrSelf(index, flags, INNER, face)]].y;
    sum += has(flags, INNER << face) ? correction : 0;
  }
  return sum;
}

float relax(int index, uint flags, float more) {
  return cells[cellCount() + index] = (cells[index] + zAround(index, flags) + more) * inverseDiagonal(flags);
}

// How far the direction rises to this cell across each open face.
vec4 rises(int index, uint flags) {
  vec4 found;
  [[unroll]] for (int face = 0; face < 4; face++) {
    found[face] = direction[index] - direction[acrossOrSelf(index, flags, OPEN, face)];
  }
  return found;
}

// Returns the cell's share of r·z, d·Ad or r·r.
float visit(int index, uint flags) {
  bool black = has(flags, ODD);
  switch (mode) {
    case BLACK_DOWN:
      if (black) relax(index, flags, 0);
      return 0;
    case BLACK_UP:
      if (black) relax(index, flags, correctionsAround(index, flags));
      return 0;
    case RED_UP:
      return cells[index] * (black ? zAt(index) : relax(index, flags, 0));
    case TURN:
      direction[index] = zAt(index) + (iterations == 0 ? 0 : beta * direction[index]);
      return 0;
    case CURVATURE: {
      vec2 low = rises(index, flags).xy;
      return dot(low, low);
    }
    default: {
      vec4 rise = rises(index, flags);
      wind[index] -= alpha * rise.xy;
      float residual = has(flags, AIR) ? cells[index] - alpha * ((rise.x + rise.z) + (rise.y + rise.w)) : 0;
      storeResidual(index, flags, residual);
      return residual * residual;
    }
  }
}

void main() {
  if (done) return;
  float sum = 0;
  for (int index = int(gl_GlobalInvocationID.x); index < cellCount(); index += allThreads()) {
    sum += visit(index, flagsOf(index));
  }
  if (mode != RED_UP && mode < CURVATURE) return;
  sum = groupSum(vec4(sum)).x;
  if (gl_LocalInvocationIndex == 0u) sums[gl_WorkGroupID.x].x = sum;
}
