// A corner of one triangle that covers the viewport.
vec4 coverCorner() {
  return vec4(vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0, 0, 1);
}
