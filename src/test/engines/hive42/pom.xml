<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.clickcomb</groupId>
    <artifactId>clickcomb-engines</artifactId>
    <version>0.2.0</version>
    <relativePath>../../../../dist/engines/pom.xml</relativePath>
  </parent>
  <artifactId>clickcomb-engine-hive42</artifactId>
  <name>hive42</name>
  <description>Hive 4.2, for the command to embed in place of 4.1.</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-exec</artifactId>
      <version>4.2.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-metastore</artifactId>
      <version>4.2.0</version>
      <exclusions>
        <exclusion>
          <groupId>org.apache.hadoop</groupId>
          <artifactId>hadoop-client-runtime</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-engine-hive</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
