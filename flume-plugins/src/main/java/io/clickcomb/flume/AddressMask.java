package io.clickcomb.flume;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.clickcomb.core.web.Addresses;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces addresses in a body with their networks, and leaves every other byte. */
final class AddressMask {
  private static final Pattern CANDIDATE =
      Pattern.compile(
          // CloudFront writes a space between forwarded addresses as %20.
          "(?:(?<=%20)|(?<![\\w.])(?!(?<=%)20))(?:\\d{1,3}(?:\\.\\d{1,3}){3}(?![\\w.])|(?<!:)[0-9a-fA-F]{0,4}:[0-9a-fA-F]{0,4}:[0-9a-fA-F:.]{0,45}+)");

  private AddressMask() {}

  static List<String> candidates(String text) {
    List<String> found = new ArrayList<>();
    for (Matcher matcher = CANDIDATE.matcher(text); matcher.find(); ) {
      found.add(matcher.group());
    }
    return found;
  }

  static byte[] apply(byte[] body, Predicate<String> chosen) {
    // This charset keeps each byte as it is.
    String text = new String(body, ISO_8859_1);
    StringBuilder masked = new StringBuilder();
    int copied = 0;
    for (Matcher matcher = CANDIDATE.matcher(text); matcher.find(); ) {
      // A load balancer writes an IPv6 address with its port and no brackets.
      for (String address :
          new String[] {matcher.group(), matcher.group().replaceFirst(":\\d+$", "")}) {
        String network = chosen.test(address) ? Addresses.mask(address) : null;
        if (network != null) {
          masked.append(text, copied, matcher.start()).append(network);
          copied = matcher.start() + address.length();
          break;
        }
      }
    }
    return masked.append(text, copied, text.length()).toString().getBytes(ISO_8859_1);
  }
}
