#version 450
// The coarse levels of the V-cycle. `mode` is a level times 8, plus a phase. CoarseGraph.java
// describes the buffers.
#include "multigrid.glsl"

// The last does the whole cycle from its level on, in one workgroup.
const int RESTRICT = 0, BLACK_DOWN = 1, BLACK_UP = 2, RED_UP = 3, WHOLE_CYCLE = 4;

struct Node {
  int firstEdge, firstChild, parent;
  float inverseDiagonal;
};

struct Edge {
  int neighbour;
  float weight;
};

layout(binding = 4) restrict readonly buffer Nodes { Node nodes[]; };
layout(binding = 5) restrict readonly buffer Edges { Edge edges[]; };
layout(binding = 6) restrict readonly buffer Lists { int levels; int bounds[31]; int children[]; };
// For each node its right-hand side, and its correction.
layout(binding = 7) restrict coherent buffer Values { vec2 values[]; };

float around(int node, bool withParents) {
  float sum = 0;
  for (int edge = nodes[node].firstEdge; edge < nodes[node + 1].firstEdge; edge++) {
    int other = edges[edge].neighbour;
    sum += edges[edge].weight * (values[other].y + (withParents ? values[nodes[other].parent].y : 0));
  }
  return sum;
}

// After the sweeps down, a black child has no residual, and a red one just what its neighbours added.
void restrictTo(int node, int level) {
  float sum = 0;
  for (int at = nodes[node].firstChild; at < nodes[node + 1].firstChild; at++) {
    int child = children[at];
    sum += level == 0 ? zAround(child, flagsOf(child)) : around(child, false);
  }
  values[node] = vec2(sum, sum * nodes[node].inverseDiagonal);
}

void run(int level, int phase) {
  int start = bounds[2 * level + (phase == BLACK_DOWN || phase == BLACK_UP ? 1 : 0)];
  int end = bounds[2 * level + (phase == RED_UP ? 1 : 2)];
  for (int node = start + int(gl_GlobalInvocationID.x); node < end; node += allThreads()) {
    if (phase == RESTRICT) restrictTo(node, level);
    else values[node].y = (values[node].x + around(node, phase == BLACK_UP)) * nodes[node].inverseDiagonal;
  }
}

void main() {
  if (done) return;
  int first = mode >> 3, phase = mode & 7;
  if (phase != WHOLE_CYCLE) {
    run(first, phase);
    return;
  }
  int down = 2 * (levels - first);
  for (int turn = 0; turn < 2 * down; turn++) {
    bool up = turn >= down;
    run(up ? levels - 1 - (turn - down >> 1) : first + (turn >> 1), (up ? BLACK_UP : RESTRICT) + (turn & 1));
    memoryBarrierBuffer();
    barrier();
  }
}
