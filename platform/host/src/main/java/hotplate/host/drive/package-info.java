/**
 * What drives the engine: the clock, devices, scripts, replays, console commands and the user's
 * bundles folder.
 */
@NullMarked
package hotplate.host.drive;

import org.jspecify.annotations.NullMarked;
