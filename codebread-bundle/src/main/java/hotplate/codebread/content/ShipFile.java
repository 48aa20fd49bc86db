package hotplate.codebread.content;

import hotplate.api.toml.Table;
import hotplate.codebread.rules.catalog.Ship;

/**
 * A file's {@code [ship]}.
 *
 * @param line where it starts
 * @param listed whether the shift select offers it for free play
 */
record ShipFile(Sheet sheet, int line, Ship ship, TuningLayer tuning, boolean listed) {
  static ShipFile read(Sheet sheet, Names names, Kinds kinds) {
    Table table = sheet.section("ship");
    String id = sheet.source.name();
    var drawing =
        new Drawing(
            sheet.toml,
            table.block("map"),
            new Legend(sheet, names, kinds).read(table.table("legend")));
    return new ShipFile(
        sheet,
        table.line(),
        new Survey(drawing).ship(id, Fields.name(table, id)),
        new TuningLayer(table.table("tuning")),
        table.flag("listed", true));
  }
}
