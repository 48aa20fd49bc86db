/**
 * Connections over Netty's QUIC. Unless a comment says otherwise, a class's state belongs to the
 * one network thread.
 */
@NullMarked
package hotplate.net.quic;

import org.jspecify.annotations.NullMarked;
