package io.clickcomb.cli.flow;

/**
 * A map or a reduce: operators that run together, in one or more tasks.
 *
 * @param key the engine's name for it
 * @param bytesOut without the files that it writes, which no counter tells
 */
public record Stage(
    String key, String name, Figure rowsIn, Figure rowsOut, Figure bytesIn, Figure bytesOut) {
  /** The engines number their stages, as in Reducer 12. */
  public int number() {
    return Integer.parseInt("0" + name.replaceFirst("\\D*(\\d*).*", "$1"));
  }

  public static Stage onTez(String vertex, String name, Figure rowsIn, Figure rowsOut) {
    return new Stage(
        vertex,
        name,
        rowsIn,
        rowsOut,
        Figure.of(vertex, "INPUT_SPLIT_LENGTH_BYTES", "SHUFFLE_BYTES_DECOMPRESSED"),
        Figure.of(vertex, "OUTPUT_BYTES"));
  }
}
