// A vertex's position, and the rows of its instance's transform.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 row0;
layout(location = 2) in vec4 row1;
layout(location = 3) in vec4 row2;

vec3 worldPosition() {
  vec4 local = vec4(position, 1);
  return vec3(dot(row0, local), dot(row1, local), dot(row2, local));
}
