#version 450
#include <hotplate/view.glsl>
#include "cover.glsl"

layout(push_constant) uniform Grid {
  vec2 origin;
  vec2 cells;
  float cellMetres;
  float ceilingY;
} grid;

// Uniforms go on as varyings, which a software driver reads far faster.
layout(location = 0) out vec4 atNearPlane;
layout(location = 1) flat out vec4 perDepth;
layout(location = 2) flat out vec4 toGrid;
layout(location = 3) flat out vec3 sizes;

void main() {
  gl_Position = coverCorner();
  atNearPlane = view.clipToWorld * gl_Position;
  perDepth = view.clipToWorld[2];
  toGrid = vec4(grid.origin, 1.0 / (grid.cells * grid.cellMetres));
  sizes = vec3(view.pixelAngle, grid.cellMetres, grid.ceilingY);
}
