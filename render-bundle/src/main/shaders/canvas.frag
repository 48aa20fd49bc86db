#version 450

// Every mark on a canvas, in one shader so that they need no sorting. Colours blend in sRGB, as in
// a paint program.
const float GLYPH = 1.0;
const float IMAGE = 2.0;

layout(set = 2, binding = 0) uniform sampler2D picture;

layout(location = 0) in vec4 placeStyle; // z: the kind; w: 1 over the edge's width
// A box: half its size, its corners' radius and its border's thickness. A glyph: x is its outline.
// An image: the corners of the part that may be sampled.
layout(location = 1) flat in vec4 shape;
layout(location = 2) in vec4 color;
layout(location = 0) out vec4 outColor;

void main() {
  vec2 place = placeStyle.xy;
  float kind = placeStyle.z;
  vec4 texel = texture(picture, kind > IMAGE - 0.5 ? min(max(place, shape.xy), shape.zw) : place);

  vec2 corner = abs(place) - shape.xy + shape.z;
  float depth = shape.z - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
  depth = kind > GLYPH - 0.5 ? texel.r - shape.x : min(depth, shape.w - depth);
  float cover = smoothstep(-0.5, 0.5, depth * placeStyle.w);
  outColor = color * (kind > IMAGE - 0.5 ? texel : vec4(cover));
}
