package hotplate.menu;

import hotplate.api.host.Bundles;
import hotplate.api.host.Host;
import hotplate.api.pack.Packs;
import hotplate.api.settings.Bindings;
import hotplate.api.settings.Settings;

/** What the menu shows and steers. */
record Services(Host host, Bundles bundles, Packs packs, Settings settings, Bindings bindings) {}
