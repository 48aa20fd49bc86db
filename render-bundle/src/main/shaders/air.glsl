// Turns a pixel's depth back into a place in the world, and tints it by the air there.
#include <hotplate/view.glsl>

layout(constant_id = 0) const bool DEBUG = false;

layout(set = 2, binding = 0) uniform sampler2D field;
layout(set = 3, binding = 0) uniform sampler2D flow;

layout(push_constant) uniform Grid {
  vec2 origin;
  vec2 cells;
  vec2 perMetre; // of the whole grid
  float ceilingY;
} grid;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 outColor;

const vec3 THIN_COLOR = vec3(0.93, 0.1, 0.1);
const vec3 STALE_COLOR = vec3(0.62, 0.42, 1.0);
// How far out from a door or a wall, drawn thinner than its cells, the air in front is looked for.
const float FRONT_METRES = 0.55;

vec3 worldAt(float depth) {
  vec4 world = view.clipToWorld * vec4(clip, depth, 1);
  return world.xyz / world.w;
}

vec2 onGrid(vec2 place) {
  return (place - grid.origin) * grid.perMetre;
}

// The level part of the surface's normal, or nothing where the depth jumps.
vec2 facing(vec3 world, float pixelMetres) {
  vec3 normal = cross(dFdy(world), dFdx(world));
  float area = length(normal);
  return area < 6.0 * pixelMetres * pixelMetres ? normal.xz / (area + 1e-12) : vec2(0);
}

vec4 over(vec4 below, vec3 color, float alpha) {
  return mix(below, vec4(color, 1), alpha);
}

vec4 withDebug(vec4 tint, vec2 place, float pixelMetres) {
  vec2 cell = onGrid(place) * grid.cells;
  if (any(lessThan(cell, vec2(0))) || any(greaterThanEqual(cell, grid.cells))) {
    return tint;
  }
  float pixel = pixelMetres * grid.perMetre.x * grid.cells.x;
  vec4 kind = texelFetch(field, ivec2(cell), 0);
  tint = over(tint, kind.b > 0.5 ? vec3(0.1, 0.2, 0.9) : vec3(0.95, 0.7, 0.1), 0.4 * (1.0 - kind.a));
  vec2 border = 0.5 - abs(fract(cell) - 0.5);
  tint = over(tint, vec3(0), 0.35 * max(1.0 - min(border.x, border.y) / pixel, 0.0));

  // A dart for each two by two cells, which points downwind and is longer in a gale.
  vec2 middle = floor(cell / 2.0) * 2.0 + 1.0;
  vec3 wind = texelFetch(flow, min(ivec2(middle), ivec2(grid.cells) - 1), 0).xyz;
  vec2 heading = wind.xy * 2.0 - 1.0;
  float along = dot(cell - middle, heading);
  float aside = abs(dot(cell - middle, vec2(-heading.y, heading.x)));
  float reach = mix(0.4, 0.95, wind.z);
  float inside = min(0.22 * (reach - along) - aside, along + reach);
  return over(tint, vec3(0.1, 1, 0.9), wind.z > 0.05 ? kind.a * clamp(inside / pixel + 0.5, 0.0, 1.0) : 0.0);
}

// Returns a colour with premultiplied alpha.
vec4 tintAt(vec3 world, vec2 facing, float pixelMetres) {
  vec4 here = textureLod(field, onGrid(world.xz), 0);
  vec4 front = textureLod(field, onGrid(world.xz + facing * FRONT_METRES), 0);
  vec4 air = here.a > 0.4 ? here : front;
  vec2 gas = air.rg / max(air.a, 0.01) * clamp(air.a * 8.0 - 3.0, 0.0, 1.0);

  float soft = 0.25 / pixelMetres;
  float stripe = abs(fract((world.x + world.y + world.z) * 1.6) - 0.5);
  float hatch = clamp((0.17 - stripe) * soft + 0.5, 0.0, 1.0);
  vec2 lattice = fract((world.xz + world.y * vec2(facing.y, facing.x)) * 2.5) - 0.5;
  float dots = clamp((0.08 + 0.13 * gas.y - length(lattice)) * soft + 0.5, 0.0, 1.0);

  vec4 tint = vec4(STALE_COLOR, 1) * (0.2 * gas.y);
  tint = over(tint, THIN_COLOR, gas.x * (0.36 + 0.22 * hatch));
  tint = over(tint, STALE_COLOR, min(1.5 * gas.y, 0.7) * dots);
  tint = world.y < grid.ceilingY && world.y > -0.5 ? tint : vec4(0);
  return DEBUG ? withDebug(tint, world.xz, pixelMetres) : tint;
}
