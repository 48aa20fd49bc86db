package hotplate.bench.report;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintStream;
import picocli.CommandLine.Option;

/** Prints results. As a command's {@code @Mixin}, it adds the option {@code --json}. */
public final class Report {
  private final PrintStream out;

  @Option(names = "--json", description = "Prints a line of JSON for each result.")
  boolean json;

  public Report(PrintStream out) {
    this.out = out;
  }

  public void print(Result result) {
    out.println(json ? json(result) : result.text());
  }

  /** A result's line of JSON, which starts with the keys that every benchmark has. */
  public static ObjectNode json(Result result) {
    ObjectNode line = JsonNodeFactory.instance.objectNode();
    line.put("name", result.name()).put("device", result.device()).put("ms", result.ms());
    result.addDetails(line);
    return line;
  }
}
