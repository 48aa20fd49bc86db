package hotplate.host.cli;

import hotplate.api.game.GameInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The options that one game declares. */
final class GameOptions {
  private final CommandSpec spec;
  private final List<String> gameOptions = new ArrayList<>();

  /** Adds them to a command, but for those whose names it has already. */
  GameOptions(GameInfo game, CommandSpec spec) {
    this.spec = spec;
    for (GameInfo.Option option : game.options()) {
      if (spec.optionsMap().containsKey("--" + option.name())) {
        LoggerFactory.getLogger(GameOptions.class)
            .warn(
                "{} cannot have an option --{}, as that name is taken; its author must choose another.",
                game.title(),
                option.name());
        continue;
      }
      gameOptions.add(option.name());
      spec.addOption(
          CommandLine.Model.OptionSpec.builder("--" + option.name())
              .paramLabel(option.valueLabel())
              .type(String.class)
              .description(option.description().replace("%", "%%"))
              .build());
    }
  }

  /** Those that were given, once the command has been parsed. */
  Map<String, String> values() {
    var options = new HashMap<String, String>();
    for (String name : gameOptions) {
      String value = spec.findOption("--" + name).getValue();
      if (value != null) {
        options.put(name, value);
      }
    }
    return options;
  }
}
