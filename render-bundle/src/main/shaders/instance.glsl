// A vertex's position, and the rows of its instance's transform.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 row0;
layout(location = 2) in vec4 row1;
layout(location = 3) in vec4 row2;

vec3 worldPosition() {
  vec4 local = vec4(position, 1);
  return vec3(dot(row0, local), dot(row1, local), dot(row2, local));
}

// The cofactors turn a normal rightly under any scale, but for the sign of a mirror.
vec3 worldNormal(vec3 normal) {
  vec3 across = cross(row1.xyz, row2.xyz);
  vec3 turned = normal * mat3(across, cross(row2.xyz, row0.xyz), cross(row0.xyz, row1.xyz));
  return normalize(dot(across, row0.xyz) < 0.0 ? -turned : turned);
}
