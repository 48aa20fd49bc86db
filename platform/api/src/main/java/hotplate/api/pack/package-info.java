/** Control of the installed packs, for the menu and the host. Games read them as content. */
@NullMarked
@Version("1.1.0")
package hotplate.api.pack;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
