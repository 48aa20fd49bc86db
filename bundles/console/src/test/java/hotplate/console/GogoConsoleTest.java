package hotplate.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.host.Host;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class GogoConsoleTest {
  /** Gives each command's words, as a host that repeats them has got them. */
  private static List<String> commands(char separator, String typed) throws IOException {
    var host =
        (Host)
            Proxy.newProxyInstance(
                Host.class.getClassLoader(),
                new Class<?>[] {Host.class},
                (proxy, method, arguments) ->
                    method.getName().equals("commands")
                        ? Map.of("swap", "")
                        : CompletableFuture.completedFuture(arguments[0].toString()));
    var bytes = new ByteArrayOutputStream();
    var out = new PrintStream(bytes, true, UTF_8);
    new GogoConsole(host, out, out, separator)
        .serve(new ByteArrayInputStream(typed.getBytes(UTF_8)), "");
    return bytes.toString(UTF_8).lines().toList();
  }

  @Test
  void onWindowsAPathKeepsItsBackslashesHoweverItIsQuoted() throws IOException {
    for (String path : List.of("C:\\users\\new\\a.jar", "\\\\server\\u1234\\", "..\\target")) {
      assertThat(commands('\\', "swap %s\nswap \"%1$s\"\nswap '%1$s'\n".formatted(path)))
          .hasSize(3)
          .containsOnly("[swap, " + path + "]");
    }
  }

  @Test
  void elsewhereABackslashStillEscapes() throws IOException {
    assertThat(commands('/', "swap my\\ game.jar\n")).containsExactly("[swap, my game.jar]");
  }
}
