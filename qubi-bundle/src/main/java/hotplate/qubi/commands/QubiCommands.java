package hotplate.qubi.commands;

import hotplate.api.command.Subcommand;
import hotplate.api.content.Content;
import hotplate.api.host.Host;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.tiles.LevelPack;
import hotplate.qubi.tiles.TileKind;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code hotplate qubi}. */
@Component(property = Subcommand.PATH + "=qubi")
public final class QubiCommands implements Subcommand {
  @Command(name = "qubi", description = "Solves, generates and edits qubi's levels.")
  private static final class Parent {}

  private final Content content;
  private final Host host;
  private final TileKinds kinds;
  private final List<LevelPack> packs;

  @Activate
  public QubiCommands(
      @Reference Content content,
      @Reference Host host,
      @Reference(policyOption = ReferencePolicyOption.GREEDY) List<TileKind> kinds,
      @Reference(policyOption = ReferencePolicyOption.GREEDY) List<LevelPack> packs) {
    this.content = content;
    this.host = host;
    this.kinds = new TileKinds(kinds);
    this.packs = List.copyOf(packs);
  }

  @Override
  public Object create() {
    return new CommandLine(new Parent())
        .addSubcommand(new SolveCommand(new Catalogue(content, packs), kinds))
        .addSubcommand(new GenerateCommand())
        .addSubcommand(new EditCommand(host::start))
        .getCommandSpec();
  }
}
