package hotplate.api.model;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Remembers what was made of a file, for as long as the content gives the same objects for it and
 * for the files that it refers to. Every question is put to the content each time, so a caller
 * cannot tell a remembered answer from a new one.
 */
final class FileMemo<T> {
  private record Made<T>(T value, Map<String, WeakReference<ContentFile>> from) {}

  private final Map<ContentFile, Made<T>> made = Collections.synchronizedMap(new WeakHashMap<>());

  T get(
      Content content,
      String id,
      BiFunction<ContentFile, Function<String, Optional<ContentFile>>, T> make) {
    ContentFile file =
        content
            .find(id)
            .orElseThrow(
                () ->
                    new ProblemException(
                        new Problem(
                            id,
                            0,
                            "there is no such model",
                            "check its spelling, and that its pack is on")));
    Made<T> known = made.get(file);
    if (known != null && isCurrent(known, content)) {
      return known.value;
    }
    Map<String, WeakReference<ContentFile>> from = new LinkedHashMap<>();
    from.put(id, new WeakReference<>(file));
    T value =
        make.apply(
            file,
            other -> {
              Optional<ContentFile> found = content.find(other);
              from.put(other, new WeakReference<>(found.orElse(null)));
              return found;
            });
    made.put(file, new Made<>(value, from));
    return value;
  }

  private static boolean isCurrent(Made<?> known, Content content) {
    for (Map.Entry<String, WeakReference<ContentFile>> source : known.from.entrySet()) {
      if (content.find(source.getKey()).orElse(null) != source.getValue().get()) {
        return false;
      }
    }
    return true;
  }
}
