package hotplate.codebread.rules.state;

import hotplate.api.words.Text;

/**
 * What {@code use} would do.
 *
 * @param target the id of the body, door or breach that it would be done to
 * @param x where that is, in metres
 * @param label a few words for the player: the deed, or why it cannot be done
 */
public record Offer(Verb verb, int target, float x, float y, Text label, boolean possible) {}
