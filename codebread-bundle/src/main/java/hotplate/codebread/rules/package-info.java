/**
 * The order of a tick, and the commands that people and crewmates give. Each system has a package
 * below.
 */
@NullMarked
package hotplate.codebread.rules;

import org.jspecify.annotations.NullMarked;
