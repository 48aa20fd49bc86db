#version 450

// Averages each pixel's samples. Bright ones count for less, or an edge of a lamp would be as
// jagged after tone mapping as if it had one sample.
layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 0, binding = 0, rgba16f) uniform writeonly image2D target;
layout(set = 1, binding = 0) uniform sampler2DMS samples;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(pixel, imageSize(target)))) {
    return;
  }
  vec4 sum = vec4(0);
  for (int i = 0; i < 4; i++) {
    vec3 light = clamp(texelFetch(samples, pixel, i).rgb, 0.0, 1e4);
    sum += vec4(light, 1) / (1.0 + max(max(light.r, light.g), light.b));
  }
  imageStore(target, pixel, sum / sum.a);
}
