// Include this in a fragment shader, and define material(). It may change any field of the surface
// or discard it; the renderer's lights, shadows and tone mapping then apply.
#include <hotplate/lighting.glsl>
#include <hotplate/tone.glsl>

struct Surface {
  vec3 position; // in the world
  vec3 normal; // in the world, of length 1
  vec2 uv;
  vec3 eye; // where the camera is
  float seconds; // the scene's time
  vec4 color; // linear; the alpha counts only if the material or the tint is see-through
  float gloss;
  vec3 emission; // linear; above 1 it blooms
};

void material(inout Surface surface);

layout(constant_id = 4) const bool TEXTURED = true;

layout(set = 2, binding = 0) uniform sampler2D colorMap;

layout(push_constant) uniform Finish {
  vec4 color;
  vec3 glow;
  float emission;
  float gloss;
} finish;

layout(location = 0) in vec4 inPositionU;
layout(location = 1) in vec4 inNormalV;
layout(location = 2) in vec4 inColor;
layout(location = 0) out vec4 outColor;

void main() {
  vec2 uv = vec2(inPositionU.w, inNormalV.w);
  vec4 color = TEXTURED ? inColor * texture(colorMap, uv) : inColor;
  Surface surface = Surface(inPositionU.xyz, normalize(inNormalV.xyz), uv, view.eye, view.seconds,
      color, finish.gloss, color.rgb * finish.emission + finish.glow);
  material(surface);
  vec3 light = lit(shadingOf(surface.position, surface.normal, surface.color.rgb, surface.gloss));
  outColor = vec4(forTarget(light + surface.emission), 1) * (HOTPLATE_SOLID ? 1.0 : surface.color.a);
}
