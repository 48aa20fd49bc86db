package hotplate.codebread.rules.state;

/** The air at one place: densities, 1 in a full cabin, and wind in metres a second. */
public record AirSample(float oxygen, float carbonDioxide, float windX, float windY) {
  public static final AirSample CABIN = new AirSample(1, 0, 0, 0);

  public float density() {
    return oxygen + carbonDioxide;
  }
}
