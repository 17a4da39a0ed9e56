package io.clickcomb.hadoop.source;

import io.clickcomb.hadoop.files.FileSource;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/** The values of the property {@code source}. */
public enum SourceKind {
  FILES;

  Source open(Configuration conf, TableSettings table) throws IOException {
    return FileSource.of(conf, table);
  }
}
