package hotplate.net.reach;

import hotplate.net.Browser;
import hotplate.net.Found;
import java.net.InterfaceAddress;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceEvent;
import javax.jmdns.ServiceInfo;
import javax.jmdns.ServiceListener;
import javax.jmdns.impl.JmDNSImpl;

/** Lists the games that are announced on the local networks. */
public final class MdnsBrowser implements Browser {
  private static final int EXPIRY_MILLIS = 250;

  private record Sighting(InterfaceAddress heardOn, String name) {}

  private final ScheduledExecutorService worker = Background.worker("hotplate-browse");

  /** For the worker alone. */
  private final List<JmDNS> responders = new ArrayList<>();

  private final Map<Sighting, Found> sightings = new LinkedHashMap<>();

  public MdnsBrowser() {
    worker.execute(
        () ->
            Mdns.open()
                .forEach(
                    (address, responder) -> {
                      responders.add(responder);
                      responder.addServiceListener(GameRecord.TYPE, new Watcher(address));
                    }));
    var unused =
        worker.scheduleWithFixedDelay(
            this::expire, EXPIRY_MILLIS, EXPIRY_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** By itself, JmDNS lists a game for up to ten seconds after its host's goodbye. */
  private void expire() {
    responders.forEach(each -> ((JmDNSImpl) each).cleanCache());
  }

  @Override
  public synchronized List<Found> games() {
    var byKey = new LinkedHashMap<String, Found>();
    for (Found game : sightings.values()) {
      byKey.putIfAbsent(HexFormat.of().formatHex(game.keyHash()), game);
    }
    return List.copyOf(byKey.values());
  }

  private synchronized void put(Sighting sighting, Found game) {
    if (!worker.isShutdown() && (sightings.size() < MAX_GAMES || sightings.containsKey(sighting))) {
      sightings.put(sighting, game);
    }
  }

  private synchronized void remove(Sighting sighting) {
    sightings.remove(sighting);
  }

  @Override
  public synchronized void close() {
    if (!worker.isShutdown()) {
      worker.execute(() -> responders.forEach(Mdns::closeLater));
      worker.shutdown();
      sightings.clear();
    }
  }

  private final class Watcher implements ServiceListener {
    private final InterfaceAddress own;

    Watcher(InterfaceAddress own) {
      this.own = own;
    }

    /** JmDNS asks for the details by itself. */
    @Override
    public void serviceAdded(ServiceEvent event) {}

    @Override
    public void serviceResolved(ServiceEvent event) {
      ServiceInfo record = event.getInfo();
      GameRecord.read(
              record,
              List.of(record.getInetAddresses()),
              own.getAddress(),
              own.getNetworkPrefixLength())
          .ifPresent(game -> put(new Sighting(own, event.getName()), game));
    }

    @Override
    public void serviceRemoved(ServiceEvent event) {
      remove(new Sighting(own, event.getName()));
    }
  }
}
