/** Indexes of packs and bundles: writing one, fetching from one, and choosing versions. */
@NullMarked
package hotplate.packs.index;

import org.jspecify.annotations.NullMarked;
