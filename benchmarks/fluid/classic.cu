// The classic step in CUDA, for classic.py, which defines SIDE and RUN. Speeds are in cells a step.
// It does a little less than Hotplate's classic step: an Euler backtrace, no divergence control.

enum : unsigned char { AIR, SOLID, SPACE };
using Cells = const unsigned char* __restrict__;
using Input = const float* __restrict__;
using Output = float* __restrict__;

// Blocks are 32 by 8 threads.
__device__ int column() { return blockIdx.x * 32 + threadIdx.x; }
__device__ int row() { return blockIdx.y * 8 + threadIdx.y; }

__device__ void accumulate(double* total, float term) {
  __shared__ float warps[8];
  for (int reach = 16; reach > 0; reach /= 2) term += __shfl_xor_sync(0xffffffff, term, reach);
  if (threadIdx.x == 0) warps[threadIdx.y] = term;
  __syncthreads();
  if (threadIdx.x + threadIdx.y > 0) return;
  float sum = 0;
  for (float warp : warps) sum += warp;
  atomicAdd(total, double(sum));
}

struct Sample { float value, least, most; };

__device__ Sample lookUp(Input field, float2 at) {
  float x = fmaxf(0, fminf(at.x, SIDE - 1.001f)), y = fmaxf(0, fminf(at.y, SIDE - 1.001f));
  Input corner = field + int(y) * SIDE + int(x);
  float c00 = corner[0], c10 = corner[1], c01 = corner[SIDE], c11 = corner[SIDE + 1];
  float right = x - int(x), up = y - int(y);
  float low = c00 + right * (c10 - c00), high = c01 + right * (c11 - c01);
  return {low + up * (high - low), fminf(fminf(c00, c01), fminf(c10, c11)),
          fmaxf(fmaxf(c00, c01), fmaxf(c10, c11))};
}

// How far the wind takes this thread's point, which lies at (x, y) inside its cell.
__device__ float2 travel(Input u, Input v, float x, float y, float time) {
  return {time * lookUp(u, {column() + x, row() + y - 0.5f}).value,
          time * lookUp(v, {column() + x - 0.5f, row() + y}).value};
}

__device__ bool shut(Cells cells, int place, int stride) {
  int at = row() * SIDE + column();
  return cells[at] == SOLID || place == 0 || cells[at - stride] == SOLID;
}

extern "C" __global__ void guess(Output out, Input field, Input u, Input v, float x, float y, float time) {
  float2 way = travel(u, v, x, y, time);
  out[row() * SIDE + column()] = lookUp(field, {column() - way.x, row() - way.y}).value;
}

extern "C" __global__ void improve(Output out, Input field, Input guessed, Input u, Input v,
                                   Cells cells, float x, float y, float time) {
  int at = row() * SIDE + column();
  float2 way = travel(u, v, x, y, time);
  Sample behind = lookUp(field, {column() - way.x, row() - way.y});
  float error = field[at] - lookUp(guessed, {column() + way.x, row() + way.y}).value;
  bool blocked = x == 0 ? shut(cells, column(), 1) : y == 0 ? shut(cells, row(), SIDE) : cells[at] == SOLID;
  out[at] = blocked ? 0 : fmaxf(behind.least, fminf(behind.most, guessed[at] + error / 2));
}

extern "C" __global__ void start(Output pressure, Output residual, Output direction, double* norms,
                                 Input u, Input v, Cells cells) {
  int at = row() * SIDE + column();
  float inflow = cells[at] == AIR ? u[at] + v[at] - u[at + 1] - v[at + SIDE] : 0;
  pressure[at] = 0;
  direction[at] = 0;
  residual[at] = inflow;
  accumulate(norms, inflow * inflow);
}

// The first half of iteration k: a new direction, and the matrix times it. RUN rows to a thread.
extern "C" __global__ void turn(Output direction, Output product, double* curvatures, Input last,
                                Input residual, const double* norms, Cells cells, int k) {
  float beta = k == 0 ? 0 : float(norms[k]) / float(norms[k - 1]), curvature = 0;
  auto turned = [&](int at) { return residual[at] + beta * last[at]; };
  for (int line = 0; line < RUN; line++) {
    int at = (row() * RUN + line) * SIDE + column();
    float own = turned(at), sum = 0;
    if (cells[at] == AIR) {
      int strides[] = {-1, 1, -SIDE, SIDE};
      for (int stride : strides) sum += (own - turned(at + stride)) * (cells[at + stride] != SOLID);
    }
    direction[at] = own;
    product[at] = sum;
    curvature += own * sum;
  }
  accumulate(curvatures + k, curvature);
}

extern "C" __global__ void descend(Output pressure, Output residual, double* norms, Input direction,
                                   Input product, const double* curvatures, int k) {
  float alpha = float(norms[k]) / float(curvatures[k]), norm = 0;
  for (int line = 0; line < RUN; line++) {
    int at = (row() * RUN + line) * SIDE + column();
    pressure[at] += alpha * direction[at];
    float rest = residual[at] -= alpha * product[at];
    norm += rest * rest;
  }
  accumulate(norms + k + 1, norm);
}

extern "C" __global__ void project(Output u, Output v, Output mirroredU, Output mirroredV,
                                   Input pressure, Cells cells) {
  int at = row() * SIDE + column();
  float slopeX = shut(cells, column(), 1) ? 0 : pressure[at] - pressure[at - 1];
  float slopeY = shut(cells, row(), SIDE) ? 0 : pressure[at] - pressure[at - SIDE];
  mirroredU[at] = (u[at] -= slopeX) - slopeX;
  mirroredV[at] = (v[at] -= slopeY) - slopeY;
}
