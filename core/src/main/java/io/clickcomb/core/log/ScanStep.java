package io.clickcomb.core.log;

/** A number or a time, which shows where it ends. */
final class ScanStep extends Step {
  private final boolean mayBeEmpty;

  ScanStep(Field field, Layout.Item item, Layout.Escaping escaping) {
    super(field, item);
    mayBeEmpty = escaping == Layout.Escaping.JSON && item.variable.time == null;
  }

  @Override
  int read(byte[] bytes, int from, int lineEnd) {
    int end = field.scan(bytes, from, lineEnd);
    if (end < 0 && mayBeEmpty) {
      field.present = false;
      return from;
    }
    return end;
  }
}
