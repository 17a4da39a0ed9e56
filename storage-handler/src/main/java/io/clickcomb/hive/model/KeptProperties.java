package io.clickcomb.hive.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.thrift.TException;

/** What a model remembers, as properties of the table hits, which change all at once. */
final class KeptProperties {
  static final String HITS = "hits";

  /** analyze, daily or update. */
  static final String WRITER = "writer";

  /** The run that may commit. A later one takes its place. */
  static final String RUN = "run";

  /** The run whose change is committed and not yet published. */
  static final String PENDING = "pending";

  /** The last incremental run whose lines are in hits. */
  static final String LAST_READ = "last_read";

  /** The days of hits with which the other tables may disagree. */
  static final String STALE_FIRST = "stale_first";

  static final String STALE_LAST = "stale_last";

  /** A hash of the rules that the other tables were built by. */
  static final String BUILT_BY = "built_by";

  /** Followed by a day of daily.hql: the other days that its directory had lines of. */
  static final String OTHER_DAYS = "other_days.";

  /** Starts the name of a rule that is not the usual one. */
  static final String RULE = "rule.";

  private static final String PREFIX = "clickcomb.kept.";

  private final Catalog catalog;
  private final Map<String, String> values = new TreeMap<>();

  /** Empty if there is no model. */
  KeptProperties(Catalog catalog) throws TException, IOException {
    this.catalog = catalog;
    reload();
  }

  void reload() throws TException, IOException {
    values.clear();
    if (catalog.names().contains(HITS)) {
      for (Map.Entry<String, String> property : catalog.table(HITS).getParameters().entrySet()) {
        if (property.getKey().startsWith(PREFIX)) {
          values.put(
              property.getKey().substring(PREFIX.length()),
              URLDecoder.decode(property.getValue().substring(1), UTF_8.name()));
        }
      }
    }
  }

  Map<String, String> all() {
    return new TreeMap<>(values);
  }

  String get(String name) {
    return values.getOrDefault(name, "");
  }

  void put(String name, String value) throws TException, IOException {
    Map<String, String> changed = all();
    changed.put(name, value);
    replace(changed);
  }

  /** Each value is URL-encoded after a =, since Hive keeps neither line breaks nor empty values. */
  void replace(Map<String, String> changed) throws TException, IOException {
    Table hits = catalog.tableToChange(HITS);
    hits.getParameters().keySet().removeIf(name -> name.startsWith(PREFIX));
    for (Map.Entry<String, String> value : changed.entrySet()) {
      hits.getParameters()
          .put(PREFIX + value.getKey(), "=" + URLEncoder.encode(value.getValue(), UTF_8.name()));
    }
    catalog.save(hits);
    values.clear();
    values.putAll(changed);
  }
}
