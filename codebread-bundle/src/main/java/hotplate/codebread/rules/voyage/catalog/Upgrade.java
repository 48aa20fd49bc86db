package hotplate.codebread.rules.voyage.catalog;

import hotplate.codebread.rules.catalog.PropKind;
import java.util.List;

/**
 * Something that the crew buys at a dock, and keeps for the voyage.
 *
 * @param drawback what it costs beyond its price, or empty
 * @param price for a crew of one
 * @param needs ids of kinds of prop without which it is not offered
 * @param props what it brings aboard, to be put where the crew likes
 * @param cargo what else it brings
 * @param near the id of the kind of prop beside which those are put at first, or empty
 */
public record Upgrade(
    String id,
    String name,
    String brief,
    String drawback,
    Sign sign,
    int price,
    List<String> needs,
    List<PropKind> props,
    List<Cargo> cargo,
    String near,
    Modifier modifier) {}
