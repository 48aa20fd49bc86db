package hotplate.codebread.content;

import hotplate.api.toml.Table;
import hotplate.codebread.rules.catalog.Ship;

/**
 * A file's {@code [ship]}.
 *
 * @param line where it starts
 * @param listed whether the shift select offers it for free play
 */
record ShipFile(ParsedFile parsed, int line, Ship ship, TuningLayer tuning, boolean listed) {
  static ShipFile read(ParsedFile parsed, Names names, Kinds kinds) {
    Table table = parsed.section("ship");
    String id = parsed.source.name();
    var grid =
        new MapGrid(
            parsed.toml,
            table.block("map"),
            new Legend(parsed, names, kinds).read(table.table("legend")));
    return new ShipFile(
        parsed,
        table.line(),
        new LayoutReader(grid).ship(id, Fields.name(table, id)),
        new TuningLayer(table.table("tuning")),
        table.flag("listed", true));
  }
}
