/** The flat layer over a picture: colours, panels, text, icons, images and hit areas. */
@NullMarked
@Version("1.1.0")
package hotplate.api.canvas;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
