package hotplate.qubi.catalogue;

import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.api.problem.ProblemException;
import hotplate.api.ui.Focus;
import hotplate.api.ui.Item;
import hotplate.api.ui.ItemList;
import hotplate.api.ui.Response;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.BrowserState;
import hotplate.qubi.save.Progress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The list of levels: chapters at the left, and one chapter's levels in a grid. All are open. */
public final class Browser {
  public static final int COLUMNS = 4;

  /** What stands before a chapter's number in a hit area that goes there only when clicked. */
  public static final String PAGE_AREA = "page:";

  /**
   * A level as the list shows it.
   *
   * @param level null if it cannot be read
   * @param fault why not, or empty
   * @param key what its score is kept under
   */
  public record Card(Entry entry, @Nullable Level level, String fault, String key) {}

  private final BrowserState state;
  private final CatalogueCache catalogues;
  private final TileKinds kinds;
  private List<Chapter> chapters = List.of();
  private ItemList chapterList = ItemList.of("chapters", List.of());
  private @Nullable Catalogue listed;
  private final Map<Integer, List<Card>> cards = new HashMap<>();

  public Browser(BrowserState state, CatalogueCache catalogues, TileKinds kinds) {
    this.state = state;
    this.catalogues = catalogues;
    this.kinds = kinds;
  }

  /** Takes a tick's input; {@code CHOSEN} is of the {@link #selected} level. */
  public Response.Kind tick(Input input) {
    var presses = new Presses(input);
    Pointer pointer = input.pointer();
    int chapterBefore = state.chapter.index();
    if (pointer.moved() || pointer.clicked() || pointer.wheel() != 0) {
      state.amongChapters = pointer.wheel() != 0 || pointer.target().startsWith("chapters#");
    }
    int turn = (presses.has(Actions.NEXT) ? 1 : 0) - (presses.has(Actions.PREVIOUS) ? 1 : 0);
    if (pointer.clicked() && pointer.target().matches(PAGE_AREA + "[0-9]{1,6}")) {
      turn = Integer.parseInt(pointer.target().substring(PAGE_AREA.length())) - chapterBefore;
    }
    Response.Kind result = Response.Kind.MOVED;
    if (presses.has(Action.BACK)) {
      return Response.Kind.BACK;
    } else if (chapterList().items().isEmpty()) {
      return Response.Kind.NONE;
    } else if (turn != 0) {
      state.chapter.moveTo(Math.floorMod(chapterBefore + turn, chapters.size()));
    } else if (state.amongChapters) {
      result = chapterList.update(state.chapter, input.player(0), pointer).kind();
      if (result == Response.Kind.CHOSEN || presses.has(Action.RIGHT)) {
        state.amongChapters = false;
        result = Response.Kind.MOVED;
      }
    } else if (presses.has(Action.LEFT) && state.level.index() % COLUMNS == 0) {
      state.amongChapters = true;
    } else {
      result = grid().update(state.level, input.player(0), pointer).kind();
      result = presses.has(Action.USE) ? Response.Kind.CHOSEN : result;
    }
    if (state.chapter.index() != chapterBefore) {
      state.level.moveTo(0);
    }
    return result;
  }

  /** Puts the cursor on a level, if it is listed. */
  public void show(String id) {
    state.amongChapters = false;
    refresh();
    for (int page = 0; page < chapters.size(); page++) {
      int index = chapters.get(page).levels().stream().map(Entry::id).toList().indexOf(id);
      if (index >= 0) {
        state.chapter.moveTo(page);
        state.level.moveTo(index);
      }
    }
  }

  public BrowserState state() {
    return state;
  }

  public ItemList chapterList() {
    refresh();
    return chapterList;
  }

  public List<Chapter> chapters() {
    refresh();
    return chapters;
  }

  /** The open chapter's place among {@link #chapters}, or -1 if there are none. */
  public int chapterIndex() {
    return Math.min(chapters().size() - 1, Math.max(0, state.chapter.index()));
  }

  public Optional<Chapter> chapter() {
    refresh();
    return at(chapters, state.chapter);
  }

  public Optional<Entry> selected() {
    return chapter().flatMap(chapter -> at(chapter.levels(), state.level));
  }

  public ItemList grid() {
    List<Entry> levels = chapter().map(Chapter::levels).orElse(List.of());
    return new ItemList(
        "levels",
        levels.stream().map(each -> Item.button(each.id(), each.stem())).toList(),
        COLUMNS);
  }

  /**
   * The levels of the chapter at a place among {@link #chapters}. They are read when first wanted.
   */
  public List<Card> cards(int chapter) {
    refresh();
    return cards.computeIfAbsent(
        chapter, index -> chapters.get(index).levels().stream().map(this::card).toList());
  }

  private Card card(Entry entry) {
    try {
      Level level = entry.read(kinds);
      return new Card(entry, level, "", Progress.key(level));
    } catch (ProblemException e) {
      return new Card(entry, null, e.problems().get(0).sentence(), "");
    }
  }

  private void refresh() {
    Catalogue catalogue = catalogues.catalogue();
    if (!catalogue.equals(listed)) {
      listed = catalogue;
      cards.clear();
      chapters = catalogue.chapters();
      chapterList =
          ItemList.of(
              "chapters", chapters.stream().map(each -> Item.button("", each.title())).toList());
    }
  }

  private static <T> Optional<T> at(List<T> items, Focus focus) {
    return items.isEmpty()
        ? Optional.empty()
        : Optional.of(items.get(Math.max(0, Math.min(items.size() - 1, focus.index()))));
  }
}
