package io.clickcomb.core.web;

import com.maxmind.db.CHMCache;
import com.maxmind.db.InvalidDatabaseException;
import com.maxmind.db.Reader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks addresses up in an MMDB file, which it holds in memory. Threads may share one. */
public final class IpLocations {
  public static final List<String> FIELDS =
      Collections.unmodifiableList(Arrays.asList("country", "region", "city", "asn", "network"));

  private static final int REMEMBERED = 1 << 14;

  private final String name;
  private final Reader reader;

  /** By the address's hash. Answers never change, so threads may race for a slot. */
  private final @Nullable Answer[] recent = new Answer[REMEMBERED];

  private interface Opener {
    Reader open() throws IOException;
  }

  private IpLocations(String name, Opener opener) throws IOException {
    this.name = name;
    try {
      reader = opener.open();
    } catch (InvalidDatabaseException | RuntimeException e) {
      throw damaged(name);
    }
  }

  /** Not mapped, because overwriting a mapped file can crash the JVM. */
  public static IpLocations read(File file) throws IOException {
    return new IpLocations(
        file.toString(), () -> new Reader(file, Reader.FileMode.MEMORY, new CHMCache()));
  }

  /** The name is for errors. */
  public static IpLocations read(String name, InputStream in) throws IOException {
    return new IpLocations(name, () -> new Reader(in, new CHMCache()));
  }

  /** The values of {@link #FIELDS}, or null for a host name or an address with no record. */
  public @Nullable List<@Nullable Object> describe(String ip) {
    int slot = ip.hashCode() & (REMEMBERED - 1);
    Answer answer = recent[slot];
    if (answer == null || !answer.ip.equals(ip)) {
      answer = new Answer(ip, lookUp(ip));
      recent[slot] = answer;
    }
    return answer.fields;
  }

  private @Nullable List<@Nullable Object> lookUp(String ip) {
    byte[] address = Addresses.bytesOf(ip);
    // The library would take the start of an IPv6 address for an IPv4 one.
    if (address == null || (address.length > 4 && reader.getMetadata().getIpVersion() == 4)) {
      return null;
    }
    try {
      Object entry = reader.get(InetAddress.getByAddress(address), Object.class);
      return entry == null ? null : LocationLayouts.fields(entry);
    } catch (IOException | RuntimeException e) {
      throw damaged(name);
    }
  }

  /** It has no cause, since Hive shows only the innermost message. */
  private static IllegalArgumentException damaged(String name) {
    return new IllegalArgumentException(
        name
            + " is damaged, or is not an MMDB file. Unpack it if it is compressed, or download it again.");
  }

  private static final class Answer {
    final String ip;
    final @Nullable List<@Nullable Object> fields;

    Answer(String ip, @Nullable List<@Nullable Object> fields) {
      this.ip = ip;
      this.fields = fields;
    }
  }
}
