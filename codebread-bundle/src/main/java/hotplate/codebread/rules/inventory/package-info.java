/** Picking up, dropping and being handed items. */
@NullMarked
package hotplate.codebread.rules.inventory;

import org.jspecify.annotations.NullMarked;
