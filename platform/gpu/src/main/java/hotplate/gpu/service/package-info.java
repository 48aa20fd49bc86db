/** Wires this bundle's parts together and registers them as services. */
@NullMarked
package hotplate.gpu.service;

import org.jspecify.annotations.NullMarked;
