package hotplate.api.toml;

import java.util.List;

/**
 * A string as lines, such as a drawn map.
 *
 * @param firstLine the file's line on which the first of them stands
 */
public record TextBlock(List<String> lines, int firstLine) {
  /** Copies the lines. */
  public TextBlock {
    lines = List.copyOf(lines);
  }
}
