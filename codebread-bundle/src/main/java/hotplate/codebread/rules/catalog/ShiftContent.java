package hotplate.codebread.rules.catalog;

/** All the content that one shift is played with. */
public record ShiftContent(Ship ship, Shift shift, Catalog catalog, Tuning tuning) {}
