package hotplate.host.online;

/** A token bucket. */
final class RateLimit {
  private final double perSecond;
  private final double burst;
  private double tokens;
  private long lastNanos;

  RateLimit(double perSecond, double burst, long nowNanos) {
    this.perSecond = perSecond;
    this.burst = burst;
    tokens = burst;
    lastNanos = nowNanos;
  }

  /** Whether one more is within the limit. */
  boolean take(long nowNanos) {
    tokens = Math.min(burst, tokens + (nowNanos - lastNanos) / 1e9 * perSecond);
    lastNanos = nowNanos;
    if (tokens < 1) {
      return false;
    }
    tokens--;
    return true;
  }
}
