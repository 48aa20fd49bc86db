package hotplate.codebread.extension;

/**
 * A person, animal, prop or item, as it was when asked for.
 *
 * @param id the same for as long as it exists
 * @param kind its id in the content, such as {@code codebread:oven}; for a pot with a plant, the
 *     plant's; or {@code person}
 * @param room the index of its room, or -1 outside the hull
 * @param healthShare from 1, unharmed, to 0
 * @param burningTicks how long it has been alight; 0 while it is not
 */
public record Thing(
    int id,
    String kind,
    double xMetres,
    double yMetres,
    int room,
    double healthShare,
    int burningTicks) {}
