package hotplate.assets;

import hotplate.api.asset.Image;
import hotplate.api.content.Content;
import hotplate.api.content.ContentChecker;
import hotplate.api.content.ContentFile;
import hotplate.api.format.GltfPaths;
import hotplate.api.model.Models;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/**
 * Reads every model and picture of a pack as the cache would, and reports what it would refuse or
 * leave out.
 */
@Component
public final class AssetChecker implements ContentChecker {
  @Override
  public List<Problem> check(Content content, String pack) {
    Set<Problem> problems = new LinkedHashSet<>();
    Uncached files = new Uncached(content);
    for (ContentFile file : assets(content, pack)) {
      try {
        if (GltfPaths.isModel(file.path())) {
          Models.read(file, files);
        } else if (file.path().toLowerCase(Locale.ROOT).matches(".*\\.(png|jpe?g)")) {
          files.image(file);
        }
      } catch (ProblemException e) {
        problems.addAll(e.problems());
      }
    }
    return List.copyOf(problems);
  }

  @Override
  public List<Problem> notes(Content content, String pack) {
    List<Problem> notes = new ArrayList<>();
    for (ContentFile file : assets(content, pack)) {
      boolean model = GltfPaths.isModel(file.path());
      try {
        if (model) {
          notes.addAll(Models.read(file, new Uncached(content)).notes());
        } else if (file.path().toLowerCase(Locale.ROOT).endsWith(".hdr")) {
          Panoramas.decode(ByteBuffer.wrap(file.bytes()), file.origin());
        }
      } catch (ProblemException e) {
        // A broken model is a problem. An .hdr file is not: packs could always hold any.
        notes.addAll(model ? List.of() : e.problems());
      }
    }
    return notes;
  }

  private static List<ContentFile> assets(Content content, String pack) {
    return content.files("assets").stream().filter(file -> file.pack().equals(pack)).toList();
  }

  record Uncached(Content content) implements Models.Sources {
    @Override
    public Optional<ContentFile> file(String id) {
      return content.find(id);
    }

    @Override
    public Image image(ContentFile file) {
      return image(ByteBuffer.wrap(file.bytes()), file.origin());
    }

    @Override
    public Image image(ByteBuffer encoded, String origin) {
      return Images.decode(encoded, origin);
    }
  }
}
