package hotplate.host.cli;

import hotplate.api.problem.ProblemException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * The options that let a debugger in. The start scripts act on them, since Java must know as it
 * starts; here they are checked and the address is shown.
 */
final class DebugOptions {
  private static final int LAST_PORT = 65_535;

  @Option(names = "--debug", description = "Takes a Java debugger on 127.0.0.1, port 5005.")
  boolean debug;

  @Option(names = "--debug-port", paramLabel = "PORT", description = "The same, on another port.")
  @Nullable Integer port;

  void announce(CommandLine line) {
    if (port != null && (port < 1 || port > LAST_PORT)) {
      throw new CommandLine.ParameterException(
          line, "--debug-port takes 1 to " + LAST_PORT + ", not " + port + ".");
    }
    if (debug || port != null) {
      String address = System.getProperty("hotplate.debug");
      if (address == null) {
        throw new ProblemException(
            "this Java was started with no way in for a debugger",
            "start it with bin/hotplate, and write the port in plain digits");
      }
      System.err.println("A debugger can attach to " + address + ".");
    }
  }
}
