#version 450

// Works out the matrix of one joint of one posed skin, by climbing from that joint to the root.
layout(local_size_x = 8, local_size_y = 8) in;

// Poses writes these. Whole numbers are stored as floats.
layout(set = 3, binding = 0) readonly buffer Poses {
  float numbers[];
} poses;

layout(set = 3, binding = 1) writeonly buffer Joints {
  vec4 rows[];
} joints;

layout(push_constant) uniform Jobs {
  int at;
  int count;
  int depth; // the most nodes from any joint to its root
} jobs;

int row(int at) {
  return 4 * int(poses.numbers[at]);
}

vec3 three(int at) {
  return vec3(poses.numbers[at], poses.numbers[at + 1], poses.numbers[at + 2]);
}

vec4 four(int at) {
  return vec4(three(at), poses.numbers[at + 3]);
}

void main() {
  int job = jobs.at + 4 * min(int(gl_GlobalInvocationID.y), jobs.count - 1);
  int count = int(poses.numbers[job + 3]);
  int joint = min(int(gl_GlobalInvocationID.x), count - 1);
  int skin = row(job);
  int nodes = row(job + 1);
  int parents = skin + 13 * count;
  int own = skin + 13 * joint;
  mat4x3 matrix = transpose(mat3x4(four(own), four(own + 4), four(own + 8)));
  int node = int(poses.numbers[own + 12]);
  // Every invocation takes as many steps: Mesa 22 loses values where lanes leave a loop apart.
  int step = 0;
  do {
    if (node >= 0) {
      int at = nodes + 10 * node;
      vec4 turn = four(at + 3);
      vec3 scale = three(at + 7);
      float two = 2.0 / dot(turn, turn);
      for (int column = 0; column < 4; column++) {
        vec3 v = matrix[column] * scale;
        matrix[column] = v + two * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
      }
      matrix[3] += three(at);
      node = int(poses.numbers[parents + node]);
    }
  } while (++step < jobs.depth);
  if (gl_GlobalInvocationID.y < jobs.count && gl_GlobalInvocationID.x < count) {
    mat3x4 rows = transpose(matrix);
    for (int i = 0; i < 3; i++) {
      joints.rows[int(poses.numbers[job + 2]) + 3 * joint + i] = rows[i];
    }
  }
}
