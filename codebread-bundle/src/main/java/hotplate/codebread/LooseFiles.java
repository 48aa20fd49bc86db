package hotplate.codebread;

import hotplate.api.content.ContentFile;
import hotplate.api.game.GameContext;
import hotplate.api.problem.ProblemException;
import hotplate.codebread.content.Source;
import hotplate.codebread.save.LooseFile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ship and shift files that one game was given on the command line. */
final class LooseFiles {
  private final GameContext context;
  private final List<LooseFile> files = new ArrayList<>();

  LooseFiles(GameContext context) {
    this.context = context;
  }

  /**
   * Reads a file, and follows its edits from now on.
   *
   * @throws ProblemException if it is missing or unreadable
   */
  Source open(Path path) {
    ContentFile file = context.content().open(path);
    Source source = Source.of(file);
    files.removeIf(known -> known.path().equals(file.id()));
    files.add(new LooseFile(source, file.id()));
    return source;
  }

  /**
   * Follows a snapshot's files again. One with no path is looked for among the launch's options,
   * which a replay answers from its recording. Failing that, it is played from its copy.
   */
  void reopen(List<LooseFile> saved) {
    for (LooseFile file : saved) {
      List<String> paths =
          file.path().isEmpty() ? launchedAs(file.copy().stem()) : List.of(file.path());
      if (paths.stream().noneMatch(this::tryToOpen)) {
        files.add(file);
      }
    }
  }

  /** Each file as it is now. One that has a path and has gone from there is left out. */
  List<Source> current() {
    var sources = new ArrayList<Source>();
    for (int i = 0; i < files.size(); i++) {
      LooseFile file = files.get(i);
      Optional<Source> now =
          file.path().isEmpty()
              ? Optional.of(file.copy())
              : context.content().find(file.path()).map(Source::of);
      if (now.isPresent()) {
        files.set(i, new LooseFile(now.get(), file.path()));
        sources.add(now.get());
      }
    }
    return sources;
  }

  /** For a snapshot. */
  List<LooseFile> all() {
    return List.copyOf(files);
  }

  private List<String> launchedAs(String stem) {
    Pattern named = Pattern.compile("(.*[/\\\\])?" + Pattern.quote(stem) + "(\\.[^./\\\\]*)?");
    return Stream.of("shift", "ship")
        .flatMap(option -> context.launch().option(option).stream())
        .filter(typed -> named.matcher(typed.toLowerCase(Locale.ROOT)).matches())
        .filter(typed -> files.stream().noneMatch(known -> known.copy().origin().equals(typed)))
        .toList();
  }

  private boolean tryToOpen(String path) {
    try {
      open(Path.of(path));
      return true;
    } catch (ProblemException | InvalidPathException notHere) {
      return false;
    }
  }
}
