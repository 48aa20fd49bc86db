// The gas step of docs/air.md in CUDA, for gas.py, which defines the shapes of the tiles.
// Three kernels run twice: advect, solve and move. Each block takes one tile that holds air.
// A field is two planes, x and y or the two gases, with a margin of solid cells that no tile leaves.

constexpr float STAGE_CELLS = 1.f / 30;  // travelled in half a step, for each metre a second
constexpr float SOUND_SPEED = 28, BREACH_SPEED = 17, EPSILON = 1e-4f, RELAXATION = 1.227f;
constexpr float STIFFNESS = STAGE_CELLS * SOUND_SPEED * SOUND_SPEED, COUPLING = STIFFNESS * STAGE_CELLS;
constexpr float DRAG_FACTOR = 1 / (1 + 0.5f / 60), DIFFUSION = 0.5f / 60 * 16;
constexpr int SWEEPS = 8;

// OPEN and INNER are four bits each: the low x, low y, high x and high y face.
enum : unsigned { AIR = 1, SPACE = 2, OPEN = 4, INNER = 64, INFLOW = 1024 };
using Flags = const unsigned short*;
using Input = const float* __restrict__;
using Output = float* __restrict__;

// `tiles` holds the index of each tile's first owned cell.
#define GRID const int* __restrict__ tiles, int pitch, int plane, Flags flags
#define EACH(i, from, to) _Pragma("unroll") for (int i = from; i < to; i++)

__device__ float clamp(float value, float least, float most) { return fminf(fmaxf(value, least), most); }

// N neighbours in a row, which load and store as one.
template <class T, int N> struct alignas(sizeof(T) * N) Row {
  T at[N];
  __device__ T& operator[](int i) { return at[i]; }
};
template <int N, class T> __device__ Row<T, N> load(const T* first) { return *(const Row<T, N>*) first; }
template <int N> __device__ void store(float* first, Row<float, N> row) { *(Row<float, N>*) first = row; }

// ---- Advect: ADVECT_X by ADVECT_Y threads, each with ADVECT_RUN rows. No trace leaves the next cell.

constexpr int PATCH_X = ADVECT_X + 2, PATCH_Y = ADVECT_Y * ADVECT_RUN + 2;

struct Sample { float value, least, most; };

__device__ Sample sample(const float* own, float a, float2 offset) {  // `a` is *own
  const float* far = own + (offset.y < 0 ? -PATCH_X : PATCH_X);
  int side = offset.x < 0 ? -1 : 1;
  float b = own[side], c = far[0], d = far[side];
  float near = a + fabsf(offset.x) * (b - a);
  return {near + fabsf(offset.y) * (c + fabsf(offset.x) * (d - c) - near),
          fminf(fminf(a, b), fminf(c, d)), fmaxf(fmaxf(a, b), fmaxf(c, d))};
}

// The midpoint trace from a face, with the wind (way = 1) or against it (-1). `cross` is the first
// of the four faces of the other axis round it.
__device__ float2 trace(const float* own, const float* cross, int axis, float way) {
  float rising = cross[0] + cross[PATCH_X + 1], falling = cross[1] + cross[PATCH_X];
  float mean = (rising + falling) / 4;
  float x = STAGE_CELLS / 2 * (axis ? mean : *own), y = STAGE_CELLS / 2 * (axis ? *own : mean);
  float slope = (cross[PATCH_X + 1] - cross[0]) * (x + y) + (cross[1] - cross[PATCH_X]) * (x - y);
  float across = way * STAGE_CELLS * (mean + x * y * (rising - falling) + way / 2 * slope);
  float along = way * STAGE_CELLS * sample(own, *own, {way * x, way * y}).value;
  return axis ? float2{across, along} : float2{along, across};
}

