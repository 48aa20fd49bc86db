package hotplate.packs.command;

import hotplate.api.command.Subcommand;
import hotplate.api.content.ContentChecker;
import hotplate.api.host.Bundles;
import hotplate.api.pack.Packs;
import hotplate.api.settings.Settings;
import hotplate.api.words.MessageFinder;
import hotplate.packs.PackCheck;
import hotplate.packs.index.IndexClient;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Adds {@code hotplate pack}. */
@Component(property = Subcommand.PATH + "=pack")
public final class PackSubcommand implements Subcommand {
  private final BundleContext context;
  private final Packs packs;
  private final PackCheck check;
  private final Bundles bundles;
  private final IndexClient client;
  private final Settings settings;

  /** Called by the framework. */
  @Activate
  public PackSubcommand(
      BundleContext context,
      @Reference Packs packs,
      @Reference PackCheck check,
      @Reference Bundles bundles,
      @Reference IndexClient client,
      @Reference Settings settings) {
    this.client = client;
    this.settings = settings;
    this.context = context;
    this.packs = packs;
    this.check = check;
    this.bundles = bundles;
  }

  @Override
  public Object create() {
    return new PackCommand(
            packs,
            check,
            bundles,
            () -> all(ContentChecker.class),
            () -> all(MessageFinder.class),
            Path.of(System.getProperty("hotplate.install", ""), "sdk"))
        .withInstalling(client, settings);
  }

  // Looked up on demand, so that the other commands activate no game.
  private <T> List<T> all(Class<T> type) {
    try {
      return context.getServiceReferences(type, null).stream()
          .map(context::getService)
          .filter(Objects::nonNull)
          .toList();
    } catch (InvalidSyntaxException e) {
      throw new AssertionError("there is no filter", e);
    }
  }
}
