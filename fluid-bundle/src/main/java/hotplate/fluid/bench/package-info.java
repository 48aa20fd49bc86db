/** {@code hotplate bench fluid}, which times any provider. */
@NullMarked
package hotplate.fluid.bench;

import org.jspecify.annotations.NullMarked;
