package hotplate.packs.index;

import hotplate.api.problem.ProblemException;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The indexes in the settings, one to a line. */
public record KeptIndexes(Settings settings) {
  private List<String> lines() {
    return settings
        .get(Setting.PACK_INDEXES)
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .toList();
  }

  /** As they are written, where that is no address. */
  public List<String> list() {
    return lines().stream().map(KeptIndexes::located).distinct().toList();
  }

  private static String located(String line) {
    try {
      return Fetcher.locate(line).toString();
    } catch (ProblemException saidWhenFetched) {
      return line;
    }
  }

  void add(String typed) {
    String address = Fetcher.locate(typed).toString();
    if (!list().contains(address)) {
      settings.set(
          Setting.PACK_INDEXES,
          Stream.concat(lines().stream(), Stream.of(address)).collect(Collectors.joining("\n")));
    }
  }

  void remove(String address) {
    settings.set(
        Setting.PACK_INDEXES,
        lines().stream()
            .filter(line -> !located(line).equals(located(address)))
            .collect(Collectors.joining("\n")));
  }
}
