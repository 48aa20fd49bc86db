// What SmokePass pushes for a view.
layout(push_constant) uniform Smoke {
  mat4 clipToRegion; // to cells along x and z, and heights from 0 to 1
  ivec4 region;
  vec4 sizes; // 1 over the image's cells; a cell, and the height, in metres
  vec4 sun; // the direction to it in those units, and its strength
  ivec4 area; // the view's pixels
} smoke;

// From the middle of the region's first cell to that of its last.
vec4 regionOf() { return vec4(smoke.region) + vec4(0.5, 0.5, -0.5, -0.5); }

// Cells toward the sun for a height of 1, and how dark the shadow is.
vec3 shadowOf() { return vec3(smoke.sun.xz / max(smoke.sun.y, 0.3 / smoke.sizes.w), 0.55 * min(smoke.sun.w, 1.0)); }
