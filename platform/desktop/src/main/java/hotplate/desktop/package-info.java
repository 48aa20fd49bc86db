/**
 * The player's side of the machine: the window, the input devices, the settings that configure
 * them, and the doctor that checks them. Nothing is exported; other bundles use the services.
 */
@NullMarked
package hotplate.desktop;

import org.jspecify.annotations.NullMarked;
