/** The text of {@code .level} files: reading it as people type it, and writing it. */
@NullMarked
package hotplate.qubi.format;

import org.jspecify.annotations.NullMarked;
