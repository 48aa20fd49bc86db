/** The {@code doctor} command. */
@NullMarked
package hotplate.desktop.doctor;

import org.jspecify.annotations.NullMarked;
