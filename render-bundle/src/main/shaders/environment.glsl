// How directions lie in a panorama, and in its blurs. GpuPanorama has the same numbers.
const float PI = 3.14159265;

// The blurs stand one under another: a mirror image for each fifth of roughness. The last is
// also the light that a matt surface gets.
const int BLUR_ROWS = 64;
const int BLUR_SLICES = 5;

vec2 panoramaUv(vec3 direction) {
  return vec2(0.5 + atan(direction.x, 1e-9 - direction.z) / (2.0 * PI), acos(clamp(direction.y, -1.0, 1.0)) / PI);
}

vec3 panoramaDirection(vec2 uv) {
  float around = (uv.x - 0.5) * 2.0 * PI;
  return vec3(sin(around) * sin(uv.y * PI), cos(uv.y * PI), -cos(around) * sin(uv.y * PI));
}

// Takes the cosine and the sine of the environment's turn.
vec3 turnedToPanorama(vec3 direction, vec2 turn) {
  return vec3(turn.x * direction.x - turn.y * direction.z, direction.y, turn.y * direction.x + turn.x * direction.z);
}
