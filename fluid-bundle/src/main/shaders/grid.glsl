// What every kernel shares. Kernel.java and Flags.java hold the host's side of it.
#extension GL_EXT_control_flow_attributes : require

// A workgroup covers a tile of COLUMNS by ROWS cells, its halo included, RUN rows at a time.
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
const uint ODD = 2048u; // whether x + y is

#ifndef FLAGS_ACCESS
#define FLAGS_ACCESS restrict readonly
#endif
layout(binding = 0) FLAGS_ACCESS buffer Flags { uint flagPairs[]; };
layout(binding = 1) restrict readonly buffer Live { uint live[]; };

bool has(uint flags, uint bits) { return (flags & bits) == bits; }
bool inside(ivec2 cell) { return all(lessThan(uvec2(cell), uvec2(size))); }
int indexOf(ivec2 cell) { return cell.y * size.x + cell.x; }

// Rows of what a solve works on are padded to whole vec4s.
int pitch() { return size.x + 3 & ~3; }
int paddedIndexOf(ivec2 cell) { return cell.y * pitch() + cell.x; }
int paddedCells() { return paddedIndexOf(ivec2(0, size.y)); }

// Only the low 16 bits are this cell's.
uint flagsOf(int index) { return flagPairs[index >> 1] >> (index & 1) * 16; }

// How far to shift a cell's pair of flags. It is the same every second row.
int flagShiftAt(ivec2 cell) { return (indexOf(cell) & 1) * 16; }

// Loads never sit behind a branch, where each would wait for the one before. Outside the grid they
// go to a spare cell after the last, which holds 0 in every field and in both flags of its pair.
int spareIndex() { return size.x * size.y + 1 & ~1; }
int indexOrHuge(ivec2 cell) { return (uint(cell.x) < uint(size.x) ? cell.x : 1 << 30) + cell.y * size.x; }
int orSpare(int index) { return int(min(uint(index), uint(spareIndex()))); }
int indexOrSpare(ivec2 cell) { return orSpare(indexOrHuge(cell)); }
uint flagsAt(ivec2 cell) { return flagsOf(indexOrSpare(cell)); }

// A tile that has never held air is 0 in every working buffer, and can be left so.
bool isDead(uint tile) { return firstTile >= 0 && live[firstTile + tile] == 0u; }

// The other kind of table lists the live tiles, so that the workgroups with work come first and
// spread evenly over the device. This is the workgroup's tile, with x negative if it has none.
ivec2 listedTile() {
  if (firstTile < 0) return ivec2(gl_WorkGroupID.xy);
  uint entry = live[firstTile + gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x];
  return ivec2(int(entry & 0xffffu) - 1, entry >> 16);
}

// For kernels whose threads take turns through a list.
int allThreads() { return int(gl_NumWorkGroups.x) * THREADS; }

// The cell beyond a face of some kind, OPEN or INNER; or the cell itself, if the face is not one.
int acrossOrSelf(int index, uint flags, uint kind, int face) {
  int stride = (face & 1) == 0 ? 1 : size.x;
  return has(flags, kind << face) ? index + (face < 2 ? -stride : stride) : index;
}
