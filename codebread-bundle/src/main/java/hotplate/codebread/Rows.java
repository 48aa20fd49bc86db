package hotplate.codebread;

import hotplate.api.content.Content;
import hotplate.api.ui.Item;
import hotplate.api.ui.ItemList;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.save.Scores;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The list of one screen, as rows for the view and as a widget for the input. */
record Rows(List<Row> rows, ItemList list) {
  /** Where the shifts start in the shift select, below the choice of crewmates. */
  static final int FIRST_SHIFT = 1;

  static final Rows NONE = of(List.of());

  /**
   * The shift select: the count of crewmates, each shift with its pack and best score, and a way
   * out.
   */
  static Rows select(
      Row.Crewmates crewmates,
      Map<Selection, ShiftContent> listed,
      Content content,
      Scores scores) {
    var all = new ArrayList<Row>(List.of(crewmates));
    listed.forEach(
        (selection, shiftContent) -> {
          String id = selection.ship().isEmpty() ? selection.shift() : selection.ship();
          String pack = id.substring(0, id.indexOf(':'));
          boolean own = pack.equals(Source.BASE) || pack.equals(Source.LOOSE);
          all.add(
              new Row.Playable(
                  shiftContent, own ? "" : content.packName(pack), scores.of(shiftContent)));
        });
    all.add(new Row.Button(Row.Choice.LEAVE));
    return of(all);
  }

  static Rows of(List<Row> rows) {
    return new Rows(rows, ItemList.of(Row.LIST, rows.stream().map(Rows::item).toList()));
  }

  static Rows buttons(Row.Choice... choices) {
    return of(Stream.of(choices).<Row>map(Row.Button::new).toList());
  }

  private static Item item(Row row) {
    if (row instanceof Row.Playable playable) {
      ShiftContent shiftContent = playable.shiftContent();
      String best = playable.best().score() > 0 ? "best " + playable.best().score() : "";
      String detail =
          Stream.of(shiftContent.ship().name(), playable.pack(), best)
              .filter(part -> !part.isEmpty())
              .collect(Collectors.joining(" • "));
      return Item.of(
              "shift", shiftContent.shift().name(), new Item.Stars(playable.best().stars(), 3))
          .withDetail(detail);
    }
    if (row instanceof Row.Crewmates crewmates) {
      return Item.of(
              "crewmates",
              "Computer crewmates",
              new Item.Choice(Integer.toString(crewmates.count())))
          .enabledIf(crewmates.most() > 0);
    }
    return Item.button("button", ((Row.Button) row).choice().label());
  }
}
