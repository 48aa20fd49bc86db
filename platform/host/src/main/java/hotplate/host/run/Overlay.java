package hotplate.host.run;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.host.BundleInfo;
import hotplate.api.render.FrameStatistics;
import hotplate.api.render.Screen;
import hotplate.api.text.Breaks;
import hotplate.api.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What the host draws over a game: notices, a compile error, the reason for a halt, and the
 * developer's panel.
 */
public final class Overlay {
  /** How much of the picture's height a caption covers. */
  public static final float CAPTION_SHARE = 0.09f;

  private static final float MARGIN = 16;
  private static final float PADDING = 14;
  private static final Color GROUND = Color.rgb(0x11151f).withAlpha(0.93f);
  private static final Color NEWS = Color.rgb(0x6cc5ff);
  private static final Color WARNING = Color.rgb(0xffb347);
  private static final Color ERROR = Color.rgb(0xff6b6b);
  private static final TextStyle BODY = TextStyle.of(18, Color.rgb(0xf1f3f8));
  private static final TextStyle SMALL = BODY.withSize(15);
  private static final int MOST_LINES = 16;

  private final HostServices services;
  private final float[] frameMillis = new float[120];
  private int frames;
  private double tickMillis;
  private boolean panel;
  private String caption = "";

  Overlay(HostServices services) {
    this.services = services;
  }

  /** Shows or hides the developer's panel. */
  public void togglePanel() {
    panel = !panel;
  }

  public boolean showsPanel() {
    return panel;
  }

  /** Sets a line across the bottom of the picture; empty for none. */
  public void caption(String text) {
    caption = text;
  }

  /** Notes how long a frame took in all, and a tick within it. */
  public void time(double frame, double tick) {
    frameMillis[frames++ % frameMillis.length] = (float) frame;
    tickMillis += (tick - tickMillis) / 10;
  }

  void draw(Canvas canvas, Screen screen, Optional<String> halt) {
    if (panel) {
      drawPanel(canvas, screen.statistics());
    }
    Words words = services.games().words();
    float top = MARGIN;
    String pinned = services.notices().pinned();
    if (!pinned.isEmpty()) {
      top += card(canvas, pinned, ERROR, top) + 8;
    }
    for (Notices.Notice notice : services.notices().shown()) {
      top +=
          card(canvas, words.trFormatted(notice.text()), notice.warning() ? WARNING : NEWS, top)
              + 8;
    }
    if (halt.isPresent()) {
      canvas.panel(0, 0, canvas.width(), canvas.height(), 0, GROUND.withAlpha(0.45f));
      card(
          canvas,
          words.trFormatted(halt.get()) + "\n" + words.tr("Esc goes back to the menu."),
          ERROR,
          Math.max(top, canvas.height() * 0.42f));
    }
    if (!caption.isEmpty()) {
      float strip = CAPTION_SHARE * canvas.height();
      canvas.panel(0, canvas.height() - strip, canvas.width(), strip, 0, GROUND.withAlpha(1));
      canvas.text(
          caption,
          canvas.width() / 2,
          canvas.height() - strip / 2,
          BODY.withSize(0.47f * strip).withBold().withAlign(TextStyle.Align.CENTER));
    }
  }

  /** Draws centred text with a coloured edge, and returns its height. */
  private static float card(Canvas canvas, String text, Color edge, float top) {
    List<String> lines = wrap(canvas, text, Math.min(900, canvas.width() - 6 * MARGIN));
    float step = BODY.size() * 1.35f;
    float width =
        (float) lines.stream().mapToDouble(line -> canvas.textWidth(line, BODY)).max().orElse(0)
            + 3 * PADDING;
    float height = lines.size() * step + 1.5f * PADDING;
    float left = (canvas.width() - width) / 2;
    canvas.panel(left, top, width, height, 10, GROUND);
    canvas.outline(left, top, width, height, 10, 2, edge);
    for (int index = 0; index < lines.size(); index++) {
      canvas.text(
          lines.get(index),
          left + 1.5f * PADDING,
          top + 0.75f * PADDING + (index + 0.5f) * step,
          BODY);
    }
    return height;
  }

  private static List<String> wrap(Canvas canvas, String text, float width) {
    String start = text.lines().limit(MOST_LINES).collect(Collectors.joining("\n"));
    List<String> lines = Breaks.lines(start, width, line -> canvas.textWidth(line, BODY));
    return lines.subList(0, Math.min(MOST_LINES, lines.size()));
  }

  private void drawPanel(Canvas canvas, FrameStatistics statistics) {
    int known = Math.min(frames, frameMillis.length);
    double mean =
        IntStream.range(0, known).mapToDouble(index -> frameMillis[index]).average().orElse(0);
    var rows = new ArrayList<Row>();
    rows.add(new Row(statistics.device(), "", NEWS));
    rows.add(
        new Row(
            "frame",
            mean == 0
                ? ""
                : String.format(Locale.ROOT, "%.1f ms, %.0f a second", mean, 1000 / mean),
            BODY.color()));
    rows.add(
        new Row(
            "tick · draw · GPU",
            String.format(
                Locale.ROOT,
                "%.2f · %.2f · %.2f ms",
                tickMillis,
                statistics.cpuMillis(),
                statistics.gpuMillis()),
            BODY.color()));
    rows.add(new Row("Bundles", "", NEWS));
    for (BundleInfo bundle : services.installation().list()) {
      if (!bundle.name().startsWith("org.")) {
        boolean well = bundle.trouble().isEmpty();
        rows.add(
            new Row(
                bundle.name(),
                (well ? "" : "not running  ")
                    + bundle.version()
                    + (bundle.source() == BundleInfo.Source.BUILT_IN ? "" : " *"),
                well ? BODY.color() : WARNING));
      }
    }
    List<SwapRecord> swaps = services.trials().records();
    rows.add(new Row("Last swaps", swaps.isEmpty() ? "none" : "", NEWS));
    for (SwapRecord swap : swaps.subList(Math.max(0, swaps.size() - 5), swaps.size())) {
      rows.add(
          new Row(
              swap.bundle().isEmpty() ? "no bundle" : swap.bundle() + " " + swap.version(),
              String.format(Locale.ROOT, "%s, %.0f ms", swap.outcome().words(), swap.ms()),
              swap.outcome() == SwapRecord.Outcome.SWAPPED ? BODY.color() : WARNING));
    }
    float width = 380;
    float step = 21;
    float graph = 44;
    canvas.panel(MARGIN, MARGIN, width, rows.size() * step + graph + 2.5f * PADDING, 10, GROUND);
    float y = MARGIN + PADDING + graph;
    float bar = (width - 2 * PADDING) / frameMillis.length;
    for (int index = 0; index < known; index++) {
      float millis = frameMillis[(frames - known + index) % frameMillis.length];
      float height = Math.min(graph, millis * graph / 50);
      canvas.panel(
          MARGIN + PADDING + index * bar,
          y - height,
          bar * 0.8f,
          height,
          0,
          millis > 34 ? WARNING : NEWS);
    }
    y += PADDING / 2;
    for (Row row : rows) {
      canvas.text(row.left(), MARGIN + PADDING, y + step / 2, SMALL.withColor(row.color()));
      canvas.text(
          row.right(),
          MARGIN + width - PADDING,
          y + step / 2,
          SMALL.withColor(row.color()).withAlign(TextStyle.Align.RIGHT));
      y += step;
    }
  }

  private record Row(String left, String right, Color color) {}
}
