#version 450

// Antialiasing after the fact: blends each pixel with its neighbours along an edge, never across
// it. Unfiltered fetches cost a software driver a quarter of what filtered taps do.
layout(constant_id = 0) const bool SMOOTHS = true; // not for a frame of sprites

layout(set = 2, binding = 0) uniform sampler2D scene;

layout(location = 0) flat in ivec2 last;
layout(location = 0) out vec4 outColor;

vec3 at(int x, int y) {
  return texelFetch(scene, clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), last), 0).rgb;
}

void main() {
  if (!SMOOTHS) {
    outColor = vec4(at(0, 0), 1);
    return;
  }
  // Two of the neighbours are shaded along with this pixel, and derivatives give those for nothing.
  ivec2 outward = 2 * (ivec2(gl_FragCoord.xy) & 1) - 1;
  vec3 here = at(0, 0);
  vec3 besideIn = here - float(outward.x) * dFdxFine(here);
  vec3 besideOut = at(outward.x, 0);
  vec3 overIn = here - float(outward.y) * dFdyFine(here);
  vec3 overOut = at(0, outward.y);
  float across = dot(abs(besideOut - besideIn), vec3(1));
  float down = dot(abs(overOut - overIn), vec3(1));
  vec2 weight = 0.17 * vec2(down, across) / (max(across, down) + 0.03);
  vec3 blend = (besideIn + besideOut) * weight.x + (overIn + overOut) * weight.y;
  outColor = vec4(blend + here * (1.0 - 2.0 * (weight.x + weight.y)), 1);
}
