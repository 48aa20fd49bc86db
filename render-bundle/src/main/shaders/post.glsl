// What the compute passes after the scene share. Each view is dispatched alone, and reads nothing
// outside its own area, so that no glow crosses a split screen.
layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 1, binding = 0) uniform sampler2D source;

layout(push_constant) uniform Post {
  ivec4 targetArea; // corner, and the corner past the end, in pixels
  ivec4 sourceArea;
  float parameter;
} post;

ivec2 targetPixel() {
  return post.targetArea.xy + ivec2(gl_GlobalInvocationID.xy);
}

bool outsideTarget() {
  return any(greaterThanEqual(targetPixel(), post.targetArea.zw));
}

// The source under this pixel, moved by some of the source's pixels.
vec3 tap(float x, float y) {
  vec2 share = (vec2(gl_GlobalInvocationID.xy) + 0.5) / vec2(post.targetArea.zw - post.targetArea.xy);
  vec4 area = vec4(post.sourceArea);
  vec2 pixel = clamp(mix(area.xy, area.zw, share) + vec2(x, y), area.xy + 0.5, area.zw - 0.5);
  return textureLod(source, pixel / vec2(textureSize(source, 0)), 0).rgb;
}

vec3 tapCorners(float reach) {
  return (tap(-reach, -reach) + tap(reach, -reach) + tap(-reach, reach) + tap(reach, reach)) / 4.0;
}
