package hotplate.codebread.rules.catalog;

/** Something that wanders the ship and breathes its air. */
public record AnimalKind(String id, String name, Look look, Traits traits, float metresPerSecond) {}
