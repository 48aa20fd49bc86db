#version 450

// Sets one channel of the overlay's texture from a quantity; see air_field.comp.
layout(local_size_x = 8, local_size_y = 8) in;

layout(push_constant) uniform Tint {
  vec2 ramp;
  int channel;
  int first;
  int stride;
};

layout(set = 0, binding = 0, rgba8) uniform writeonly image2D field;
layout(set = 1, binding = 0) uniform sampler2D before;
layout(set = 3, binding = 0) readonly buffer Densities { float densities[]; };

void main() {
  ivec2 size = imageSize(field);
  ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(cell, size))) {
    return;
  }
  vec4 air = texelFetch(before, cell, 0);
  if (air.a > 0.0) {
    float density = densities[first + stride * (cell.y * size.x + cell.x)];
    air[channel] = smoothstep(0.0, 1.0, (density - ramp.x) * ramp.y);
  }
  imageStore(field, cell, air);
}
