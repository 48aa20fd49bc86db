package hotplate.menu;

import hotplate.api.ui.Item;
import hotplate.api.words.Words;
import hotplate.pause.pages.Page;
import hotplate.pause.pages.Page.Row;
import java.util.List;

/** Who designed the games, and what Hotplate is built on. */
final class Credits {
  private Credits() {}

  static Page page(Words words) {
    return Page.sheet(
        words.tr("Credits"),
        words.tr("The licences of these libraries come with the program."),
        List.of(
            Row.heading(words.tr("Game design")),
            credit("Team Fünfkopf", words.tr("The puzzle, 2020")),
            credit("Team Callstack Overflow", words.tr("The kitchen in space, 2020")),
            Row.heading(words.tr("Translations and music")),
            credit(words.tr("A language model"), ""),
            Row.heading(words.tr("Built on")),
            credit("Apache Felix", words.tr("Swapping while you play")),
            credit("LWJGL", "Vulkan, GLFW, VMA, OpenAL Soft, stb"),
            credit("Inter (Rasmus Andersson), Noto Sans CJK", words.tr("The typefaces")),
            credit("JOML, meshoptimizer", words.tr("Geometry and models")),
            credit("Jackson, tomlj", words.tr("Saves and content")),
            credit("picocli, SLF4J", words.tr("Commands and logs"))));
  }

  private static Row credit(String name, String part) {
    return Row.plain(Item.of(name, name, new Item.Button(part)));
  }
}
