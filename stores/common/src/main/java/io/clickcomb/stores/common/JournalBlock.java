package io.clickcomb.stores.common;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** The journal's stored form of some writes: a version byte, then the deflated rows. */
final class JournalBlock {
  private static final int PLAIN = 1;

  /**
   * Version 2 has the same layout, and may hold placeholders for rows that the store refused. Only
   * blocks with such rows use it, so that earlier releases can read the others.
   */
  private static final int WITH_WITHDRAWN_ROWS = 2;

  private JournalBlock() {}

  static byte[] encode(Collection<Cells> rows) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.write(rows.stream().anyMatch(Cells::isWithdrawn) ? WITH_WITHDRAWN_ROWS : PLAIN);
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes, deflater)))) {
      out.writeInt(rows.size());
      for (Cells row : rows) {
        out.writeLong(row.micros);
        write(out, row.key);
        out.writeInt(row.values.size());
        for (Map.Entry<String, byte[]> cell : row.values.entrySet()) {
          write(out, Cells.bytesOf(cell.getKey()));
          write(out, cell.getValue());
        }
      }
    } finally {
      deflater.end();
    }
    return bytes.toByteArray();
  }

  static List<Cells> decode(byte[] block) throws IOException {
    if (block[0] != PLAIN && block[0] != WITH_WITHDRAWN_ROWS) {
      throw new IOException(
          "the journal has format version "
              + block[0]
              + ", and this clickcomb reads up to version "
              + WITH_WITHDRAWN_ROWS
              + ". Use a later release.");
    }
    List<Cells> rows = new ArrayList<>();
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(
                new InflaterInputStream(new ByteArrayInputStream(block, 1, block.length - 1))))) {
      for (int left = in.readInt(); left > 0; left--) {
        long micros = in.readLong();
        Cells row = new Cells(read(in));
        row.micros = micros;
        for (int cells = in.readInt(); cells > 0; cells--) {
          row.values.put(Cells.name(read(in)).intern(), read(in));
        }
        rows.add(row);
      }
    }
    return rows;
  }

  private static void write(DataOutput out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static byte[] read(DataInput in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return bytes;
  }
}
