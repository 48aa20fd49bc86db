package hotplate.api.ui;

import java.util.List;
import java.util.stream.Stream;

/** The keys with which a gamepad or a mouse types into a {@link TextField}. */
final class ScreenKeyboard {
  static final String AREA = "keyboard";
  static final int COLUMNS = 10;
  static final String PAGE = "page";
  static final String SPACE = "space";
  static final String DELETE = "delete";
  static final String DONE = "done";

  /** Forty characters each. */
  private static final List<String> PAGES =
      List.of(
          "1234567890abcdefghijklmnopqrstuvwxyz-'.,",
          "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ_!?&",
          "áàâäåæçéèêëíîïñóôöøœßúùûü@#+=/:;()\"*%¿¡€");

  /** Each wide key of the last row covers several cells, so that up and down keep their column. */
  private static final List<String> LAST_ROW =
      List.of(PAGE, PAGE, SPACE, SPACE, SPACE, SPACE, DELETE, DELETE, DONE, DONE);

  private ScreenKeyboard() {}

  /** A cell's id is the character that it types, or one of this class's names. */
  static ItemList cells(int page) {
    Stream<String> characters =
        PAGES.get(Math.floorMod(page, PAGES.size())).codePoints().mapToObj(Character::toString);
    return new ItemList(
        AREA,
        Stream.concat(characters, LAST_ROW.stream()).map(id -> Item.button(id, id)).toList(),
        COLUMNS);
  }

  /** What the key that turns to the next page shows. */
  static String nextPageLabel(int page) {
    return List.of("ABC", "áé#", "abc").get(Math.floorMod(page, PAGES.size()));
  }
}
