/**
 * How {@link hotplate.api.game.StateCodec} works. Not exported, and no part of the API.
 *
 * <p>Jackson finds a class's fields and writes scalars. Each field, element or map value that can
 * hold more than a scalar is a <em>slot</em>, which this package writes and reads. A value is plain
 * JSON wherever its slot's declared type says enough to rebuild it, and otherwise stands in an
 * {@link hotplate.api.codec.Envelope}.
 */
@NullMarked
package hotplate.api.codec;

import org.jspecify.annotations.NullMarked;
