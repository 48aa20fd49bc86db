/**
 * Bundles as jars and as parts of the framework: checking, installing, replacing, and saying in
 * words why one cannot run. Nothing here knows of games.
 */
@NullMarked
package hotplate.host.bundle;

import org.jspecify.annotations.NullMarked;
