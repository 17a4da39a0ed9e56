package io.clickcomb.core.log;

import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.ByteSearch;
import java.util.regex.Pattern;

/**
 * Undoes the percent escapes that CloudFront adds to one column's values, and leaves the client's.
 */
final class CloudFrontEscapes {
  /** What it escapes, besides spaces and all that is not printable ASCII. */
  private static final String ESCAPED = "<>\"#%{}|\\^~[]`'";

  /** What it escaped twice until 2020. */
  private static final String ESCAPED_TWICE = " \"\\";

  private static final Pattern URL_COLUMN = Pattern.compile("url|path|query|uri|args|.*referr?er");

  private final boolean isUrl;
  private final boolean isAgent;
  private final ByteSearch search = new ByteSearch();
  private byte[] out = new byte[0];

  CloudFrontEscapes(String column) {
    isUrl = URL_COLUMN.matcher(column).matches();
    isAgent = column.endsWith("_agent");
  }

  /** Points {@code text} at what the client sent, which is valid until the next call. */
  void undo(ByteRange text) {
    byte[] bytes = text.bytes();
    if (search.find(bytes, text.from(), text.to(), '%') < 0) {
      return;
    }
    out = out.length < text.length() ? new byte[2 * text.length()] : out;
    int used = 0;
    int at = text.from();
    while (at < text.to()) {
      int code = bytes[at] == '%' ? Unescaper.hex(bytes, at + 1, 2, text.to()) : -1;
      int inner = isAgent && code == '%' ? Unescaper.hex(bytes, at + 3, 2, text.to()) : -1;
      if (ESCAPED_TWICE.indexOf(inner) >= 0) {
        out[used++] = (byte) inner;
        at += "%2520".length();
      } else if (isCloudFronts(code)) {
        out[used++] = (byte) code;
        at += "%20".length();
      } else {
        out[used++] = bytes[at++];
      }
    }
    text.set(out, 0, used);
  }

  /** No client can send a bare space in a URL, so there the escape is its own. */
  private boolean isCloudFronts(int code) {
    return code <= ' ' ? code >= 0 && !isUrl : code > '~' || ESCAPED.indexOf(code) >= 0;
  }
}
