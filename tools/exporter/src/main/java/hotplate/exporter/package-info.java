/**
 * The work behind {@code hotplate export}: it puts a game's jar together with the parts of an
 * installation that playing needs, and writes an archive for each system. It shares the builder's
 * class loader, so it is called through JDK interfaces.
 */
@NullMarked
package hotplate.exporter;

import org.jspecify.annotations.NullMarked;
