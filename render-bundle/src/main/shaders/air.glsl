// Turns a pixel's depth back into a place in the world, and tints it by the air there.
layout(constant_id = 0) const bool DEBUG = false;

layout(set = 2, binding = 0) uniform sampler2D field;
layout(set = 3, binding = 0) uniform sampler2D flow;

layout(location = 0) in vec4 atNearPlane;
layout(location = 1) flat in vec4 perDepth;
layout(location = 2) flat in vec4 toGrid; // the grid's corner, and 1 over its size
layout(location = 3) flat in vec3 sizes; // a pixel at 1 m, a cell, and the ceiling's height
layout(location = 0) out vec4 outColor;

const vec3 THIN_COLOR = vec3(0.93, 0.1, 0.1);
const vec3 STALE_COLOR = vec3(0.62, 0.42, 1.0);
// How far out from a wall its air is looked for: a door is drawn thinner than its cells.
const float FRONT_CELLS = 2.3;

// The place in the world, and the size of a pixel there.
vec4 worldAt(float depth) {
  vec4 world = atNearPlane + perDepth * depth;
  return vec4(world.xyz, sizes.x) / world.w;
}

vec2 onGrid(vec2 place) {
  return (place - toGrid.xy) * toGrid.zw;
}

// The level part of the surface's normal, or nothing where the depth jumps.
vec2 facingAt(vec4 world) {
  vec3 normal = cross(dFdy(world.xyz), dFdx(world.xyz));
  float squared = dot(normal, normal);
  float most = 6.0 * world.w * world.w;
  return squared < most * most ? normal.xz * inversesqrt(squared + 1e-24) : vec2(0);
}

// How thin and how stale the air before a surface is, from 0 to 1.
vec2 gasAt(float depth, vec4 world, vec2 facing) {
  vec2 place = onGrid(world.xz + facing * (FRONT_CELLS * sizes.y));
  vec4 air = textureLod(field, place, 0);
  vec2 fromMiddle = abs(place - 0.5);
  bool inside = depth < 1.0 && world.y < sizes.z && world.y > -0.1 && max(fromMiddle.x, fromMiddle.y) < 0.5;
  return air.rg * (inside ? clamp(air.a * 8.0 - 3.0, 0.0, 1.0) / max(air.a, 0.01) : 0.0);
}

vec4 over(vec4 below, vec3 color, float alpha) {
  return mix(below, vec4(color, 1), alpha);
}

vec4 withDebug(vec4 tint, vec2 place, float pixelMetres) {
  vec2 cells = vec2(textureSize(field, 0));
  vec2 cell = onGrid(place) * cells;
  if (any(lessThan(cell, vec2(0))) || any(greaterThanEqual(cell, cells))) {
    return tint;
  }
  float pixel = pixelMetres / sizes.y;
  vec4 kind = texelFetch(field, ivec2(cell), 0);
  tint = over(tint, kind.b > 0.5 ? vec3(0.1, 0.2, 0.9) : vec3(0.95, 0.7, 0.1), 0.4 * (1.0 - kind.a));
  vec2 border = 0.5 - abs(fract(cell) - 0.5);
  tint = over(tint, vec3(0), 0.35 * max(1.0 - min(border.x, border.y) / pixel, 0.0));

  // A dart for each two by two cells, which points downwind and is longer in a gale.
  vec2 middle = floor(cell / 2.0) * 2.0 + 1.0;
  vec3 wind = texelFetch(flow, min(ivec2(middle), ivec2(cells) - 1), 0).xyz;
  vec2 heading = wind.xy * 2.0 - 1.0;
  float along = dot(cell - middle, heading);
  float aside = abs(dot(cell - middle, vec2(-heading.y, heading.x)));
  float reach = mix(0.4, 0.95, wind.z);
  float inside = min(0.22 * (reach - along) - aside, along + reach);
  return over(tint, vec3(0.1, 1, 0.9), wind.z > 0.05 ? kind.a * clamp(inside / pixel + 0.5, 0.0, 1.0) : 0.0);
}

// A colour with premultiplied alpha: red stripes for thin air, violet dots for stale.
vec4 tintOf(vec2 gas, vec4 world, vec2 facing) {
  float soft = 0.4 / world.w;
  float stripe = abs(fract((world.x + world.y + world.z) * 1.6) - 0.5);
  float hatch = clamp((0.17 - stripe) * soft + 0.5, 0.0, 1.0);
  vec2 lattice = fract((world.xz + world.y * facing.yx) * 2.5) - 0.5;
  float dots = clamp((0.08 + 0.13 * gas.y - length(lattice)) * soft + 0.5, 0.0, 1.0);

  vec4 tint = vec4(STALE_COLOR, 1) * (0.2 * gas.y);
  tint = over(tint, THIN_COLOR, gas.x * (0.36 + 0.22 * hatch));
  return over(tint, STALE_COLOR, min(1.5 * gas.y, 0.7) * dots);
}
