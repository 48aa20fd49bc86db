package hotplate.api.ui;

import java.util.List;

/**
 * One entry of an {@link ItemList}: a value, made anew whenever what it shows changes.
 *
 * @param id what a {@link Response} calls it
 * @param detail a smaller second line, or empty
 * @param enabled whether it can be used; a disabled item still takes the focus, so it can be read
 */
public record Item(String id, String label, String detail, Control control, boolean enabled) {

  /** What an item shows beside its label. */
  public sealed interface Control {}

  /** Something to choose, with a short text at its right, which may be empty. */
  public record Button(String value) implements Control {}

  /** Something to choose, with key caps at its right. */
  public record Keys(List<String> labels) implements Control {
    /** Copies the labels. */
    public Keys {
      labels = List.copyOf(labels);
    }
  }

  /** Something to choose, with a rating. */
  public record Stars(int earned, int of) implements Control {}

  /** A switch. Left and right flip it too, so it only ever answers {@code CHOSEN}. */
  public record Toggle(boolean on) implements Control {}

  /** A number, as a share from 0 to 1 and as text. It answers {@code STEPPED} and {@code SLID}. */
  public record Slider(float share, String value) implements Control {}

  /** One of several values, between two arrows. It answers {@code STEPPED}. */
  public record Choice(String value) implements Control {}

  /** The name of the items that follow. The focus skips it. */
  public record Heading() implements Control {}

  /** A {@link Button} with nothing at its right. */
  public static Item button(String id, String label) {
    return of(id, label, new Button(""));
  }

  /** A {@link Heading}, which has no id. */
  public static Item heading(String label) {
    return of("", label, new Heading());
  }

  /** An enabled item with no second line. */
  public static Item of(String id, String label, Control control) {
    return new Item(id, label, "", control, true);
  }

  /** This item with a second line. */
  public Item withDetail(String text) {
    return new Item(id, label, text, control, enabled);
  }

  /** This item, enabled or not. */
  public Item enabledIf(boolean condition) {
    return new Item(id, label, detail, control, condition);
  }
}
