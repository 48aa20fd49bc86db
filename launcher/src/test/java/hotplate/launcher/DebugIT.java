package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.LocalVariable;
import com.sun.jdi.event.BreakpointEvent;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DebugIT extends WholeProduct {
  /** Longer than a tick may take before it counts as an endless loop. */
  private static final long AT_THE_BREAKPOINT_MILLIS = 2_500;

  @Test
  @Tag("full")
  void aDebuggerOnLoopbackHoldsATickAndTheGameGoesOn() throws Exception {
    new SampleProject(hotplate, folder);
    int port = Debugger.freePort();
    try (Running dev = hotplate.start("dev --debug tally --debug-port " + port + " --headless")) {
      assertThat(dev.awaitError("debugger")).contains("127.0.0.1:" + port);
      assertThat(Shell.run(folder, "ss", "-Hltn", "sport = :" + port).lines())
          .singleElement()
          .asString()
          .contains("127.0.0.1");
      long before = Hotplate.parse(dev.ask("state")).get("ticks").asLong();
      try (var debugger = new Debugger(port)) {
        BreakpointEvent stop = debugger.stopIn("games.tally.Tally$1", "tick");
        assertThat(stop.location().sourceName()).isEqualTo("Tally.java");
        assertThat(stop.thread().frame(0).visibleVariables())
            .extracting(LocalVariable::name)
            .contains("input");
        Thread.sleep(AT_THE_BREAKPOINT_MILLIS);
      }
      OnlineProduct.await(dev, result -> result.get("ticks").asLong() > before + 30);
      assertThat(dev.finish().ok().err()).doesNotContain("Tally.java");
    }
  }

  @Test
  void aPortThatIsNoneIsExplained() throws IOException {
    Hotplate.Exit exit = hotplate.asProcess().run("dev qubi --debug-port=70000 --headless");
    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains("--debug-port takes 1 to 65535");
  }
}
