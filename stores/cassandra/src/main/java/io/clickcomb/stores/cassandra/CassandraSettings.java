package io.clickcomb.stores.cassandra;

import static java.util.stream.Collectors.toList;

import com.datastax.oss.driver.api.core.config.DefaultDriverOption;
import com.datastax.oss.driver.api.core.config.ProgrammaticDriverConfigLoaderBuilder;
import io.clickcomb.core.option.Options;
import io.clickcomb.incremental.source.Secrets;
import io.clickcomb.incremental.source.TableSettings;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The properties that a Cassandra table may have, and those among them that ask for TLS. */
final class CassandraSettings {
  private static final Logger LOG = LoggerFactory.getLogger(CassandraSettings.class);
  private static final String TLS = "cassandra.ssl";
  private static final String TRUSTSTORE = "cassandra.ssl.truststore";
  private static final String KEYSTORE = "cassandra.ssl.keystore";
  private static final List<String> KNOWN =
      Arrays.asList(
          "cassandra.host",
          "cassandra.port",
          "cassandra.ks.name",
          CassandraSchema.TABLE,
          "cassandra.columns.mapping",
          "cassandra.ks.username",
          "cassandra.ks.repfactor",
          "cassandra.consistency.level",
          "cassandra.enable.incremental.process",
          TLS,
          TRUSTSTORE,
          KEYSTORE);

  private CassandraSettings() {}

  private static List<String> unknown(TableSettings table) {
    return table.below("cassandra.").keySet().stream()
        .filter(name -> !KNOWN.contains(name))
        .collect(toList());
  }

  private static IllegalArgumentException refusal(String name) {
    return new IllegalArgumentException(
        "there is no property " + name + ". The properties are " + String.join(", ", KNOWN) + ".");
  }

  static void checkNew(TableSettings table) {
    List<String> unknown = unknown(table);
    if (!unknown.isEmpty()) {
      throw refusal(unknown.get(0));
    }
    // Called only to refuse a value that is no flag.
    usesTls(table);
  }

  /**
   * An unknown property is passed over, unless that could send in plain text what was to be
   * encrypted.
   */
  static void checkExisting(TableSettings table) {
    for (String name : unknown(table)) {
      if (name.matches(".*(ssl|tls|encrypt|truststore|keystore).*")
          && !"false".equalsIgnoreCase(table.get(name))
          && !usesTls(table)) {
        throw refusal(name);
      }
      LOG.warn("The property {} is unknown, and has no effect.", name);
    }
  }

  private static boolean usesTls(TableSettings table) {
    boolean hasStores = table.get(TRUSTSTORE) != null || table.get(KEYSTORE) != null;
    return table.get(TLS, Options::flag, hasStores);
  }

  /** The server's certificate must be trusted, and must name its host. */
  static void addTls(
      ProgrammaticDriverConfigLoaderBuilder driver, Configuration conf, TableSettings table)
      throws IOException {
    if (usesTls(table)) {
      driver.withString(DefaultDriverOption.SSL_ENGINE_FACTORY_CLASS, "DefaultSslEngineFactory");
      driver.withBoolean(DefaultDriverOption.SSL_HOSTNAME_VALIDATION, true);
      add(driver, DefaultDriverOption.SSL_TRUSTSTORE_PATH, table.get(TRUSTSTORE));
      add(
          driver,
          DefaultDriverOption.SSL_TRUSTSTORE_PASSWORD,
          Secrets.find(TRUSTSTORE + ".password", conf, table));
      add(driver, DefaultDriverOption.SSL_KEYSTORE_PATH, table.get(KEYSTORE));
      add(
          driver,
          DefaultDriverOption.SSL_KEYSTORE_PASSWORD,
          Secrets.find(KEYSTORE + ".password", conf, table));
    }
  }

  private static void add(
      ProgrammaticDriverConfigLoaderBuilder driver,
      DefaultDriverOption option,
      @Nullable String value) {
    if (value != null) {
      driver.withString(option, value);
    }
  }
}
