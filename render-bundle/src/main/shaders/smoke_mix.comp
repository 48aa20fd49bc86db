#version 450

// Adds one quantity to each cell's colour, which is weighted by opacity, and to its opacity.
layout(local_size_x = 8, local_size_y = 8) in;

layout(push_constant) uniform Layer {
  ivec4 region;
  ivec2 size;
  int margin;
  int layersBefore;
  vec3 color;
  float opacity;
  int first;
  int stride;
};

layout(set = 0, binding = 0, rgba16f) uniform writeonly image2D mixed;
layout(set = 1, binding = 0) uniform sampler2D flow;
layout(set = 2, binding = 0) uniform sampler2D before;
layout(set = 3, binding = 0) readonly buffer Densities { float densities[]; };

const float PLUME_CELLS = 20.0;
const int SPREAD_CELLS = 5;

// Far past what hides everything, and far below what a half float holds.
const float MOST = 1000.0;

float densityAt(ivec2 texel) {
  ivec2 cell = texel - margin;
  return densities[first + stride * (cell.y * size.x + cell.x)];
}

// In space: what the plumes that pass nearby bring. Each widens and fades as it goes.
float plumesAt(ivec2 texel) {
  float sum = 0.0;
  for (int each = 0; each < 2 * (2 * SPREAD_CELLS + 1); each++) {
    int aside = each / 2 - SPREAD_CELLS;
    ivec2 axis = ivec2(each & 1, 1 - (each & 1));
    ivec2 near = texel + axis.yx * aside;
    bool current = all(greaterThanEqual(near, region.xy)) && all(lessThan(near, region.zw));
    vec4 plume = texelFetch(flow, current ? near : texel, 0);
    ivec2 way = ivec2(sign(plume.xy)) * axis;
    if (current && plume.w > 0.0 && way != ivec2(0)) {
      float width = 0.3 + 0.15 * plume.w;
      float share = exp(-0.5 * float(aside * aside) / (width * width)) * min(0.55 / width, 1.0);
      sum += share * (1.0 - smoothstep(6.0, PLUME_CELLS, plume.w)) * densityAt(near - way * int(plume.w));
    }
  }
  return sum;
}

void main() {
  ivec2 texel = region.xy + ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(texel, region.zw))) {
    return;
  }
  vec4 here = texelFetch(flow, texel, 0);
  float density = here.z == 0.0 ? 0.0 : here.w == 0.0 ? densityAt(texel) : plumesAt(texel);
  vec4 added = vec4(color, 1) * min(density * opacity, MOST);
  imageStore(mixed, texel, layersBefore > 0 ? added + texelFetch(before, texel, 0) : added);
}
