package io.clickcomb.pig;

import static java.util.Objects.requireNonNull;

import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogSettings;
import io.clickcomb.core.option.Options;
import io.clickcomb.hadoop.LogFiles;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.pig.Expression;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.LoadPushDown;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.PigStatusReporter;
import org.jspecify.annotations.Nullable;

/**
 * Loads access logs: {@code AccessLogLoader(['format' [, 'options']])}. A bad line is a row with
 * {@code error}.
 *
 * <p>Options: {@code envelope}, {@code timezone}, {@code max.line}, {@code on.error}, and {@code
 * columns}, a list separated by spaces.
 */
public class AccessLogLoader extends LoadFunc implements LoadMetadata, LoadPushDown {
  private static final String PROJECTION = "projection";
  private static final List<String> LOG_OPTIONS =
      Arrays.asList(
          LogSettings.ENVELOPE, LogSettings.TIMEZONE, LogSettings.MAX_LINE, LogSettings.ON_ERROR);

  private final String format;
  private final Options options;
  private String signature = "";
  private Configuration conf = new Configuration(false);
  private @Nullable RecordReader<?, ?> reader;
  private @Nullable LogTuples tuples;
  private long uncountedLines;

  public AccessLogLoader() {
    this(LogFormat.DEFAULT);
  }

  public AccessLogLoader(String format) {
    this(format, "");
  }

  public AccessLogLoader(String format, String options) {
    this.format = format;
    this.options =
        Options.parse(
            options,
            Stream.concat(LOG_OPTIONS.stream(), Stream.of("columns")).toArray(String[]::new));
  }

  final LogSettings settings() {
    return LogFiles.settings(conf, logProperties()::get);
  }

  final Map<String, String> logProperties() {
    Map<String, String> properties = new HashMap<>();
    properties.put(LogSettings.FORMAT, format);
    for (String name : LOG_OPTIONS) {
      options.get(name, String::trim).ifPresent(value -> properties.put(name, value));
    }
    return properties;
  }

  private LogTuples allColumns() {
    return new LogTuples(
        settings(),
        options
            .get("columns", names -> Arrays.asList(names.split("\\s+", -1)))
            .orElse(Collections.emptyList()));
  }

  @Override
  public void setLocation(String location, Job job) throws IOException {
    conf = job.getConfiguration();
    FileInputFormat.setInputPaths(job, location);
  }

  @Override
  public InputFormat<?, ?> getInputFormat() {
    return new LogInputFormat(settings());
  }

  @Override
  @SuppressWarnings("rawtypes") // Pig's signature.
  public void prepareToRead(RecordReader splitReader, PigSplit split) {
    reader = splitReader;
    int[] projection = (int[]) context().get(PROJECTION);
    tuples = projection == null ? allColumns() : allColumns().select(projection);
  }

  @Override
  public @Nullable Tuple getNext() throws IOException {
    try {
      if (requireNonNull(reader).nextKeyValue()) {
        uncountedLines++;
        return requireNonNull(tuples).read((LogLine) reader.getCurrentValue());
      }
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
    PigStatusReporter.getInstance().incrCounter("clickcomb", "lines", uncountedLines);
    uncountedLines = 0;
    return null;
  }

  @Override
  public ResourceSchema getSchema(String location, Job job) {
    conf = job.getConfiguration();
    return new ResourceSchema(allColumns().schema());
  }

  @Override
  public List<OperatorSet> getFeatures() {
    return Collections.singletonList(OperatorSet.PROJECTION);
  }

  @Override
  public RequiredFieldResponse pushProjection(RequiredFieldList required) {
    if (required.getFields() != null) {
      context()
          .put(
              PROJECTION,
              required.getFields().stream().mapToInt(RequiredField::getIndex).toArray());
    }
    return new RequiredFieldResponse(required.getFields() != null);
  }

  @Override
  public void setUDFContextSignature(String signature) {
    this.signature = signature;
  }

  private Properties context() {
    return UDFContext.getUDFContext().getUDFProperties(getClass(), new String[] {signature});
  }

  @Override
  public @Nullable ResourceStatistics getStatistics(String location, Job job) {
    return null;
  }

  @Override
  public String @Nullable [] getPartitionKeys(String location, Job job) {
    return null;
  }

  @Override
  public void setPartitionFilter(Expression filter) {}
}
