package io.clickcomb.core.action;

import io.clickcomb.core.web.Urls;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One request of a visitor, with the engine's row that it stands for. */
public final class Request<T> {
  /** No part of the address that the browser shows. Next.js adds _rsc. */
  private static final Pattern UNSEEN = Pattern.compile("(?s)[?&]_rsc=[^&#]*|#.*|[?]$");

  /** A service worker loads pages for later, and is then their referrer. */
  private static final Pattern WORKER = Pattern.compile("(?i)(/sw|worker)[.]js($|[?])");

  final long millis;
  final String host;
  final String path;
  final @Nullable String query;
  final String url;
  final T row;

  /** The path and query of the referrer, if that is a page of the site. */
  final @Nullable String ownReferrer;

  Role role;
  @Nullable String referrer;
  @Nullable String redirectQuery;

  public Request(
      long millis,
      Role role,
      @Nullable String host,
      @Nullable String path,
      @Nullable String query,
      @Nullable String referrer,
      String ownHosts,
      T row) {
    this.millis = millis;
    this.host = Objects.toString(host, "");
    this.path = Objects.toString(path, "");
    this.query = query;
    this.referrer = referrer == null || referrer.equals("-") ? null : referrer;
    this.row = row;
    url = query == null ? this.path : shown(this.path + "?" + query);
    String from = referrer == null ? null : Urls.hostOf(referrer);
    ownReferrer =
        referrer != null && from != null && Urls.isOwnHost(from, ownHosts + "," + this.host)
            ? shown(Urls.afterHost(referrer))
            : null;
    boolean isPrecached =
        role == Role.PAGE && ownReferrer != null && WORKER.matcher(ownReferrer).find();
    this.role = isPrecached ? Role.PREFETCH : role;
  }

  private static String shown(String url) {
    return url.indexOf('?') < 0 && url.indexOf('#') < 0 ? url : UNSEEN.matcher(url).replaceAll("");
  }

  boolean hasReferrer() {
    return referrer != null && !referrer.isEmpty();
  }

  public T row() {
    return row;
  }

  public boolean isView() {
    return role == Role.VIEW;
  }

  /** Its own, or that of the redirect that led here. */
  public @Nullable String referrer() {
    return referrer;
  }

  /** The queries of the redirects that led here, joined by "&amp;". */
  public @Nullable String redirectQuery() {
    return redirectQuery;
  }
}
