/** {@code hotplate bench rules}, which times Code Bread's ticks and restores without the air. */
@NullMarked
package hotplate.bench.rules;

import org.jspecify.annotations.NullMarked;
