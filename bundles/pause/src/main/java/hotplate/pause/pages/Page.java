package hotplate.pause.pages;

import hotplate.api.ui.Dialog;
import hotplate.api.ui.Focus;
import hotplate.api.ui.Item;
import hotplate.api.ui.ItemList;
import hotplate.api.ui.Response;
import hotplate.api.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a place shows at this moment, and what each of its items does.
 *
 * @param text a dialog's question; for a sheet, the note shown where a row has none
 * @param progress for a dialog with a bar, from 0 to 1, or below 0 where there is no telling
 */
public record Page(
    Layout layout, String title, String text, List<Row> rows, Optional<Float> progress) {
  public Page(Layout layout, String title, String text, List<Row> rows) {
    this(layout, title, text, rows, Optional.empty());
  }

  /** Where a page stands on the screen. */
  public enum Layout {
    /** The column under the logo. */
    HOME,
    /** Beside the home page's focused game. */
    SIDE,
    /** A panel with a title. */
    SHEET,
    /** Over the page before it. */
    DIALOG,
    /** A text field over the page before it. Its one row takes the accepted text. */
    TEXT
  }

  /**
   * An item with its behaviour.
   *
   * @param note a sentence shown while it has the focus, or empty
   * @param action runs when it is chosen, stepped or slid
   */
  public record Row(Item item, String note, Consumer<Response> action, Optional<Preview> preview) {
    public Row(Item item, String note, Consumer<Response> action) {
      this(item, note, action, Optional.empty());
    }

    Row withPreview(Preview shown) {
      return new Row(item, note, action, Optional.of(shown));
    }

    public static Row of(Item item, Runnable action) {
      return new Row(item, "", response -> action.run());
    }

    public static Row button(String id, String label, Runnable action) {
      return of(Item.button(id, label), action);
    }

    public static Row plain(Item item) {
      return of(item, () -> {});
    }

    public static Row heading(String label) {
      return plain(Item.heading(label));
    }

    /** The step behind which paths, hashes and the names of bundles stand. */
    public static Row details(String text, MenuState state, Words words) {
      return button("details", words.tr("Details"), () -> state.open(OpenPage.Kind.DETAILS, text));
    }

    Row withNote(String sentence) {
      return new Row(item, sentence, action, preview);
    }
  }

  /**
   * What a sheet shows beside its list while a row has the focus.
   *
   * @param picture an image's id, or empty
   */
  public record Preview(String title, String picture, String text) {}

  public static Page sheet(String title, String note, List<Row> rows) {
    return new Page(Layout.SHEET, title, note, rows);
  }

  /** The first answer is the harmless one, which going back also gives. */
  public static Page dialog(String title, String text, List<Row> answers) {
    return new Page(Layout.DIALOG, title, text, answers);
  }

  /** A text field, which {@link MenuState#openField} has made. */
  static Page field(String title, MenuState state, Consumer<String> accept) {
    return new Page(
        Layout.TEXT,
        title,
        "",
        List.of(Row.button("accept", "", () -> accept.accept(state.field().text()))));
  }

  /** A dialog with one line of text over a bar. */
  static Page progress(String title, String step, float share, List<Row> answers) {
    return new Page(Layout.DIALOG, title, step, answers, Optional.of(share));
  }

  /** Joins those that are not empty. */
  static String paragraphs(String... texts) {
    return Stream.of(texts).filter(text -> !text.isEmpty()).collect(Collectors.joining("\n\n"));
  }

  public ItemList list() {
    return layout == Layout.DIALOG
        ? asDialog().buttons()
        : ItemList.of(layout.name().toLowerCase(Locale.ROOT), items());
  }

  Dialog asDialog() {
    return new Dialog(title, text, items());
  }

  Optional<Row> focused(Focus focus) {
    return list().focused(focus).flatMap(item -> row(item.id()));
  }

  /** Keeps the focus on its item when rows above it have come or gone. */
  void keepFocus(Focus focus, Page before) {
    before
        .focused(focus)
        .flatMap(was -> row(was.item.id()))
        .map(rows::indexOf)
        .filter(index -> index != focus.index())
        .ifPresent(focus::moveTo);
  }

  Optional<Row> row(String id) {
    return rows.stream().filter(row -> row.item.id().equals(id)).findFirst();
  }

  List<Item> items() {
    return rows.stream().map(Row::item).toList();
  }
}
