/**
 * What the host keeps on disk: saves, replays and the games' own files. Each format has a version,
 * and docs/saves.md describes it.
 */
@NullMarked
package hotplate.host.store;

import org.jspecify.annotations.NullMarked;
