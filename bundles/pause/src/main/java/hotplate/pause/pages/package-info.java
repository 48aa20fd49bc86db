/**
 * The pages that the pause menu and the main menu share: settings, controls, saves, packs and
 * online play.
 */
@NullMarked
@Version("1.0.0")
package hotplate.pause.pages;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
