#version 450
// Finds the pressure.
#include "gas.glsl"
#include "solve.glsl"

void main() {
  ivec2 tile = listedTile();
  if (tile.x >= 0) solve(tile, ivec2(2 * SWEEPS), 0);
}
