package io.clickcomb.cli.hive;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hive.ql.exec.tez.DagUtils;

/**
 * The local disk. Without its native library, Hadoop starts chmod or readlink for each file, which
 * is hundreds of processes for each query.
 */
final class ForklessFiles extends RawLocalFileSystem {
  private static final URI HIVE_JAR =
      URI.create(DagUtils.class.getProtectionDomain().getCodeSource().getLocation().toString());

  /** For fs.file.impl. */
  static final class Checked extends LocalFileSystem {
    Checked() {
      super(new ForklessFiles());
    }
  }

  /** For fs.AbstractFileSystem.file.impl. */
  static final class Context extends DelegateToFileSystem {
    Context(URI uri, Configuration conf) throws IOException, URISyntaxException {
      super(uri, new ForklessFiles(), conf, "file", false);
    }

    @Override
    public int getUriDefaultPort() {
      return -1;
    }
  }

  /**
   * Hive takes its own jar's URL for a path, so a space in the installation's name arrives as %20.
   */
  @Override
  public File pathToFile(Path path) {
    File file = super.pathToFile(path);
    return file.getPath().equals(HIVE_JAR.getRawPath()) ? new File(HIVE_JAR) : file;
  }

  @Override
  public void setPermission(Path path, FsPermission permission) throws IOException {
    Files.setPosixFilePermissions(
        pathToFile(path).toPath(),
        PosixFilePermissions.fromString(
            permission.getUserAction().SYMBOL
                + permission.getGroupAction().SYMBOL
                + permission.getOtherAction().SYMBOL));
  }

  @Override
  public FileStatus getFileLinkStatus(Path path) throws IOException {
    return Files.isSymbolicLink(pathToFile(path).toPath())
        ? super.getFileLinkStatus(path)
        : getFileStatus(path);
  }
}
