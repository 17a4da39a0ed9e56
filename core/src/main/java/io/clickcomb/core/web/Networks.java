package io.clickcomb.core.web;

import io.clickcomb.core.text.Messages;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A set of IP networks. */
public final class Networks {
  /** IIS writes a space as +, and CloudFront as %20. */
  private static final String BETWEEN_HOPS = "%20|[,\\s+]";

  private final List<Network> networks = new ArrayList<>();

  /** Reads networks or single addresses, separated by commas or blanks. */
  public Networks(String list) {
    for (String network : list.split("[,\\s]+", -1)) {
      if (!network.isEmpty()) {
        networks.add(network(network));
      }
    }
  }

  private static Network network(String text) {
    String[] parts = text.split("/", 2);
    byte[] base = Addresses.parse(parts[0]);
    if (base != null && (parts.length == 1 || parts[1].matches("[0-9]{1,3}"))) {
      int hostBits =
          parts.length == 1 ? 0 : (parts[0].contains(":") ? 128 : 32) - Integer.parseInt(parts[1]);
      if (hostBits >= 0 && hostBits <= 8 * base.length) {
        return new Network(base, 8 * base.length - hostBits);
      }
    }
    throw new IllegalArgumentException(
        Messages.quote(text) + " is not a network. Write it as in 10.0.0.0/8 or 2001:db8::/32.");
  }

  /** False for anything but an address. */
  public boolean contains(String ip) {
    byte[] address = networks.isEmpty() ? null : Addresses.bytesOf(ip);
    return address != null && contains(address);
  }

  /**
   * Walks from the peer towards the client, for as long as each hop is in these networks and names
   * another.
   */
  public String client(String peer, @Nullable String forwardedFor) {
    String client = peer;
    byte[] address = Addresses.bytesOf(peer);
    String[] hops = forwardedFor == null ? new String[0] : forwardedFor.split(BETWEEN_HOPS, -1);
    for (int i = hops.length - 1; i >= 0 && address != null && contains(address); i--) {
      if (!hops[i].isEmpty()) {
        String hop = Addresses.bare(hops[i]);
        address = Addresses.parse(hop);
        client = address == null ? client : hop;
      }
    }
    return client;
  }

  private boolean contains(byte[] address) {
    for (Network network : networks) {
      if (network.contains(address)) {
        return true;
      }
    }
    return false;
  }

  private static final class Network {
    private final byte[] base;
    private final int bits;

    Network(byte[] base, int bits) {
      this.base = base;
      this.bits = bits;
    }

    boolean contains(byte[] address) {
      if (address.length != base.length) {
        return false;
      }
      for (int i = 0; 8 * i < bits; i++) {
        int hostBits = Math.max(0, 8 * (i + 1) - bits);
        if (((address[i] ^ base[i]) & 0xff) >> hostBits != 0) {
          return false;
        }
      }
      return true;
    }
  }
}
