package hotplate.fluid;

import java.util.function.IntToDoubleFunction;

/** Checks a solve on the host, with none of the kernels' arithmetic. */
final class Residual {
  private Residual() {}

  /**
   * ‖b - Ax‖₂ / ‖b‖₂ over the air cells, where Ax is {@code shift} times x, plus the difference to
   * the cell across each face of the given kind; x is 0 in space. The rows of b and x are padded.
   */
  static double of(
      Flags flags, IntToDoubleFunction b, IntToDoubleFunction x, double shift, int faceKind) {
    int pitch = flags.pitch();
    int[] across = {-1, -pitch, 1, pitch};
    double left = 0;
    double whole = 0;
    for (int cell = 0; cell < flags.count(); cell++) {
      if (flags.has(cell, Flags.AIR)) {
        int at = cell / flags.width() * pitch + cell % flags.width();
        double given = b.applyAsDouble(at);
        double own = x.applyAsDouble(at);
        double rest = given - shift * own;
        for (int face = 0; face < 4; face++) {
          if (flags.has(cell, faceKind << face)) {
            rest -=
                own
                    - (flags.has(cell, Flags.INNER << face)
                        ? x.applyAsDouble(at + across[face])
                        : 0);
          }
        }
        left += rest * rest;
        whole += given * given;
      }
    }
    return whole == 0 ? 0 : Math.sqrt(left / whole);
  }

  /** ‖swell - div wind‖₂ over the air cells that have an open face. The rows are not padded. */
  static double ofWind(Flags flags, float[] wind, float[] swell) {
    double sum = 0;
    for (int cell = 0; cell < flags.count(); cell++) {
      if (flags.has(cell, Flags.AIR) && flags.has(cell, 15 * Flags.OPEN)) {
        double rest = (double) swell[cell] + wind[2 * cell] + wind[2 * cell + 1];
        rest -= flags.has(cell, 4 * Flags.OPEN) ? wind[2 * cell + 2] : 0;
        rest -= flags.has(cell, 8 * Flags.OPEN) ? wind[2 * (cell + flags.width()) + 1] : 0;
        sum += rest * rest;
      }
    }
    return Math.sqrt(sum);
  }
}
