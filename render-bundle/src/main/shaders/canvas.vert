#version 450

layout(location = 0) in vec4 place; // pixels, and then the place within the shape or the texture
layout(location = 1) in vec4 shape;
layout(location = 2) in vec2 style;
layout(location = 3) in vec4 color;

layout(push_constant) uniform Screen {
  vec2 pixel;
} screen;

layout(location = 0) out vec4 outPlaceStyle;
layout(location = 1) flat out vec4 outShape;
layout(location = 2) out vec4 outColor;

void main() {
  gl_Position = vec4(place.xy * screen.pixel * 2.0 - 1.0, 0, 1);
  outPlaceStyle = vec4(place.zw, style);
  outShape = shape;
  outColor = vec4(color.rgb * color.a, color.a);
}
