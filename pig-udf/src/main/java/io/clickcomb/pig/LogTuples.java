package io.clickcomb.pig;

import static java.util.stream.Collectors.toList;

import io.clickcomb.core.log.ColumnType;
import io.clickcomb.core.log.LogColumn;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogParser;
import io.clickcomb.core.log.LogSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.tools.pigstats.PigStatusReporter;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/** Turns lines into tuples of the chosen columns. */
final class LogTuples {
  private final LogSettings settings;
  private final LogParser parser;
  private final List<LogColumn> columns;

  /** With no names, it has all the format's columns. */
  LogTuples(LogSettings settings, List<String> names) {
    this.settings = settings;
    this.parser = settings.format().newParser();
    this.columns =
        (names.isEmpty() ? parser.columnNames() : names)
            .stream().map(parser::column).collect(toList());
  }

  LogTuples select(int[] indexes) {
    return new LogTuples(
        settings,
        IntStream.of(indexes).mapToObj(index -> columns.get(index).name()).collect(toList()));
  }

  Schema schema() {
    Schema schema = new Schema();
    columns.forEach(
        column -> schema.add(new Schema.FieldSchema(column.name(), type(column.type()))));
    return schema;
  }

  private static byte type(ColumnType type) {
    switch (type) {
      case TEXT:
        return DataType.CHARARRAY;
      case BINARY:
        return DataType.BYTEARRAY;
      case INT:
        return DataType.INTEGER;
      case LONG:
        return DataType.LONG;
      default:
        return DataType.DATETIME;
    }
  }

  Tuple read(LogLine line) {
    if (!settings.parse(parser, line)) {
      PigStatusReporter.getInstance().incrCounter("clickcomb", "bad lines", 1);
    }
    List<@Nullable Object> values = new ArrayList<>(columns.size());
    for (LogColumn column : columns) {
      Object value = column.value();
      if (value != null && column.type() == ColumnType.TIME) {
        value = new DateTime((long) value, DateTimeZone.UTC);
      }
      values.add(value instanceof byte[] ? new DataByteArray((byte[]) value) : value);
    }
    return TupleFactory.getInstance().newTupleNoCopy(values);
  }
}
