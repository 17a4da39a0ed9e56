package io.clickcomb.cli.model;

import java.util.Map;

/** What the properties of the table hits say of a kept model. */
public record ModelState(Map<String, String> properties) {
  private static final String KEPT = "clickcomb.kept.";

  public boolean exists() {
    return !writer().isEmpty();
  }

  /** Who has written it: analyze, daily or update. */
  public String writer() {
    // Each stored value starts with an equals sign.
    return properties.getOrDefault(KEPT + "writer", "=").substring(1);
  }

  /** Whether a run is writing it, or was killed while it did. */
  public boolean isUnfinished() {
    return properties.containsKey(KEPT + "pending") || properties.containsKey(KEPT + "stale_first");
  }
}
