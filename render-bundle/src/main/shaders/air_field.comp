#version 450

// Turns the solver's arrays into a texture that can be filtered. Red, green and blue are how strong
// each tint is. Alpha weighs a cell, so that filtering never mixes a wall's emptiness into the air
// beside it. In the debug view blue is instead the wind in air, and elsewhere 1 for space.
layout(local_size_x = 8, local_size_y = 8) in;

// For each tint: where it sets in, 1 over its range, and how much it goes by each gas.
layout(push_constant) uniform Tints { vec4 tints[3]; };

layout(set = 0, binding = 0, rgba8) uniform writeonly image2D field;
layout(set = 3, binding = 0) readonly buffer Gases { vec2 gases[]; };
layout(set = 3, binding = 1) readonly buffer Wind { vec2 wind[]; };
layout(set = 3, binding = 2) readonly buffer Cells { uint cells[]; };

layout(constant_id = 0) const bool DEBUG = false;

const uint AIR = 0;
const uint SPACE = 2;
const float GALE = 8.0; // metres a second

// Three bits of speed above five of heading.
float packedWind(ivec2 cell, ivec2 size, int at) {
  vec2 beyond = vec2(cell.x + 1 < size.x ? wind[at + 1].x : 0.0,
      cell.y + 1 < size.y ? wind[at + size.x].y : 0.0);
  vec2 flow = (wind[at] + beyond) / 2.0;
  int speed = int(min(7.0 * sqrt(length(flow) / GALE) + 0.65, 7.0));
  int heading = speed == 0 ? 0 : int(round(atan(flow.y, flow.x) * 16.0 / 3.14159265)) & 31;
  return float(speed * 32 + heading) / 255.0;
}

float strength(int tint, vec2 gas) {
  return smoothstep(0.0, 1.0, (dot(gas, tints[tint].zw) - tints[tint].x) * tints[tint].y);
}

void main() {
  ivec2 size = imageSize(field);
  ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(cell, size))) {
    return;
  }
  int at = cell.y * size.x + cell.x;
  uint kind = cells[at >> 2] >> (8 * (at & 3)) & 3;
  vec2 gas = gases[at];
  vec4 air = vec4(strength(0, gas), strength(1, gas), DEBUG ? packedWind(cell, size, at) : strength(2, gas), 1);
  imageStore(field, cell, kind == AIR ? air : vec4(0, 0, DEBUG && kind == SPACE, 0));
}
