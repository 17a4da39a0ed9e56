package io.clickcomb.cli.hive;

import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.hive.jdbc.Utils;
import org.apache.hive.jdbc.ZooKeeperHiveClientException;

/** A HiveServer2's URL and login. It prints without its secrets. */
final class JdbcAddress {
  static final String USER = "CLICKCOMB_JDBC_USER";
  static final String PASSWORD = "CLICKCOMB_JDBC_PASSWORD";

  private static final Pattern SECRET =
      Pattern.compile(
          "(?i)(?:[;?#][\\w.-]*(?:password|pwd|secret|token|jwt|authorization)=|//[^/;@:]*:(?=[^/;@]*@))([^;@]+)");

  private final String url;

  JdbcAddress(String url) {
    if (!url.regionMatches(true, 0, "jdbc:hive2://", 0, 13)
        || !url.substring(13).matches("[^/;].*")) {
      throw new IllegalArgumentException("write the URL as jdbc:hive2://HOST:PORT/DATABASE.");
    }
    this.url = "jdbc:hive2://" + url.substring(13);
  }

  boolean holdsSecret() {
    return SECRET.matcher(url).find();
  }

  /** With discovery the URL has no principal, so this asks ZooKeeper, as the driver will. */
  boolean usesKerberos() throws SQLException, ZooKeeperHiveClientException {
    return inUrl("principal").isPresent()
        || (inUrl("serviceDiscoveryMode").filter("zooKeeper"::equalsIgnoreCase).isPresent()
            && Utils.parseURL(url, credentials()).getSessionVars().containsKey("principal"));
  }

  String url() {
    return url;
  }

  /** The driver prefers these to the URL's own, so they repeat what the URL gives. */
  Properties credentials() {
    Properties credentials = new Properties();
    credentials.setProperty(
        "user",
        inUrl("user").orElse(System.getenv().getOrDefault(USER, System.getProperty("user.name"))));
    credentials.setProperty(
        "password", inUrl("password").orElse(System.getenv().getOrDefault(PASSWORD, "")));
    return credentials;
  }

  private Optional<String> inUrl(String name) {
    return Pattern.compile("(?i);" + name + "=([^;]*)")
        .matcher(url.replaceFirst("[?#].*", ""))
        .results()
        .map(match -> match.group(1))
        .findFirst();
  }

  String withoutSecrets(String message) {
    return SECRET
        .matcher(url)
        .results()
        .map(match -> match.group(1))
        .reduce(message, (text, secret) -> text.replace(secret, "***"));
  }

  @Override
  public String toString() {
    return url.replaceFirst("[;?#].*", "");
  }
}
