/**
 * {@code hotplate qubi solve}, {@code generate} and {@code edit}, and qubi's part in {@code pack}.
 */
@NullMarked
package hotplate.qubi.commands;

import org.jspecify.annotations.NullMarked;
