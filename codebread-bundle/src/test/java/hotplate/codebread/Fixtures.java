package hotplate.codebread;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.TestContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** What released versions of the game stored. */
final class Fixtures {
  private Fixtures() {}

  static byte[] read(String name) throws IOException {
    try (InputStream in = Fixtures.class.getResourceAsStream("/fixtures/" + name)) {
      return in.readAllBytes();
    }
  }

  /** A shift in mid-bake, fire and breach, with some of its parts replaced. */
  static Snapshot formatOne(Map<String, byte[]> replaced) throws IOException {
    return Snapshot.builder(1)
        .state("session", replaced.getOrDefault("session", read("snapshot-1/session.json")))
        .state("world", replaced.getOrDefault("world", read("snapshot-1/world.json")))
        .state("air", read("snapshot-1/air.bin"))
        .aside("voyage", replaced.getOrDefault("voyage", read("snapshot-1/voyage.json")))
        .build();
  }

  static Game restore(Snapshot snapshot) {
    return new CodeBread(new PlainScheduler(), List.of())
        .restore(
            new TestContext(Launch.of("codebread", Map.of()), Packs.base()).withAir(new CpuFluid()),
            snapshot);
  }
}
