#version 450
#include <hotplate/tone.glsl>
#include "billboard.glsl"

layout(push_constant) uniform Emitter {
  vec4 row0;
  vec4 row1;
  vec4 row2;
  vec3 box;
  float scatter;
  vec3 velocity;
  float drag;
  float gravity;
  float lifeSeconds;
  float phase; // the emitter's age in lives; for a stream, within the current round
  float spacing; // between two births, in lives; 0 for a burst
  uint round; // whole lives since the emitter began, mixed with its seed
  uint startColor;
  uint endColor;
  float startSize;
  float endSize;
  float glow;
  float trailSeconds;
} emitter;

layout(location = 0) out vec4 color;
layout(location = 1) out vec2 corner;

float random(inout uint state) {
  state = (state ^ state >> 16) * 0x7feb352du + 0x9e3779b9u;
  state = (state ^ state >> 15) * 0x846ca68bu;
  return float(state >> 8) / 16777216.0;
}

vec3 toWorld(vec4 local) {
  return vec3(dot(emitter.row0, local), dot(emitter.row1, local), dot(emitter.row2, local));
}

void main() {
  int index = gl_VertexIndex / 6;
  float lives = emitter.phase + float(index) * emitter.spacing;
  uint state = (emitter.round + uint(lives)) * 0x85ebca6bu + uint(index) * 0xc2b2ae35u;
  random(state);
  vec3 born = (vec3(random(state), random(state), random(state)) - 0.5) * emitter.box;
  float height = 2.0 * random(state) - 1.0;
  float turn = 6.2831853 * random(state);
  vec3 heading = vec3(sqrt(1.0 - height * height) * vec2(cos(turn), sin(turn)), height).xzy;
  vec3 launch = emitter.velocity + heading * emitter.scatter * mix(0.25, 1.0, random(state));

  float age = fract(lives);
  float seconds = age * emitter.lifeSeconds;
  float slowed = exp(-emitter.drag * seconds);
  float flown = emitter.drag > 1e-3 ? (1.0 - slowed) / emitter.drag : seconds;
  vec3 fall = vec3(0, -emitter.gravity * seconds, 0);
  vec3 centre = toWorld(vec4(born + launch * flown, 1)) + 0.5 * seconds * fall;
  vec3 trail = (toWorld(vec4(launch * slowed, 0)) + fall) * emitter.trailSeconds;

  // One that is thinner than a pixel would flicker, so it is drawn wider and fainter.
  float wanted = 0.5 * mix(emitter.startSize, emitter.endSize, age) * mix(0.7, 1.3, random(state));
  float radius = max(wanted, 1.2 * view.pixelAngle * distance(view.eye, centre));
  vec3 towardEye = normalize(view.eye - centre);
  vec3 along = acrossSight(trail, towardEye);
  corner = quadCorner(gl_VertexIndex % 6);
  vec3 world = centre + (cross(along, towardEye) * corner.x + along * corner.y) * radius
      + trail * (0.5 * corner.y - 0.5);
  gl_Position = view.worldToClip * vec4(world, 1);

  vec4 paint = mix(unpackUnorm4x8(emitter.startColor), unpackUnorm4x8(emitter.endColor), age).bgra;
  float alpha = paint.a * (wanted / radius) * min((1.0 - age) * 4.0, 1.0)
      * (emitter.spacing > 0.0 ? min(age * 10.0, 1.0) : 1.0);
  bool glows = emitter.glow > 0.0;
  color = vec4(forTarget(decodeSrgb(paint.rgb) * (glows ? emitter.glow : 1.0)), glows ? 0.8 : 1.0) * alpha;
}
