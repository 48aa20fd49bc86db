package hotplate.qubi.commands;

import hotplate.api.game.Launch;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "edit", description = "Opens the level editor.")
final class EditCommand implements Runnable {
  private final Consumer<Launch> starter;

  @Parameters(arity = "0..1", paramLabel = "FILE|ID", description = "a level, or a file to make")
  private @Nullable String level;

  EditCommand(Consumer<Launch> starter) {
    this.starter = starter;
  }

  @Override
  public void run() {
    starter.accept(
        Launch.of("qubi", level == null ? Map.of("mode", "editor") : Map.of("edit", level)));
  }
}
