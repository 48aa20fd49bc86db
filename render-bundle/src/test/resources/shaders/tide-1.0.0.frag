#version 450
#include <hotplate/material.glsl>

// tide-1.0.0.frag.spv is this, as the shader compiler of 1.0.0 built it. Never build it again.
void material(inout Surface surface) {
  surface.color.rgb *= surface.position.x < surface.seconds ? vec3(1, 0.5, 0) : vec3(0, 0.5, 1);
}
