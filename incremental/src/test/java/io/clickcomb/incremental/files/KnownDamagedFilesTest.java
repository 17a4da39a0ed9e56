package io.clickcomb.incremental.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import org.junit.jupiter.api.Test;

class KnownDamagedFilesTest {
  private int passes;

  private static FileStatus file(String name, long length) {
    return new FileStatus(length, false, 1, 0, 0, new Path("/known/" + name));
  }

  private void failOn(FileStatus file, IOException failure) {
    assertThatThrownBy(
            () ->
                KnownDamagedFiles.unlessKnown(
                    file,
                    () -> {
                      passes++;
                      throw failure;
                    }))
        .isSameAs(failure);
  }

  @Test
  void aDamagedFileIsReadAgainOnlyWhenItHasChanged() {
    IOException damage = new EOFException();
    failOn(file("cut.gz", 10), damage);
    failOn(file("cut.gz", 10), damage);
    assertThat(passes).isOne();
    failOn(file("cut.gz", 11), damage);
    assertThat(passes).isEqualTo(2);
  }

  @Test
  void aDeniedOrMissingFileIsTriedAgainAtOnce() {
    for (IOException failure :
        List.of(
            new AccessControlException(),
            new AccessDeniedException("closed.gz"),
            new FileNotFoundException())) {
      failOn(file("closed.gz", 10), failure);
    }
    assertThat(passes).isEqualTo(3);
  }
}