template <bool REFLECTED>
__global__ __launch_bounds__(ADVECT_X * ADVECT_Y)
void advect(GRID, Input wind, Input gases, Output kept, Output pushed) {
  constexpr int CELLS = PATCH_X * PATCH_Y, THREADS = ADVECT_X * ADVECT_Y;
  __shared__ float flow[2][CELLS], guess[2][CELLS], density[CELLS], mirrored[2][REFLECTED ? CELLS : 1];
  auto carried = [&](int axis) { return REFLECTED ? mirrored[axis] : flow[axis]; };
  int origin = tiles[blockIdx.x] - 2 * pitch - 2;
  EACH(round, 0, (CELLS + THREADS - 1) / THREADS) {
    // The last round's spare threads load the last cell again: a branch would make the loads wait in turn.
    unsigned slot = min(round * THREADS + threadIdx.y * ADVECT_X + threadIdx.x, CELLS - 1u);
    int at = origin + slot / PATCH_X * pitch + slot % PATCH_X;
    density[slot] = gases[at] + gases[plane + at] + EPSILON;
    EACH(axis, 0, 2) {
      float speed = flow[axis][slot] = wind[axis * plane + at] * (REFLECTED ? 1 : DRAG_FACTOR);
      if constexpr (REFLECTED) mirrored[axis][slot] = 2 * speed - kept[axis * plane + at];
    }
  }
  int x = threadIdx.x + 1, y = threadIdx.y * ADVECT_RUN + 1;
  unsigned bits[ADVECT_RUN];
  EACH(r, 0, ADVECT_RUN) bits[r] = flags[origin + (y + r) * pitch + x];
  __syncthreads();

  Sample behind[ADVECT_RUN][2];
  float2 ahead[ADVECT_RUN][2];
  EACH(r, 0, ADVECT_RUN) EACH(axis, 0, 2) {
    int slot = (y + r) * PATCH_X + x;
    const float *own = flow[axis] + slot, *cross = flow[1 - axis] + slot - (axis ? PATCH_X : 1);
    behind[r][axis] = sample(carried(axis) + slot, carried(axis)[slot], trace(own, cross, axis, -1));
    ahead[r][axis] = trace(own, cross, axis, 1);
    guess[axis][slot] = bits[r] & OPEN << axis ? behind[r][axis].value : 0;
  }
  __syncthreads();

  if (x == 1 || x == PATCH_X - 2) return;
  EACH(r, 0, ADVECT_RUN) EACH(axis, 0, 2) {
    if (y + r == 1 || y + r == PATCH_Y - 2) continue;
    int slot = (y + r) * PATCH_X + x, at = axis * plane + origin + (y + r) * pitch + x;
    auto [first, least, most] = behind[r][axis];
    float error = carried(axis)[slot] - sample(guess[axis] + slot, first, ahead[r][axis]).value;
    float speed = clamp(first + error / 2, least, most);
    bool open = bits[r] & OPEN << axis;
    if (REFLECTED) speed -= carried(axis)[slot] - flow[axis][slot];
    else kept[at] = open ? speed : 0;
    float high = density[slot], low = density[slot - (axis ? PATCH_X : 1)];
    speed -= 2 * STIFFNESS * __fdividef(high - low, high + low);
    pushed[at] = bits[r] & INNER << axis ? speed : !open ? 0 : bits[r] & AIR ? -BREACH_SPEED : BREACH_SPEED;
  }
}

// ---- Solve: SOLVE_X by SOLVE_Y threads, each with SOLVE_SPAN by SOLVE_RUN cells in registers.

