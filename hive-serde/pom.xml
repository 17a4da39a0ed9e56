<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.clickcomb</groupId>
    <artifactId>clickcomb</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>clickcomb-hive-serde</artifactId>
  <description>The access log SerDe and its input format.</description>

  <dependencies>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-hadoop-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-engine-hive</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
