// Tints a place in the world by the air there. The includer supplies toGrid, sizes and the
// three colours, as air_block.glsl describes them.
layout(constant_id = 0) const bool DEBUG = false;
layout(constant_id = 1) const bool WAVES = false;
layout(constant_id = 2) const int PLAIN = 0; // a bit for each tint that has no pattern

layout(set = 2, binding = 0) uniform sampler2D field;

// How far out from a wall its air is looked for: a door is drawn thinner than its cells.
const float FRONT_CELLS = 2.3;

// From a point that was turned back from clip space: its place, and the size of a pixel there.
vec4 placeOf(vec4 world) {
  return vec4(world.xyz, sizes.x) / world.w;
}

vec2 onGrid(vec2 place) {
  return (place - toGrid.xy) * toGrid.zw;
}

// The level part of the surface's normal, or nothing where the depth jumps.
vec2 facingOf(vec4 world, vec3 rightward, vec3 downward) {
  vec3 normal = cross(downward, rightward);
  float squared = dot(normal, normal);
  float most = 6.0 * world.w * world.w;
  return squared < most * most ? normal.xz * inversesqrt(squared + 1e-24) : vec2(0);
}

// How strong each tint is in the air before a surface, from 0 to 1.
vec3 gasAt(float depth, vec4 world, vec2 facing) {
  vec2 place = onGrid(world.xz + facing * (FRONT_CELLS * sizes.y));
  vec4 cell = textureLod(field, place, 0);
  vec2 fromMiddle = abs(place - 0.5);
  bool inside = depth < 1.0 && world.y < sizes.z && world.y > -0.1 && max(fromMiddle.x, fromMiddle.y) < 0.5;
  return vec3(cell.rg, WAVES ? cell.b : 0.0) * (inside ? clamp(cell.a * 8.0 - 3.0, 0.0, 1.0) / max(cell.a, 0.01) : 0.0);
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
  vec4 source = texelFetch(field, min(ivec2(middle), ivec2(cells) - 1), 0);
  int wind = int(source.b * source.a * 255.0 + 0.5);
  float turn = float(wind & 31) * 3.14159265 / 16.0;
  vec2 heading = vec2(cos(turn), sin(turn));
  float along = dot(cell - middle, heading);
  float aside = abs(dot(cell - middle, vec2(-heading.y, heading.x)));
  float reach = mix(0.35, 0.95, float(wind >> 5) / 7.0);
  float inside = min(0.22 * (reach - along) - aside, along + reach);
  return over(tint, vec3(0.1, 1, 0.9), wind >= 32 ? kind.a * clamp(inside / pixel + 0.5, 0.0, 1.0) : 0.0);
}

// A colour with premultiplied alpha: stripes, dots and waves.
vec4 tintOf(vec3 gas, float depth, vec4 world, vec2 facing) {
  float soft = 0.4 / world.w;
  float stripe = abs(fract((world.x + world.y + world.z) * 1.6) - 0.5);
  float hatch = clamp((0.17 - stripe) * soft + 0.5, 0.0, 1.0);
  vec2 lattice = fract((world.xz + world.y * facing.yx) * 2.5) - 0.5;
  float dots = clamp((0.08 + 0.13 * gas.y - length(lattice)) * soft + 0.5, 0.0, 1.0);

  vec4 tint = vec4(dotColor.rgb, 1) * (((PLAIN & 2) != 0 ? 1.0 : 0.08) * gas.y * dotColor.a);
  tint = over(tint, stripeColor.rgb, stripeColor.a * gas.x * ((PLAIN & 1) != 0 ? 1.0 : 0.26 + 0.27 * hatch));
  if ((PLAIN & 2) == 0) {
    tint = over(tint, dotColor.rgb, dotColor.a * min(1.2 * gas.y, 0.55) * dots);
  }
  if (WAVES) {
    float wave = abs(fract((world.y - world.z) * 1.8 + 0.17 * sin(7.0 * world.x)) - 0.5);
    float cover = (PLAIN & 4) != 0 ? 1.0 : 0.2 + 0.35 * clamp((0.1 - wave) * soft + 0.5, 0.0, 1.0);
    tint = over(tint, waveColor.rgb, waveColor.a * gas.z * cover);
  }
  // A wall stands on the line between two cells, so only level surfaces are marked.
  return DEBUG && depth < 1.0 && dot(facing, facing) < 0.25 ? withDebug(tint, world.xz, world.w) : tint;
}
