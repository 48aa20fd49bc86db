/**
 * Makes a bundle from a project's sources. Under {@code hotplate dev} it keeps javac, shaderc and
 * bnd warm in the running program, in a class loader of its own, and is called through JDK
 * interfaces. A game's Maven build runs the same last step through {@link
 * hotplate.builder.MavenBundle}.
 */
@NullMarked
package hotplate.builder;

import org.jspecify.annotations.NullMarked;
