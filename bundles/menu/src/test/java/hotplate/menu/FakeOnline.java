package hotplate.menu;

import hotplate.api.game.Launch;
import hotplate.api.host.SaveInfo;
import hotplate.api.online.Clipboard;
import hotplate.api.online.NearbyGame;
import hotplate.api.online.Online;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.pack.PackInfo;
import hotplate.api.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;

/** Online play with no network: a test sets the status, and reads what was asked. */
final class FakeOnline implements Online, Clipboard {
  final List<String> calls = new ArrayList<>();
  final List<NearbyGame> nearby = new ArrayList<>();
  final List<PackInfo> borrowed = new ArrayList<>();
  Status status = new Status.Offline("");
  String clipboard = "";
  int browses;

  MenuProvider provider(FakePlatform platform) {
    MenuProvider provider = platform.provider();
    provider.online = this;
    provider.clipboard = this;
    return provider;
  }

  @Override
  public void host(Launch launch, Reach reach) {
    calls.add("host " + launch.game() + " " + launch.options() + " " + reach);
  }

  @Override
  public void host(SaveInfo save, Reach reach) {
    calls.add("host save " + save.name() + " " + reach);
  }

  @Override
  public void join(String invite, int players) {
    if (!invite.startsWith("hotplate1-")) {
      throw new ProblemException("this is no invite", "ask the host for one");
    }
    calls.add("join " + invite + " " + players);
  }

  @Override
  public void join(NearbyGame game, int players) {
    calls.add("join nearby " + game.id() + " " + players);
  }

  @Override
  public List<NearbyGame> browse() {
    browses++;
    return List.copyOf(nearby);
  }

  @Override
  public Status status() {
    return status;
  }

  @Override
  public void answer(boolean trusted) {
    calls.add("answer " + trusted);
  }

  @Override
  public void admit(Participant asking, boolean admitted) {
    calls.add("admit " + asking.name() + " " + admitted);
  }

  @Override
  public void remove(Participant guest) {
    calls.add("remove " + guest.name());
  }

  @Override
  public void leave() {
    calls.add("leave");
  }

  @Override
  public List<PackInfo> borrowedPacks() {
    return List.copyOf(borrowed);
  }

  @Override
  public void keep(PackInfo pack, boolean kept) {
    if (kept && !pack.trouble().isEmpty()) {
      throw new ProblemException(pack.trouble(), "install that first");
    }
    calls.add("keep " + pack.id() + " " + kept);
    borrowed.remove(pack);
  }

  @Override
  public String text() {
    return clipboard;
  }

  @Override
  public void copy(String text) {
    clipboard = text;
  }
}
