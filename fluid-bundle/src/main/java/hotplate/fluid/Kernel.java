package hotplate.fluid;

/** A compute pipeline. Every one has the same layout: eight buffers, and grid.glsl's constants. */
record Kernel(String name, long pipeline) {
  static final int BINDINGS = 8;
  static final int PUSH_BYTES = 16;
}
