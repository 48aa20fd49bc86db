// Morphs, skins and places a vertex of a model.
#include "model.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 row0;
layout(location = 2) in vec4 row1;
layout(location = 3) in vec4 row2;
layout(location = 4) in uvec2 poseAt; // where the instance's joints and morph weights start
layout(location = 5) in uvec4 joints;
layout(location = 6) in vec4 weights;
layout(location = 7) in vec4 color;

layout(set = 2, binding = 7) readonly buffer Morphs {
  float changes[];
} morphs;

// A list of morphs is its length, and then each target with its weight.
layout(set = 3, binding = 0) readonly buffer Poses {
  vec4 rows[];
} poses;

// A joint is three rows, from skin.comp.
layout(set = 3, binding = 1) readonly buffer Joints {
  vec4 rows[];
} skin;

struct Vertex {
  vec3 position;
  vec3 normal;
  vec4 tangent;
};

vec3 change(int at) {
  return vec3(morphs.changes[at], morphs.changes[at + 1], morphs.changes[at + 2]);
}

mat3x4 joint(uint index) {
  uint at = poseAt.x + 3 * index;
  return mat3x4(skin.rows[at], skin.rows[at + 1], skin.rows[at + 2]);
}

// The cofactors turn a normal rightly under any scale, but for the sign of a mirror.
Vertex moved(Vertex vertex, mat3x4 rows) {
  vec3 across = cross(rows[1].xyz, rows[2].xyz);
  mat3 cofactors = mat3(across, cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
  float handedness = dot(across, rows[0].xyz) < 0.0 ? -1.0 : 1.0;
  return Vertex(vec4(vertex.position, 1) * rows, vertex.normal * cofactors * handedness,
      vec4(vec4(vertex.tangent.xyz, 0) * rows, vertex.tangent.w * handedness));
}

// In the world. The normal and the tangent have any length.
Vertex placed(vec3 normal, vec4 tangent) {
  Vertex vertex = Vertex(position, normal, tangent);
  if (MORPHED) {
    for (uint i = uint(poses.rows[poseAt.y].x); i > 0; i--) {
      vec2 target = poses.rows[poseAt.y + i].xy;
      int at = 9 * (int(target.x) * primitive.vertices + gl_VertexIndex);
      vertex.position += target.y * change(at);
      vertex.normal += target.y * change(at + 3);
      vertex.tangent.xyz += target.y * change(at + 6);
    }
  }
  if (SKINNED) {
    vertex = moved(vertex, weights.x * joint(joints.x) + weights.y * joint(joints.y)
        + weights.z * joint(joints.z) + weights.w * joint(joints.w));
  }
  return moved(vertex, mat3x4(row0, row1, row2));
}
