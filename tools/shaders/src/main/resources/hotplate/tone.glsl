// The way from linear light to the display.
#ifndef HOTPLATE_TONE
#define HOTPLATE_TONE

// Set where the target is the picture itself, with no tone mapping pass to follow.
layout(constant_id = 0) const bool DIRECT = false;

// Colours below the knee stay as painted. Brighter ones keep their hue, and pale as they near white.
vec3 toneMap(vec3 light) {
  const float KNEE = 0.75;
  float peak = max(max(light.r, light.g), max(light.b, KNEE));
  float excess = peak - KNEE;
  float mapped = KNEE + excess * (1.0 - KNEE) / (excess + 1.0 - KNEE);
  float lost = 0.06 * (peak - mapped);
  return (light * (mapped / peak) + lost * mapped) / (1.0 + lost);
}

// Within half a step of the sRGB curve, and several times cheaper than pow on a software driver.
vec3 encodeSrgb(vec3 linear) {
  vec3 root = sqrt(max(linear, 0.0031308));
  vec3 curve = 0.816449 * root + 0.312902 * sqrt(root) - 0.049624 * root * root - 0.080111;
  return min(curve, 12.92 * linear);
}

vec3 decodeSrgb(vec3 c) {
  vec3 curve = 0.001133 + c * (0.026623 + c * (0.569137 + c * (0.512636 - c * 0.110141)));
  return mix(curve, c / 12.92, lessThan(c, vec3(0.04045)));
}

vec3 forTarget(vec3 light) {
  return DIRECT ? encodeSrgb(toneMap(light)) : light;
}

#endif
