/**
 * Rebuilds one bundle from its sources in a second or so, with javac, shaderc and bnd kept warm in
 * the running program. It has a class loader of its own, so it is called through JDK interfaces.
 */
@NullMarked
package hotplate.builder;

import org.jspecify.annotations.NullMarked;
