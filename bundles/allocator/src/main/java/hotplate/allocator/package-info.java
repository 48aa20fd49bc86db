/** The bucket allocator. */
@NullMarked
package hotplate.allocator;

import org.jspecify.annotations.NullMarked;
