package hotplate.host.drive;

import hotplate.api.replay.ReplayInfo;
import hotplate.api.replay.Replays;
import hotplate.host.store.FileProblems;
import hotplate.host.store.ReplayFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Supplier;

/** The {@link Replays} service. */
record ReplayService(ReplayFolder folder, Supplier<Run> run) implements Replays {
  @Override
  public List<ReplayInfo> list() {
    return folder.list();
  }

  @Override
  public void watch(ReplayInfo replay) {
    Run now = run.get();
    now.later(() -> now.navigation().watch(replay.file()));
  }

  @Override
  public void delete(ReplayInfo replay) {
    try {
      if (list().stream().anyMatch(each -> each.file().equals(replay.file()))) {
        Files.delete(replay.file());
      }
    } catch (IOException e) {
      throw FileProblems.unwritable(replay.file(), e);
    }
  }
}
