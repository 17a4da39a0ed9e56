package io.clickcomb.core.web;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Says what a request is for, more finely than its path alone can. Its query and its headers count
 * too. Thread-safe.
 */
public final class RequestKinds {
  private static final String PAGE = "page";
  private static final String ASSET = "asset";
  private static final String FILE = "file";
  private static final String FEED = "feed";
  private static final String OTHER = "other";
  private static final String CALL = "call";
  private static final String ROUTE = "route";
  private static final String PREFETCH = "prefetch";
  private static final String PROBE = "probe";

  private static final WordFinder<String> PATHS = bundled("request-kinds.txt");
  private static final WordFinder<String> QUERIES = bundled("query-kinds.txt");
  private static final Pages PAGES = Pages.with("");

  /** A script that serves a file names it in one of these parameters. */
  private static final List<String> FILE_NAMES =
      Arrays.asList("f", "file", "filename", "src", "img", "image");

  private static final Pattern UNASKED = Pattern.compile("prefetch|prerender|preview");
  private static final Pattern ASSET_DESTINATION =
      Pattern.compile("image|style|script|font|xslt|[a-z]*work(er|let)");
  private static final Pattern ASSET_TYPE =
      Pattern.compile("^image/|font|/css|(java|ecma)script|wasm");
  private static final Pattern DATA_TYPE =
      Pattern.compile("json|event-stream|x-component|grpc|protobuf|turbo-stream");

  private final WordFinder<PathKind> own;

  /** Takes the text of a user's rules file for {@link Pages}. */
  public RequestKinds(String rules) {
    own = new WordFinder<>(Word.parse(rules, Word.labels(PathKind.values())));
  }

  private static WordFinder<String> bundled(String resource) {
    Map<String, String> labels = new LinkedHashMap<>();
    Arrays.asList(PAGE, ASSET, FEED, CALL, ROUTE, PROBE).forEach(kind -> labels.put(kind, kind));
    return new WordFinder<>(Word.bundled(resource, labels));
  }

  /** The first half of the work, whose result a caller may remember. */
  public String ofPath(String path) {
    String bare = Pages.bare(path);
    PathKind chosen = own.first(bare);
    if (chosen != null) {
      return chosen.label();
    }
    String coarse = PAGES.label(bare);
    String fine = PATHS.first(bare);
    if (fine == null || fine.equals(PAGE)) {
      return coarse;
    }
    return fine.equals(PROBE) || coarse.equals(PAGE) || coarse.equals(OTHER) ? fine : coarse;
  }

  /** The second half. The headers are Sec-Fetch-Dest, Sec-Purpose and the answer's Content-Type. */
  public static String refine(
      String ofPath,
      @Nullable String query,
      @Nullable String destination,
      @Nullable String purpose,
      @Nullable String type) {
    String kind = query != null && ofPath.equals(PAGE) ? ofQuery(query) : ofPath;
    if (kind.equals(PROBE) || (destination == null && purpose == null && type == null)) {
      return kind;
    }
    kind = ofHeaders(kind, plain(destination), plain(type));
    if (UNASKED.matcher(plain(purpose)).find()) {
      return mayBeShown(kind) ? PREFETCH : OTHER;
    }
    return kind;
  }

  private static String ofQuery(String query) {
    String kind = QUERIES.first("&" + query + "&");
    for (Parameters all = new Parameters("/?" + query); kind == null && all.next(); ) {
      PathKind named = FILE_NAMES.contains(all.name()) ? PAGES.kind(all.value()) : PathKind.PAGE;
      // A gallery's page may name its picture so too.
      kind = named == PathKind.ASSET ? CALL : named == PathKind.FILE ? FILE : null;
    }
    return kind == null ? PAGE : kind;
  }

  private static String ofHeaders(String ofUrl, String destination, String type) {
    boolean isDocument = destination.equals("document");
    boolean isHtml = type.contains("html") && !type.contains("turbo-stream");
    if (ASSET_DESTINATION.matcher(destination).matches() || ASSET_TYPE.matcher(type).find()) {
      return ASSET;
    }
    if (!mayBeShown(ofUrl)) {
      // As /wiki/File:Kiln.png is.
      return isDocument && isHtml && (ofUrl.equals(ASSET) || ofUrl.equals(FILE)) ? PAGE : ofUrl;
    }
    if (ofUrl.equals(ROUTE)) {
      return ROUTE;
    }
    if (!isHtml && !type.isEmpty()) {
      return ofType(type, destination);
    }
    if (destination.isEmpty()) {
      return isHtml ? PAGE : ofUrl;
    }
    return isDocument ? PAGE : destination.matches("empty|json") ? CALL : OTHER;
  }

  private static String ofType(String type, String destination) {
    if (DATA_TYPE.matcher(type).find()) {
      return CALL;
    }
    if (type.contains("rss") || type.contains("atom")) {
      return FEED;
    }
    if (type.startsWith("text/plain") || type.contains("/xml")) {
      return destination.equals("empty") ? CALL : OTHER;
    }
    return FILE;
  }

  private static boolean mayBeShown(String kind) {
    return kind.equals(PAGE) || kind.equals(CALL) || kind.equals(ROUTE);
  }

  private static String plain(@Nullable String header) {
    return header == null || header.equals("-") ? "" : header.trim().toLowerCase(Locale.ROOT);
  }
}
