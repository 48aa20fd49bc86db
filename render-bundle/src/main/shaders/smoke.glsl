// Looks through the smoke. Its thickness at a place tells both how dense it is and how high it
// stands. Places are in cells along x and z, with heights from 0 to 1. The includer defines Samples,
// a float for each of a pixel's samples, their mean, and what smoke.vert hands on.
layout(constant_id = 0) const int STEPS = 1;

layout(set = 2, binding = 0) uniform sampler2D billows;

// What a metre of the thickest smoke hides, and the most that any does: a game stays playable.
const float EXTINCTION = 6.0;
const float MOST_HIDDEN = 0.92;
// Smoke floats. A thin layer also keeps its billows sharp from a slanting camera.
const float UNDERSIDE = 0.45;

vec4 billowsAt(vec2 place) {
  return textureLod(billows, clamp(place, region.xy, region.zw) * sizes.xy, 0);
}

// A colour with premultiplied alpha.
vec4 smokeBefore(Samples depths) {
  vec3 eye = atNearPlane.xyz / atNearPlane.w;
  // A point at depth d is d / w(d) along this, also with no perspective or no far plane.
  vec3 ray = perDepth.xyz - eye * perDepth.w;
  Samples surface = depths / max(atNearPlane.w + perDepth.w * depths, 1e-12);
  vec3 safe = mix(ray, vec3(1e-12), lessThan(abs(ray), vec3(1e-12)));
  vec3 low = (vec3(region.x, UNDERSIDE, region.y) - eye) / safe, high = (vec3(region.z, 1, region.w) - eye) / safe;
  vec3 enters = min(low, high), leaves = max(low, high);
  float enter = max(max(enters.x, enters.y), max(enters.z, 0.0));
  float stride = max(min(min(leaves.x, leaves.y), leaves.z) - enter, 0.0) / float(STEPS);
  float metres = stride * length(ray * sizes.zwz);
  float soft = max(abs(ray.y) * stride, 0.1);

  vec3 color = vec3(0);
  float clear = 1.0;
  for (int each = 0; each < STEPS; each++) {
    float from = enter + stride * float(each);
    vec3 place = eye + ray * (from + stride / 2.0);
    vec4 found = billowsAt(place.xz);
    float top = 0.7 + 0.27 * found.a;
    float inside = clamp((top - place.y) / soft + 0.5, 0.0, 1.0);
    float seen = mean(clamp((surface - from) / max(stride, 1e-20), 0.0, 1.0));
    float hidden = clear * (1.0 - exp(-EXTINCTION * found.a * (0.55 + found.a) * metres * inside * seen));
    color += hidden * found.rgb;
    clear -= hidden;
  }

  vec3 ground = eye + ray * mean(surface);
  float above = 0.7 - ground.y;
  float shade = billowsAt(ground.xz + shadow.xy * above).a * shadow.z * clamp(2.0 * above, 0.0, 1.0);
  bool shaded = ground.y > -0.05 && ground.xz == clamp(ground.xz, region.xy, region.zw);
  return vec4(color, 1.0 - clear * (shaded ? 1.0 - shade : 1.0)) * MOST_HIDDEN;
}
