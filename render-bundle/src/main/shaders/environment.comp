#version 450
#include "environment.glsl"

// Blurs a panorama, once for each slice. Each sample is read from the smaller copy whose pixels
// are as large as its share of the lobe, so that few samples give no noise.
layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 0, binding = 0, rgba16f) uniform writeonly image2D target;
layout(set = 1, binding = 0) uniform sampler2D panorama;

const int SAMPLES = 128;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  int slice = pixel.y / BLUR_ROWS;
  vec3 normal = panoramaDirection((vec2(pixel.x, pixel.y % BLUR_ROWS) + 0.5) / vec2(2 * BLUR_ROWS, BLUR_ROWS));
  vec3 east = normalize(cross(vec3(0, 1, 0), normal));
  mat3 frame = mat3(east, cross(normal, east), normal);
  float roughness = float(slice + 1) / float(ROUGH_SLICES);
  float width = roughness * roughness * roughness * roughness;
  vec2 size = vec2(textureSize(panorama, 0));
  float pixelAngle = 2.0 * PI * PI / (size.x * size.y);
  vec4 sum = vec4(0);
  for (int i = 0; i < SAMPLES; i++) {
    float along = (float(i) + 0.5) / float(SAMPLES);
    float cosine;
    float density;
    float weight = 1.0;
    if (slice == ROUGH_SLICES) {
      cosine = sqrt(1.0 - along);
      density = cosine / PI;
    } else {
      // The squared cosine of a GGX microfacet's tilt. The eye is taken to lie along the normal.
      float tilt = (1.0 - along) / (1.0 + (width - 1.0) * along);
      float spread = tilt * (width - 1.0) + 1.0;
      cosine = 2.0 * tilt - 1.0;
      density = width / (4.0 * PI * spread * spread);
      weight = max(cosine, 0.0);
    }
    float around = 2.39996323 * float(i);
    vec3 direction = frame * vec3(vec2(cos(around), sin(around)) * sqrt(max(1.0 - cosine * cosine, 0.0)), cosine);
    float level = 0.5 * log2(1.0 / (float(SAMPLES) * density * pixelAngle)) + 0.5;
    sum += vec4(textureLod(panorama, panoramaUv(direction), max(level, 0.0)).rgb, 1) * weight;
  }
  imageStore(target, pixel, sum / sum.a);
}
