package io.clickcomb.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.option.Options;
import io.clickcomb.core.option.SaltOptions;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Reads a salt from where the options say, so that it need not stand in a statement. */
public final class Salts {
  private static final int LONGEST_FILE = 65_536;

  private Salts() {}

  /**
   * The salt of {@code salt}, {@code salt_file} or {@code salt_credential}, if one is given. Fails
   * with an IllegalArgumentException that does not show it. The caller checks a user's rights.
   */
  public static Optional<String> read(Configuration conf, Options options) {
    SaltOptions.check(options);
    Optional<String> file = SaltOptions.value(options, SaltOptions.FILE);
    if (file.isPresent()) {
      return Optional.of(ofFile(conf, file.get()));
    }
    Optional<String> credential = SaltOptions.value(options, SaltOptions.CREDENTIAL);
    if (credential.isPresent()) {
      return Optional.of(ofCredential(conf, credential.get()));
    }
    return SaltOptions.value(options, SaltOptions.TEXT);
  }

  private static String ofFile(Configuration conf, String path) {
    try {
      Path file = new Path(path);
      FileSystem fs = LogFiles.fileSystem(file, conf);
      FileStatus status = fs.getFileStatus(file);
      if (status.isDirectory()) {
        throw new IOException("it is a directory");
      }
      SmallFiles.requireAtMost(LONGEST_FILE, status);
      String salt = StringUtils.strip(text(SmallFiles.readBytes(fs, file)));
      if (salt.isEmpty()) {
        throw new IOException("it is empty");
      }
      return salt;
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "cannot read the salt file " + path + ": " + e.getMessage());
    }
  }

  /** A lenient decoder would turn many random bytes into one character, and weaken the salt. */
  private static String text(byte[] bytes) throws IOException {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      // As the command line reads its key, so that one file gives the same names in both.
      return text.replaceFirst("^\uFEFF", "").replace("\r\n", "\n");
    } catch (CharacterCodingException e) {
      throw new IOException("it is not UTF-8 text", e);
    }
  }

  private static String ofCredential(Configuration conf, String name) {
    Configuration providers = new Configuration(conf);
    // Hadoop 3.1 offers only getPassword, which would also take a setting in plain text.
    providers.unset(name);
    char[] salt;
    try {
      salt = providers.getPassword(name);
    } catch (IOException e) {
      Throwable fault = e.getCause() == null ? e : e.getCause();
      throw new IllegalArgumentException(
          "cannot read the credential " + name + ": " + fault.getMessage());
    }
    if (salt == null || salt.length == 0) {
      throw new IllegalArgumentException(
          "the credential provider has no "
              + name
              + ". Store it with \"hadoop credential create "
              + name
              + "\", and set hadoop.security.credential.provider.path.");
    }
    return new String(salt);
  }
}
