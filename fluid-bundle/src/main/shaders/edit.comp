#version 450
// Writes the `mode` words that a sync changes. Edits.java names the targets, in binding order.
layout(local_size_x_id = 0) in;
layout(push_constant) uniform Pass { ivec2 size; int firstTile; int mode; };

layout(binding = 0) writeonly buffer Flags { uint flags[]; };
layout(binding = 1) writeonly buffer Live { uint live[]; };
layout(binding = 2) writeonly buffer Cells { uint cells[]; };
layout(binding = 3) writeonly buffer Wind { uint wind[]; };
layout(binding = 4) writeonly buffer Inflows { uint inflows[]; };
layout(binding = 5) writeonly buffer Regions { uint regions[]; };
// The target in the top four bits and the word's index in the rest; then the value.
layout(binding = 6) readonly buffer Edits { uvec2 edits[]; };

void main() {
  uint threads = gl_NumWorkGroups.x * gl_WorkGroupSize.x;
  for (uint at = gl_GlobalInvocationID.x; at < mode; at += threads) {
    uvec2 edit = edits[at];
    uint word = edit.x & 0x0fffffffu;
    switch (edit.x >> 28) {
      case 0u: flags[word] = edit.y; break;
      case 1u: live[word] = edit.y; break;
      case 2u: cells[word] = edit.y; break;
      case 3u: wind[word] = edit.y; break;
      case 4u: inflows[word] = edit.y; break;
      case 5u: regions[word] = edit.y; break;
    }
  }
}
