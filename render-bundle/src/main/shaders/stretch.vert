#version 450

// Two triangles, since Mesa's software driver has a fast way for a rectangle that shows an image.
layout(location = 0) out vec4 place;

void main() {
  place = vec4(0x16 >> gl_VertexIndex & 1, 0x34 >> gl_VertexIndex & 1, 0, 0);
  gl_Position = vec4(2.0 * place.xy - 1.0, 0, 1);
}
