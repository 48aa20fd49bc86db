/** Rules of standard formats that several bundles must apply alike: sRGB, and paths in glTF. */
@NullMarked
@Version("1.0.0")
package hotplate.api.format;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
