package hotplate.api.fluid.solver;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirOptions.Stepping;

/**
 * The numbers of the gas model, which every solver shares. A step has one or two stages, each an
 * advection, a pressure solve and a transport of the gases.
 *
 * @param stages 2 with reflection, else 1
 * @param sweeps of red-black over-relaxation in a solve
 * @param relaxation the factor ω of those sweeps
 */
public record GasModel(int stages, int sweeps, float relaxation) {
  /** The speed of sound, and the limit of the wind, in metres a second. */
  public static final float SOUND_SPEED = 28;

  /** The wind through a face between air and space, in metres a second. */
  public static final float BREACH_SPEED = 17;

  /** What drag, at 0.5 a second, leaves of the wind in a step. */
  public static final float DRAG_FACTOR = (float) (1 / (1 + 0.5 * Air.STEP_SECONDS));

  /** The share of a difference that diffuses across a face in a step, at 0.5 m² a second. */
  public static final float DIFFUSION =
      (float) (0.5 * Air.STEP_SECONDS / (Air.CELL_METRES * Air.CELL_METRES));

  /** Keeps the pressure's push finite in a vacuum. */
  public static final float EPSILON = 1e-4f;

  /** Cells travelled in a transport sweep, which covers a quarter step, for each metre a second. */
  public static final float SWEEP_CELLS = (float) (Air.STEP_SECONDS / 4 / Air.CELL_METRES);

  /** The numbers for a kind of stepping. */
  public static GasModel of(Stepping stepping) {
    return stepping == Stepping.REFLECTION
        ? new GasModel(2, 8, 1.227f)
        : new GasModel(1, 14, 1.47f);
  }

  /** τ / h: cells travelled in a stage for each metre a second. */
  public float stageCells() {
    return (float) (Air.STEP_SECONDS / stages / Air.CELL_METRES);
  }

  /** k = τc² / h: metres a second gained for each relative difference of density. */
  public float stiffness() {
    return stageCells() * SOUND_SPEED * SOUND_SPEED;
  }

  /** a = (cτ / h)²: how strongly the solve ties a cell to each neighbour. */
  public float coupling() {
    return stiffness() * stageCells();
  }
}
