package hotplate.testkit.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A Linux network namespace: a machine of its own as far as the network goes, with only loopback at
 * first. It has no name that could clash or be left behind. A process holds it, and ends when this
 * is closed or the test's Java ends.
 */
public final class NetworkNamespace implements AutoCloseable {
  private static final String PATH = "PATH=$PATH:/usr/sbin:/sbin; ";

  private final Process holder;
  private final boolean inUserNamespace;

  private NetworkNamespace(List<String> unshare, boolean inUserNamespace) throws IOException {
    this.inUserNamespace = inUserNamespace;
    var command = new ArrayList<>(unshare);
    command.addAll(List.of("sh", "-c", PATH + "ip link set lo up && echo ready && exec cat"));
    holder = new ProcessBuilder(command).redirectErrorStream(true).start();
    String answer = holder.inputReader(UTF_8).readLine();
    if (!"ready".equals(answer)) {
      holder.destroy();
      throw new IOException(
          "no network namespace can be made ("
              + answer
              + "); run as root, or allow user namespaces");
    }
  }

  /** Makes one inside a user namespace, which needs no privilege, or else as root. */
  public static NetworkNamespace create() throws IOException {
    try {
      return new NetworkNamespace(List.of("unshare", "--user", "--map-root-user", "--net"), true);
    } catch (IOException noUserNamespaces) {
      return new NetworkNamespace(List.of("unshare", "--net"), false);
    }
  }

  /** Makes another, which {@link #link} can join to this one. */
  public NetworkNamespace another() throws IOException {
    return new NetworkNamespace(command(List.of("unshare", "--net")), inUserNamespace);
  }

  /** Joins two namespaces by a virtual cable, with an interface at each end, and brings both up. */
  public void link(String name, NetworkNamespace other, String otherName) {
    shell(
        "ip link add name \"$1\" type veth peer name \"$2\" netns \"$3\"; ip link set \"$1\" up",
        name,
        otherName,
        Long.toString(other.holder.pid()));
    other.shell("ip link set \"$1\" up", otherName);
  }

  /** The command line that runs a command in here. The process is the command's own. */
  public List<String> command(List<String> command) {
    if (!holder.isAlive()) {
      throw new IllegalStateException("the namespace is closed");
    }
    var words =
        new ArrayList<>(List.of("nsenter", "--target", Long.toString(holder.pid()), "--net"));
    if (inUserNamespace) {
      words.addAll(List.of("--user", "--preserve-credentials"));
    }
    words.add("--");
    words.addAll(command);
    return words;
  }

  /** Runs a shell script in here, with arguments from {@code $1} on, and returns its output. */
  public String shell(String script, String... arguments) {
    try {
      Process process = script(script, arguments).start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException(script + " failed: " + output);
      }
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  ProcessBuilder script(String script, String... arguments) {
    var words = new ArrayList<>(List.of("sh", "-ec", PATH + script, "sh"));
    words.addAll(List.of(arguments));
    return new ProcessBuilder(command(words)).redirectErrorStream(true);
  }

  /** The namespace goes once the processes that were started in it have ended too. */
  @Override
  public void close() {
    holder.destroy();
    holder.onExit().join();
  }
}
