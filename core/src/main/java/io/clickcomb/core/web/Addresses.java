package io.clickcomb.core.web;

import io.clickcomb.core.text.Ascii;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads IP addresses. It never looks a name up. */
public final class Addresses {
  private static final Pattern IPV6 =
      Pattern.compile("([0-9a-fA-F]{0,4}:[0-9a-fA-F:.]{1,44})(?:%[^%]*)?");
  private static final Pattern WITH_PORT =
      Pattern.compile("\\[([^\\]]*)\\](?::\\d+)?|([0-9.]+):\\d+");

  private static final Pattern LAST_ZEROS = Pattern.compile("(^|:)0(:0)+$");

  private Addresses() {}

  /** The address of the /24 or /48 network, or null for anything but an address. */
  public static @Nullable String mask(String text) {
    byte[] address = bytesOf(text);
    if (address == null) {
      return null;
    }
    if (address.length == 4) {
      return (address[0] & 0xff) + "." + (address[1] & 0xff) + "." + (address[2] & 0xff) + ".0";
    }
    return block(text, 48).replace("/48", "");
  }

  /**
   * An IPv6 address's network of so many bits, as 2001:db8::/64, and an IPv4 address itself, each
   * in one spelling. Any other text stays as it is.
   */
  public static String block(String text, int bits) {
    byte[] address = bytesOf(text);
    if (address == null) {
      return text;
    }
    StringJoiner parts = new StringJoiner(address.length == 4 ? "." : ":");
    if (address.length == 4) {
      for (byte part : address) {
        parts.add(String.valueOf(part & 0xff));
      }
      return parts.toString();
    }
    for (int i = 0; i < address.length; i += 2) {
      int group = (address[i] & 0xff) << 8 | (address[i + 1] & 0xff);
      int hostBits = Math.max(0, Math.min(16, 8 * i + 16 - bits));
      parts.add(Integer.toHexString(group >> hostBits << hostBits));
    }
    return LAST_ZEROS.matcher(parts.toString()).replaceFirst("::") + "/" + bits;
  }

  /** Four or sixteen bytes, or null for anything but an address. It may have a port. */
  public static byte @Nullable [] bytesOf(String text) {
    return parse(bare(text));
  }

  /** Without blanks, brackets and port. */
  static String bare(String text) {
    if (text.indexOf(':') < 0 && text.indexOf('[') < 0) {
      return text.trim();
    }
    Matcher matcher = WITH_PORT.matcher(text.trim());
    return matcher.matches() ? matcher.group(matcher.group(1) == null ? 2 : 1) : text.trim();
  }

  /** Four or sixteen bytes. An IPv4 address mapped into IPv6 has four. */
  static byte @Nullable [] parse(String text) {
    if (text.indexOf(':') < 0) {
      return parseIpv4(text);
    }
    Matcher ipv6 = IPV6.matcher(text);
    try {
      // With brackets around it, Java parses the text as an address and never looks it up as a
      // name.
      return ipv6.matches()
          ? InetAddress.getAllByName("[" + ipv6.group(1) + "]")[0].getAddress()
          : null;
    } catch (UnknownHostException e) {
      return null;
    }
  }

  private static byte @Nullable [] parseIpv4(String text) {
    byte[] address = new byte[4];
    int at = 0;
    for (int i = 0; i < address.length; i++) {
      if (i > 0 && (at == text.length() || text.charAt(at++) != '.')) {
        return null;
      }
      int start = at;
      int part = 0;
      while (at < text.length() && at < start + 3 && Ascii.isDigit(text.charAt(at))) {
        part = part * 10 + text.charAt(at++) - '0';
      }
      if (at == start || part > 255) {
        return null;
      }
      address[i] = (byte) part;
    }
    return at == text.length() ? address : null;
  }
}
