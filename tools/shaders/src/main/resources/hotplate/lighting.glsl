// Lights a pixel: the sun with its soft shadow, the sky, and the point lights of the pixel's tile.
#ifndef HOTPLATE_LIGHTING
#define HOTPLATE_LIGHTING
#include <hotplate/shading.glsl>

layout(set = 1, binding = 0) uniform sampler2DShadow shadowMap;

float shadowTap(vec3 place, float x, float y) {
  return textureLod(shadowMap, place + vec3(x * view.shadowTexelU, y * view.shadowTexelV, 0), 0);
}

float shadowRing(vec3 place, float x, float y) {
  return shadowTap(place, x, y) + shadowTap(place, -y, x)
      + shadowTap(place, -x, -y) + shadowTap(place, y, -x);
}

float sunShare(vec3 place) {
  float share;
  if (SHADOW_TAPS == 1) {
    share = textureLod(shadowMap, place, 0);
  } else if (SHADOW_TAPS == 4) {
    share = shadowRing(place, 0.9, 0.4) / 4.0;
  } else {
    share = shadowRing(place, 2.5, 1.0) / 4.0;
    if (share > 0.0 && share < 1.0) {
      share = (4.0 * share + shadowRing(place, 0.9, 1.6) + shadowRing(place, 0.8, -0.2)) / 12.0;
      share = smoothstep(0.0, 1.0, share);
    }
  }
  bool mapped = clamp(place.xy, view.shadowArea.xy, view.shadowArea.zw) == place.xy;
  return mapped && place.z < 1.0 ? share : 1.0;
}

vec3 fromPointLights(Shading at) {
  const vec2 TILES = vec2(TILE_COLUMNS, TILE_ROWS);
  // Each block of 4 by 4 pixels shares a tile: Mesa 22 loses a light where lanes leave a loop apart.
  vec2 block = floor(gl_FragCoord.xy / 4.0) * 4.0 + 2.0;
  ivec2 tile = ivec2(clamp((block - view.area.xy) * view.area.zw * TILES, vec2(0), TILES - 1.0));
  vec3 sum = vec3(0);
  // Both loops test at their ends: a software driver runs a body once more after a test at the top.
  int word = 0;
  do {
    int index = (word * TILE_ROWS + tile.y) * TILE_COLUMNS + tile.x;
    uint mask = tiles.masks[index >> 2][index & 3];
    do {
      if (mask != 0) {
        sum += fromPointLight(at, word * 32 + findLSB(mask));
      }
      mask &= mask - 1;
    } while (mask != 0);
  } while (++word < view.lightWords);
  return sum;
}

vec3 lit(Shading at) {
  vec3 light = fromSky(at) + fromSun(at) * (SHADOW_TAPS == 0 ? 1.0 : sunShare(shadowPlace(at)));
  return POINT_LIGHTS ? light + fromPointLights(at) : light;
}

#endif
