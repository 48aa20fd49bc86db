// The gas model's numbers, which GasModel.java supplies.
//
// The kernels that walk up a strip load their next rows a round ahead. No buffer that they load so is
// `readonly` or `restrict`: NVIDIA's compiler would then move each load down to its first use.
#define FLAGS_ACCESS
#include "grid.glsl"

layout(constant_id = 4) const int SWEEPS = 8;
layout(constant_id = 5) const float RELAXATION = 1;
layout(constant_id = 6) const float STIFFNESS = 1;
layout(constant_id = 7) const float COUPLING = 1;
layout(constant_id = 8) const float SWEEP_CELLS = 1;
layout(constant_id = 9) const float SOUND_SPEED = 1;
layout(constant_id = 10) const float BREACH_SPEED = 1;
layout(constant_id = 11) const float DRAG_FACTOR = 1;
layout(constant_id = 12) const float DIFFUSION = 1;
layout(constant_id = 13) const float EPSILON = 1;
layout(constant_id = 14) const bool MACCORMACK = true;

// The solve's tile, its halo included. A thread takes 4 by SOLVE_RUN of its cells.
layout(constant_id = 15) const int SOLVE_COLUMNS = 64;
layout(constant_id = 16) const int SOLVE_ROWS = 64;
layout(constant_id = 17) const int SOLVE_RUN = 4;
