package hotplate.packs.index;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import hotplate.api.index.PackIndexes;

/**
 * An entry of an index, as this machine sees it. Its components are the keys of {@code pack search
 * --json}.
 */
@JsonIgnoreProperties({"picture", "update"})
public record Listed(
    String id,
    String name,
    String version,
    String summary,
    String author,
    String license,
    String index,
    long sizeBytes,
    boolean hasCode,
    String picture,
    String installedVersion,
    boolean hasUpdate)
    implements PackIndexes.Offer {
  @Override
  public boolean isUpdate() {
    return hasUpdate;
  }
}
