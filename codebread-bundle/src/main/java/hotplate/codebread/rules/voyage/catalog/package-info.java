/** What content files define for voyages, checked and immutable. */
@NullMarked
package hotplate.codebread.rules.voyage.catalog;

import org.jspecify.annotations.NullMarked;
