package hotplate.api.asset;

/**
 * Something that a renderer copies to its device. An asset never changes and is equal only to
 * itself, so it serves as the key of that copy.
 */
public sealed interface Asset permits MeshData, Image {}
