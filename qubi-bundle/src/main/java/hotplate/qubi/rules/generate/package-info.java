/** Makes levels from a seed, by searching boards for one with the wanted par. */
@NullMarked
package hotplate.qubi.rules.generate;

import org.jspecify.annotations.NullMarked;
