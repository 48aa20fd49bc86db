/** The host bundle's entry: it wires the parts together, and offers them as services. */
@NullMarked
package hotplate.host;

import org.jspecify.annotations.NullMarked;
