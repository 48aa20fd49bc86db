// The gas model's numbers, which GasModel.java supplies.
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
