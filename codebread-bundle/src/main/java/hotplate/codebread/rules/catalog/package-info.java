/**
 * What content files define, checked and immutable: ships, shifts, kinds of thing and tuning. Ids
 * are {@code pack:name}. A map tile is a metre; x runs right and y down the drawn map.
 */
@NullMarked
package hotplate.codebread.rules.catalog;

import org.jspecify.annotations.NullMarked;
