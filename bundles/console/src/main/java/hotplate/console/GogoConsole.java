package hotplate.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.host.Host;
import hotplate.api.problem.ProblemException;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.gogo.runtime.CommandProcessorImpl;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Function;

/**
 * Reads lines in Gogo's language, with its quoting, variables and semicolons, and hands their
 * commands to the host. Each has finished before the next line is read.
 */
final class GogoConsole {
  /** Gogo would read the brackets of a path such as {@code world.crew[0].x} as a list. */
  private static final Pattern STATE_PATH =
      Pattern.compile(
          "((?:^|;)\\s*(?:inspect|when)\\s+)([^\\s'\";$]+)(?=\\s*(?:;|$))",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern QUOTED_OR_BACKSLASH = Pattern.compile("'[^']*'|\"[^\"]*\"|\\\\");

  private final Host host;
  private final char separator;
  private final PrintStream out;
  private final PrintStream err;

  GogoConsole(Host host, PrintStream out, PrintStream err) {
    this(host, out, err, File.separatorChar);
  }

  /** Takes what separates the folders of a path. */
  GogoConsole(Host host, PrintStream out, PrintStream err, char separator) {
    this.separator = separator;
    this.host = host;
    this.out = out;
    this.err = err;
  }

  /** Returns at the end of input. */
  void serve(InputStream in, String prompt) throws IOException {
    var processor = new CommandProcessorImpl();
    host.commands()
        .keySet()
        .forEach(
            name ->
                processor.addCommand(
                    "hotplate", (Function) (session, arguments) -> submit(name, arguments), name));
    processor.addCommand(
        "hotplate",
        (Function) (session, arguments) -> answer(String.join("\n", host.commands().values())),
        "help");
    var lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    try (CommandSession session =
        processor.createSession(InputStream.nullInputStream(), out, err)) {
      err.print(prompt);
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        execute(session, line);
        err.print(prompt);
      }
    } finally {
      processor.stop();
    }
  }

  private void execute(CommandSession session, String line) {
    try {
      session.execute(STATE_PATH.matcher(keepSeparators(line)).replaceAll("$1'$2'"));
    } catch (CommandNotFoundException e) {
      err.println("There is no command '" + e.getCommand() + "'; type help for a list.");
    } catch (Exception e) {
      err.println(
          "The console cannot read that line ("
              + e.getMessage()
              + "); put odd characters in single quotes.");
    }
  }

  /** Gogo takes a backslash for an escape, except in single quotes. On Windows it is a path's. */
  private String keepSeparators(String line) {
    if (separator != '\\') {
      return line;
    }
    return QUOTED_OR_BACKSLASH
        .matcher(line)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group().startsWith("'")
                        ? found.group()
                        : found.group().replace("\\", "\\\\")));
  }

  private String submit(String name, List<Object> arguments) {
    try {
      return answer(
          host.submit(
                  Stream.concat(Stream.of(name), arguments.stream().map(String::valueOf)).toList())
              .join());
    } catch (CompletionException e) {
      err.println(
          e.getCause() instanceof ProblemException problem ? problem.getMessage() : e.getMessage());
      return "";
    }
  }

  private String answer(String text) {
    if (!text.isEmpty()) {
      out.println(text);
    }
    return text;
  }
}
