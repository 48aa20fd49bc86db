#version 450
#include "pbr.glsl"
#include <hotplate/tone.glsl>
#include "model_vertex.glsl"

// Lights each vertex of a model that has no maps, right up to its colour on the display.
layout(location = 8) in vec4 tint;
layout(location = 9) in vec3 normal;

layout(push_constant) uniform Lamps {
  int count;
  int lights[22];
} lamps;

layout(location = 0) out vec4 sunlit;
layout(location = 1) out vec4 shadowed; // w is the depth in the shadow map
layout(location = 2) out vec4 place; // in the map, and then from -1 to 1 within this view's part
layout(location = 3) out vec3 back;

// Gives the light that leaves one side in shadow, and what the sun adds to it.
vec3 shade(Shading at, vec3 paint, out vec3 sun) {
  // A small highlight would come and go as it crossed the vertices.
  setFinish(at.position, at.normal, paint, primitive.metallic, max(primitive.roughness, 0.4), 0.0);
  vec3 light = fromAllRound(ambient(at.normal), skyInMirror(mirrored(at.normal))) + primitive.emission;
  if (POINT_LIGHTS) {
    int i = 0;
    do {
      light += i < lamps.count ? fromPointLight(at, lamps.lights[i]) : vec3(0);
    } while (++i < lamps.count);
  }
  sun = fromSun(at);
  return light;
}

void main() {
  Vertex vertex = placed(normal, vec4(0));
  gl_Position = view.worldToClip * vec4(vertex.position, 1);
  vec4 paint = color * primitive.baseColor * vec4(decodeSrgb(tint.rgb), 1);
  float opacity = tint.a * (BLENDED ? clamp(paint.a, 0.0, 1.0) : 1.0);
  Shading at = shadingAt(vertex.position, normalize(vertex.normal));
  vec3 sun;
  vec3 light = shade(at, paint.rgb, sun);
  sunlit = vec4(forTarget(light + sun), 1) * opacity;
  if (SHADOW_TAPS > 0) {
    vec3 inMap = shadowPlace(at);
    vec4 area = view.shadowArea;
    shadowed = vec4(forTarget(light) * opacity, inMap.z);
    place = vec4(inMap.xy, (inMap.xy - area.xy) / (area.zw - area.xy) * 2.0 - 1.0);
  }
  if (DOUBLE_SIDED) {
    at.normal = -at.normal;
    light = shade(at, paint.rgb, sun);
    back = forTarget(light + sun) * opacity;
  }
}
