package io.clickcomb.core.log;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.ByteSearch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The method, URL, path, query and protocol, whether a format logs a request line, a URL or its
 * pieces. Each method points its argument at the part, or returns false if there is none.
 */
final class RequestParts {
  private static final byte[] ROOT = {'/'};
  static final byte[] AFTER_SCHEME = {':', '/', '/'};

  private final Fields fields;
  private final List<Field> requests;
  private final List<Field> urls;
  private final List<Field> paths;
  private final List<Field> queries;
  private final ByteSearch search = new ByteSearch();
  private byte[] joined = new byte[256];

  private boolean split;
  private boolean wellFormed;
  private int methodFrom;
  private int methodTo;
  private int protocolFrom;
  private int protocolTo;

  private boolean hasUrl;
  private int urlFrom;
  private int urlTo;
  private boolean hasPath;

  /** Where the URL starts, or else the field of the path, which may have a scheme and host too. */
  private int targetFrom;

  private int authorityFrom;
  private int pathFrom;
  private int pathTo;

  RequestParts(Fields fields) {
    this.fields = fields;
    requests = fields.sources(StandardColumn.REQUEST);
    urls = fields.sources(StandardColumn.URL);
    paths = fields.sources(StandardColumn.PATH);
    queries = fields.sources(StandardColumn.QUERY);
  }

  void clear() {
    split = false;
  }

  boolean method(ByteRange out) {
    split();
    return wellFormed && point(out, methodFrom, methodTo);
  }

  boolean protocol(ByteRange out) {
    split();
    return wellFormed && protocolFrom < protocolTo && point(out, protocolFrom, protocolTo);
  }

  boolean url(ByteRange out) {
    split();
    return hasUrl ? point(out, urlFrom, urlTo) : joinPathAndQuery(out);
  }

  boolean authority(ByteRange out) {
    split();
    return hasPath && authorityFrom < pathFrom && point(out, authorityFrom, pathFrom);
  }

  boolean path(ByteRange out) {
    split();
    if (!hasPath) {
      return false;
    }
    if (pathFrom == pathTo && pathFrom > targetFrom) {
      out.set(ROOT, 0, 1);
      return true;
    }
    // CONNECT's target is a host and a port.
    boolean onlyHost =
        pathFrom < pathTo
            && fields.bytes[pathFrom] != '/'
            && Endpoints.port(out.set(fields.bytes, pathFrom, pathTo)) >= 0;
    return !onlyHost && point(out, pathFrom, pathTo);
  }

  boolean query(ByteRange out) {
    split();
    if (hasUrl && pathTo < urlTo) {
      return point(out, pathTo + 1, urlTo);
    }
    return point(out, Fields.firstPresent(queries));
  }

  private void split() {
    if (split) {
      return;
    }
    split = true;
    Field request = Fields.firstPresent(requests);
    wellFormed = request != null && splitRequest(fields.bytes, request.from, request.to);
    hasUrl = wellFormed;
    Field url = wellFormed ? null : urlField();
    if (url != null) {
      hasUrl = true;
      urlFrom = url.from;
      urlTo = url.to;
    }
    Field path = hasUrl ? null : Fields.firstPresent(paths);
    hasPath = hasUrl || path != null;
    if (path != null) {
      splitTarget(fields.bytes, path.from, path.to);
    } else if (hasUrl) {
      int questionMark = search.find(fields.bytes, urlFrom, urlTo, '?');
      splitTarget(fields.bytes, urlFrom, questionMark < 0 ? urlTo : questionMark);
    }
  }

  /** A path that holds the query is a URL. Beside another query, its question mark is its own. */
  private @Nullable Field urlField() {
    Field url = Fields.firstPresent(urls);
    Field path = url == null && fields.splitsPaths ? Fields.firstPresent(paths) : null;
    int questionMark = path == null ? -1 : search.find(fields.bytes, path.from, path.to, '?');
    if (path == null || questionMark < 0) {
      return url;
    }
    Field query = Fields.firstPresent(queries);
    return query == null || startsAlike(query, questionMark + 1, path.to) ? path : null;
  }

