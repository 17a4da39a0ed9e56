package io.clickcomb.stores.cassandra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.incremental.source.TableSettings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CassandraSettingsTest {
  @Test
  void anUnknownPropertyStopsOnlyANewTable() {
    TableSettings table = TableSettings.of(Map.of("cassandra.partitioner", "any"));
    assertThatThrownBy(() -> CassandraSettings.checkNew(table))
        .hasMessageContaining("no property cassandra.partitioner");
    assertThatCode(() -> CassandraSettings.checkExisting(table)).doesNotThrowAnyException();
  }

  @Test
  void aWishForTlsIsNeverPassedOver() {
    assertThatThrownBy(
            () ->
                CassandraSettings.checkExisting(
                    TableSettings.of(Map.of("cassandra.tls.enabled", "true"))))
        .hasMessageContaining("cassandra.ssl");
  }

  @Test
  void eachDataCentreGetsCopiesByItsOwnNodes() {
    List<String> nodes = List.of("west", "east", "east", "east", "east", "it's");
    assertThat(CassandraSchema.replication(nodes, TableSettings.of(Map.of())))
        .isEqualTo("{'class': 'NetworkTopologyStrategy', 'east': 3, 'it''s': 1, 'west': 1}");
  }

  @Test
  void aNameBesideATableIsShortenedOnlyIfItMustBe() {
    assertThat(CassandraSchema.nameBeside("t".repeat(45), "_rejects"))
        .hasSizeLessThanOrEqualTo(48)
        .endsWith("_rejects");
    assertThat(CassandraSchema.nameBeside("hits", "_rejects")).isEqualTo("hits_rejects");
  }
}