extern "C" __global__ __launch_bounds__(SOLVE_X * SOLVE_Y, SOLVE_BLOCKS)
void solve(GRID, const float* pushed, Output wind) {  // not restrict: loading twice beats spilling
  constexpr int SPAN = SOLVE_SPAN, RUN = SOLVE_RUN, THREADS = SOLVE_X * SOLVE_Y, HALO = 2 * SWEEPS;
  // For each colour: one end of every row of a thread's block, and then of every column.
  __shared__ float rims[2][RUN + SPAN][THREADS];
  int thread = threadIdx.y * SOLVE_X + threadIdx.x, x = threadIdx.x * SPAN, y = threadIdx.y * RUN;
  int west = max(thread - 1, 0), east = min(thread + 1, THREADS - 1);
  int south = max(thread - SOLVE_X, 0), north = min(thread + SOLVE_X, THREADS - 1);
  int first = tiles[blockIdx.x] + (y - HALO) * pitch + x - HALO;

  float p[RUN][SPAN], weight[RUN][SPAN], given[RUN][SPAN];
  EACH(r, 0, RUN) {
    int at = first + r * pitch;
    auto bits = load<SPAN>(flags + at);
    auto u = load<SPAN>(pushed + at), v = load<SPAN>(pushed + plane + at);
    auto above = load<SPAN>(pushed + plane + at + pitch);
    EACH(c, 0, SPAN) {
      float inflow = u[c] - (c + 1 < SPAN ? u[c + 1] : pushed[at + SPAN]) + v[c] - above[c];
      float faces = __popc(bits[c] & 15 * INNER);
      weight[r][c] = bits[c] & AIR ? __fdividef(RELAXATION, 1 / COUPLING + faces) : 0;
      given[r][c] = weight[r][c] * (1 / STIFFNESS) * inflow;
      p[r][c] = (r + c) % 2 ? 0 : given[r][c];  // the first red half sweep
    }
  }

  auto relax = [&](int colour) {
    auto& rim = rims[colour];
    EACH(r, 0, RUN) rim[r][thread] = r % 2 == colour ? p[r][SPAN - 1] : p[r][0];
    EACH(c, 0, SPAN) rim[RUN + c][thread] = c % 2 == colour ? p[RUN - 1][c] : p[0][c];
    __syncthreads();
    EACH(r, 0, RUN) EACH(c, 0, SPAN) {
      if ((r + c) % 2 != colour) continue;
      float around = (c > 0 ? p[r][c - 1] : rim[r][west]) + (c + 1 < SPAN ? p[r][c + 1] : rim[r][east])
          + (r > 0 ? p[r - 1][c] : rim[RUN + c][south]) + (r + 1 < RUN ? p[r + 1][c] : rim[RUN + c][north]);
      p[r][c] = weight[r][c] * around + ((1 - RELAXATION) * p[r][c] + given[r][c]);
    }
  };
  relax(1);
#pragma unroll 1
  for (int sweep = 1; sweep < SWEEPS; sweep++) {
    relax(0);
    relax(1);
  }

  auto& rim = rims[0];
  EACH(r, 0, RUN) rim[r][thread] = p[r][SPAN - 1];
  EACH(c, 0, SPAN) rim[RUN + c][thread] = p[RUN - 1][c];
  __syncthreads();
  if (x < HALO || x >= SOLVE_X * SPAN - HALO) return;
  EACH(r, 0, RUN) {
    if (y + r < HALO || y + r >= SOLVE_Y * RUN - HALO) continue;
    int at = first + r * pitch;
    auto bits = load<SPAN>(flags + at);
    EACH(axis, 0, 2) {
      auto speed = load<SPAN>(pushed + axis * plane + at);
      EACH(c, 0, SPAN) {
        float low = axis ? (r > 0 ? p[r - 1][c] : rim[RUN + c][south]) : (c > 0 ? p[r][c - 1] : rim[r][west]);
        if (bits[c] & INNER << axis) speed[c] -= STIFFNESS * (p[r][c] - low);
        speed[c] = clamp(speed[c], -SOUND_SPEED, SOUND_SPEED);
      }
      store(wind + axis * plane + at, speed);
    }
  }
}

// ---- Move: a block takes one gas, and each of its MOVE_X by MOVE_Y threads MOVE_SPAN by MOVE_RUN cells.

// One sweep of N cells. `gas` starts two cells before them, and the bits of `sloped` one.
template <int N>
__device__ void sweep(float (&gas)[N + 4], float (&courant)[N + 1], unsigned sloped) {
  float halfSlope[N + 2], flux[N + 1];
  EACH(i, 0, N + 2) {
    float low = gas[i + 1] - gas[i], high = gas[i + 2] - gas[i + 1];
    float limited = clamp((low + high) / 4, fminf(fmaxf(low, high), 0), fmaxf(fminf(low, high), 0));
    halfSlope[i] = sloped & 1u << i ? limited : 0;
  }
  EACH(i, 0, N + 1) {
    float c = courant[i];
    // Rounded here, so that both threads at a face take the same flux and gas is conserved.
    flux[i] = __fmul_rn(c, c > 0 ? gas[i + 1] + (1 - c) * halfSlope[i] : gas[i + 2] - (1 + c) * halfSlope[i + 1]);
  }
  EACH(i, 0, N) gas[i + 2] += flux[i] - flux[i + 1];
}

