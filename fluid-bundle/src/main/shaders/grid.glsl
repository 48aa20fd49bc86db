// What every kernel shares. Kernel.java and Flags.java hold the host's side of it.
#extension GL_EXT_control_flow_attributes : require

// A workgroup covers a tile of COLUMNS by ROWS cells, its halo included, RUN rows to a thread.
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const int COLUMNS = 32;
layout(constant_id = 2) const int ROWS = 32;
layout(constant_id = 3) const int RUN = 4;
const int THREADS = int(gl_WorkGroupSize.x);

layout(push_constant) uniform Pass {
  ivec2 size;
  int firstTile; // where this kernel's table starts in `live`, or -1 if it skips no tile
  int mode;
};

const uint AIR = 1u, SPACE = 2u;
// Four bits each: the low x, low y, high x and high y face. An inner face joins two air cells.
const uint OPEN = 4u, INNER = 64u;
const uint INFLOW = 1024u;

layout(binding = 0) restrict readonly buffer Flags { uint flagPairs[]; };
layout(binding = 1) restrict readonly buffer Live { uint live[]; };

bool has(uint flags, uint bits) { return (flags & bits) == bits; }
bool inside(ivec2 cell) { return all(lessThan(uvec2(cell), uvec2(size))); }
int indexOf(ivec2 cell) { return cell.y * size.x + cell.x; }

// Rows of what a solve works on are padded to whole vec4s.
int paddedIndexOf(ivec2 cell) { return cell.y * ((size.x + 3) & ~3) + cell.x; }

// Only the low 16 bits are this cell's.
uint flagsOf(int index) { return flagPairs[index >> 1] >> (index & 1) * 16; }

// Loads never sit behind a branch, where each would wait for the one before. Outside the grid they
// go to a spare solid cell after the last, and to cell 0, whose faces are always shut.
uint flagsAt(ivec2 cell) { return flagsOf(inside(cell) ? indexOf(cell) : size.x * size.y); }
int indexOrZero(ivec2 cell) { return inside(cell) ? indexOf(cell) : 0; }

// A tile that has never held air is 0 in every working buffer, and can be left so.
bool isDead(uint tile) { return firstTile >= 0 && live[firstTile + tile] == 0u; }
bool groupIsDead() { return isDead(gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x); }
