/**
 * Widgets on the canvas, for keyboard, mouse and gamepad. A screen is described anew from the
 * game's state; all that lasts between ticks is each player's {@link hotplate.api.ui.Focus}.
 */
@NullMarked
@Version("1.1.0")
package hotplate.api.ui;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
