package io.clickcomb.core.web;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.Messages;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Takes URLs apart as logs have them, which is often not as the standard wants. */
public final class Urls {
  private Urls() {}

  /** The first value, decoded as a form's. The URL may be absolute, a path or a bare query. */
  public static @Nullable String parameter(String url, String name) {
    Parameters parameters = new Parameters(url);
    while (parameters.next()) {
      if (parameters.name().equals(name)) {
        return parameters.value();
      }
    }
    return null;
  }

  /** A user's choice of parameters, in any letter case. */
  public static Pattern parameterPattern(String regex) {
    try {
      return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          Messages.quote(regex) + " is not a regular expression: " + e.getDescription() + ".");
    }
  }

  /** The path and query of an absolute URL. */
  public static String afterHost(String url) {
    int start = afterScheme(url);
    while (start < url.length() && "/?#".indexOf(url.charAt(start)) < 0) {
      start++;
    }
    return (url.startsWith("/", start) ? "" : "/") + url.substring(start);
  }

  /** In lower case and with no port. The scheme may be left out. Null for a path. */
  public static @Nullable String hostOf(String url) {
    return host(url.trim());
  }

  /** Whether a host is one of the list's, or a subdomain of one. */
  public static boolean isOwnHost(String host, String ownHosts) {
    for (StringTokenizer own = new StringTokenizer(ownHosts, ", \t\r\n"); own.hasMoreTokens(); ) {
      if (covers(host(own.nextToken()), host)) {
        return true;
      }
    }
    return false;
  }

  static boolean covers(@Nullable String own, String host) {
    return own != null
        && (host.equals(own)
            || host.equals(withoutWww(own))
            || (host.endsWith(own) && host.charAt(host.length() - own.length() - 1) == '.'));
  }

  static String withoutWww(String host) {
    return host.startsWith("www.") ? host.substring(4) : host;
  }

  /** The index after "scheme://", or 0 if the URL does not start so. */
  static int afterScheme(String url) {
    int at = 0;
    while (at < url.length() && (isNamePart(url.charAt(at)) || url.charAt(at) == '+')) {
      at++;
    }
    return at > 0 && url.startsWith("://", at) ? at + 3 : 0;
  }

  static @Nullable String host(String url) {
    int start = afterScheme(url);
    boolean absolute = start > 0;
    int end = start;
    for (; end < url.length(); end++) {
      char c = url.charAt(end);
      if (c == '/' || c == '?' || c == '#' || c == '\\') {
        break;
      }
      if (c == '@' && absolute) {
        start = end + 1;
      }
    }
    int port = end;
    while (port > start && Ascii.isDigit(url.charAt(port - 1))) {
      port--;
    }
    if (port > start && url.charAt(port - 1) == ':') {
      end = port - 1;
    }
    if (end > start && url.charAt(end - 1) == '.') {
      end--;
    }
    String host = url.substring(start, end).toLowerCase(Locale.ROOT);
    return isHost(host) ? host : null;
  }

  private static boolean isHost(String text) {
    if (text.startsWith("[")) {
      return text.endsWith("]") && Addresses.bytesOf(text) != null;
    }
    for (int i = 0; i < text.length(); i++) {
      if (!isNamePart(text.charAt(i))) {
        return false;
      }
    }
    return !text.isEmpty()
        && text.length() <= 253
        && text.charAt(0) != '-'
        && text.charAt(0) != '.';
  }

  private static boolean isNamePart(char c) {
    return Character.isLetterOrDigit(c) || c == '.' || c == '-' || c == '_';
  }
}