template <bool LAST>
__global__ __launch_bounds__(MOVE_X * MOVE_Y, MOVE_BLOCKS)
void move(GRID, Input wind, Input before, Input inflows, Output after, double* vented) {
  constexpr int SPAN = MOVE_SPAN, RUN = MOVE_RUN, COLUMNS = MOVE_X * SPAN, ROWS = MOVE_Y * RUN;
  constexpr int HALO_X = LAST ? 4 + SPAN : 4, HALO_Y = LAST ? 5 : 4;
  // Two spare rows and a little at each end let the halo read rubbish instead of clamping.
  __shared__ __align__(16) float tile[(ROWS + 4) * COLUMNS];
  int x = threadIdx.x * SPAN, y = threadIdx.y * RUN, ownPlane = blockIdx.x % 2 * plane;
  int first = tiles[blockIdx.x / 2] + (y - HALO_Y) * pitch + x - HALO_X;
  float* mine = tile + (y + 2) * COLUMNS + x;
  auto owns = [&](int r) { return x >= HALO_X && x < COLUMNS - HALO_X && y + r >= HALO_Y && y + r < ROWS - HALO_Y; };

  Row<float, SPAN> gas[RUN], v[RUN + 1];
  float u[RUN][SPAN + 1], lost = 0;
  unsigned slopedX = 0, slopedY = 0, space = 0;  // a bit a cell: row by row, column by column, row by row
  auto isSloped = [](unsigned bits, int axis) { return unsigned(!(~bits & 5 * OPEN << axis)); };
  EACH(r, -1, RUN + 1) {
    int at = first + r * pitch;
    auto bits = load<SPAN>(flags + at);
    EACH(c, 0, SPAN) slopedY |= isSloped(bits[c], 1) << (c * (RUN + 2) + r + 1);
    if (r < 0 || r == RUN) continue;
    EACH(c, -1, SPAN + 1) {
      slopedX |= isSloped(c < 0 || c == SPAN ? flags[at + c] : bits[c], 0) << (r * (SPAN + 2) + c + 1);
    }
    EACH(c, 0, SPAN) space |= (bits[c] & SPACE) / SPACE << (r * SPAN + c);
  }
  EACH(r, 0, RUN + 1) v[r] = load<SPAN>(wind + plane + first + r * pitch);
  EACH(r, 0, RUN) {
    int at = first + r * pitch;
    gas[r] = load<SPAN>(before + ownPlane + at);
    auto speed = load<SPAN>(wind + at);
    EACH(c, 0, SPAN + 1) u[r][c] = STAGE_CELLS / 2 * (c < SPAN ? speed[c] : wind[at + SPAN]);
  }

  auto share = [&] {
    EACH(r, 0, RUN) store(mine + r * COLUMNS, gas[r]);
    __syncthreads();
  };
  EACH(pass, 0, 4) {
    share();
    if (pass == 0 || pass == 3) {
      EACH(r, 0, RUN) {
        auto low = load<2>(mine + r * COLUMNS - 2), high = load<2>(mine + r * COLUMNS + SPAN);
        float line[SPAN + 4];
        EACH(c, -2, SPAN + 2) line[c + 2] = c < 0 ? low[c + 2] : c < SPAN ? gas[r][c] : high[c - SPAN];
        sweep<SPAN>(line, u[r], slopedX >> r * (SPAN + 2));
        EACH(c, 0, SPAN) gas[r][c] = line[c + 2];
      }
    } else {
      Row<float, SPAN> rows[RUN + 4];
      EACH(r, -2, RUN + 2) rows[r + 2] = r < 0 || r >= RUN ? load<SPAN>(mine + r * COLUMNS) : gas[r];
      EACH(c, 0, SPAN) {
        float line[RUN + 4], courant[RUN + 1];
        EACH(r, 0, RUN + 4) line[r] = rows[r][c];
        EACH(r, 0, RUN + 1) courant[r] = STAGE_CELLS / 2 * v[r][c];
        sweep<RUN>(line, courant, slopedY >> c * (RUN + 2));
        EACH(r, 0, RUN) gas[r][c] = line[r + 2];
      }
    }
    if (space) EACH(r, 0, RUN) EACH(c, 0, SPAN) {
      if (!(space & 1u << (r * SPAN + c))) continue;
      if (owns(r)) lost += gas[r][c];
      gas[r][c] = 0;
    }
    if (pass < 3 || LAST) __syncthreads();
  }
  if (lost != 0) atomicAdd(vented, double(lost));

  if (LAST) share();
  EACH(r, 0, RUN) {
    if (!owns(r)) continue;
    int at = ownPlane + first + r * pitch;
    auto result = gas[r];
    if (LAST) {
      auto bits = load<SPAN>(flags + first + r * pitch);
      const float* row = mine + r * COLUMNS;
      auto below = r > 0 ? gas[r - 1] : load<SPAN>(row - COLUMNS);
      auto above = r + 1 < RUN ? gas[r + 1] : load<SPAN>(row + COLUMNS);
      EACH(c, 0, SPAN) {
        float around[] = {c > 0 ? gas[r][c - 1] : row[-1], below[c], c + 1 < SPAN ? gas[r][c + 1] : row[SPAN], above[c]};
        float seep = 0;
        EACH(face, 0, 4) if (bits[c] & INNER << face) seep += around[face] - gas[r][c];
        result[c] += DIFFUSION * seep;
        if (bits[c] & INFLOW) result[c] = fmaxf(result[c] + inflows[at + c], 0);
      }
    }
    store(after + at, result);
  }
}
