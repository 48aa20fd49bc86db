// What the shaders of glTF models share. The names of FEATURES' bits are those of ModelFeatures.
#ifndef MODEL
#define MODEL

// A software driver runs both sides of a branch, so what a draw does not need is compiled out.
layout(constant_id = 7) const int FEATURES = 0;

// The first six bits say which maps there are.
const int BASE_COLOR = 0;
const int METALLIC_ROUGHNESS = 1;
const int NORMAL = 2;
const int OCCLUSION = 3;
const int EMISSION = 4;
const int TRANSMISSION = 5;
#define HAS_MAP(slot) ((FEATURES & (1 << slot)) != 0)
const bool MOVED_UVS = (FEATURES & (1 << 6)) != 0;
const bool TANGENTS = (FEATURES & (1 << 7)) != 0;
const bool SKINNED = (FEATURES & (1 << 8)) != 0;
const bool MORPHED = (FEATURES & (1 << 9)) != 0;
const bool MASKED = (FEATURES & (1 << 10)) != 0;
const bool BLENDED = (FEATURES & (1 << 11)) != 0;
const bool TRANSMITS = (FEATURES & (1 << 12)) != 0;
const bool UNLIT = (FEATURES & (1 << 13)) != 0;
const bool DOUBLE_SIDED = (FEATURES & (1 << 14)) != 0;
const bool MIRRORED = (FEATURES & (1 << 15)) != 0;
const bool ENVIRONMENT = (FEATURES & (1 << 16)) != 0;

// GpuPrimitive writes this.
layout(set = 2, binding = 6) uniform Primitive {
  vec4 baseColor;
  vec4 reflectance;
  vec3 emission;
  float cutoff;
  float metallic;
  float roughness;
  float normalScale;
  float occlusionStrength;
  float transmission;
  int vertices;
  vec4 uvRows[18]; // for each map: u and v from both sets of coordinates, and an offset
} primitive;

vec2 mapUv(int slot, vec4 uvs) {
  return MOVED_UVS
      ? vec2(dot(primitive.uvRows[3 * slot], uvs), dot(primitive.uvRows[3 * slot + 1], uvs))
          + primitive.uvRows[3 * slot + 2].xy
      : uvs.xy;
}

#endif
