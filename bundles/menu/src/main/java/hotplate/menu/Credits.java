package hotplate.menu;

import hotplate.api.ui.Item;
import hotplate.pause.pages.Page;
import hotplate.pause.pages.Page.Row;
import java.util.List;

/** Who designed the games, and what Hotplate is built on. */
final class Credits {
  private Credits() {}

  static Page page() {
    return Page.sheet(
        "Credits",
        "The licences of these libraries come with the program.",
        List.of(
            Row.heading("Game design"),
            credit("Team Fünfkopf", "The puzzle, 2020"),
            credit("Team Callstack Overflow", "The kitchen in space, 2020"),
            Row.heading("Built on"),
            credit("Apache Felix", "Bundles that swap while you play"),
            credit("LWJGL", "Vulkan, GLFW, VMA, OpenAL Soft and stb"),
            credit("Inter, by Rasmus Andersson", "The typeface"),
            credit("JOML and meshoptimizer", "Geometry and models"),
            credit("Jackson and tomlj", "Saves and content"),
            credit("picocli, SLF4J and directories", "Commands, logs and folders")));
  }

  private static Row credit(String name, String part) {
    return Row.plain(Item.of(name, name, new Item.Button(part)));
  }
}
