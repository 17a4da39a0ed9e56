package io.clickcomb.core.web;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Tells pages from the files that they load. */
public final class Pages {
  private static final Set<String> ASSETS =
      new HashSet<>(
          Arrays.asList(
              ("apng avif bmp gif heic ico jpeg jpg jxl png svg svgz tif tiff webp xbm"
                      + " css cjs js map mjs wasm eot otf ttf woff woff2")
                  .split(" ", -1)));

  private Pages() {}

  /** Goes by the extension, before any query, fragment or parameter. */
  public static boolean isPage(String path) {
    int end = 0;
    while (end < path.length() && "?#;".indexOf(path.charAt(end)) < 0) {
      end++;
    }
    int dot = path.lastIndexOf('.', end - 1);
    return dot < 0 || !ASSETS.contains(path.substring(dot + 1, end).toLowerCase(Locale.ROOT));
  }
}
