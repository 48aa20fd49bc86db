#version 450
#include "environment.glsl"

// Blurs a panorama, once for each slice. The eye is taken to lie along the normal.
layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 0, binding = 0, rgba16f) uniform writeonly image2D target;
layout(set = 1, binding = 0) uniform sampler2D panorama;

const int SAMPLES = 128;
const int GRID_ROWS = 16;
const int NARROW_SLICES = 2;

// GGX, for the squared cosine of a microfacet's tilt.
float distribution(float tilt, float width) {
  float spread = tilt * (width - 1.0) + 1.0;
  return width / (PI * spread * spread);
}

// Each sample is read from the smaller copy whose pixels are as large as its share of the lobe.
vec4 sampleLobe(vec3 normal, float width) {
  vec3 east = normalize(cross(vec3(0, 1, 0), normal));
  mat3 frame = mat3(east, cross(normal, east), normal);
  vec2 size = vec2(textureSize(panorama, 0));
  float pixelAngle = 2.0 * PI * PI / (size.x * size.y);
  vec4 sum = vec4(0);
  for (int i = 0; i < SAMPLES; i++) {
    float along = (float(i) + 0.5) / float(SAMPLES);
    float tilt = (1.0 - along) / (1.0 + (width - 1.0) * along);
    float cosine = 2.0 * tilt - 1.0;
    float around = 2.39996323 * float(i);
    vec3 direction = frame * vec3(vec2(cos(around), sin(around)) * sqrt(max(1.0 - cosine * cosine, 0.0)), cosine);
    float level = 0.5 * log2(4.0 / (float(SAMPLES) * distribution(tilt, width) * pixelAngle)) + 1.0;
    sum += vec4(textureLod(panorama, panoramaUv(direction), max(level, 0.0)).rgb, 1) * max(cosine, 0.0);
  }
  return sum;
}

// A wide lobe takes in all of a small copy, since samples would hit and miss the sun.
vec4 sumGrid(vec3 normal, float width) {
  float level = max(0.0, log2(float(textureSize(panorama, 0).y) / float(GRID_ROWS)));
  vec4 sum = vec4(0);
  for (int i = 0; i < 2 * GRID_ROWS * GRID_ROWS; i++) {
    vec2 uv = (vec2(i % (2 * GRID_ROWS), i / (2 * GRID_ROWS)) + 0.5) / vec2(2 * GRID_ROWS, GRID_ROWS);
    float cosine = dot(normal, panoramaDirection(uv));
    float weight = max(cosine, 0.0) * distribution(0.5 + 0.5 * cosine, width) * sin(uv.y * PI);
    sum += vec4(textureLod(panorama, uv, level).rgb, 1) * weight;
  }
  return sum;
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  int slice = pixel.y / BLUR_ROWS;
  vec3 normal = panoramaDirection((vec2(pixel.x, pixel.y % BLUR_ROWS) + 0.5) / vec2(2 * BLUR_ROWS, BLUR_ROWS));
  float roughness = float(slice + 1) / float(BLUR_SLICES);
  float width = roughness * roughness * roughness * roughness;
  vec4 sum = slice < NARROW_SLICES ? sampleLobe(normal, width) : sumGrid(normal, width);
  imageStore(target, pixel, sum / sum.a);
}
