#version 450
#include <hotplate/view.glsl>
#include "instance.glsl"

// Must give the very depths that mesh.vert does.
invariant gl_Position;

void main() {
  gl_Position = view.worldToClip * vec4(worldPosition(), 1);
}
