package hotplate.qubi.catalogue;

import hotplate.api.content.Content;
import hotplate.qubi.tiles.LevelPack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The catalogue as the content is now. It is listed when first wanted, and after each change. */
public final class CatalogueCache {
  private final Content content;
  private final List<LevelPack> inCode;
  private @Nullable Catalogue catalogue;

  public CatalogueCache(Content content, List<LevelPack> inCode) {
    this.content = content;
    this.inCode = inCode;
  }

  public Catalogue catalogue() {
    if (catalogue == null || catalogue.isOutdated()) {
      catalogue = new Catalogue(content, inCode);
    }
    return catalogue;
  }
}
