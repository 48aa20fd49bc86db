// What the kernels of the multigrid solve share. MultigridSolve.java puts them in order.
#include "grid.glsl"

// For each cell the residual r; and then for each, z, which is r after the V-cycle. 0 outside the air.
layout(binding = 2) restrict buffer Cells { float cells[]; };
layout(binding = 3) restrict buffer State {
  float enough;     // the r·r at which to stop
  float agreement;  // r·z
  float alpha, beta;
  int iterations;
  bool done;
  layout(offset = 32) vec2 sums[]; // a workgroup's shares of what the next scalar needs
};

int cellCount() { return size.x * size.y; }
float zAt(int index) { return cells[cellCount() + index]; }

// 1 over the matrix's diagonal, or 0 where a cell has no equation.
float inverseDiagonal(uint flags) {
  return has(flags, AIR) && (flags & 15 * OPEN) != 0u ? 1.0 / bitCount(flags & 15 * OPEN) : 0;
}

float zAround(int index, uint flags) {
  float sum = 0;
  [[unroll]] for (int face = 0; face < 4; face++) {
    float z = zAt(acrossOrSelf(index, flags, INNER, face));
    sum += has(flags, INNER << face) ? z : 0;
  }
  return sum;
}

// From z = 0, the V-cycle's first red half sweep needs no neighbours, and so goes with this.
void storeResidual(int index, uint flags, float residual) {
  cells[index] = residual;
  cells[cellCount() + index] = residual * inverseDiagonal(flags);
}
