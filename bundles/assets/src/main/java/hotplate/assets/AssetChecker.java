package hotplate.assets;

import hotplate.api.asset.Image;
import hotplate.api.content.Content;
import hotplate.api.content.ContentChecker;
import hotplate.api.content.ContentFile;
import hotplate.api.format.GltfPaths;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Reads every model and picture of a pack as the cache would, and reports what it would refuse. */
@Component
public final class AssetChecker implements ContentChecker {

  @Override
  public List<Problem> check(Content content, String pack) {
    Set<Problem> problems = new LinkedHashSet<>();
    Uncached files = new Uncached(content);
    for (ContentFile file : content.files("assets")) {
      if (!file.pack().equals(pack)) {
        continue;
      }
      try {
        if (GltfPaths.isModel(file.path())) {
          GltfReader.read(file, files);
        } else if (file.path().toLowerCase(Locale.ROOT).matches(".*\\.(png|jpe?g)")) {
          files.image(file);
        }
      } catch (ProblemException e) {
        problems.addAll(e.problems());
      }
    }
    return List.copyOf(problems);
  }

  private record Uncached(Content content) implements GltfReader.Neighbours {
    @Override
    public Optional<ContentFile> file(String id) {
      return content.find(id);
    }

    @Override
    public Image image(ContentFile file) {
      return Images.decode(ByteBuffer.wrap(file.bytes()), file.origin());
    }
  }
}
