<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.clickcomb</groupId>
    <artifactId>clickcomb</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>clickcomb-pig-udf</artifactId>
  <description>The Pig loader and functions.</description>

  <dependencies>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-incremental</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-engine-pig</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
