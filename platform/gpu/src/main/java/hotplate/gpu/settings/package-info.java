/** The settings file: reading it, and changing one line of it at a time. */
@NullMarked
package hotplate.gpu.settings;

import org.jspecify.annotations.NullMarked;
