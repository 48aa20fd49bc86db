// How a surface answers light, for vertex and fragment shaders alike.
#ifndef HOTPLATE_SHADING
#define HOTPLATE_SHADING
#include <hotplate/view.glsl>

// A software driver runs both sides of a branch, so what a draw does not need is compiled out.
layout(constant_id = 1) const int SHADOW_TAPS = 12;
layout(constant_id = 2) const bool POINT_LIGHTS = true;
layout(constant_id = 3) const bool GLOSSY = true;
layout(constant_id = 5) const bool HOTPLATE_SOLID = false; // its alpha is not heeded
layout(constant_id = 6) const bool HOTPLATE_PUNCTUAL = false; // a model's light reaches it

struct Shading {
  vec3 position;
  vec3 normal;
  vec3 color;
  vec3 mirrored; // the line of sight, reflected
  float sharpness;
  float shine;
};

Shading shadingOf(vec3 position, vec3 normal, vec3 color, float gloss) {
  vec3 mirrored = reflect(normalize(position - view.eye), normal);
  return Shading(position, normal, color, mirrored, 2.0 + 60.0 * gloss * gloss * gloss, gloss * gloss);
}

// For the renderer's shaders of models alone: a game's shader must not define this.
#ifdef HOTPLATE_OWN_ANSWER
vec3 answer(Shading at, vec3 towardLight);
#else
// The highlight is a rational lobe about the mirror direction, which needs no pow.
vec3 answer(Shading at, vec3 towardLight) {
  float lobe = 1.0 / (1.0 + at.sharpness * (1.0 - dot(at.mirrored, towardLight)));
  return GLOSSY ? at.color + at.shine * lobe * lobe : at.color;
}
#endif

vec3 ambient(vec3 direction) {
  return mix(view.ground, view.sky, 0.5 + 0.5 * direction.y);
}

vec3 fromSky(Shading at) {
  float grazing = 1.0 - clamp(dot(at.normal, at.mirrored), 0.0, 1.0);
  grazing *= grazing;
  vec3 reflected = ambient(at.mirrored) * (at.shine * (0.06 + 0.9 * grazing * grazing));
  return at.color * ambient(at.normal) + (GLOSSY ? reflected : vec3(0));
}

vec3 fromSun(Shading at) {
  return view.sun * answer(at, view.towardSun) * max(dot(at.normal, view.towardSun), 0.0);
}

vec3 fromPointLight(Shading at, int light) {
  vec4 place = view.lightPlaces[light];
  vec3 offset = place.xyz - at.position;
  float squared = dot(offset, offset) + 1e-4;
  vec3 toward = offset * inversesqrt(squared);
  float fade = max(1.0 - squared * place.w, 0.0);
  float wrapped = max(0.85 * dot(at.normal, toward) + 0.15, 0.0);
  float share = fade * fade * wrapped;
  if (HOTPLATE_PUNCTUAL && view.lightColors[light].w > 0.0) {
    float cone = clamp(dot(view.lightCones[light], vec4(toward, 1)), 0.0, 1.0);
    float range = fade * (2.0 - fade);
    share = view.lightColors[light].w / squared * range * cone * cone * max(dot(at.normal, toward), 0.0);
  }
  return view.lightColors[light].rgb * answer(at, toward) * share;
}

// The place in the shadow map. Stepping off the surface by the filter's reach keeps it from
// shadowing itself.
vec3 shadowPlace(Shading at) {
  float reach = SHADOW_TAPS == 1 ? 1.5 : SHADOW_TAPS == 4 ? 2.2 : 3.8;
  return (view.worldToShadow * vec4(at.position + at.normal * (reach * view.shadowTexelMetres), 1)).xyz;
}

#endif
