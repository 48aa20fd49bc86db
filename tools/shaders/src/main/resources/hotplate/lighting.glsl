// Lights a surface: the sun with its shadow, the sky and the point lights.
#ifndef HOTPLATE_LIGHTING
#define HOTPLATE_LIGHTING
#include <hotplate/view.glsl>

// A software driver runs both sides of a branch, so what a draw does not need is compiled out.
layout(constant_id = 1) const int SHADOW_TAPS = 12;
layout(constant_id = 2) const bool POINT_LIGHTS = true;
layout(constant_id = 3) const bool GLOSSY = true;

layout(set = 1, binding = 0) uniform sampler2DShadow shadowMap;

float shadowTap(vec3 place, float x, float y) {
  return textureLod(shadowMap, place + vec3(x * view.shadowTexelU, y * view.shadowTexelV, 0), 0);
}

float shadowRing(vec3 place, float x, float y) {
  return shadowTap(place, x, y) + shadowTap(place, -y, x)
      + shadowTap(place, -x, -y) + shadowTap(place, y, -x);
}

float sunShare(vec3 position, vec3 normal) {
  if (SHADOW_TAPS == 0) {
    return 1.0;
  }
  // Stepping off the surface by the filter's reach keeps it from shadowing itself.
  float reach = SHADOW_TAPS == 1 ? 1.5 : SHADOW_TAPS == 4 ? 2.2 : 3.8;
  vec3 lifted = position + normal * (reach * view.shadowTexelMetres);
  vec3 place = (view.worldToShadow * vec4(lifted, 1)).xyz;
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

// A rational lobe about the mirror direction, which needs no pow.
float highlight(vec3 mirrored, vec3 towardLight, float sharpness) {
  float lobe = 1.0 / (1.0 + sharpness * (1.0 - dot(mirrored, towardLight)));
  return lobe * lobe;
}

vec3 lit(vec3 position, vec3 normal, vec3 color, float gloss) {
  vec3 towardEye = normalize(view.eye - position);
  vec3 mirrored = reflect(-towardEye, normal);
  float sharpness = 2.0 + 60.0 * gloss * gloss * gloss;

  vec3 sun = view.sun * (max(dot(normal, view.towardSun), 0.0) * sunShare(position, normal));
  vec3 diffuse = sun + mix(view.ground, view.sky, 0.5 + 0.5 * normal.y);
  float grazing = 1.0 - clamp(dot(normal, towardEye), 0.0, 1.0);
  grazing *= grazing;
  vec3 specular = sun * highlight(mirrored, view.towardSun, sharpness)
      + mix(view.ground, view.sky, 0.5 + 0.5 * mirrored.y) * (0.06 + 0.9 * grazing * grazing);

  if (POINT_LIGHTS) {
    const vec2 TILES = vec2(TILE_COLUMNS, TILE_ROWS);
    // Each block of 4 by 4 pixels shares a tile: Mesa 22 loses a light where lanes leave a loop apart.
    vec2 block = floor(gl_FragCoord.xy / 4.0) * 4.0 + 2.0;
    ivec2 cell = ivec2(clamp((block - view.area.xy) * view.area.zw * TILES, vec2(0), TILES - 1.0));
    int tile = cell.y * TILE_COLUMNS + cell.x;
    // Both loops test at their ends: a software driver runs a body once more after a test at the top.
    int word = 0;
    do {
      int at = word * TILE_COLUMNS * TILE_ROWS + tile;
      uint mask = tiles.masks[at >> 2][at & 3];
      do {
        int light = word * 32 + max(findLSB(mask), 0);
        vec4 place = view.lightPlaces[light];
        vec3 offset = place.xyz - position;
        float squared = dot(offset, offset) + 1e-4;
        vec3 toward = offset * inversesqrt(squared);
        float fade = mask == 0 ? 0.0 : max(1.0 - squared * place.w, 0.0);
        vec3 arriving =
            view.lightColors[light].rgb * (fade * fade * max(0.85 * dot(normal, toward) + 0.15, 0.0));
        diffuse += arriving;
        specular += arriving * highlight(mirrored, toward, sharpness);
        mask &= mask - 1;
      } while (mask != 0);
    } while (++word < view.lightWords);
  }
  return GLOSSY ? color * diffuse + specular * (gloss * gloss) : color * diffuse;
}

#endif
