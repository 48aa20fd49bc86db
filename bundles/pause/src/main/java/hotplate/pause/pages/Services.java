package hotplate.pause.pages;

import hotplate.api.host.Bundles;
import hotplate.api.host.Host;
import hotplate.api.index.PackIndexes;
import hotplate.api.pack.Packs;
import hotplate.api.pause.PausedGame;
import hotplate.api.settings.Bindings;
import hotplate.api.settings.Settings;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What the menu shows and steers.
 *
 * @param online looked up at each use, since these two may come and go
 * @param indexes likewise
 */
public record Services(
    Host host,
    Bundles bundles,
    Packs packs,
    Settings settings,
    Bindings bindings,
    PausedGame paused,
    Supplier<Optional<OnlineServices>> online,
    Supplier<Optional<PackIndexes>> indexes) {}
