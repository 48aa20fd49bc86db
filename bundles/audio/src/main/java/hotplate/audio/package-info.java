/** Makes sounds from their recipes and files, and plays them through OpenAL. */
@NullMarked
package hotplate.audio;

import org.jspecify.annotations.NullMarked;
