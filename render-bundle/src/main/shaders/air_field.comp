#version 450

// Turns the solver's arrays into a texture that can be filtered.
layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 0, binding = 0, rgba8) uniform writeonly image2D field;
layout(set = 3, binding = 0) readonly buffer Gases { vec2 gases[]; };
layout(set = 3, binding = 1) readonly buffer Wind { vec2 wind[]; };
layout(set = 3, binding = 2) readonly buffer Cells { uint cells[]; };

layout(constant_id = 0) const bool FLOW = false;

const uint AIR = 0;
const uint SPACE = 2;
const float GALE = 8.0; // metres a second

void main() {
  ivec2 size = imageSize(field);
  ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(cell, size))) {
    return;
  }
  int at = cell.y * size.x + cell.x;
  if (FLOW) {
    vec2 beyond = vec2(cell.x + 1 < size.x ? wind[at + 1].x : 0.0,
        cell.y + 1 < size.y ? wind[at + size.x].y : 0.0);
    vec2 flow = (wind[at] + beyond) / 2.0;
    float speed = length(flow);
    imageStore(field, cell, vec4(0.5 + 0.5 * flow / max(speed, 1e-6), sqrt(speed / GALE), 1));
    return;
  }
  // Alpha weighs a cell, so that filtering never mixes a wall's emptiness into the air beside it.
  uint kind = cells[at >> 2] >> (8 * (at & 3)) & 3;
  vec2 gas = gases[at];
  vec4 air = vec4(1.0 - smoothstep(0.2, 0.85, gas.x), smoothstep(0.1, 0.6, gas.y), 0, 1);
  imageStore(field, cell, kind == AIR ? air : vec4(0, 0, kind == SPACE, 0));
}
