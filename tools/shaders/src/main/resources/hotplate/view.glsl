// What the renderer tells every shader about the view being drawn. Games compile this layout into
// their own shaders, so it may only grow at its end.
#ifndef HOTPLATE_VIEW
#define HOTPLATE_VIEW

// Raised whenever these files offer more. A shader that was compiled against any version runs.
#define HOTPLATE_SHADER_VERSION 2

const int MAX_LIGHTS = 256;
const int TILE_COLUMNS = 32;
const int TILE_ROWS = 16;

layout(set = 0, binding = 0) uniform View {
  mat4 worldToClip;
  mat4 clipToWorld;
  mat4 worldToShadow;
  vec3 eye;
  float seconds;
  vec3 right;
  float pixelAngle; // the size of a pixel at 1 m
  vec3 up;
  int lightWords; // how many words of each tile's mask are in use
  vec3 towardSun;
  float shadowTexelMetres;
  vec3 sun;
  float shadowTexelU;
  vec3 sky;
  float shadowTexelV;
  vec3 ground;
  vec4 area; // the corner in pixels, and 1 over the size
  vec4 shadowArea; // the corners of this view's part of the shadow map
  vec4 lightPlaces[MAX_LIGHTS]; // w is 1 over the radius squared
  vec4 lightColors[MAX_LIGHTS]; // w is 0 for a lamp; for a model's light, a factor that gives it at 1 m
  // From version 2:
  vec4 lightCones[MAX_LIGHTS]; // of models' lights
  vec3 environment; // the cosine and the sine of its turn, and its intensity
} view;

// A bit for each light that reaches a tile of the view: word after word, each for all tiles.
layout(set = 0, binding = 1) uniform Tiles {
  uvec4 masks[TILE_COLUMNS * TILE_ROWS * MAX_LIGHTS / 128];
} tiles;

#endif
