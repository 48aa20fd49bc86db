#version 450
#include <hotplate/material.glsl>

// The standard material is the surface as described.
void material(inout Surface surface) {}
