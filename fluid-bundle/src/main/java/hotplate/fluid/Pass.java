package hotplate.fluid;

/**
 * One dispatch.
 *
 * @param buffers the descriptor set
 * @param mode a number whose meaning is the kernel's own
 */
record Pass(Kernel kernel, long buffers, Groups groups, int mode) {
  /**
   * How many workgroups to start.
   *
   * @param firstTile where their table of live tiles starts, or -1 if they skip none
   */
  record Groups(int x, int y, int firstTile) {
    static Groups inLine(int count) {
      return new Groups(count, 1, -1);
    }

    /** One for each tile that owns so many cells. */
    static Groups covering(Flags flags, int width, int height) {
      return new Groups(
          (flags.width() + width - 1) / width, (flags.height() + height - 1) / height, -1);
    }
  }
}
