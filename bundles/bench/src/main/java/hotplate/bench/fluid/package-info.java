/** {@code hotplate bench fluid}, which times any provider. */
@NullMarked
package hotplate.bench.fluid;

import org.jspecify.annotations.NullMarked;
