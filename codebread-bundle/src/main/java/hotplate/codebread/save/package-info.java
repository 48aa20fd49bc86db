/** What Code Bread stores: snapshots, and the best scores. */
@NullMarked
package hotplate.codebread.save;

import org.jspecify.annotations.NullMarked;
