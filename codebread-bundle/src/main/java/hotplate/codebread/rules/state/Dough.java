package hotplate.codebread.rules.state;

import java.util.ArrayList;
import java.util.List;

/** What makes an item a pizza in the making, or one that was made from dough. */
public final class Dough {
  /** Item ids, in the order in which they were put on. */
  public List<String> toppings = new ArrayList<>();

  /** From 0, just kneaded, to 1. It stops rising in the oven. */
  public float risen;
}
