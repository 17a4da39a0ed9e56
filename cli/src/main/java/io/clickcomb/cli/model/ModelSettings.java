package io.clickcomb.cli.model;

import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.Script;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.cli.workspace.Installation;
import io.clickcomb.core.log.LogColumn;
import io.clickcomb.core.text.Messages;
import io.clickcomb.core.text.TextList;
import io.clickcomb.core.web.Urls;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings of rules.hql that flags stand for. They live in the session's variables. */
public record ModelSettings(HiveSession hive) {
  /** What a new rules file leaves as it was. */
  public static final String NAMES =
      "format, timezone, own_hosts, more_columns, visitor, gap, trusted_proxies, visitor_id, country, network, "
          + "drop_duplicates, anonymize, keep_days, pages_only, no_bots, inferred_hosts, key_hash, id_column, "
          + "dropped, dropped_list, dropped_later, unread";

  /** One of the site's hosts, from a host or a URL as the user typed it. */
  public static String host(String text) {
    return Optional.ofNullable(Urls.hostOf(text))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    Messages.quote(text) + " is not a host such as example.com."));
  }

  /** What rules.hql sets each variable to, without blanks. */
  private static Map<String, String> usual() throws IOException {
    Map<String, String> values = new LinkedHashMap<>();
    for (Script.Statement set : Script.read(Installation.script("model/rules"))) {
      String[] nameAndValue = set.sql().replaceAll("^SET hivevar:|\\s", "").split("=", 2);
      values.put(nameAndValue[0], nameAndValue[1]);
    }
    return values;
  }

  public static boolean isRule(String name) throws IOException {
    return List.of(NAMES.split(", ")).contains(name) || usual().containsKey(name);
  }

  /** The rules that a user has changed, and that no flag stands for. */
  public List<String> ownRules() throws IOException {
    Map<String, String> rules = usual();
    rules.keySet().removeAll(List.of(NAMES.split(", ")));
    rules
        .entrySet()
        .removeIf(rule -> get(rule.getKey()).replaceAll("\\s", "").equals(rule.getValue()));
    return List.copyOf(rules.keySet());
  }

  public String get(String name) {
    return hive.variable(name);
  }

  public boolean is(String name) {
    return Boolean.parseBoolean(get(name));
  }

  /** For a variable that the scripts put between quotes. */
  public void setText(String name, String text) {
    hive.define(name, SqlText.inLiteral(text));
  }

  /** A list of any texts, for a variable that no script reads. */
  public List<String> list(String name) {
    return TextList.unpack(get(name));
  }

  public void setList(String name, List<String> items) {
    hive.define(name, TextList.pack(items));
  }

  public boolean isAnonymized() {
    return !get("key_hash").isEmpty();
  }

  public List<String> sites() {
    return Stream.of(
            get(get("own_hosts").isEmpty() ? "inferred_hosts" : "own_hosts").split("[,\\s]+"))
        .filter(host -> !host.isEmpty())
        .toList();
  }

  /** Tells visitors apart by a field of the log, or by a column that hits has already. */
  public void setVisitorColumn(LogColumn column, boolean isInHits) {
    String name = SqlText.name(column.name());
    String byId = get("visitor_by_id");
    hive.define(
        "visitor",
        isInHits ? byId.replace("visitor_id", "nullif(CAST(" + name + " AS STRING), '')") : byId);
    if (!isInHits) {
      hive.define("visitor_id", name);
      hive.define("id_column", SqlText.column(column));
    }
  }

  /** The files are MMDB files. The first that knows an address decides. */
  public void setPlaces(List<String> files) {
    for (String field : files.isEmpty() ? List.<String>of() : List.of("country", "network")) {
      hive.define(
          field,
          files.stream()
              .map(file -> "ip_location(ip, '%s').%s".formatted(SqlText.inLiteral(file), field))
              .collect(Collectors.joining(", ", "coalesce(", ")")));
    }
  }
}
