#version 450

// The wind at each cell's middle, and 1 where smoke can be. The solver's air ends at a hole, so a
// cell in space looks along both axes for air that blows at it. It then has the wind of that plume,
// and the plume's length in cells; or with none, -1.
layout(local_size_x = 8, local_size_y = 8) in;

layout(push_constant) uniform Grid {
  ivec4 region;
  ivec2 size;
  int margin;
};

layout(set = 0, binding = 0, rgba16f) uniform writeonly image2D flow;
layout(set = 3, binding = 1) readonly buffer Wind { vec2 wind[]; };
layout(set = 3, binding = 2) readonly buffer Cells { uint cells[]; };

const uint AIR = 0, SOLID = 1, SPACE = 2, OUTSIDE = 3;
const int PLUME_CELLS = 20;

uint kindAt(ivec2 cell) {
  int at = cell.y * size.x + cell.x;
  return any(greaterThanEqual(uvec2(cell), uvec2(size))) ? OUTSIDE : cells[at >> 2] >> (8 * (at & 3)) & 3;
}

// How many steps back lies air that is open to space; PLUME_CELLS if a wall is nearer.
int stepsToAir(ivec2 cell, uint kind, ivec2 way) {
  for (int steps = 1; steps < PLUME_CELLS; steps++) {
    uint next = kindAt(cell - way * steps);
    if (next <= SOLID) {
      return next == AIR && kind == SPACE ? steps : PLUME_CELLS;
    }
    kind = next;
  }
  return PLUME_CELLS;
}

vec4 plumeAt(ivec2 cell, uint kind) {
  vec4 found = vec4(0, 0, 1, -1);
  int nearest = PLUME_CELLS;
  for (int each = 0; each < 4; each++) {
    ivec2 way = ivec2(each & 1, 1 - (each & 1)) * (1 - (each & 2));
    int steps = stepsToAir(cell, kind, way);
    ivec2 face = cell - way * steps + max(way, 0);
    float outward = steps < nearest ? dot(wind[face.y * size.x + face.x], vec2(way)) : 0.0;
    if (outward > 0.1) {
      nearest = steps;
      found = vec4(vec2(way) * outward, 1, steps);
    }
  }
  return found;
}

void main() {
  ivec2 texel = region.xy + ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(texel, region.zw))) {
    return;
  }
  ivec2 cell = texel - margin;
  uint kind = kindAt(cell);
  vec4 found = vec4(0);
  if (kind == AIR) {
    int at = cell.y * size.x + cell.x;
    vec2 beyond = vec2(cell.x + 1 < size.x ? wind[at + 1].x : 0.0,
        cell.y + 1 < size.y ? wind[at + size.x].y : 0.0);
    found = vec4((wind[at] + beyond) / 2.0, 1, 0);
  } else if (kind != SOLID) {
    found = plumeAt(cell, kind);
  }
  imageStore(flow, texel, found);
}
