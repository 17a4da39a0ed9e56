package io.clickcomb.flume;

/** What one event says of its key. */
final class Reading {
  final String id;
  final String key;
  final double value;
  final long millis;

  Reading(String id, String key, double value, long millis) {
    this.id = id;
    this.key = key;
    this.value = value;
    this.millis = millis;
  }
}
