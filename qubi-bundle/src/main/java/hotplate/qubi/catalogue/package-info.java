/** The installed levels, in chapters. Nothing is listed, read or solved until it is wanted. */
@NullMarked
package hotplate.qubi.catalogue;

import org.jspecify.annotations.NullMarked;
