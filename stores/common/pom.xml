<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.clickcomb</groupId>
    <artifactId>clickcomb</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>clickcomb-stores-common</artifactId>
  <description>What the keyed stores share: mappings, the writer and the journal.</description>

  <dependencies>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-incremental</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-incremental</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-common</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
