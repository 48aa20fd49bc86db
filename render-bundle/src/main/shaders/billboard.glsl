#include <hotplate/view.glsl>

// The corner of a quad of two triangles, from -1 to 1.
vec2 quadCorner(int vertex) {
  return vec2(0x16 >> vertex & 1, 0x34 >> vertex & 1) * 2.0 - 1.0;
}

// The direction of an axis as the camera sees it from the side; up, if it is seen end on.
vec3 acrossSight(vec3 axis, vec3 towardEye) {
  return normalize(axis - towardEye * dot(axis, towardEye) + view.up * 1e-4);
}
