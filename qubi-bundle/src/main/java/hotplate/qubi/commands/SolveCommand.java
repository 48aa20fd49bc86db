package hotplate.qubi.commands;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.Search;
import hotplate.qubi.rules.TileKinds;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "solve", description = "Prints a shortest solution of each level, if it has one.")
final class SolveCommand implements Callable<Integer> {
  private final Catalogue catalogue;
  private final TileKinds kinds;

  @CommandLine.Spec private @Nullable CommandSpec spec;

  @Parameters(arity = "1..*", paramLabel = "FILE|ID", description = "level files, or ids")
  private List<String> levels = List.of();

  @Option(names = "--json", description = "a line of JSON for each level")
  private boolean json;

  SolveCommand(Catalogue catalogue, TileKinds kinds) {
    this.catalogue = catalogue;
    this.kinds = kinds;
  }

  /** Solves every level that can be read, and then reports those that cannot. */
  @Override
  public Integer call() {
    PrintWriter out = requireNonNull(spec).commandLine().getOut();
    var problems = new ArrayList<Problem>();
    for (String named : levels) {
      try {
        Search search = Search.of(catalogue.resolve(named).read(kinds));
        Optional<String> moves = search.solution().map(Moves::spell);
        out.println(
            json ? json(named, moves, search.gaveUp()) : sentence(named, moves, search.gaveUp()));
        out.flush();
      } catch (ProblemException e) {
        problems.addAll(e.problems());
      }
    }
    if (!problems.isEmpty()) {
      throw new ProblemException(problems);
    }
    return 0;
  }

  private static String sentence(String named, Optional<String> solution, boolean gaveUp) {
    return named
        + ": "
        + solution
            .map(
                moves ->
                    moves + " (" + moves.length() + (moves.length() == 1 ? " move)" : " moves)"))
            .orElse(gaveUp ? "too large to search, so the solver gave up" : "no solution");
  }

  /** Jackson's streaming half starts much sooner than its mapper. */
  private static String json(String named, Optional<String> moves, boolean gaveUp) {
    var line = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(line)) {
      json.writeStartObject();
      json.writeStringField("file", named);
      if (gaveUp) {
        json.writeNullField("solvable");
        json.writeBooleanField("gaveUp", true);
      } else {
        json.writeBooleanField("solvable", moves.isPresent());
      }
      json.writeStringField("moves", moves.orElse(null));
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.toString();
  }
}
