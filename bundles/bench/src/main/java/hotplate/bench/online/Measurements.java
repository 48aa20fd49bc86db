package hotplate.bench.online;

import static hotplate.api.game.Game.TICKS_PER_SECOND;

import hotplate.bench.report.Samples;
import hotplate.host.offscreen.OffscreenSession.Link;
import hotplate.host.offscreen.OffscreenSession.Standing;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * What one session has given.
 *
 * @param frames of all the guests
 * @param before each guest's, before those frames
 * @param after and after them
 */
record Measurements(
    Link link,
    boolean hasCrew,
    List<Double> joinMillis,
    List<GuestFrame> frames,
    double seconds,
    List<Standing> before,
    List<Standing> after,
    boolean digestsEqual) {
  private static final double TICK_MILLIS = 1e3 / TICKS_PER_SECOND;

  List<OnlineResult> results() {
    return hasCrew
        ? List.of(input(), traffic(), prediction(), join(), corrections(), session())
        : List.of(traffic(), prediction(), join(), session());
  }

  private OnlineResult input() {
    List<Integer> counts =
        frames.stream().flatMap(each -> each.inputFrames().stream().boxed()).toList();
    Samples delay = samples(counts, each -> each);
    long next = counts.stream().filter(each -> each == 1).count();
    return new OnlineResult(
            "input",
            link,
            delay.median() * TICK_MILLIS,
            "shown in the next frame %d times of %d; at worst in frame %.0f",
            next,
            counts.size(),
            delay.percentile(100))
        .with("samples", counts.size())
        .with("inNextFrame", next)
        .with("frames", (long) delay.median())
        .with("worstFrames", (long) delay.percentile(100));
  }

  private OnlineResult traffic() {
    double ping = samples(frames, GuestFrame::pingMillis).median();
    long in = mostPerSecond(Standing::bytesIn);
    long out = mostPerSecond(Standing::bytesOut);
    return new OnlineResult(
            "traffic",
            link,
            ping,
            "a guest receives at most %.1f KB/s and sends %.1f; ping %.0f ms",
            in / 1e3,
            out / 1e3,
            ping)
        .with("bytesInPerSecond", in)
        .with("bytesOutPerSecond", out);
  }

  private long mostPerSecond(ToLongFunction<Standing> bytes) {
    return IntStream.range(0, after.size())
        .mapToLong(at -> bytes.applyAsLong(after.get(at)) - bytes.applyAsLong(before.get(at)))
        .map(total -> Math.round(total / seconds))
        .max()
        .orElseThrow();
  }

  private OnlineResult prediction() {
    Samples cpu = samples(frames, GuestFrame::cpuMillis);
    double wall = samples(frames, GuestFrame::wallMillis).percentile(99);
    double rebuild = samples(rebuilds(), GuestFrame::cpuMillis).median();
    double plain =
        samples(
                frames.stream().filter(each -> !each.rebuilt() && each.ticks() == 1).toList(),
                GuestFrame::cpuMillis)
            .median();
    return new OnlineResult(
            "prediction",
            link,
            cpu.median(),
            "median %.2f ms of CPU a frame, 99th percentile %.2f (%.2f by the clock); a rebuild %.2f, a plain tick %.2f",
            cpu.median(),
            cpu.percentile(99),
            wall,
            rebuild,
            plain)
        .with("p99Ms", cpu.percentile(99))
        .with("p99ClockMs", wall)
        .with("rebuildMs", rebuild)
        .with("plainTickMs", plain);
  }

  private OnlineResult join() {
    Samples millis = samples(joinMillis, each -> each);
    return new OnlineResult(
            "join",
            link,
            millis.median(),
            "median %.2f s, worst %.2f s of %d",
            millis.median() / 1e3,
            millis.percentile(100) / 1e3,
            joinMillis.size())
        .with("worstMs", millis.percentile(100))
        .with("joins", joinMillis.size());
  }

  private OnlineResult corrections() {
    Samples own = samples(rebuilds(), GuestFrame::ownMetres);
    Samples others =
        samples(
            rebuilds().stream().flatMap(each -> each.otherMetres().stream()).toList(),
            each -> each);
    double ahead = samples(frames, GuestFrame::ticksAhead).median() * TICK_MILLIS;
    double rate = rebuilds().size() / seconds / after.size();
    return new OnlineResult(
            "corrections",
            link,
            ahead,
            "%.0f a second, %.0f ms deep; median, 99th percentile and worst in metres: own %.2f %.2f %.2f, others %.2f %.2f %.2f",
            rate,
            ahead,
            own.median(),
            own.percentile(99),
            own.percentile(100),
            others.median(),
            others.percentile(99),
            others.percentile(100))
        .with("perSecond", rate)
        .with("ownMetres", own.median())
        .with("ownP99Metres", own.percentile(99))
        .with("ownWorstMetres", own.percentile(100))
        .with("othersMetres", others.median())
        .with("othersP99Metres", others.percentile(99))
        .with("othersWorstMetres", others.percentile(100));
  }

  private OnlineResult session() {
    double frameMillis = 1e3 * seconds * after.size() / Math.max(1, frames.size());
    double awake = 100 * samples(frames, each -> each.anyFainted() ? 0 : 1).mean();
    long desyncs = after.stream().mapToLong(Standing::desyncs).sum();
    OnlineResult result =
        new OnlineResult(
                "session",
                link,
                frameMillis,
                "held at %.0f frames a second%s; %d rollbacks, %d desyncs; the digests %s",
                1e3 / frameMillis,
                hasCrew ? ", all awake in " + Math.round(awake) + "% of them" : "",
                rebuilds().size(),
                desyncs,
                digestsEqual ? "are equal" : "DIFFER")
            .with("rollbacks", rebuilds().size())
            .with("desyncs", desyncs)
            .with("digestsEqual", digestsEqual);
    return hasCrew ? result.with("awakePercent", awake) : result;
  }

  private List<GuestFrame> rebuilds() {
    return frames.stream().filter(GuestFrame::rebuilt).toList();
  }

  /** A run can be too short for some kind of sample; its figures are then 0. */
  private static <T> Samples samples(List<T> items, ToDoubleFunction<T> value) {
    return items.isEmpty() ? Samples.take(1, () -> 0) : Samples.of(items, value);
  }
}
