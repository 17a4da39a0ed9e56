<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.clickcomb</groupId>
    <artifactId>clickcomb</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>clickcomb-hbase</artifactId>
  <description>The HBase driver.</description>

  <dependencies>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-stores-common</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-api</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hbase</groupId>
      <artifactId>hbase-shaded-client</artifactId>
      <version>${hbase.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${clickcomb.home}/dist/target/clickcomb-hbase.jar</outputFile>
              <artifactSet>
                <includes>
                  <include>io.clickcomb:clickcomb-hbase</include>
                  <include>org.apache.hbase:*</include>
                  <include>io.opentelemetry*:*</include>
                </includes>
              </artifactSet>
              <!-- Client and server name exceptions and filters by class, so HBase's own cannot move. -->
              <filters combine.self="override">
                <filter>
                  <artifact>org.apache.hbase:*</artifact>
                  <includes>
                    <include>org/apache/hadoop/hbase/**</include>
                    <include>org/apache/hbase/**</include>
                    <include>hbase-default.xml</include>
                    <include>META-INF/services/org.apache.hadoop.hbase.security.*</include>
                    <include>META-INF/LICENSE*</include>
                    <include>META-INF/NOTICE*</include>
                  </includes>
                  <!-- Only the copy of Hadoop, which is left out, needs these. -->
                  <excludes>
                    <exclude>org/apache/hadoop/hbase/shaded/com/google/common/**</exclude>
                    <exclude>org/apache/hadoop/hbase/shaded/com/fasterxml/**</exclude>
                    <exclude>org/apache/hadoop/hbase/shaded/com/nimbusds/**</exclude>
                    <exclude>org/apache/hadoop/hbase/shaded/org/apache/commons/compress/**</exclude>
                    <exclude>org/apache/hadoop/hbase/shaded/org/xerial/**</exclude>
                    <exclude>org/apache/hadoop/hbase/shaded/com/sun/**</exclude>
                    <exclude>org/apache/hadoop/hbase/shaded/org/apache/avro/**</exclude>
                    <exclude>org/apache/hadoop/hbase/shaded/org/apache/commons/math3/**</exclude>
                    <exclude>org/apache/hadoop/hbase/shaded/org/apache/curator/**</exclude>
                    <exclude>org/apache/hadoop/hbase/shaded/org/apache/kerby/**</exclude>
                    <exclude>org/apache/hadoop/hbase/shaded/org/eclipse/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <relocations combine.self="override"/>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
