package hotplate.api.codec;

/**
 * The keys of the JSON object around a value that its declared type does not describe, in the order
 * in which they are written. They are a stored format.
 *
 * <pre>
 * {"@is":"my.game.Boss","id":1,"value":{"health":9}}
 * {"@is":"ref","id":1}
 * {"@is":"HashSet","size":64,"value":[1,2]}
 * {"@is":"unsaved"}
 * </pre>
 */
final class Envelope {
  /** Always first: one of the {@link TypeNames}, {@link #REFERENCE} or {@link #UNSAVED}. */
  static final String TYPE = "@is";

  /** Numbers an object that is referred to more than once. */
  static final String ID = "id";

  /** The buckets of a hash table, or the length of an array that has an id. */
  static final String SIZE = "size";

  /** Present if a sorted collection has the comparator that its field's initial value has. */
  static final String INITIAL_ORDER = "initialOrder";

  /** A sorted collection's comparator. */
  static final String ORDER = "order";

  static final String VALUE = "value";

  /** Stands for the object with the same id. */
  static final String REFERENCE = "ref";

  /** Stands for a value that could not be written. */
  static final String UNSAVED = "unsaved";

  /** How every envelope begins. */
  static final String OPENING = "{\"" + TYPE + "\":";

  private Envelope() {}
}
