/** The javac plugin through which the build runs Error Prone. The parent pom compiles it. */
@NullMarked
package hotplate.lint;

import org.jspecify.annotations.NullMarked;
