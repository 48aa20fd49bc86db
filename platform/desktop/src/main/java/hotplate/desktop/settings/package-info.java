/** The settings file: reading it, and changing one line of it at a time. */
@NullMarked
package hotplate.desktop.settings;

import org.jspecify.annotations.NullMarked;
