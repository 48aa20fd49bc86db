package hotplate.codebread.content;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Keeps the decoded text of each installed file. A restore then gets the same strings as the last
 * one did, which are hashed already and compare at once.
 */
public final class SourceCache {
  private Map<String, Decoded> byId = Map.of();

  private record Decoded(ByteBuffer bytes, Source source) {}

  /** Every installed pack's files for this game, in a list that the caller may change. */
  public synchronized List<Source> installed(Content content) {
    var sources = new ArrayList<Source>();
    var current = new HashMap<String, Decoded>();
    for (ContentFile file : content.files(Source.BASE)) {
      if (file.path().toLowerCase(Locale.ROOT).endsWith(".toml")) {
        try {
          Decoded decoded = decode(file);
          current.put(file.id(), decoded);
          sources.add(decoded.source());
        } catch (ProblemException unreadable) {
          sources.add(Source.of(file));
        }
      }
    }
    byId = current;
    return sources;
  }

  /** Compares bytes and not stamps, because two open games may see different content. */
  private Decoded decode(ContentFile file) {
    var bytes = ByteBuffer.wrap(file.bytes());
    Decoded known = byId.get(file.id());
    return known != null
            && known.bytes().equals(bytes)
            && known.source().origin().equals(file.origin())
        ? known
        : new Decoded(bytes, Source.of(file));
  }
}
