/** The level editor: its tools, its history, and the files that it opens and saves. */
@NullMarked
package hotplate.qubi.editor;

import org.jspecify.annotations.NullMarked;
