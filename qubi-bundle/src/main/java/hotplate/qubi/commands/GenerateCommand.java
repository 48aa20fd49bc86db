package hotplate.qubi.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.generate.Generator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(
    name = "generate",
    description = "Makes a level whose shortest solution has a wanted number of moves.",
    showDefaultValues = true)
final class GenerateCommand implements Callable<Integer> {
  private static final String STYLES =
      "ice, dry, colour, gates, teleporters, snow, paint, pillars, turntables, switches or crates";
  private static final Pattern SIZE = Pattern.compile("([0-9]{1,4})(?:[xX×]([0-9]{1,4}))?");

  @CommandLine.Spec private @Nullable CommandSpec spec;

  @Option(names = "--size", paramLabel = "WxH", description = "the board; one number for a square")
  private String size = "9x7";

  @Option(names = "--par", paramLabel = "N", description = "the fewest moves that win")
  private int par = 8;

  @Option(names = "--seed", paramLabel = "N", description = "equal seeds give equal levels")
  private long seed = 1;

  @Option(names = "--style", paramLabel = "STYLE", description = "the hardest idea used: " + STYLES)
  private String style = "colour";

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "a new file to write, not standard output")
  private @Nullable Path out;

  @Override
  public Integer call() {
    Matcher sides = SIZE.matcher(size);
    int width = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
    int height = width > 0 && sides.group(2) != null ? Integer.parseInt(sides.group(2)) : width;
    if (!MutableLevel.fits(width, height)) {
      throw wrongUsage("--size takes a board from 2x1 to 1024x1024, not '" + size + "'");
    }
    if (par < 1) {
      throw wrongUsage("--par takes a number from 1 up, not " + par);
    }
    Level level =
        Generator.generate(width, height, par, style(), seed)
            .orElseThrow(
                () ->
                    new ProblemException(
                        "no level of %s by %s with par %s was found".formatted(width, height, par),
                        "ask for a lower par or a larger size, or try another seed"));
    emit(LevelWriter.write(new MutableLevel(level).name("Par " + par + ", seed " + seed).level()));
    return 0;
  }

  private Generator.Style style() {
    return Stream.of(Generator.Style.values())
        .filter(each -> each.name().equalsIgnoreCase(style))
        .findAny()
        .orElseThrow(() -> wrongUsage("--style takes " + STYLES + ", not '" + style + "'"));
  }

  private void emit(String text) {
    if (out == null) {
      PrintWriter standard = requireNonNull(spec).commandLine().getOut();
      standard.print(text);
      standard.flush();
      return;
    }
    if (Files.exists(out)) {
      throw new ProblemException(
          new Problem(out.toString(), 0, "this file already exists", "name another, or remove it"));
    }
    try {
      AtomicFiles.write(out, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new ProblemException(
          new Problem(out.toString(), 0, "this file cannot be written", "name another place"));
    }
  }

  private CommandLine.ParameterException wrongUsage(String message) {
    return new CommandLine.ParameterException(requireNonNull(spec).commandLine(), message);
  }
}
