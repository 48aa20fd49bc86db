package hotplate.codebread.rules.state;

/**
 * The air at one place: densities, 1 in a full cabin, and wind in metres a second.
 *
 * @param heat 0 in a cool cabin, and about 1 in a warm kitchen
 * @param smoke 0 in clear air; about 1 hides things and chokes
 */
public record AirSample(
    float oxygen, float carbonDioxide, float windX, float windY, float heat, float smoke) {
  public static final AirSample CABIN = still(1, 0);

  /** Cool, clear air with no wind. */
  public static AirSample still(float oxygen, float carbonDioxide) {
    return new AirSample(oxygen, carbonDioxide, 0, 0, 0, 0);
  }

  public float density() {
    return oxygen + carbonDioxide;
  }
}
