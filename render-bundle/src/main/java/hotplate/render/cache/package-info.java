/**
 * The GPU's copies of meshes, images, glyphs and icons, made on first use and freed when unused.
 */
@NullMarked
package hotplate.render.cache;

import org.jspecify.annotations.NullMarked;
