package hotplate.codebread.rules.voyage.catalog;

/**
 * Something loose that comes aboard: an item by its id, or if {@code potted} a grown plant by its.
 */
public record Cargo(String id, boolean potted) {}
