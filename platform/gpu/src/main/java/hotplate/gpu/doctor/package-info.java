/** The {@code doctor} command. */
@NullMarked
package hotplate.gpu.doctor;

import org.jspecify.annotations.NullMarked;
