#version 450
#include "pbr.glsl"
#include <hotplate/lighting.glsl>
#include <hotplate/tone.glsl>
#include "environment.glsl"

layout(set = 2, binding = 0) uniform sampler2D baseColorMap;
layout(set = 2, binding = 1) uniform sampler2D metallicRoughnessMap;
layout(set = 2, binding = 2) uniform sampler2D normalMap;
layout(set = 2, binding = 3) uniform sampler2D occlusionMap;
layout(set = 2, binding = 4) uniform sampler2D emissionMap;
layout(set = 2, binding = 5) uniform sampler2D transmissionMap;
layout(set = 3, binding = 2) uniform sampler2D panorama;
layout(set = 3, binding = 3) uniform sampler2D blurs;

layout(location = 0) in vec4 inPositionOpacity;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec4 inColor;
layout(location = 3) in vec4 inUvs;
layout(location = 4) in vec4 inTangent;
layout(location = 0) out vec4 outColor;

#define SAMPLE(map, slot) (HAS_MAP(slot) ? texture(map, mapUv(slot, inUvs)) : vec4(1))

vec3 unit(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 1e-30));
}

// A normal map's red runs along u, and its green against v.
vec3 bumped(vec3 normal) {
  vec2 uv = mapUv(NORMAL, inUvs);
  vec3 slope = texture(normalMap, uv).xyz * 2.0 - 1.0;
  slope.xy *= primitive.normalScale;
  vec3 tangent;
  vec3 bitangent;
  if (TANGENTS) {
    tangent = unit(inTangent.xyz - normal * dot(normal, inTangent.xyz));
    bitangent = cross(normal, tangent) * sign(inTangent.w);
  } else {
    vec3 right = dFdx(inPositionOpacity.xyz);
    vec3 down = dFdy(inPositionOpacity.xyz);
    vec2 uvRight = dFdx(uv);
    vec2 uvDown = dFdy(uv);
    float turn = sign(uvRight.x * uvDown.y - uvRight.y * uvDown.x);
    vec3 alongU = (right * uvDown.y - down * uvRight.y) * turn;
    vec3 alongV = (down * uvRight.x - right * uvDown.x) * turn;
    tangent = unit(alongU - normal * dot(normal, alongU));
    bitangent = cross(normal, tangent);
    bitangent *= -sign(dot(bitangent, alongV));
  }
  return unit(mat3(tangent, bitangent, normal) * slope);
}

vec3 blurred(vec2 uv, float slice) {
  float rows = float(BLUR_ROWS);
  float row = slice * rows + clamp(uv.y * rows, 0.5, rows - 0.5);
  return textureLod(blurs, vec2(uv.x, row / (rows * float(BLUR_SLICES))), 0).rgb;
}

vec3 environmentInMirror(vec3 direction) {
  vec2 uv = panoramaUv(turnedToPanorama(direction, view.environment.xy));
  float slice = finish.roughness * float(BLUR_SLICES) - 1.0;
  float below = min(floor(slice), float(BLUR_SLICES - 2));
  // The panorama's own smaller copies serve until it is as coarse as the first blur.
  float level = max(0.0, log2(float(textureSize(panorama, 0).y) * max(finish.roughness * finish.roughness, 2e-3) * 0.6));
  vec3 sharper = below < 0.0 ? textureLod(panorama, uv, level).rgb : blurred(uv, below);
  float share = slice - below;
  return mix(sharper, blurred(uv, below + 1.0), below < 0.0 ? share * share * share : share);
}

vec3 surroundings(vec3 normal) {
  if (!ENVIRONMENT) {
    return fromAllRound(ambient(normal), skyInMirror(mirrored(normal)));
  }
  vec3 scattered = blurred(panoramaUv(turnedToPanorama(normal, view.environment.xy)), float(BLUR_SLICES - 1));
  return fromAllRound(scattered, environmentInMirror(mirrored(normal))) * view.environment.z;
}

void main() {
  vec4 color = inColor * SAMPLE(baseColorMap, BASE_COLOR);
  float opacity = inPositionOpacity.w * (BLENDED ? clamp(color.a, 0.0, 1.0) : 1.0);
  vec3 light = color.rgb;
  float clear = 0.0;
  if (!UNLIT) {
    float side = DOUBLE_SIDED && gl_FrontFacing == MIRRORED ? -1.0 : 1.0;
    vec3 smoothNormal = unit(inNormal);
    vec3 normal = side * (HAS_MAP(NORMAL) ? bumped(smoothNormal) : smoothNormal);
    vec4 metalRough = SAMPLE(metallicRoughnessMap, METALLIC_ROUGHNESS);
    float roughness = primitive.roughness * metalRough.g;
    if (!DIRECT) {
      // Where the normal turns within a pixel, a highlight would sparkle: widen it by as much.
      vec3 right = dFdx(smoothNormal);
      vec3 down = dFdy(smoothNormal);
      float squared = roughness * roughness;
      roughness = sqrt(sqrt(min(squared * squared + min(0.1 * (dot(right, right) + dot(down, down)), 0.04), 1.0)));
    }
    setFinish(inPositionOpacity.xyz, normal, color.rgb, primitive.metallic * metalRough.b, roughness,
        primitive.transmission * SAMPLE(transmissionMap, TRANSMISSION).r);
    Shading at = shadingAt(inPositionOpacity.xyz, normal);
    float open = mix(1.0, SAMPLE(occlusionMap, OCCLUSION).r, primitive.occlusionStrength);
    float sun = SHADOW_TAPS == 0 ? 1.0 : sunShare(shadowPlace(shadingAt(at.position, side * smoothNormal)));
    light = surroundings(normal) * open + fromSun(at) * sun + primitive.emission * SAMPLE(emissionMap, EMISSION).rgb;
    if (POINT_LIGHTS) {
      light += fromPointLights(at);
    }
    clear = finish.clear;
  }
  // Last, since the pixel's neighbours need its derivatives.
  if (MASKED && color.a < primitive.cutoff) {
    discard;
  }
  outColor = vec4(forTarget(light), 1.0 - clear) * opacity;
}
