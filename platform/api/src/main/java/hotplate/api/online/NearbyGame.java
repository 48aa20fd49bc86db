package hotplate.api.online;

/**
 * A game that is announced on the local network. Anyone there can announce anything.
 *
 * @param id stays the same for as long as it is hosted
 */
public record NearbyGame(String id, String title, String hostName, int players) {}
