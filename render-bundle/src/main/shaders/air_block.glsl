layout(push_constant) uniform Air {
  mat4 clipToWorld;
  ivec4 area; // the view's corner, and the corner past its end
  vec4 toGrid; // the grid's corner, and 1 over its size
  vec3 sizes; // a pixel at 1 m, a cell, and the ceiling's height
  uint stripes, dots, waves; // each tint's colour, as ARGB
} air;

vec4 colorOf(uint argb) { return unpackUnorm4x8(argb).bgra; }
