package io.clickcomb.hive.model;

import static java.util.stream.Collectors.toList;

import io.clickcomb.core.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.thrift.TException;

/** Carries the fields of more_columns through the tables. */
final class OwnColumns {
  private static final List<String> TABLES = Arrays.asList("hits", "pageviews", "events", "visits");
  private static final String COMMENT = "a field of the log, from more_columns";
  private static final Pattern DECLARATION = Pattern.compile("`?(\\w+)`?\\s+(\\w+(?:\\(.*\\))?)");

  private OwnColumns() {}

  /** Adds those that the tables lack, and sets the variables that list them. */
  static void declare(Catalog catalog) throws TException, IOException {
    Map<String, String> given = parse(catalog.connection.get("more_columns"));
    Map<String, List<FieldSchema>> missing = new LinkedHashMap<>();
    for (String table : TABLES) {
      missing.put(table, missingIn(catalog.table(table).getSd().getCols(), table, given));
    }
    for (Map.Entry<String, List<FieldSchema>> table : missing.entrySet()) {
      if (!table.getValue().isEmpty()) {
        catalog.addColumns(table.getKey(), table.getValue());
      }
    }
    list(catalog);
  }

  static void list(Catalog catalog) throws TException, IOException {
    Connection connection = catalog.connection;
    Map<String, String> given = parse(connection.get("more_columns"));
    StringBuilder names = new StringBuilder();
    StringBuilder read = new StringBuilder();
    StringBuilder hidden = new StringBuilder();
    StringBuilder erased = new StringBuilder();
    for (FieldSchema column : catalog.table(KeptProperties.HITS).getSd().getCols()) {
      if (COMMENT.equals(column.getComment())) {
        String name = "`" + column.getName() + "`";
        names.append(", ").append(name);
        read.append(
            given.containsKey(column.getName())
                ? ", "
                : ", CAST(NULL AS " + column.getType() + ") AS ");
        read.append(name);
        boolean isText = column.getType().matches("string|varchar.*|char.*");
        hidden.append(
            String.format(
                isText
                    ? ", hide_id(anonymous_url(%1$s, '${hivevar:kept_parameters}'), visitor_id) AS %1$s"
                    : ", %s",
                name));
        erased.append(String.format(isText ? ", hide_id(%s, ${hivevar:name})" : ", %s", name));
      }
    }
    connection.set("own_columns", names.toString());
    connection.set("own_columns_read", read.toString());
    connection.set("own_columns_hidden", hidden.toString());
    connection.set("own_columns_erased", erased.toString());
    connection.set("log_fields", logFields(connection, given));
  }

  /** The columns of the table of logs, as CREATE TABLE declares them. */
  private static String logFields(Connection connection, Map<String, String> given)
      throws IOException {
    Map<String, String> fields =
        parse(
            connection.get("log_columns")
                + ", flume_id STRING, logged_destination STRING, logged_purpose STRING, logged_type STRING,"
                + " logged_by STRING, logged_subrequest STRING");
    parse(connection.get("id_column")).forEach(fields::putIfAbsent);
    given.forEach(fields::putIfAbsent);
    List<String> declarations = new ArrayList<>();
    fields.forEach((name, type) -> declarations.add("`" + name + "` " + type));
    return String.join(", ", declarations);
  }

  private static List<FieldSchema> missingIn(
      List<FieldSchema> columns, String table, Map<String, String> given) throws IOException {
    Map<String, String> missing = new LinkedHashMap<>(given);
    for (FieldSchema column : columns) {
      if (missing.remove(column.getName()) != null && !COMMENT.equals(column.getComment())) {
        throw new IOException(
            table + " has a column " + column.getName() + " already, so it cannot be added.");
      }
    }
    return missing.entrySet().stream()
        .map(column -> new FieldSchema(column.getKey(), column.getValue(), COMMENT))
        .collect(toList());
  }

  private static Map<String, String> parse(String list) throws IOException {
    Map<String, String> types = new LinkedHashMap<>();
    for (String item : list.toLowerCase(Locale.ROOT).split(",(?![^(]*\\))", -1)) {
      Matcher column = DECLARATION.matcher(item.trim());
      if (column.matches() && !column.group(1).equals("day")) {
        types.put(column.group(1), column.group(2).replace(" ", ""));
      } else if (!item.trim().isEmpty()) {
        throw new IOException(
            Messages.quote(item.trim())
                + " cannot be added as a column. Write more_columns as in \", cookie_uid STRING\".");
      }
    }
    return types;
  }
}
