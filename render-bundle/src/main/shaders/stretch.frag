#version 450

// Mesa's software driver runs this four times as fast as other shaders, in bytes. It does so only
// for one sample of the first image, at a place that is part of a wider input.
layout(set = 1, binding = 0) uniform sampler2D views;

layout(location = 0) in vec4 place;
layout(location = 0) out vec4 outColor;

void main() {
  outColor = texture(views, place.xy);
}
