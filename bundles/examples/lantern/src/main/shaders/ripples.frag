#version 450
#include <hotplate/material.glsl>

// Glowing bands that rise over the surface.
void material(inout Surface surface) {
  float band = smoothstep(0.3, 0.9, sin(surface.position.y * 24.0 - surface.seconds * 6.0));
  surface.emission += surface.color.rgb * band * 2.0;
}
