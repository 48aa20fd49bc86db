package hotplate.host.cli;

import hotplate.host.time.Times;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that {@code play}, {@code replay} and {@code dev} share. */
final class OutputOptions {
  private static final int MAX_SIDE = 8192;

  /** A picture's size in pixels. */
  record Size(int width, int height) {}

  @Option(names = "--headless", description = "Opens no window, and plays as fast as it goes.")
  boolean headless;

  @Option(
      names = "--fluid",
      paramLabel = "vulkan|cpu",
      description = "The air's solver, where the default is not wanted.")
  String fluid = "";

  @Option(
      names = "--seconds",
      paramLabel = "S",
      converter = Ticks.class,
      description = "Stops after S seconds of game time.")
  @Nullable Long endTick;

  @Option(names = "--script", paramLabel = "FILE", description = "Carries out timed commands.")
  @Nullable Path script;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = Sizes.class,
      description = "The picture's size; 1280x720 by default.")
  Size size = new Size(1280, 720);

  @Option(
      names = "--screenshot",
      paramLabel = "FILE",
      description = "Writes the last frame as a PNG.")
  @Nullable Path screenshot;

  @Option(
      names = "--validate",
      description = "Turns on Vulkan's validation; any message makes the exit status 1.")
  boolean validate;

  @Option(names = "--json", description = "Prints the result as one last line of JSON.")
  boolean json;

  static final class Ticks implements CommandLine.ITypeConverter<Long> {
    @Override
    public Long convert(String typed) {
      return Times.parse(typed)
          .orElseThrow(
              () ->
                  new CommandLine.TypeConversionException(
                      "'" + typed + "' is not a number of seconds, such as 2.5"));
    }
  }

  static final class Sizes implements CommandLine.ITypeConverter<Size> {
    @Override
    public Size convert(String typed) {
      Matcher sides =
          Pattern.compile("([1-9]\\d{0,3})\\s*[xX×]\\s*([1-9]\\d{0,3})").matcher(typed.strip());
      if (sides.matches()) {
        var size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        if (Math.max(size.width(), size.height()) <= MAX_SIDE) {
          return size;
        }
      }
      throw new CommandLine.TypeConversionException(
          "'" + typed + "' is not a size such as 1280x720, with sides from 1 to " + MAX_SIDE);
    }
  }
}
