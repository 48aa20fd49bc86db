/**
 * The pack loader: reads folders, archives and the games' own packs, and serves their files. A
 * user's pack is only ever read as data, and never handed to the framework.
 */
@NullMarked
package hotplate.packs;

import org.jspecify.annotations.NullMarked;
