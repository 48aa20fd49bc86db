/** What woven classes call. It is exported for them alone, and is no part of the API. */
@NullMarked
package hotplate.host.watchdog.hooks;

import org.jspecify.annotations.NullMarked;