  /** Only up to the first value, which a server may encode twice in one of the two. */
  private boolean startsAlike(Field query, int from, int to) {
    for (int i = 0; query.from + i < query.to && fields.bytes[query.from + i] != '='; i++) {
      if (from + i == to || fields.bytes[from + i] != fields.bytes[query.from + i]) {
        return false;
      }
    }
    return true;
  }

  private boolean splitRequest(byte[] bytes, int from, int to) {
    methodFrom = from;
    methodTo = from;
    boolean upperCase = true;
    while (methodTo < to && isMethodByte(bytes[methodTo], methodTo == from)) {
      upperCase &= bytes[methodTo++] < 'a';
    }
    if (methodTo == from || methodTo == to || bytes[methodTo] != ' ') {
      return false;
    }
    urlFrom = methodTo;
    while (urlFrom < to && bytes[urlFrom] == ' ') {
      urlFrom++;
    }
    protocolTo = Ascii.trimEnd(bytes, urlFrom, to);
    protocolFrom = protocolTo;
    while (protocolFrom > urlFrom && bytes[protocolFrom - 1] != ' ') {
      protocolFrom--;
    }
    boolean hasProtocol = isProtocol(bytes, protocolFrom, protocolTo);
    protocolFrom = hasProtocol ? protocolFrom : protocolTo;
    urlTo = Ascii.trimEnd(bytes, urlFrom, protocolFrom);
    if (fields.escaping == Layout.Escaping.JETTY
        && JettyStep.closingQuote(bytes, urlFrom, urlTo) == urlTo - 1) {
      urlFrom++;
      urlTo--;
    }
    // Two words of plain text are no request.
    return urlFrom < urlTo && (upperCase || hasProtocol || bytes[urlFrom] == '/');
  }

  private static boolean isMethodByte(byte b, boolean first) {
    return Ascii.isLetter(b) || (!first && (b == '-' || b == '_'));
  }

  /** HTTP/1.1, RTSP/1.0 and the like. */
  private static boolean isProtocol(byte[] bytes, int from, int to) {
    int slash = from;
    while (slash < to && Ascii.isUpper(bytes[slash])) {
      slash++;
    }
    return slash - from >= 3
        && to - slash >= 2
        && bytes[slash] == '/'
        && Ascii.isDigit(bytes[slash + 1]);
  }

  private void splitTarget(byte[] bytes, int from, int to) {
    targetFrom = authorityFrom = pathFrom = from;
    pathTo = to;
    int schemeEnd = Ascii.skipLetters(bytes, from, to);
    if (schemeEnd > from && Ascii.startsWith(bytes, schemeEnd, to, AFTER_SCHEME)) {
      authorityFrom = schemeEnd + AFTER_SCHEME.length;
      int slash = search.find(bytes, authorityFrom, to, '/');
      pathFrom = slash < 0 ? to : slash;
    } else if (fields.hostBeforePath && from < to && bytes[from] != '.') {
      int end = from;
      while (end < to && isHostByte(bytes[end])) {
        end++;
      }
      pathFrom = end < to && bytes[end] == '/' ? end : from;
    }
  }

  private static boolean isHostByte(byte b) {
    return Ascii.isLetter(b) || Ascii.isDigit(b) || ".-_:[]".indexOf(b) >= 0;
  }

  private boolean joinPathAndQuery(ByteRange out) {
    Field path = Fields.firstPresent(paths);
    Field query = Fields.firstPresent(queries);
    if (path == null
        || query == null
        || (query.from == query.to && !query.variable.syntax.isQuerySuffix())) {
      return point(out, path);
    }
    int pathLength = path.to - path.from;
    int length = pathLength + 1 + query.to - query.from;
    if (length > joined.length) {
      joined = new byte[2 * length];
    }
    System.arraycopy(fields.bytes, path.from, joined, 0, pathLength);
    joined[pathLength] = '?';
    System.arraycopy(fields.bytes, query.from, joined, pathLength + 1, query.to - query.from);
    out.set(joined, 0, length);
    return true;
  }

  private boolean point(ByteRange out, @Nullable Field field) {
    return field != null && point(out, field.from, field.to);
  }

  private boolean point(ByteRange out, int from, int to) {
    out.set(fields.bytes, from, to);
    return true;
  }
}
