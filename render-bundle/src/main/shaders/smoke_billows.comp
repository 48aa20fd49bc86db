#version 450

// Gives the solver's smoke the detail that its cells are too coarse for, and lights it. The detail
// is noise, looked up where the wind has brought each place from: so it streaks in a gale, and winds
// up in an eddy. Two copies of it take turns to fade in, which keeps it from stretching for ever and
// needs no memory of earlier frames. Lengths are in cells.
layout(local_size_x = 8, local_size_y = 8) in;

layout(constant_id = 0) const int TRACE_STEPS = 4;
layout(constant_id = 1) const int OCTAVES = 3;

layout(push_constant) uniform Look {
  ivec4 region;
  vec3 towardSun;
  float seconds;
  vec3 sun;
  int detail;
  vec3 sky;
  int lightCount;
};

struct Light {
  vec3 place;
  float perReach;
  vec3 color;
};

layout(set = 0, binding = 0, rgba8) uniform writeonly image2D billows;
layout(set = 1, binding = 0) uniform sampler2D flow;
layout(set = 2, binding = 0) uniform sampler2D mixed;
layout(set = 3, binding = 0) readonly buffer Lights { Light lights[]; };

const float LIFE_SECONDS = 1.2;
const float BILLOW_CELLS = 6.5;
const float CELLS_PER_METRE = 4.0;
// The detail moves no faster than this, in metres a second, or a gale would smear it away.
const float TOP_SPEED = 4.0;

vec4 at(sampler2D field, vec2 place) {
  return textureLod(field, clamp(place, vec2(region.xy) + 0.5, vec2(region.zw) - 0.5) / vec2(textureSize(field, 0)), 0);
}

vec2 slopeAt(ivec2 corner) {
  uint bits = uint(corner.x) * 0x8da6b343u + uint(corner.y) * 0xd8163841u;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
  return vec2(bits >> 20, bits >> 8 & 0xfffu) / 2047.5 - 1.0;
}

// Gradient noise: its slope, and then its value.
vec3 noise(vec2 place) {
  ivec2 corner = ivec2(floor(place));
  vec2 f = fract(place), eased = f * f * (3.0 - 2.0 * f);
  vec2 a = slopeAt(corner), b = slopeAt(corner + ivec2(1, 0));
  vec2 c = slopeAt(corner + ivec2(0, 1)), d = slopeAt(corner + 1);
  vec4 v = vec4(dot(a, f), dot(b, f - vec2(1, 0)), dot(c, f - vec2(0, 1)), dot(d, f - 1.0));
  vec2 rise = vec2(mix(v.y - v.x, v.w - v.z, eased.y), mix(v.z - v.x, v.w - v.y, eased.x));
  return vec3(mix(mix(a, b, eased.x), mix(c, d, eased.x), eased.y) + 6.0 * f * (1.0 - f) * rise,
      mix(mix(v.x, v.y, eased.x), mix(v.z, v.w, eased.x), eased.y));
}

// Round tops with soft creases between them: their slope, and then their height about 0.
vec3 puffs(vec2 place) {
  vec3 sum = vec3(0);
  float weight = 1.0, scale = 1.0 / BILLOW_CELLS;
  for (int octave = 0; octave < OCTAVES; octave++) {
    vec3 n = noise(place * scale + 17.3 * float(octave));
    float height = sqrt(n.z * n.z + 0.014);
    sum += weight * vec3(n.xy * (n.z / height * scale), height - 0.23);
    weight *= 0.4;
    scale *= 2.13;
  }
  return sum * 2.6;
}

// The noise at a share of one life, from 0 to 1. `roll` is how still smoke turns over by itself.
vec3 carriedPuffs(vec2 place, vec2 wind, vec2 roll, float age) {
  float stride = (age - 0.5) * LIFE_SECONDS * CELLS_PER_METRE / float(TRACE_STEPS);
  for (int each = 0; each < TRACE_STEPS; each++) {
    wind = each == 0 ? wind : at(flow, place).xy;
    place -= stride * (roll + wind * (TOP_SPEED / (TOP_SPEED + length(wind))));
  }
  return puffs(place);
}

vec3 lampsAt(vec2 place, vec3 normal) {
  vec3 sum = vec3(0);
  for (int each = 0; each < lightCount; each++) {
    vec3 toward = (lights[each].place - vec3(place.x, 0, place.y)) * lights[each].perReach;
    float left = max(1.0 - length(toward), 0.0);
    sum += lights[each].color * (left * left * max(0.45 + 1.2 * dot(normal.xz, toward.xz), 0.1));
  }
  return sum;
}

// From 0 to 1 for any opacity, with room for the faintest wisp and for shapes in the thickest cloud.
float amountOf(float opacity) {
  return opacity / (opacity + 0.9);
}

void main() {
  ivec2 texel = region.xy * detail + ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(texel, region.zw * detail))) {
    return;
  }
  vec2 place = (vec2(texel) + 0.5) / float(detail);
  // Most of a ship is clear. These four reach every cell that the bulge below can.
  float near = at(mixed, place + 0.75).a + at(mixed, place - 0.75).a
      + at(mixed, place + vec2(0.75, -0.75)).a + at(mixed, place + vec2(-0.75, 0.75)).a;
  if (near < 1e-4) {
    imageStore(billows, texel, vec4(0));
    return;
  }
  vec4 air = at(flow, place);
  vec3 drift = noise(place / 9.0 + vec2(1, 0.6) * (seconds / 8.0));
  vec2 roll = 0.28 * vec2(drift.y, -drift.x);

  // Places take their turns at different times, so that the whole never pulses.
  float age = fract(seconds / LIFE_SECONDS + drift.z);
  float first = 1.0 - abs(2.0 * age - 1.0);
  vec3 puff = first * carriedPuffs(place, air.xy, roll, age)
      + (1.0 - first) * carriedPuffs(place, air.xy, roll, fract(age + 0.5));
  puff *= inversesqrt(first * first + (1.0 - first) * (1.0 - first));

  // The smoke bulges with the puffs, by less than the thinnest wall and half a cell.
  vec2 bulge = 3.0 * puff.xy + 2.0 * roll;
  vec2 source = place + bulge * inversesqrt(1.0 + dot(bulge, bulge));
  vec4 smoke = at(mixed, source) / max(at(flow, source).z, 0.3);
  float amount = amountOf(smoke.a);
  // Thin smoke is left only on the puffs, as wisps; thick smoke fills the creases too.
  float thickness = amount * max(0.72 + puff.z * mix(1.1, 0.45, amount), 0.0) * smoothstep(0.15, 0.7, air.z);

  float sunward = amountOf(at(mixed, source + 2.0 * towardSun.xz).a);
  vec2 tilt = mix(1.2, 3.4, amount) * puff.xy;
  vec3 normal = normalize(vec3(-tilt.x, 1, -tilt.y));
  float sunlit = smoothstep(0.15, 1.05, dot(normal, towardSun) + 1.3 * (amount - sunward));
  float open = max(1.0 + 1.1 * amount * puff.z, 0.2);
  vec3 lamps = lampsAt(place, normal);
  vec3 color = smoke.rgb / max(smoke.a, 1e-4) * ((0.62 * sky + 1.05 * sunlit * sun) * open + 2.0 * lamps);
  color *= inversesqrt(1.0 + 0.25 * color * color);
  // A flame shines through.
  thickness /= 1.0 + 5.0 * lamps.r * lamps.r;
  imageStore(billows, texel, vec4(pow(max(color, 0.0), vec3(1.0 / 2.2)), min(thickness, 1.0)));
}
