package hotplate.host.drive;

import hotplate.api.game.Launch;
import hotplate.api.host.SaveInfo;
import hotplate.api.online.NearbyGame;
import hotplate.api.online.Online;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.pack.PackInfo;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.host.online.HostSession;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.net.Invite;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The {@link Online} service, for whichever run is under way. */
record OnlineService(HostServices services, Supplier<Optional<Run>> runs) implements Online {
  private Run run() {
    return runs.get().orElseThrow(() -> new IllegalStateException("no game is running"));
  }

  private OnlinePlay play() {
    return run().online();
  }

  private void later(Runnable work) {
    run()
        .later(
            () -> {
              try {
                work.run();
              } catch (ProblemException problem) {
                play().noteFailure(problem);
              }
            });
  }

  @Override
  public void host(Launch launch, Reach reach) {
    later(() -> host(GameStart.anew(launch), launch.players(), reach));
  }

  @Override
  public void host(SaveInfo save, Reach reach) {
    // Others at this screen join by pressing a button, and guests take the remaining seats.
    later(
        () ->
            host(
                GameStart.from(services.saves().read(save.game(), save.name(), save.previous())),
                1,
                reach));
  }

  private void host(GameStart start, int players, Reach reach) {
    play()
        .host(
            start,
            new OnlineRequest.Host(
                reach == Reach.INTERNET
                    ? new hotplate.net.Reach.Internet()
                    : new hotplate.net.Reach.LocalNetwork(),
                new HostSession.Options(OnlineRequest.usualName(), players, 0, true),
                Optional.empty(),
                false));
  }

  @Override
  public void join(String text, int players) {
    Invite invite = Invite.parse(text);
    join(invite.addresses(), invite.keyHash(), invite.secret(), players);
  }

  @Override
  public void join(NearbyGame game, int players) {
    play()
        .nearby()
        .find(game)
        .ifPresentOrElse(
            found -> join(found.addresses(), found.keyHash(), new byte[0], players),
            () ->
                play()
                    .noteFailure(
                        new ProblemException(Text.mark("that game is no longer announced"), "")));
  }

  private void join(List<InetSocketAddress> addresses, byte[] keyHash, byte[] secret, int players) {
    var request =
        new OnlineRequest.Join(
            addresses, keyHash, secret, OnlineRequest.usualName(), players, false, false);
    later(() -> play().join(request));
  }

  @Override
  public List<NearbyGame> browse() {
    return play().nearby().list();
  }

  @Override
  public Status status() {
    return runs.get().map(run -> run.online().status()).orElse(new Status.Offline(""));
  }

  @Override
  public void answer(boolean trusted) {
    later(() -> play().joined().ifPresent(guest -> guest.answer(trusted)));
  }

  @Override
  public void admit(Participant asking, boolean admitted) {
    play().hosting().ifPresent(host -> host.admit(asking.id(), admitted));
  }

  @Override
  public void remove(Participant guest) {
    play().hosting().ifPresent(host -> host.remove(guest.id()));
  }

  @Override
  public void leave() {
    later(play()::leave);
  }

  @Override
  public List<PackInfo> borrowedPacks() {
    return runs.get().map(run -> run.online().packs().undecided()).orElse(List.of());
  }

  @Override
  public void keep(PackInfo pack, boolean kept) {
    play().packs().decide(pack.id(), kept);
  }
}
