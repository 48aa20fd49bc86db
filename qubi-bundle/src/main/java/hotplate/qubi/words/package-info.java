/** The text that level files and chapters hold, as messages to translate. */
@NullMarked
package hotplate.qubi.words;

import org.jspecify.annotations.NullMarked;
