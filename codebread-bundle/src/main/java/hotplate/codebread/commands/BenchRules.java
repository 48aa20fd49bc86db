package hotplate.codebread.commands;

import hotplate.api.command.Subcommand;
import hotplate.api.content.Content;
import hotplate.api.fluid.FluidProvider;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Offers {@code hotplate bench rules}. */
@Component(property = Subcommand.PATH + "=bench rules")
public final class BenchRules implements Subcommand {
  private final Content content;
  private final List<FluidProvider> providers;

  @Activate
  public BenchRules(
      @Reference Content content,
      @Reference(policyOption = ReferencePolicyOption.GREEDY) List<FluidProvider> providers) {
    this.content = content;
    this.providers = List.copyOf(providers);
  }

  @Override
  public Object create() {
    return new RulesBenchmark(content, providers);
  }
}
