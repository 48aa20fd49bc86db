// glTF's metallic-roughness model: Lambert under a GGX lobe with Smith's correlated masking.
// It takes the place of the plain materials' answer to light, and shares their lights and shadows.
#define HOTPLATE_OWN_ANSWER
#include <hotplate/shading.glsl>
#include "model.glsl"

struct Finish {
  vec3 toEye;
  float facing; // the cosine between the normal and the eye
  vec3 diffuse;
  vec3 headOn; // the share that is reflected at normal incidence
  float grazing;
  float roughness;
  vec3 mirrorShare; // of light from all round, what is reflected
  vec3 boost; // makes up for the light that bounces twice between the microfacets
  float clear; // the share of what lies behind that is seen
};

Finish finish;

// Call it before anything is lit.
void setFinish(vec3 position, vec3 normal, vec3 color, float metallic, float roughness, float transmission) {
  finish.toEye = normalize(view.eye - position);
  finish.facing = clamp(dot(normal, finish.toEye), 1e-3, 1.0);
  finish.headOn = mix(primitive.reflectance.rgb, color, metallic);
  finish.grazing = mix(primitive.reflectance.a, 1.0, metallic);
  finish.roughness = roughness;

  // Karis's fit to the lobe's integral: a factor on the reflectance head on, and one on that at a graze.
  vec4 fit = roughness * vec4(-1, -0.0275, -0.572, 0.022) + vec4(1, 0.0425, 1.04, -0.04);
  float edge = min(fit.x * fit.x, exp2(-9.28 * finish.facing)) * fit.x + fit.y;
  vec2 integral = max(vec2(-1.04, 1.04) * edge + fit.zw, 0.0);
  finish.boost = 1.0 + finish.headOn * (1.0 / (integral.x + integral.y) - 1.0);
  finish.mirrorShare = min((finish.headOn * integral.x + finish.grazing * integral.y) * finish.boost, 1.0);

  // Nothing is refracted. Blending can only dim what lies behind, so the rest of a glass's colour is
  // shown as paint, and so is what frosting would scatter.
  float through = TRANSMITS ? transmission * (1.0 - 0.7 * roughness * roughness) : 0.0;
  float gray = dot(color, vec3(1.0 / 3.0));
  finish.diffuse = (1.0 - metallic) * mix(color, max(color - gray, 0.0), through);
  finish.clear = (1.0 - metallic) * through * gray * (1.0 - finish.mirrorShare.g);
}

// Pi times the BRDF, since a light of intensity 1 shows a surface that faces it in its own colour.
vec3 answer(Shading at, vec3 towardLight) {
  vec3 halfway = towardLight + finish.toEye;
  halfway *= inversesqrt(dot(halfway, halfway) + 1e-8);
  float lit = max(dot(at.normal, towardLight), 0.0);
  float aligned = max(dot(at.normal, halfway), 0.0);
  // A light has no size, so in a true mirror it would not be seen.
  float width = max(finish.roughness * finish.roughness, 0.01);
  width *= width;
  float spread = aligned * aligned * (width - 1.0) + 1.0;
  float masking = lit * sqrt(finish.facing * finish.facing * (1.0 - width) + width)
      + finish.facing * sqrt(lit * lit * (1.0 - width) + width);
  float lobe = lit > 0.0 ? min(0.5 * width / (spread * spread * masking), 200.0) : 0.0;
  float off = 1.0 - clamp(dot(finish.toEye, halfway), 0.0, 1.0);
  vec3 fresnel = mix(finish.headOn, vec3(finish.grazing), off * off * off * off * off);
  return finish.diffuse * (1.0 - fresnel) + fresnel * finish.boost * lobe;
}

// Where a reflection comes from: a rough surface looks more along its normal.
vec3 mirrored(vec3 normal) {
  return normalize(mix(reflect(-finish.toEye, normal), normal, finish.roughness * finish.roughness));
}

// The sky and the ground in a mirror, whose horizon is as sharp as the surface is smooth.
vec3 skyInMirror(vec3 direction) {
  float blur = mix(0.12, 1.0, finish.roughness);
  return mix(view.ground, view.sky, clamp(0.5 + 0.5 * direction.y / blur, 0.0, 1.0));
}

vec3 fromAllRound(vec3 scattered, vec3 reflected) {
  return finish.diffuse * (1.0 - finish.mirrorShare) * scattered + finish.mirrorShare * reflected;
}

Shading shadingAt(vec3 position, vec3 normal) {
  return Shading(position, normal, vec3(0), vec3(0), 0.0, 0.0);
}
