package io.clickcomb.hadoop.files;

/** How far a rotating file has been read, and how to know it again. */
final class RotationMark {
  /** The file's directory and fingerprint, then "#" and a number that parts namesakes. */
  final String key;

  final long offset;
  final String check;
  final String startCheck;

  /** The length and time at which nothing was left to read. */
  final String stamp;

  /** Zero while the file is there. */
  final long missingSince;

  RotationMark(
      String key, long offset, String check, String startCheck, String stamp, long missingSince) {
    this.key = key;
    this.offset = offset;
    this.check = check;
    this.startCheck = startCheck;
    this.stamp = stamp;
    this.missingSince = missingSince;
  }

  static RotationMark parse(String key, String text) {
    String[] words = text.split(",", -1);
    return new RotationMark(
        key, Long.parseLong(words[0]), words[1], words[2], words[3], Long.parseLong(words[4]));
  }

  String family() {
    return key.substring(0, key.lastIndexOf('#'));
  }

  RotationMark with(String newStamp, long newMissingSince) {
    return new RotationMark(key, offset, check, startCheck, newStamp, newMissingSince);
  }

  String text() {
    return offset + "," + check + "," + startCheck + "," + stamp + "," + missingSince;
  }
}
