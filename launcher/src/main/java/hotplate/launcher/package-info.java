/**
 * The process: folders, logging and Felix. It starts the resident bundles, and hands the main
 * thread to the host.
 */
@NullMarked
package hotplate.launcher;

import org.jspecify.annotations.NullMarked;
