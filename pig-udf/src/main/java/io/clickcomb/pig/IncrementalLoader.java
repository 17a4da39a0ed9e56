package io.clickcomb.pig;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;

/**
 * An {@link AccessLogLoader} that reads a run's batch of its directory. The properties {@code
 * clickcomb.consumer} and {@code clickcomb.run} name the run. Without them it reads everything.
 */
public final class IncrementalLoader extends AccessLogLoader {
  private String directory = "";

  public IncrementalLoader() {}

  public IncrementalLoader(String format) {
    super(format);
  }

  public IncrementalLoader(String format, String options) {
    super(format, options);
  }

  @Override
  public void setLocation(String location, Job job) throws IOException {
    super.setLocation(location, job);
    directory = location;
  }

  @Override
  public InputFormat<?, ?> getInputFormat() {
    return new BatchInputFormat(directory, logProperties());
  }
}
