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
    var legend = new Legend(parsed, names, kinds);
    var grid = new MapGrid(parsed.toml, table.block("map"), legend.read(table.table("legend")));
    Ship ship =
        new LayoutReader(grid, legend.hasUnknownName())
            .ship(id, parsed.message(Fields.name(table, id), table.line()));
    ship.rooms().forEach(room -> parsed.message(room.name(), table.line()));
    return new ShipFile(
        parsed,
        table.line(),
        ship,
        new TuningLayer(table.table("tuning")),
        table.flag("listed", true));
  }
}
