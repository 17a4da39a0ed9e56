package io.clickcomb.hive.model;

import static java.util.Arrays.asList;

import io.clickcomb.core.option.Durations;
import io.clickcomb.core.option.Options;
import io.clickcomb.hadoop.LogFiles;
import io.clickcomb.hadoop.Salts;
import io.clickcomb.hadoop.SmallFiles;
import io.clickcomb.hive.rights.Rights;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;

/** Remembers the variables of rules.hql, and tells what a change to one calls for. */
final class Rules {
  private static final Pattern SET = Pattern.compile("(?m)^SET hivevar:(\\w+)=([^;]*);");

  /** The model shares these with other scripts. */
  private static final List<String> OF_DEFAULTS =
      asList("format", "timezone", "own_hosts", "more_columns");

  /** hits holds what these have made of its lines, so they cannot change. */
  private static final List<String> FIXED =
      asList(
          "timezone",
          "drop_duplicates",
          "visitor_id",
          "forwarded",
          "trusted_proxies",
          "private_networks");

  /** A change to one of these applies to new lines, or only to a report. */
  private static final List<String> NO_REBUILD =
      asList(
          "format",
          "more_columns",
          "id_column",
          "country",
          "network",
          "keep_days",
          "anonymize",
          "kept_parameters",
          "dropped",
          "dropped_list",
          "unread");

  private static final List<String> FILES = asList("bot_rules", "path_rules", "source_rules");
  private static final String KEY_HASH = "key_hash";
  private static final int MOST_CACHE_DAYS = 1000;

  private final Connection connection;
  private final KeptProperties kept;

  /** The jar has the two scripts, so that it can tell which rules a user has set. */
  private final Map<String, String> usual = read("rules.hql");

  Rules(Connection connection, KeptProperties kept) throws IOException {
    this.connection = connection;
    this.kept = kept;
    Map<String, String> defaults = read("defaults.hql");
    OF_DEFAULTS.forEach(name -> usual.put(name, defaults.getOrDefault(name, "")));
    if (connection.get("is_pageview").isEmpty()) {
      throw new IOException("the rules are not set. Run defaults.hql and model/rules.hql first.");
    }
  }

  private static Map<String, String> read(String script) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    IOUtils.copyBytes(Rules.class.getResourceAsStream(script), text, 8192, true);
    Map<String, String> values = new TreeMap<>();
    for (Matcher set = SET.matcher(text.toString("UTF-8")); set.find(); ) {
      values.put(set.group(1), plain(set.group(2)));
    }
    return values;
  }

  /** Clients differ in what they make of a statement's line breaks. */
  private static String plain(String value) {
    return value.trim().replaceAll("\\s+", " ");
  }

  private boolean isUsual(String name) {
    return plain(connection.get(name)).equals(usual.get(name));
  }

  private String remembered(String name) {
    return kept.all().getOrDefault(KeptProperties.RULE + name, usual.getOrDefault(name, ""));
  }

  /** Gives the kept values to these variables, or to all if there are none, unless they are set. */
  void recall(Collection<String> names) {
    for (String name : names.isEmpty() ? usual.keySet() : names) {
      if (isUsual(name) && kept.all().containsKey(KeptProperties.RULE + name)) {
        connection.set(name, remembered(name));
      }
    }
  }

  /** A later run may have another working directory. */
  void fixFilePaths() throws IOException {
    for (String name : FILES) {
      Path file = new Path(connection.get(name).isEmpty() ? "/" : connection.get(name));
      FileSystem files = LogFiles.fileSystem(file, connection.conf());
      if (!file.isAbsolute() && files.exists(file)) {
        connection.set(name, Steps.literal(files.makeQualified(file).toString()).replace("'", ""));
      }
    }
  }

  void requireSameLines() throws IOException {
    for (String name : FIXED) {
      requireUnchanged(name);
    }
    if (!remembered(KEY_HASH).isEmpty()) {
      requireUnchanged("kept_parameters");
    }
  }

  private void requireUnchanged(String name) throws IOException {
    if (!plain(connection.get(name)).equals(plain(remembered(name)))) {
      throw new IOException(
          "the kept lines were read with "
              + name
              + "="
              + remembered(name)
              + ", so it cannot become "
              + connection.get(name)
              + ". Leave it out, since it is remembered, or use another database.");
    }
  }

  /** A hash of the key shows whether a later run has the same one. */
  void checkKey(boolean keepsLines) throws IOException {
    Options key = Options.parse(connection.get("anonymize"), "salt_file", "salt_credential");
    key.get("salt_file", Path::new)
        .ifPresent(file -> Rights.ofCaller().ifPresent(rights -> rights.toRead(file)));
    String hash =
        Salts.read(connection.conf(), key)
            .map(salt -> DigestUtils.sha256Hex(DigestUtils.sha256Hex(salt)).substring(0, 12))
            .orElse("");
    if (keepsLines && !hash.equals(remembered(KEY_HASH))) {
      throw new IOException(
          remembered(KEY_HASH).isEmpty()
              ? "the kept lines are not anonymized. To anonymize, use another database."
              : "the kept model is anonymized, and this is not its key. Name that with --key, or in the variable anonymize.");
    }
    connection.set(KEY_HASH, hash);
  }

  /**
   * Unless {@code all}, it stores only the rules that lines are read by. Those must be committed
   * with the lines, in case the run is killed before its close.
   */
  void storeIn(Map<String, String> properties, boolean all) {
    for (String name : usual.keySet()) {
      boolean reads = NO_REBUILD.contains(name) && !name.equals("keep_days");
      if (all || reads || name.equals("dropped_later")) {
        String value = isUsual(name) ? null : connection.get(name);
        properties.compute(KeptProperties.RULE + name, (key, former) -> value);
      }
    }
  }

  long gapMillis() {
    try {
      return Durations.parse(connection.get("gap")).toMillis();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("gap: " + e.getMessage(), e);
    }
  }

  int cacheDays() {
    try {
      return Options.count(connection.get("cache_days"), MOST_CACHE_DAYS);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("cache_days: " + e.getMessage(), e);
    }
  }

  /** It changes with whatever calls for a rebuild, the rules' files included. */
  String hash() throws IOException {
    StringBuilder all = new StringBuilder().append(gapMillis());
    for (String name : usual.keySet()) {
      if (!NO_REBUILD.contains(name) && !name.equals("gap")) {
        all.append('\n').append(plain(connection.get(name)));
      }
    }
    for (String name : FILES) {
      // A name with no directory may be that of ADD FILE.
      if (connection.get(name).contains("/")) {
        Path file = new Path(connection.get(name));
        Rights.ofCaller().ifPresent(rights -> rights.toRead(file));
        all.append(SmallFiles.read(LogFiles.fileSystem(file, connection.conf()), file));
      }
    }
    return DigestUtils.sha256Hex(all.toString()).substring(0, 16);
  }
}
